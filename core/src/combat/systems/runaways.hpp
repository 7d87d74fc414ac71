#pragma once

#include "combat/state/fight.hpp"

#include <cstdint>

// Ending rules that feed on themselves. A skill's loops are ended all together, so that no side gains by its
// ids.
namespace lockhit::detail {

/// Hops, triggers, repeats and summons are the only ways for an action to multiply.
[[nodiscard]] inline bool may_be_loop(const Fight& fight, std::uint32_t cast, std::uint8_t hop,
                                      std::uint8_t depth) {
    const Units& units = fight.state.units;
    const UnitColumn& casters = fight.state.casts.caster;
    return hop + depth >= loop_depth || (fight.has(Feature::summon_origins) && units.exists(casters[cast]) &&
                                         units.birth[casters.index[cast]] == Birth::bred);
}

/// The `depth` of a trigger that `cause` sets off.
[[nodiscard]] constexpr std::uint8_t depth_after(const ActionContext& cause) {
    return cause.hop == 0 && cause.depth == 0 ? 1 : loop_depth;
}

/// A loop grows by its actions and carriers. The picks and effects of a wide area only fan out from those.
enum class LoopStep : std::uint8_t { pick_or_effect = 1, action_or_carrier = 16 };

/// Counts one step of what may be a loop. False once the cast's skill has run away in this tick.
[[nodiscard]] bool may_loop(Fight& fight, std::uint32_t cast, LoopStep step);

/// Whether this belongs to a loop that has run away in this tick.
[[nodiscard]] bool has_run_away(const Fight& fight, std::uint32_t cast, std::uint8_t hop, std::uint8_t depth);

/// Drops what those loops have gathered.
void drop_runaway_hits(Fight& fight, Hits& hits);

/// Whether summons could multiply this way: one is called by a summon with no command, or for the sake of
/// one.
[[nodiscard]] bool may_breed(const Fight& fight, const ActionContext& context);

/// If summons have bred too many, drops all such summons of this tick.
void drop_runaway_summons(Fight& fight);

} // namespace lockhit::detail
