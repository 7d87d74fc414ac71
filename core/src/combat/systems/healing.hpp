#pragma once

#include "combat/state/fight.hpp"

// The one path of all healing.
namespace lockhit::detail {

/// Gives the hit's amount to its living recipient. It has been adjusted.
void heal(Fight& fight, const Hit& hit);

/// Heals those who dealt this damage, which has landed. The share of a hit is its lifesteal.
void steal_life(Fight& fight, const std::vector<Hit>& hits);

} // namespace lockhit::detail
