#pragma once

#include "combat/state/fight.hpp"

// The end of a match.
namespace lockhit::detail {

/// The first ending counts. Two in one tick with different winners are a draw.
void end_match(Fight& fight, std::optional<Team> winner);

/// Ends the match if the deaths of these `vital` units leave at most one side with any. If they leave none
/// and are all of one side, the `killer` of the first wins.
void count_vital_deaths(Fight& fight, std::span<const std::uint32_t> dead, std::optional<Team> killer);

/// Call it as a tick ends.
void report_ending(Fight& fight);

} // namespace lockhit::detail
