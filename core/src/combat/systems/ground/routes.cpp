#include "combat/systems/ground/routes.hpp"

#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {
namespace {

/// A unit of the budget is about one long sweep. Each team has this many in a tick, and one for each unit of
/// the world, so that a larger army waits no longer.
constexpr std::int64_t least_route_budget = 400;
constexpr std::int64_t cost_of_a_corner = 3;
constexpr std::int64_t cost_of_a_detour = 200;
constexpr std::int64_t cost_past_the_limit = 10 * cost_of_a_detour;
/// In a group of more than this, a unit may take the route of one that is near it.
constexpr std::size_t largest_small_group = 16;
/// It is that near if the route is this many times as long, so it never walks over 5% further.
constexpr std::int64_t route_over_gap = 40;

/// Serves one team's requests.
class RoutePlanner {
public:
    RoutePlanner(Fight& fight, std::span<RouteRequest> requests)
        : fight_{fight}, units_{fight.state.units}, ground_{*fight.ground}, requests_{requests} {}

    void run() {
        put_in_turn();
        ground_.fresh_routes.clear();
        const RouteRequest* before = nullptr;
        for (const RouteRequest& request : requests_) {
            // Those that tie are served together, or one's place in the list would count.
            if (before != nullptr && request.turn != before->turn) {
                if (budget_ <= 0) {
                    return;
                }
                lenders_ = ground_.fresh_routes.size();
            }
            if (before != nullptr && trip_of(request.unit) == trip_of(before->unit)) {
                take_route_of(request.unit, before->unit);
            } else if (requests_.size() <= largest_small_group || !borrow(request.unit)) {
                search(request.unit);
            }
            set_off(request.unit);
            before = &request;
        }
    }

private:
    [[nodiscard]] std::array<Fixed, 5> trip_of(std::uint32_t unit) const {
        return {units_.goal.x[unit], units_.goal.y[unit], fight_.traits[unit].radius, units_.position.x[unit],
                units_.position.y[unit]};
    }

    /// The longest wait first, then the shortest trip, and then the nearest to the middle of the group.
    void put_in_turn() {
        Point sum;
        for (const RouteRequest& request : requests_) {
            sum = sum + units_.position[request.unit];
        }
        const auto count = static_cast<std::int64_t>(requests_.size());
        for (RouteRequest& request : requests_) {
            const Point at = units_.position[request.unit];
            const std::uint64_t across = magnitude(at.x * count - sum.x);
            const std::uint64_t up = magnitude(at.y * count - sum.y);
            request.turn = {UINT8_MAX - std::uint64_t{units_.route.ticks_waited[request.unit]},
                            squared(at - units_.goal[request.unit]), std::max(across, up),
                            std::min(across, up)};
        }
        std::sort(requests_.begin(), requests_.end(), [this](const RouteRequest& a, const RouteRequest& b) {
            return a.turn != b.turn ? a.turn < b.turn
                                    : std::pair{trip_of(a.unit), a.unit} < std::pair{trip_of(b.unit), b.unit};
        });
    }

    void take_route_of(std::uint32_t unit, std::uint32_t other) {
        units_.route.next[unit] = units_.route.next[other];
        units_.route.falls_short[unit] = units_.route.falls_short[other];
    }

    bool borrow(std::uint32_t unit) {
        constexpr std::size_t most_lenders = 64;
        const Vec2 at = units_.position[unit];
        std::uint32_t lender = no_row;
        std::uint64_t nearest = UINT64_MAX;
        for (const FreshRoute& route :
             std::span{ground_.fresh_routes}.first(lenders_).last(std::min(lenders_, most_lenders))) {
            const std::uint64_t gap = squared(Point{units_.position[route.unit]} - at);
            if (gap < nearest && units_.goal[route.unit] == units_.goal[unit] &&
                fight_.traits[route.unit].radius == fight_.traits[unit].radius &&
                gap <= squared({std::min<std::int64_t>(route.length / route_over_gap, INT32_MAX), 0})) {
                nearest = gap;
                lender = route.unit;
            }
        }
        budget_ -= lender != no_row ? 3 : 0;
        if (lender == no_row || !is_clear_for(fight_, unit, units_.position[lender]) ||
            !is_clear_for(fight_, unit, leg_of(fight_, lender).end)) {
            return false;
        }
        take_route_of(unit, lender);
        skip_needless_waypoints(fight_, unit);
        return true;
    }

    void search(std::uint32_t unit) {
        const Path& path = ground_.path;
        const Effort effort = ground_.navigator.find_path(
            *fight_.unit_type(unit).paths, barriers_of(fight_, Layer::walking).obstacles,
            units_.position[unit], units_.goal[unit], ground_.path);
        const std::int64_t for_obstacles = effort == Effort::past_limit
                                               ? cost_past_the_limit
                                               : (effort == Effort::detour ? cost_of_a_detour : 0);
        const std::int64_t cost =
            effort == Effort::straight ? 1 : cost_of_a_corner * size32(path.points) + for_obstacles;
        budget_ -= cost;
        GameCalls::spend(fight_, static_cast<std::uint32_t>(cost) * work_of_a_step);
        units_.route.falls_short[unit] = !path.reached;
        units_.route.next[unit] = effort == Effort::straight ? no_row : add_waypoints(path.points);
        if (effort != Effort::straight) {
            ground_.fresh_routes.push_back({unit, path.length.raw()});
        }
    }

    std::uint32_t add_waypoints(std::span<const Vec2> points) {
        Waypoints& waypoints = fight_.state.waypoints;
        const std::uint32_t first = waypoints.size();
        waypoints.resize(first + size32(points) - 1);
        std::int64_t left = 0;
        for (std::uint32_t i = size32(points) - 1; i > 0; --i) {
            const std::uint32_t row = first + i - 1;
            waypoints.point.set(row, points[i]);
            waypoints.left[row] = Amount::from_raw(left);
            waypoints.turns_left[row] = left != 0 && side_of(points[i - 1], points[i], points[i + 1]) > 0;
            left = std::min(left + length_of(Point{points[i]} - points[i - 1]), longest_route);
        }
        return first;
    }

    /// One that is getting nowhere does not start afresh with each new route to the same goal.
    void set_off(std::uint32_t unit) {
        RouteColumns& route = units_.route;
        if (route.goal[unit] != units_.goal[unit]) {
            route.wasted[unit] = {};
        }
        route.goal.set(unit, units_.goal[unit]);
        if (route.wasted[unit].raw() < radii_before_new_route * patience_radius(fight_, unit)) {
            route.least_left[unit] = Amount::from_raw(way_left(fight_, unit));
        }
        route.ticks_waited[unit] = 0;
        units_.gait[unit] = Gait::walking;
    }

    Fight& fight_;
    Units& units_;
    Ground& ground_;
    std::span<RouteRequest> requests_;
    std::int64_t budget_ = least_route_budget + units_.size();
    /// How many of the fresh routes were found before the present turn.
    std::size_t lenders_ = 0;
};

void wait_for_route(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    std::uint8_t& ticks = units.route.ticks_waited[unit];
    ticks = ticks == UINT8_MAX ? ticks : ticks + 1;
    // A solid unit that is sent to the same goal again may yet stay in its gathering.
    if (units.route.has_arrived[unit] &&
        (!fight.traits[unit].is_solid || units.route.goal[unit] != units.goal[unit])) {
        forget_route(units, unit);
    }
    const Point goal = units.goal[unit];
    if (squared(goal - units.route.goal[unit]) > squared(goal - units.position[unit]) / 64) {
        forget_route(units, unit);
    }
}

} // namespace

void plan_routes(Fight& fight) {
    Units& units = fight.state.units;
    std::vector<RouteRequest>& requests = fight.ground->requests;
    requests.clear();
    for (std::uint32_t unit = 0, size = units.size(); unit < size; ++unit) {
        if (units.gait[unit] == Gait::setting_off && walks_now(fight, unit)) {
            requests.push_back({unit});
            wait_for_route(fight, unit);
        }
    }
    for (auto first = requests.begin(); first != requests.end();) {
        // The lowest team first, so that the waypoints' rows do not depend on how the list was parted.
        const auto by_team = [&units](const RouteRequest& a, const RouteRequest& b) {
            return units.team[a.unit] < units.team[b.unit];
        };
        const Team team = units.team[std::min_element(first, requests.end(), by_team)->unit];
        const auto end = std::partition(
            first, requests.end(), [&](const RouteRequest& each) { return units.team[each.unit] == team; });
        RoutePlanner{fight, {&*first, static_cast<std::size_t>(end - first)}}.run();
        first = end;
    }
}

std::int64_t way_left(const Fight& fight, std::uint32_t unit) {
    const Leg leg = leg_of(fight, unit);
    return std::min(length_of(Point{leg.end} - fight.state.units.position[unit]) + leg.after, longest_route);
}

bool is_clear_for(const Fight& fight, std::uint32_t unit, Vec2 to) {
    return barriers_of(fight, Layer::walking)
        .is_clear({fight.state.units.position[unit], to, walking_radius_of(fight, unit)});
}

void forget_route(Units& units, std::uint32_t unit) {
    units.route.next[unit] = no_row;
    units.route.falls_short[unit] = false;
    units.route.has_arrived[unit] = false;
    units.route.wasted[unit] = {};
}

void skip_needless_waypoints(Fight& fight, std::uint32_t unit) {
    const Waypoints& waypoints = fight.state.waypoints;
    const Vec2 at = fight.state.units.position[unit];
    std::uint32_t& next = fight.state.units.route.next[unit];
    std::uint32_t row = next;
    while (row != no_row && !waypoints.is_last(row) &&
           sign_of(side_of(waypoints.point[row], waypoints.point[row + 1], at)) !=
               (waypoints.turns_left[row] ? 1 : -1)) {
        ++row;
    }
    // The furthest that is in sight, of a few.
    for (int tries = 0; row != next && tries < 2; ++tries, row = next + (row - next) / 2) {
        if (is_clear_for(fight, unit, waypoints.point[row])) {
            next = row;
            return;
        }
    }
}

void erase_walked_waypoints(Fight& fight) {
    constexpr std::uint32_t ticks_between = 16;
    Waypoints& waypoints = fight.state.waypoints;
    if (count(fight.now) % ticks_between != 0 || waypoints.size() == 0) {
        return;
    }
    Units& units = fight.state.units;
    std::vector<std::uint8_t>& is_used = fight.ground->is_waypoint_used;
    is_used.assign(waypoints.size(), 0);
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        std::uint32_t& next = units.route.next[unit];
        next = units.gait[unit] == Gait::standing ? no_row : next;
        for (std::uint32_t row = next; row != no_row && is_used[row] == 0;
             row = waypoints.is_last(row) ? no_row : row + 1) {
            is_used[row] = 1;
        }
    }
    waypoints.erase_if([&is_used](std::uint32_t row) { return is_used[row] == 0; });
}

} // namespace lockhit::detail
