#include "combat/systems/orders/marches.hpp"

#include "combat/systems/ground/routes.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/orders/targets.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

std::optional<Vec2> point_after(const Fight& fight, std::uint32_t unit, std::size_t passed) {
    const MarchColumns& march = fight.state.units.march;
    const NamedRoute& route = fight.rules.routes[number_of(march.route[unit])];
    const std::vector<Vec2>& points = route.points.points;
    passed = route.loops ? passed % points.size() : passed;
    if (passed >= points.size()) {
        return std::nullopt;
    }
    return points[march.is_backwards[unit] ? points.size() - 1 - passed : passed];
}

std::optional<Vec2> point_after_next(const Fight& fight, std::uint32_t unit) {
    if (!next_point_of(fight, unit)) {
        return std::nullopt;
    }
    return point_after(fight, unit, fight.state.units.march.passed[unit] + std::size_t{1});
}

void pass_point(Fight& fight, std::uint32_t row) {
    const std::uint32_t unit = fight.state.orders.unit[row];
    MarchColumns& march = fight.state.units.march;
    const NamedRoute& route = fight.rules.routes[number_of(march.route[unit])];
    const std::size_t passed = march.passed[unit] + std::size_t{1};
    march.passed[unit] =
        static_cast<std::uint16_t>(route.loops ? passed % route.points.points.size() : passed);
    fight.state.orders.point.set(row, next_point_of(fight, unit).value_or(fight.state.orders.point[row]));
}

} // namespace

void restart_march(Fight& fight, std::uint32_t unit) {
    MarchColumns& march = fight.state.units.march;
    if (march.route[unit] == RouteId::none) {
        return;
    }
    const NamedRoute& route = fight.rules.routes[number_of(march.route[unit])];
    const std::vector<Vec2>& points = route.points.points;
    const auto is_nearer = [at = fight.state.units.position[unit]](Vec2 a, Vec2 b) {
        return length_squared(a - at) < length_squared(b - at);
    };
    march.is_backwards[unit] = !route.loops && is_nearer(points.back(), points.front());
    march.passed[unit] = static_cast<std::uint16_t>(
        route.loops ? std::min_element(points.begin(), points.end(), is_nearer) - points.begin() : 0);
}

std::optional<Vec2> next_point_of(const Fight& fight, std::uint32_t unit) {
    const MarchColumns& march = fight.state.units.march;
    return march.route[unit] == RouteId::none ? std::nullopt : point_after(fight, unit, march.passed[unit]);
}

bool march_on(Fight& fight, std::uint32_t row) {
    const Orders& orders = fight.state.orders;
    const std::uint32_t unit = orders.unit[row];
    if (!next_point_of(fight, unit)) {
        return false;
    }
    // Solid units cannot all touch a point, and would gather round it. It may also lie inside their base.
    const Units& units = fight.state.units;
    const bool is_near = fight.traits[unit].is_solid && units.gait[unit] == Gait::walking &&
                         units.goal[unit] == orders.point[row] &&
                         way_left(fight, unit) <= (following_distance(fight, unit) * 2).raw() &&
                         point_after_next(fight, unit);
    if (const WalkEnd end = walk_to(fight, row, orders.point[row]);
        is_near || (end != WalkEnd::none && end != WalkEnd::crowd)) {
        pass_point(fight, row);
        if (!next_point_of(fight, unit)) {
            return false;
        }
        set_goal(fight.state.units, unit, orders.point[row]);
    }
    return true;
}

void pass_point_if_beyond(Fight& fight, std::uint32_t row) {
    const std::uint32_t unit = fight.state.orders.unit[row];
    const Vec2 at = fight.state.units.position[unit];
    const Vec2 point = fight.state.orders.point[row];
    if (const std::optional<Vec2> next = point_after_next(fight, unit);
        next && length_squared(*next - at) < length_squared(*next - point) &&
        in_range(point, notice_of(fight, unit), {at})) {
        pass_point(fight, row);
    }
}

} // namespace lockhit::detail
