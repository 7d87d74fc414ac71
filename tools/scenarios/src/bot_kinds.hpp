#pragma once

#include "lockhit/rules/scenario.hpp"

namespace lockhit::scenarios {

/// Makes for the nearest enemy and casts at random, also while its units are dead, as a player mashing keys
/// would.
[[nodiscard]] std::optional<Order> brawl_order(const World& world, Seat seat, Rng& rng);

/// Plays the seat's first unit as a hero: it learns and buys, follows its minions, fights, retreats and
/// pushes.
[[nodiscard]] std::optional<Order> lane_order(const World& world, const Scenario& scenario, Seat seat,
                                              Rng& rng);

} // namespace lockhit::scenarios
