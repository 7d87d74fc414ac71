#pragma once

#include "combat/systems/formulas/formulas.hpp"

// Statuses coming and going. Their holders' traits follow at the next `update_traits`.
namespace lockhit::detail {

/// Whether the hit's living recipient is immune to any of `tags`, or to a hostile skill's own. Each status
/// that makes it so has its `on_resisted` triggered with `damage`, which may add casts.
[[nodiscard]] bool resists(Fight& fight, const Hit& hit, const TagSet& tags, Amount damage = {});

[[nodiscard]] inline UnitId applier_of(const Fight& fight, std::uint32_t row) {
    return fight.state.casts.caster[fight.state.statuses.cast[row]];
}
/// How long a status lasts. One with no duration lasts until `never`.
[[nodiscard]] inline std::uint32_t status_ticks(const Duration& duration, const Scope& scope) {
    return duration.given() ? ticks_of(duration, scope) : count(never);
}

/// Applies a status for `hit.ticks`, with a shield of `hit.amount`.
void add_status(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks);
/// Takes up to `wanted` stacks off, and lowers `wanted` by as many.
void take_stacks(Fight& fight, std::uint32_t row, std::int64_t& wanted);
void end_status(Fight& fight, std::uint32_t row);

/// Lets the recipient's shields take what they can of the hit, oldest first, and returns the rest.
[[nodiscard]] Amount absorb(Fight& fight, const Hit& hit);

/// Brings up to date each unit whose statuses have changed.
void update_traits(Fight& fight);

} // namespace lockhit::detail
