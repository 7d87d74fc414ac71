#pragma once

#include "lockhit/map/pathfinder.hpp"
#include "lockhit/math/drawing.hpp"
#include "lockhit/math/literals.hpp"
#include "rules/loading.hpp"

namespace lockhit::test {

using namespace literals;

/// Fails the test unless the files have a map.
inline Map map_of(const std::vector<RulesSource>& sources) {
    const Result<Map> map = parse_map(sources);
    INFO(map.error().message);
    REQUIRE(map);
    return *map;
}

/// What blocks a point.
inline Blocks blocks_at(const Map& map, Vec2 point) {
    return {!map.is_free({point}, Layer::walking), !map.is_free({point}, Layer::shots),
            !map.is_free({point}, Layer::sight)};
}

/// The length of the path, or -1 if the goal cannot be reached.
inline double walk_length(const Map& map, Vec2 from, Vec2 to, Fixed radius = {}) {
    Path path;
    Pathfinder::create(map, radius).or_throw().find_path(from, to, path);
    return path.reached ? to_double(path.length) : -1;
}

} // namespace lockhit::test
