#include "combat/systems/ground/walls.hpp"

#include "map/wall_parts.hpp"

namespace lockhit::detail {
namespace {

void add_obstacle(Ground& ground, Blocks blocks) {
    Wall& wall = ground.traced;
    std::uint64_t sum = static_cast<std::uint32_t>(wall.radius.raw());
    for (Vec2& point : wall.points) {
        point = clamp_to_world(point);
        sum = derive(sum, point.x.raw(), point.y.raw());
    }
    ground.obstacle_sum += blocks.walking ? sum : 0;
    for (const Layer layer : all_layers) {
        if (blocks.has(layer)) {
            ground.obstacles[number_of(layer)].add_wall(wall.points, wall.radius);
        }
    }
}

void add_raised_walls(const Fight& fight) {
    const Carriers& carriers = fight.state.carriers;
    for (std::uint32_t row = 0; row < carriers.size(); ++row) {
        if (const CarrierType& type = fight.carrier_type(row);
            type.blocks.bits != 0 && !carriers.ended[row]) {
            const Shape& shape = at_level(type.area.by_level, fight.state.casts.level[carriers.cast[row]]);
            for (std::size_t part = 0; part < shape.size(); ++part) {
                trace_wall(shape[part], Pose::facing(carriers.position[row], carriers.course[row]),
                           fight.ground->traced);
                add_obstacle(*fight.ground, blocks_of(type.blocks));
            }
        }
    }
}

} // namespace

void update_obstacles(const Fight& fight) {
    Ground& ground = *fight.ground;
    if (std::exchange(ground.obstacles_are_current, true)) {
        return;
    }
    const std::uint64_t sum_before = std::exchange(ground.obstacle_sum, 0);
    for (WallSet& layer : ground.obstacles) {
        layer.clear();
    }
    const Units& units = fight.state.units;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        if (units.life[unit] == Life::alive && fight.unit_type(unit).obstacle) {
            ground.traced.points.assign({units.position[unit]});
            ground.traced.radius = fight.unit_type(unit).radius;
            add_obstacle(ground, Blocks::only(Layer::walking));
        }
    }
    add_raised_walls(fight);
    for (WallSet& layer : ground.obstacles) {
        layer.build();
    }
    if (ground.obstacle_sum != sum_before) {
        ground.open_discs.clear();
    }
}

Barriers barriers_of(const Fight& fight, Layer layer) {
    if (fight.moment == Moment::between_ticks) {
        update_obstacles(fight);
    }
    return {MapAccess::walls(fight.rules.built_map, layer), fight.ground->obstacles[number_of(layer)]};
}

bool is_in_the_open(const Fight& fight, std::uint32_t unit, Vec2 from, Vec2 to) {
    std::vector<OpenDisc>& discs = fight.ground->open_discs;
    if (discs.size() <= unit) {
        discs.resize(fight.state.units.size());
    }
    OpenDisc& disc = discs[unit];
    const std::int64_t radius = walking_radius_of(fight, unit).raw();
    const auto is_inside = [&] {
        const std::int64_t room = disc.radius - radius;
        return room > 0 && no_longer_than(Point{to} - disc.centre, room) &&
               no_longer_than(Point{from} - disc.centre, room);
    };
    if (is_inside()) {
        return true;
    }
    // Beside a wall, measuring again at once would only add to the sweep.
    if (disc.radius >= 0 && no_longer_than(Point{from} - disc.centre, radius)) {
        return false;
    }
    const Barriers barriers = barriers_of(fight, Layer::walking);
    const std::int64_t clearance = barriers.walls.clearance(from, 4 * radius + 6 * Fixed::scale);
    disc = {from, std::max<std::int64_t>(barriers.obstacles.clearance(from, clearance), 0)};
    return is_inside();
}

std::optional<WallContact> wall_ahead(const Fight& fight, std::uint32_t unit, Vec2 from, Vec2 to) {
    return barriers_of(fight, Layer::walking).sweep({from, to, walking_radius_of(fight, unit)});
}

Vec2 free_place(const Fight& fight, std::uint32_t unit, Vec2 point, Vec2 from) {
    if (!fight.ground) {
        return point;
    }
    const UnitType& type = fight.unit_type(unit);
    // While a world is set up, the order in which towers and units are placed must not count.
    const Barriers barriers = fight.moment == Moment::between_ticks
                                  ? Barriers{type.paths->walls(), no_walls()}
                                  : barriers_of(fight, Layer::walking);
    // A tower may be built into a cliff, or against another.
    if (type.obstacle ? barriers.walls.is_free({point, {}}) : barriers.is_free({point, type.paths->radius})) {
        return point;
    }
    // From the very centre of a tower, it comes out in front.
    const Vec2 hair = Direction{fight.state.units.heading[unit]} * Fixed::from_raw(256);
    return fight.ground->navigator
        .nearest_free(*type.paths, barriers.obstacles,
                      clamp_to_world(point == from && barriers.walls.is_free({point, type.paths->radius})
                                         ? point + hair
                                         : point),
                      clamp_to_world(from + hair))
        .value_or(point);
}

std::optional<Vec2> way_out_of_obstacles(const Fight& fight, std::uint32_t unit) {
    const WallSet& obstacles = barriers_of(fight, Layer::walking).obstacles;
    const Units& units = fight.state.units;
    const Vec2 at = units.position[unit];
    if (fight.unit_type(unit).obstacle || obstacles.is_free({at, walking_radius_of(fight, unit)})) {
        return std::nullopt;
    }
    const Vec2 behind = clamp_to_world(at - Direction{units.heading[unit]} * Fixed::from_int(1));
    return fight.ground->navigator.way_out(*fight.unit_type(unit).paths, obstacles, at, behind);
}

} // namespace lockhit::detail
