#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// An event of an action, at `target` if that exists and otherwise at the context's point.
[[nodiscard]] Event event_of(const Fight& fight, EventKind kind, const ActionContext& context, UnitId target,
                             Amount amount = {}, std::uint16_t detail = 0);
/// An event about a hit's recipient, with its amount.
[[nodiscard]] inline Event event_of(const Fight& fight, EventKind kind, const Hit& hit,
                                    std::uint16_t detail = 0) {
    return event_of(fight, kind, hit.context, hit.recipient, hit.amount, detail);
}
/// An event about the cast itself, at its aim.
[[nodiscard]] Event event_of(EventKind kind, const Cast& cast);
/// An event of a unit's that no cast is behind.
[[nodiscard]] Event event_of(Fight& fight, EventKind kind, std::uint32_t unit);

/// A new key for something that the unit does with no command.
[[nodiscard]] EventKey own_key(Units& units, std::uint32_t unit);

void report(Fight& fight, const Event& event);
/// Counts a failure of the formula, unless the game is only asking or the tick is over.
void note_failure(const Fight& fight, const Formula& formula, const Cast& cast, UnitId target);

/// One event for each formula that failed in this tick, and one for each limit that turned something away.
void report_warnings(Fight& fight);

} // namespace lockhit::detail
