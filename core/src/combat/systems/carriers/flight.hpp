#pragma once

#include "combat/state/fight.hpp"
#include "geometry/moving_shape.hpp"

// How carriers move, turn and grow. Their table is the fight's, or a preview's own.
namespace lockhit::detail {

[[nodiscard]] inline bool is_attached(const CarrierType& type) {
    return type.motion == Motion::attached || type.motion == Motion::orbit;
}
[[nodiscard]] inline bool follows_a_unit(const CarrierType& type) {
    return is_attached(type) || type.motion == Motion::homing || type.motion == Motion::tether;
}
/// A homing carrier that names no side is for its target alone.
[[nodiscard]] inline bool hits_only_its_target(const CarrierType& type) {
    return type.motion == Motion::homing && type.filter.affects.bits == 0;
}

/// One tick of a carrier's life.
struct Flight {
    MovingShape area;
    /// How much of the tick it lasts. A flight's last tick may be cut short.
    Wide share = Wide::from_int(1);
    Amount travelled_before{};
    /// Whether it has come as far as it goes.
    bool has_arrived = false;
    /// False in a preview, where everybody stands still.
    bool bodies_move = false;
    /// The first wall on its way. Unless it passes, its flight in this tick ends there.
    std::optional<WallContact> wall{};
    /// Whether a unit that is behind a wall from it is out of its reach.
    bool heeds_walls = false;
};

/// Makes the carrier one tick older, and moves it to where that leaves it.
Flight fly(const Fight& fight, Carriers& carriers, std::uint32_t row, std::size_t level);
/// For a preview: a new carrier's whole life as so many flights, which must be asked for in turn from 1. Only
/// a straight one moves.
[[nodiscard]] Flight part_of_flight(const Fight& fight, Carriers& carriers, std::uint32_t row,
                                    std::size_t level, std::uint32_t part, std::uint32_t parts);

/// What the carrier's own actions run with.
[[nodiscard]] ActionContext context_of_carrier(const Fight& fight, const Carriers& carriers,
                                               std::uint32_t row);
[[nodiscard]] inline ActionContext context_of_carrier(const Fight& fight, std::uint32_t row) {
    return context_of_carrier(fight, fight.state.carriers, row);
}

[[nodiscard]] Angle heading_of(const Fight& fight, const Carriers& carriers, std::uint32_t row);
/// The carrier's area as it stands.
[[nodiscard]] MovingShape resting_area(const Fight& fight, const Carriers& carriers, std::uint32_t row,
                                       std::size_t level);

/// Ends this tick's flight at a moment of it.
void cut_short(Carriers& carriers, std::uint32_t row, Wide time, Vec2 position, Flight& flight);

[[nodiscard]] inline Amount speed_of(const CarrierType& type, const Carriers& carriers, std::uint32_t row) {
    return type.speed.formula.given() ? carriers.speed[row] : type.speed.plain.per_second;
}

/// For a carrier whose speed changes, before each tick's flight.
void update_speed(const Fight& fight, Carriers& carriers, std::uint32_t row, const Cast& cast);

/// For a preview of such a carrier: adds up the way of its whole lifetime, as if it hit nobody.
void foresee_way(const Fight& fight, Carriers& carriers, std::uint32_t row, const Cast& cast);

/// How far a straight carrier's speed takes it by this age. One that changes is taken to stay as it is now.
[[nodiscard]] Amount way_by(const Fight& fight, const Carriers& carriers, std::uint32_t row,
                            std::uint32_t age);

/// Turns a straight carrier that stands at its wall.
void bounce(const Fight& fight, Carriers& carriers, std::uint32_t row, Flight& flight);

[[nodiscard]] bool is_behind_wall(const Fight& fight, const Flight& flight, Wide time,
                                  const MovingBody& body);

/// Where the unit goes while the flight lasts.
[[nodiscard]] MovingBody path_of(const Fight& fight, std::uint32_t unit, Test test, const Flight& flight);

/// Fills `search.picks` with those of `search.rows` that the flight touches and for which `counts(unit)`,
/// ranked by the moment of contact.
template <class Counts>
void find_contacts(const Fight& fight, const Flight& flight, Test test, Team team, Search& search,
                   const Counts& counts) {
    search.picks.clear();
    for (const std::uint64_t row : search.rows) {
        if (const auto unit = static_cast<std::uint32_t>(row); counts(unit)) {
            const MovingBody body = path_of(fight, unit, test, flight);
            if (const std::optional<Wide> time = first_contact(flight.area, body, search.blender);
                time && !(flight.heeds_walls && is_behind_wall(fight, flight, *time, body))) {
                search.picks.push_back({time->raw(), unit, 0, fight.is_foreign(unit, team)});
            }
        }
    }
    std::sort(search.picks.begin(), search.picks.end());
}

} // namespace lockhit::detail
