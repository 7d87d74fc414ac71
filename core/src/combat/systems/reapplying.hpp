#pragma once

#include "combat/state/fight.hpp"

#include <cstdint>

// A status that is applied again while it lasts. The strongest application is in force for its own time, and
// the weaker ones that outlast it wait behind it.
namespace lockhit::detail {

/// Adds a row with no stacks to the end of the holder's statuses.
std::uint32_t append_status(Fight& fight, std::uint32_t holder, StatusId type);

/// Puts the application in the row. Its time counts from now.
void store_application(Fight& fight, std::uint32_t row, const Application& application);

/// Adds an application and its stacks to a status whose `reapply` is `refresh` or `extend`.
void merge_into(Fight& fight, std::uint32_t row, Application added, std::uint32_t stacks,
                std::uint32_t max_stacks);

/// Puts the next waiting application in force. False if there is none.
[[nodiscard]] bool hand_over(Fight& fight, std::uint32_t row);

/// Ends the applications that wait behind the status.
void drop_waiting(Fight& fight, std::uint32_t row);
/// Only those of one caster.
void drop_waiting_of(Fight& fight, std::uint32_t row, UnitId caster);

/// When the last of the status's applications ends.
[[nodiscard]] Tick last_end_of(const Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
