#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Moves each unit by one tick of its pushes, pulls, dashes and teleports, and lists it in
/// `scratch.displaced`.
void displace_units(Fight& fight);

} // namespace lockhit::detail
