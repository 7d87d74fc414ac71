#pragma once

#include "combat/state/fight.hpp"

// Units take turns to obey, to cast and to move their carriers. Until all have had theirs, the formulas of
// others see a unit as it was before its turn, so that it does not matter who goes first.
namespace lockhit::detail {

void keep_turn_values(Fight& fight, UnitId unit);

/// Call it before the unit acts, as often as it does.
inline void begin_turn(Fight& fight, UnitId unit) {
    if (!fight.rules.turn_values.empty()) {
        keep_turn_values(fight, unit);
    }
}
void end_turns(Fight& fight);

/// Nothing if the reader sees the unit as it is now.
[[nodiscard]] std::optional<Precise> value_before_turn(const Fight& fight, TurnValue what, UnitId unit,
                                                       UnitId reader);
/// Of a unit that exists, as the reader sees it. A heading is given as its raw number.
[[nodiscard]] Precise turn_value(const Fight& fight, TurnValue what, UnitId unit, UnitId reader);

} // namespace lockhit::detail
