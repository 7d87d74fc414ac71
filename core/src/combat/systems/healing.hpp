#pragma once

#include "combat/state/fight.hpp"

// The one path of all healing.
namespace lockhit::detail {

/// Gives the hit's amount to its living recipient. It has been adjusted.
void heal(Fight& fight, const Hit& hit);

} // namespace lockhit::detail
