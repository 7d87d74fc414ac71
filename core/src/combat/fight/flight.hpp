#pragma once

#include "combat/fight/fight.hpp"
#include "geometry/moving_shape.hpp"

// How carriers move, turn and grow.
namespace lockhit::detail {

[[nodiscard]] inline bool is_borne(const CarrierType& type) {
    return type.motion == Motion::attached || type.motion == Motion::orbit;
}
[[nodiscard]] inline bool follows_a_unit(const CarrierType& type) {
    return is_borne(type) || type.motion == Motion::homing;
}

/// One tick of a carrier's life.
struct Flight {
    MovingShape area;
    /// How much of the tick it lasts. A flight's last tick may be cut short.
    Wide share = Wide::from_int(1);
    Amount travelled_before{};
    /// Whether it has come as far as it goes.
    bool has_arrived = false;
};

/// Makes the carrier one tick older, and moves it to where that leaves it.
Flight fly(const Fight& fight, Carrier& carrier, std::size_t level);
/// All that a straight carrier has yet to fly, as one flight.
[[nodiscard]] Flight whole_flight(const Fight& fight, Carrier carrier, std::size_t level);

[[nodiscard]] Angle heading_of(const Fight& fight, const Carrier& carrier);
/// The carrier's area as it stands.
[[nodiscard]] MovingShape resting_area(const Fight& fight, const Carrier& carrier, std::size_t level);

/// Lists, by row, at least every living unit that the area can touch.
void find_near(const Fight& fight, const MovingShape& area, Search& search);

} // namespace lockhit::detail
