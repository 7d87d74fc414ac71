#pragma once

#include "combat/state/fight.hpp"

// Healers who find nobody hurt would each ask that of everyone in range. Once they have asked as often as
// there are units, each unit is asked once for all of them.
namespace lockhit::detail {

/// Call it as autocasts begin. No health, tag or status changes until the last has, and no action runs.
void forget_prospects(Fight& fight);

/// As `find_within`, for a skill that `has_own_prospects`. It may leave out those who fail its conditions.
void find_prospects(Fight& fight, const Cast& cast, Amount range, std::vector<std::uint64_t>& rows,
                    std::uint32_t groups);

} // namespace lockhit::detail
