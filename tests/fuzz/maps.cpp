// Map files: grids of characters, and navigation meshes.
#include "fuzz/target.hpp"
#include "lockhit/map/pathfinder.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/math/rng.hpp"
#include "lockhit/rules/load.hpp"

#include <array>

namespace lockhit::fuzz {
namespace {

/// A place near the map's walls, if it has any.
Vec2 place_on(const std::vector<std::vector<Vec2>>& loops, Rng& rng) {
    const Fixed spread = Fixed::from_int(2);
    Vec2 place;
    if (!loops.empty()) {
        const std::vector<Vec2>& loop = loops[rng.below(loops.size())];
        place = loop[rng.below(loop.size())];
    }
    return clamp_to_world(place + Vec2{rng.between(-spread, spread), rng.between(-spread, spread)});
}

/// Within the band of 16 steps.
bool is_near_free_ground(const Map& map, Vec2 point) {
    for (int x = -16; x <= 16; ++x) {
        for (int y = -16; y <= 16; ++y) {
            if (map.is_free({point + Vec2{Fixed::from_raw(x), Fixed::from_raw(y)}})) {
                return true;
            }
        }
    }
    return false;
}

/// A point's path runs along the very edges of walls, where a sweep would stop, so it is sampled instead.
bool is_clear(const Map& map, const MovingBody& leg) {
    if (leg.radius != Fixed{}) {
        return !map.sweep(leg);
    }
    for (int part = 0; part <= 16; ++part) {
        if (!is_near_free_ground(map, leg.from + (leg.to - leg.from) * Fixed::from_fraction(part, 16))) {
            return false;
        }
    }
    return true;
}

void try_paths(const Map& map, Fixed radius) {
    Result<Pathfinder> pathfinder = Pathfinder::create(map, radius);
    if (!pathfinder) {
        return demand_clear(pathfinder.error());
    }
    const std::vector<std::vector<Vec2>> loops = map.outline();
    Rng rng{loops.size()};
    Path path;
    for (int query = 0; query < 3; ++query) {
        const std::optional<Vec2> from = pathfinder->nearest_free(place_on(loops, rng));
        const Vec2 to = place_on(loops, rng);
        if (!from) {
            continue;
        }
        const std::string asked = to_string(*from) + " to " + to_string(to) + ", radius " + to_string(radius);
        demand(map.is_free({*from, radius}), "the nearest free place is free", asked);
        pathfinder->find_path(*from, to, path);
        demand(!path.points.empty() && path.points[0] == *from, "a path starts at its start", asked);
        demand(!path.reached || path.points.back() == to, "a path that is reached ends at its goal", asked);
        for (std::size_t i = 1; i < path.points.size(); ++i) {
            demand(is_clear(map, {path.points[i - 1], path.points[i], radius}),
                   "a path passes through no wall", asked);
        }
    }
}

void read_map(std::string_view name, std::string_view input) {
    const Result<Map> map = parse_map(std::array{RulesSource{name, input}});
    if (!map) {
        return demand_clear(map.error());
    }
    try_paths(*map, Fixed::from_fraction(input.size() % 3, 4));
}

Seeds grid_seeds() {
    return {project_file("tests/rules/files/maps/gate.map"), "#.#.#\r\n.#.#.\r\nWLB.G\r\n",
            "..........\n.###..#.#.\n.#.#...#..\n.###..#.#.\n..........\n"};
}

Seeds mesh_seeds() {
    return {project_file("tests/rules/files/maps/tiles.obj"),
            "v 0 0 0 1\r\nv 9e0 0 0\r\nv 9 1 9\r\nv 5 0 2\r\nv 0 0 9\r\nvn 0 1 0\r\nf 1/1/1 2//1 \\\r\n-3 -2 "
            "-1\r\n",
            "v 0 0 0\nv 9 0 0\nv 0 0 9\nv 7 0 7\nv 1 1 4\nv 4 0 .005\nv 2 0 -5\nv 8 3 -1\nf 1 2 3\nf 4 5 "
            "6\nf 1 6 7\nf 6 7 8\n"};
}

} // namespace

Target grids_target() {
    return {"grids", grid_seeds, [](std::string_view input) { read_map("a.map", input); }};
}

Target meshes_target() {
    return {"meshes", mesh_seeds, [](std::string_view input) { read_map("a.obj", input); }};
}

} // namespace lockhit::fuzz
