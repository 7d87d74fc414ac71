#pragma once

#include "lockhit/replay/explain.hpp"

// The sentences of a report. All that they return is safe to print.
namespace lockhit::detail {

std::string tick_text(Tick tick);
std::string seat_text(Seat seat);
/// The behaviour version and the rules.
std::string identity_of(const ReplayHeader& header);
std::string headline_of(const DesyncReport& report, const std::string& file, std::uint32_t ticks_per_second);

std::string command_difference(std::span<const Command> expected, std::span<const Command> actual);
/// The first steps at which two traces part. One of them is null if its trace has ended.
std::vector<std::string> step_difference(const TraceStep* expected, const TraceStep* actual,
                                         const std::string& elsewhere);

} // namespace lockhit::detail
