#pragma once

#include "errors.hpp"
#include "lockhit/replay/explain.hpp"

// The sentences of a report. All that they return is safe to print.
namespace lockhit::detail {

std::string seat_text(Seat seat);
/// The behaviour version and the rules.
std::string identity_of(const ReplayHeader& header);
/// `who` is the wrong file, or in a tie both.
std::string headline_of(const DesyncReport& report, const std::string& who, std::uint32_t ticks_per_second);

std::string command_difference(std::span<const Command> expected, std::span<const Command> actual);
/// The first steps at which two traces differ. One of them is null if its trace has ended. The first line is
/// the cause.
std::vector<std::string> step_difference(const TraceStep* expected, const TraceStep* actual,
                                         const std::string& elsewhere);

} // namespace lockhit::detail
