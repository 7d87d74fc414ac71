#include "combat/fight/flight.hpp"

#include "combat/fight/placement.hpp"
#include "combat/fight/units.hpp"
#include "geometry/point.hpp"

namespace lockhit::detail {
namespace {

Wide growth_of(const Carrier& carrier) {
    const Wide by_age = carrier.lifetime == 0 ? Wide{} : Wide::from_fraction(carrier.age, carrier.lifetime);
    const Wide by_way = carrier.range == Amount::max()
                            ? Wide{}
                            : Wide::from_fraction(carrier.travelled.raw(), carrier.range.raw());
    return std::min(std::max(by_age, by_way), Wide::from_int(1));
}

/// How far it is from `from` to the edge of the world.
Amount room_ahead(Vec2 from, Direction way) {
    const auto along = [](Fixed start, std::int64_t component) {
        const Fixed room = world_limit - (component < 0 ? -start : start);
        return component == 0 ? INT64_MAX : multiply_divide(room.raw(), Direction::one, absolute(component));
    };
    return Amount::from_raw(std::min(along(from.x, way.raw_x()), along(from.y, way.raw_y())));
}

/// Measured from the origin, so that rounding does not add up.
void fly_straight(Carrier& carrier, Amount wanted, Flight& flight) {
    const Direction way{carrier.course};
    const Amount limit = std::min(carrier.range, room_ahead(carrier.origin, way));
    flight.has_arrived = wanted >= limit;
    if (wanted > limit && wanted > carrier.travelled) {
        flight.share = std::max(
            Wide::from_fraction((limit - carrier.travelled).raw(), (wanted - carrier.travelled).raw()),
            Wide{});
    }
    carrier.travelled = std::min(wanted, limit);
    const std::int64_t steps = carrier.travelled.raw();
    const Point offset{unscaled(way.raw_x() * steps), unscaled(way.raw_y() * steps)};
    carrier.position = clamp_to_world((Point{carrier.origin} + offset).saturated());
    if (flight.has_arrived && no_longer_than(Point{carrier.point} - carrier.position, 4)) {
        carrier.position = carrier.point;
    }
}

void fly_homing(Carrier& carrier, Amount step, Flight& flight) {
    const Amount gap = distance(carrier.position, carrier.point);
    const Amount left = carrier.range - carrier.travelled;
    const Amount length = std::min({step, gap, left});
    flight.has_arrived = length == gap || length == left;
    if (left < std::min(step, gap)) {
        flight.share = Wide::from_fraction(left.raw(), step.raw());
    }
    carrier.course = heading_to(carrier.position, carrier.point, carrier.course);
    carrier.position = length == gap
                           ? carrier.point
                           : clamp_to_world(carrier.position + Direction{carrier.course} * Fixed{length});
    carrier.travelled += length;
}

} // namespace

Flight fly(const Fight& fight, Carrier& carrier, std::size_t level) {
    const CarrierType& type = fight.type_of(carrier);
    Flight flight{.area = resting_area(fight, carrier, level), .travelled_before = carrier.travelled};
    MovingShape& area = flight.area;
    const Angle spun = area.heading - carrier.course;
    // A snapshot may give it any age, and one that wrapped round would fly backwards.
    carrier.age += carrier.age != UINT32_MAX ? 1 : 0;
    carrier.lost_target =
        carrier.lost_target || (follows_a_unit(type) && !fight.state.units.is_alive(carrier.target));
    if (follows_a_unit(type) && !carrier.lost_target) {
        carrier.point = fight.state.units.position[carrier.target.index];
        area.from = is_borne(type) ? fight.previous[carrier.target.index] : area.from;
    }

    const Amount speed = type.speed.per_second;
    if (type.motion == Motion::straight) {
        fly_straight(carrier, fight.over(speed, carrier.age), flight);
    } else if (type.motion == Motion::homing) {
        fly_homing(carrier, fight.over(speed, carrier.age) - fight.over(speed, carrier.age - 1), flight);
        area.heading = carrier.course + spun;
    } else if (is_borne(type)) {
        carrier.travelled = std::min(carrier.travelled + distance(area.from, carrier.point), carrier.range);
        carrier.position =
            clamp_to_world(carrier.point + Direction{heading_of(fight, carrier)} * type.orbit_radius);
    }
    area.to = is_borne(type) ? carrier.point : carrier.position;
    area.growth_to = area.grown_shape == nullptr ? Wide{} : growth_of(carrier);
    if (type.spin.per_second != Arc{}) {
        area.turn = Arc::from_raw(multiply_divide(type.spin.per_second.raw(), flight.share.raw(),
                                                  Wide::scale * fight.rules.ticks_per_second));
    }
    return flight;
}

Flight whole_flight(const Fight& fight, Carrier carrier, std::size_t level) {
    Flight flight{.area = resting_area(fight, carrier, level)};
    const Amount speed = fight.type_of(carrier).speed.per_second;
    fly_straight(carrier, carrier.lifetime == 0 ? Amount::max() : fight.over(speed, carrier.lifetime),
                 flight);
    flight.area.to = carrier.position;
    flight.area.growth_to = Wide::from_int(1);
    return flight;
}

Angle heading_of(const Fight& fight, const Carrier& carrier) {
    const Arc spin = fight.type_of(carrier).spin.per_second;
    if (spin == Arc{}) {
        return carrier.course;
    }
    // Whole seconds are counted apart, where wrapping round loses nothing.
    const std::uint32_t rate = fight.rules.ticks_per_second;
    return carrier.course + Angle::from_raw(Angle{spin}.raw() * (carrier.age / rate)) +
           spin * (carrier.age % rate) / rate;
}

MovingShape resting_area(const Fight& fight, const Carrier& carrier, std::size_t level) {
    static const Shape point;
    const CarrierType& type = fight.type_of(carrier);
    const Vec2 centre = is_borne(type) ? carrier.point : carrier.position;
    const Wide growth = type.end_area.given() ? growth_of(carrier) : Wide{};
    return {.shape = type.area.given() ? &at_level(type.area.by_level, level) : &point,
            .grown_shape = type.end_area.given() ? &at_level(type.end_area.by_level, level) : nullptr,
            .growth_from = growth,
            .growth_to = growth,
            .from = centre,
            .to = centre,
            .arm = type.orbit_radius,
            .heading = heading_of(fight, carrier)};
}

void find_near(const Fight& fight, const MovingShape& area, Search& search) {
    const Vec2 middle = area.from + (area.to - area.from) / 2;
    const Amount radius = area.reach() + distance(area.from, middle);
    if (radius > max_body_radius) {
        list_living_units(fight, search.rows);
        return;
    }
    living_units(fight).find_contacts({middle, middle, Fixed{radius}}, search.contacts);
    search.rows.clear();
    for (const Contact& contact : search.contacts) {
        search.rows.push_back(contact.id);
    }
    std::sort(search.rows.begin(), search.rows.end());
}

} // namespace lockhit::detail
