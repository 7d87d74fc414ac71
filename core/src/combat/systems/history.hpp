#pragma once

#include "combat/state/fight.hpp"

// Where a unit was, and its health and resource, for as long as one of its statuses `records`.
namespace lockhit::detail {

struct PastState {
    Vec2 position{};
    Amount health{};
    Amount resource{};
};

/// As the tick so long ago ended, or else the oldest that is recorded. With no record, it is the present, as
/// the reader sees it.
[[nodiscard]] PastState state_ago(const Fight& fight, std::uint32_t unit, std::uint32_t ticks, UnitId reader);

/// Call it as a tick ends.
void record_history(Fight& fight);

} // namespace lockhit::detail
