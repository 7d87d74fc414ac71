#pragma once

#include "combat/fight/fight.hpp"

namespace lockhit::detail {

/// An event of this occasion, at `target` if that exists and otherwise at the occasion's point.
[[nodiscard]] Event event_of(const Fight& fight, EventKind kind, const Occasion& occasion, UnitId target,
                             Amount amount = {}, std::uint16_t detail = 0);
/// An event about the cast itself, at its aim.
[[nodiscard]] Event event_of(EventKind kind, const Cast& cast);
/// An event of a unit's that no cast is behind.
[[nodiscard]] Event event_of(Fight& fight, EventKind kind, std::uint32_t unit);

/// A new key for something that the unit does with no command.
[[nodiscard]] EventKey own_key(Units& units, std::uint32_t unit);

void report(Fight& fight, const Event& event);
/// One event for each limit that has turned something away since the last call.
void report_limits(Fight& fight);

} // namespace lockhit::detail
