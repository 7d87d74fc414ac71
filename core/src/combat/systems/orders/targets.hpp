#pragma once

#include "combat/state/fight.hpp"

// Whom a unit picks to attack when no order says.
namespace lockhit::detail {

/// How far it looks for a target: its `notice`, or else what it can reach within a second.
[[nodiscard]] Amount notice_of(const Fight& fight, std::uint32_t unit);

/// The best enemy within `notice` that the unit can strike, or with `may_chase` walk straight to.
[[nodiscard]] std::optional<Candidate> find_target(Fight& fight, std::uint32_t unit, Amount notice,
                                                   bool may_chase);

/// It would leave what it is doing for an enemy of a kind that comes before this one in its `attacks`.
[[nodiscard]] std::size_t rank_to_beat(const Fight& fight, std::uint32_t unit);

/// Fills `scratch.candidates` with whoever has damaged a unit in this tick, once for each unit that `defends`
/// the victim and could attack. They are in order.
void list_offenders(Fight& fight);

} // namespace lockhit::detail
