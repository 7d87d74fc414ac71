#include "combat/systems/carriers/flight.hpp"

#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "geometry/point.hpp"

namespace lockhit::detail {
namespace {

const CarrierType& type_of(const Fight& fight, const Carriers& carriers, std::uint32_t row) {
    return fight.rules.carriers[number_of(carriers.type[row])];
}

Wide growth_of(const CarrierType& type, const Carriers& carriers, std::uint32_t row) {
    if (type.growth.given()) {
        return Wide::from_fraction(carriers.growth[row], Precise::scale);
    }
    const Wide by_age =
        carriers.lifetime[row] == 0 ? Wide{} : Wide::from_fraction(carriers.age[row], carriers.lifetime[row]);
    const Wide by_way = carriers.range[row] == Amount::max()
                            ? Wide{}
                            : Wide::from_fraction(carriers.travelled[row].raw(), carriers.range[row].raw());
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
void fly_straight(Carriers& carriers, std::uint32_t row, Amount wanted, Flight& flight) {
    const Direction way{carriers.course[row]};
    const Amount before = carriers.travelled_at_bounce[row];
    const Amount limit = std::min(carriers.range[row], before + room_ahead(carriers.origin[row], way));
    wanted = std::max(wanted, before);
    flight.has_arrived = wanted >= limit;
    if (wanted > limit && wanted > carriers.travelled[row]) {
        flight.share = std::max(Wide::from_fraction((limit - carriers.travelled[row]).raw(),
                                                    (wanted - carriers.travelled[row]).raw()),
                                Wide{});
    }
    carriers.travelled[row] = std::min(wanted, limit);
    const std::int64_t steps = (carriers.travelled[row] - before).raw();
    const Point offset{unscaled(way.raw_x() * steps), unscaled(way.raw_y() * steps)};
    carriers.position.set(row, clamp_to_world((Point{carriers.origin[row]} + offset).saturated()));
    if (flight.has_arrived && no_longer_than(Point{carriers.point[row]} - carriers.position[row], 4)) {
        carriers.position.set(row, carriers.point[row]);
    }
}

/// Moves a straight carrier aside from its line, on to a parabola between the ends of that.
void bend(const CarrierType& type, Carriers& carriers, std::uint32_t row, std::size_t level) {
    const Precise way = carriers.travelled[row];
    if (const Precise range = carriers.range[row]; type.curve.given() && way < range) {
        const Precise aside =
            (range - way) / range * way * Precise::from_int(4) * at_level(type.curve.by_level, level);
        const Fixed left{std::clamp(aside.amount(), Amount{-max_shape_reach}, Amount{max_shape_reach})};
        carriers.position.set(row,
                              clamp_to_world(carriers.position[row] +
                                             Pose::facing({}, carriers.course[row]).to_world({{}, left})));
    }
}

void fly_homing(Carriers& carriers, std::uint32_t row, Amount step, Flight& flight) {
    const Amount gap = distance(carriers.position[row], carriers.point[row]);
    const Amount left = carriers.range[row] - carriers.travelled[row];
    const Amount length = std::min({step, gap, left});
    flight.has_arrived = length == gap || length == left;
    if (left < std::min(step, gap)) {
        flight.share = Wide::from_fraction(left.raw(), step.raw());
    }
    carriers.course[row] = heading_to(carriers.position[row], carriers.point[row], carriers.course[row]);
    carriers.position.set(
        row, length == gap
                 ? carriers.point[row]
                 : clamp_to_world(carriers.position[row] + Direction{carriers.course[row]} * Fixed{length}));
    carriers.travelled[row] += length;
}

/// Puts a tether between two points.
void stretch(Carriers& carriers, std::uint32_t row, Vec2 from, Vec2 to) {
    carriers.position.set(row, from);
    carriers.point.set(row, to);
    carriers.course[row] = heading_to(from, to, carriers.course[row]);
}

/// Both of its units are alive. The line turns and stretches at a steady rate over the tick.
Flight follow_both_ends(const Fight& fight, Carriers& carriers, std::uint32_t row, std::size_t level) {
    const std::uint32_t caster = fight.state.casts.caster.index[carriers.cast[row]];
    const std::uint32_t target = carriers.target.index[row];
    stretch(carriers, row, fight.previous[caster], fight.previous[target]);
    MovingShape area = resting_area(fight, carriers, row, level);
    stretch(carriers, row, fight.state.units.position[caster], fight.state.units.position[target]);
    const MovingShape end = resting_area(fight, carriers, row, level);
    area.to = end.to;
    area.growth_to = end.growth_to;
    area.turn = area.heading.turn_to(end.heading);
    area.known_reach = std::max(area.known_reach, end.known_reach);
    return {.area = area, .travelled_before = carriers.travelled[row], .bodies_move = true};
}

/// A wall stops a carrier's centre, so that a wide one gets past a corner.
void meet_wall(const Fight& fight, Carriers& carriers, std::uint32_t row, Vec2 from, Flight& flight) {
    flight.wall = barriers_of(fight, Layer::shots).sweep({from, carriers.position[row], {}});
    flight.heeds_walls = type_of(fight, carriers, row).at_wall != AtWall::pass;
    if (flight.wall && flight.heeds_walls) {
        cut_short(carriers, row, flight.wall->time, flight.wall->position, flight);
        flight.has_arrived = type_of(fight, carriers, row).at_wall == AtWall::stop;
    }
}

/// The speed for the tick that begins at this age, with this much of the way behind it.
Amount speed_at(const Fight& fight, const Carriers& carriers, std::uint32_t row, const Cast& cast,
                std::uint32_t age, Amount travelled) {
    ActionContext context = context_of_carrier(fight, carriers, row);
    context.travelled = travelled;
    // The row may be a preview's.
    context.carrier = no_row;
    return bounded_speed(value_at_age(type_of(fight, carriers, row).speed.formula,
                                      {fight, cast, context, carriers.position[row]}, age),
                         fight);
}

Amount step_after(const Fight& fight, Amount speed, std::uint32_t age) {
    return fight.over(speed, std::int64_t{age} + 1) - fight.over(speed, age);
}

} // namespace

void update_speed(const Fight& fight, Carriers& carriers, std::uint32_t row, const Cast& cast) {
    const Amount speed = speed_at(fight, carriers, row, cast, carriers.age[row], carriers.travelled[row]);
    carriers.speed.set(row, speed);
    carriers.way_due.set(row, carriers.way_due[row] + step_after(fight, speed, carriers.age[row]));
}

void foresee_way(const Fight& fight, Carriers& carriers, std::uint32_t row, const Cast& cast) {
    // A preview must be quick, so from then on the last speed stands.
    constexpr std::uint32_t most_foreseen_ticks = 4096;
    const std::uint32_t ticks = carriers.lifetime[row];
    Amount way;
    Amount speed;
    std::uint32_t age = 0;
    for (; age < std::min(ticks, most_foreseen_ticks) && way < carriers.range[row]; ++age) {
        speed = speed_at(fight, carriers, row, cast, age, way);
        way += step_after(fight, speed, age);
    }
    carriers.way_due.set(row, way + fight.over(speed, ticks - age));
}

Amount way_by(const Fight& fight, const Carriers& carriers, std::uint32_t row, std::uint32_t age) {
    const CarrierType& type = type_of(fight, carriers, row);
    const Amount speed = speed_of(type, carriers, row);
    return type.changes_speed
               ? carriers.way_due[row] + fight.over(speed, std::int64_t{age} - carriers.age[row])
               : fight.over(speed, age);
}

void cut_short(Carriers& carriers, std::uint32_t row, Wide time, Vec2 position, Flight& flight) {
    const Amount way = carriers.travelled[row] - flight.travelled_before;
    carriers.travelled[row] = std::max(
        flight.travelled_before + Amount::from_raw(multiply_divide(way.raw(), time.raw(), Wide::scale)),
        carriers.travelled_at_bounce[row]);
    carriers.position.set(row, position);
    flight.share *= time;
    flight.area.to = position;
}

Flight fly(const Fight& fight, Carriers& carriers, std::uint32_t row, std::size_t level) {
    const CarrierType& type = type_of(fight, carriers, row);
    Flight flight{.area = resting_area(fight, carriers, row, level),
                  .travelled_before = carriers.travelled[row],
                  .bodies_move = true};
    MovingShape& area = flight.area;
    const Angle spun = area.heading - carriers.course[row];
    // A snapshot may give it any age, and one that wrapped round would fly backwards.
    carriers.age[row] += carriers.age[row] != UINT32_MAX ? 1U : 0U;
    if (type.motion == Motion::tether) {
        return follow_both_ends(fight, carriers, row, level);
    }
    carriers.lost_target[row] = carriers.lost_target[row] ||
                                (follows_a_unit(type) && !fight.state.units.is_alive(carriers.target[row]));
    if (follows_a_unit(type) && !carriers.lost_target[row]) {
        carriers.point.set(row, fight.state.units.position[carriers.target.index[row]]);
        area.from = is_attached(type) ? fight.previous[carriers.target.index[row]] : area.from;
    }

    const Amount speed = speed_of(type, carriers, row);
    if (type.stays && carriers.travelled[row] == carriers.range[row]) {
        flight.has_arrived = true;
    } else if (type.motion == Motion::straight) {
        fly_straight(carriers, row,
                     type.changes_speed ? carriers.way_due[row] : fight.over(speed, carriers.age[row]),
                     flight);
        bend(type, carriers, row, level);
    } else if (type.motion == Motion::homing) {
        fly_homing(carriers, row,
                   fight.over(speed, carriers.age[row]) - fight.over(speed, carriers.age[row] - 1), flight);
        area.heading = carriers.course[row] + spun;
    } else if (is_attached(type)) {
        carriers.travelled[row] =
            std::min(carriers.travelled[row] + distance(area.from, carriers.point[row]), carriers.range[row]);
        carriers.position.set(
            row, clamp_to_world(carriers.point[row] +
                                Direction{heading_of(fight, carriers, row)} * type.orbit_radius));
    }
    if (fight.ground && type.flies() && !(type.stays && carriers.position[row] == area.from)) {
        meet_wall(fight, carriers, row, area.from, flight);
    }
    if (type.stays && flight.has_arrived) {
        carriers.range[row] = carriers.travelled[row];
        flight.share = Wide::from_int(1);
        flight.has_arrived = false;
    }
    area.to = is_attached(type) ? carriers.point[row] : carriers.position[row];
    area.growth_to = area.grown_shape == nullptr ? Wide{} : growth_of(type, carriers, row);
    if (type.spin.per_second != Arc{}) {
        area.turn = Arc::from_raw(multiply_divide(type.spin.per_second.raw(), flight.share.raw(),
                                                  Wide::scale * fight.rules.ticks_per_second));
    }
    return flight;
}

Flight part_of_flight(const Fight& fight, Carriers& carriers, std::uint32_t row, std::size_t level,
                      std::uint32_t part, std::uint32_t parts) {
    Flight flight{.area = resting_area(fight, carriers, row, level),
                  .travelled_before = carriers.travelled[row]};
    if (const CarrierType& type = type_of(fight, carriers, row); type.motion == Motion::straight) {
        const std::uint32_t ticks = carriers.lifetime[row];
        const Amount whole = ticks == 0 ? Amount::max() : way_by(fight, carriers, row, ticks);
        fly_straight(carriers, row,
                     part == parts
                         ? whole
                         : Amount::from_raw(std::min(whole, carriers.range[row]).raw() / parts * part),
                     flight);
        bend(type, carriers, row, level);
        if (fight.ground) {
            meet_wall(fight, carriers, row, flight.area.from, flight);
        }
        flight.area.to = carriers.position[row];
    }
    if (const CarrierType& type = type_of(fight, carriers, row);
        !type.growth.given() && type.motion != Motion::tether) {
        flight.area.growth_to = Wide::from_fraction(part, parts);
    }
    return flight;
}

void bounce(const Fight& fight, Carriers& carriers, std::uint32_t row, Flight& flight) {
    const Point course = Direction{carriers.course[row]};
    const Point normal = flight.wall.value_or(WallContact{}).normal;
    // Even a grazing one leaves by more than rounding can undo.
    const std::int64_t into = std::max<std::int64_t>(-unscaled(dot(course, normal)), Direction::one >> 12);
    carriers.course[row] = heading_to({}, (course + along(normal, 2 * into)).saturated(), {});
    carriers.origin.set(row, carriers.position[row]);
    carriers.travelled_at_bounce.set(row, carriers.travelled[row]);
    // It bounces once in a tick, and makes up the rest of the way in the next. One that cannot is wedged in.
    constexpr std::uint32_t most_ticks_behind = 8;
    const std::uint32_t age = carriers.age[row];
    flight.has_arrived = carriers.travelled[row] >= Amount::max() / 4 ||
                         (age > most_ticks_behind &&
                          carriers.travelled[row] < way_by(fight, carriers, row, age - most_ticks_behind));
}

bool is_behind_wall(const Fight& fight, const Flight& flight, Wide time, const MovingBody& body) {
    const Barriers walls = barriers_of(fight, Layer::shots);
    return !walls.is_clear(
        {position_at({flight.area.from, flight.area.to}, time), position_at(body, time), {}});
}

ActionContext context_of_carrier(const Fight& fight, const Carriers& carriers, std::uint32_t row) {
    return {.ordinal = carriers.id[row],
            .amount = carriers.amount[row],
            .travelled = carriers.travelled[row],
            .target = carriers.target[row],
            .point = carriers.point[row],
            .heading = heading_of(fight, carriers, row),
            .cast = carriers.cast[row],
            .carrier = row,
            .status = carriers.status[row],
            .stacks = carriers.stacks[row],
            .hit_count = carriers.hit_count[row],
            .hop = carriers.hop[row],
            .depth = carriers.depth[row],
            .anchor = Anchor::carrier,
            .started_by = carriers.started_by[row]};
}

Angle heading_of(const Fight& fight, const Carriers& carriers, std::uint32_t row) {
    const Arc spin = type_of(fight, carriers, row).spin.per_second;
    if (spin == Arc{}) {
        return carriers.course[row];
    }
    // Whole seconds are counted apart, where wrapping round loses nothing.
    const std::uint32_t rate = fight.rules.ticks_per_second;
    return carriers.course[row] + Angle::from_raw(Angle{spin}.raw() * (carriers.age[row] / rate)) +
           spin * (carriers.age[row] % rate) / rate;
}

MovingShape resting_area(const Fight& fight, const Carriers& carriers, std::uint32_t row, std::size_t level) {
    static const Shape point;
    const CarrierType& type = type_of(fight, carriers, row);
    const Vec2 centre = is_attached(type) ? carriers.point[row] : carriers.position[row];
    if (type.motion == Motion::tether && type.area.given()) {
        const Fixed length{std::min(distance(centre, carriers.point[row]), Amount{longest_tether})};
        const Wide share = Wide::from_fraction(length.raw(), longest_tether.raw());
        const Shape& disc = at_level(type.shortest_line.by_level, level);
        return {.shape = &disc,
                .grown_shape = &at_level(type.longest_line.by_level, level),
                .growth_from = share,
                .growth_to = share,
                .from = centre,
                .to = centre,
                .heading = carriers.course[row],
                .known_reach = length + disc.reach()};
    }
    const Wide growth = type.end_area.given() ? growth_of(type, carriers, row) : Wide{};
    return {.shape = type.area.given() ? &at_level(type.area.by_level, level) : &point,
            .grown_shape = type.end_area.given() ? &at_level(type.end_area.by_level, level) : nullptr,
            .growth_from = growth,
            .growth_to = growth,
            .from = centre,
            .to = centre,
            .arm = type.orbit_radius,
            .heading = heading_of(fight, carriers, row)};
}

MovingBody path_of(const Fight& fight, std::uint32_t unit, Test test, const Flight& flight) {
    const Body body = fight.body(unit);
    MovingBody path{flight.bodies_move ? fight.previous[unit] : body.position, body.position,
                    test == Test::centres ? Fixed{} : body.radius};
    path.to = flight.share == Wide::from_int(1) ? path.to : position_at(path, flight.share);
    return path;
}

} // namespace lockhit::detail
