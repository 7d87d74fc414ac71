#pragma once

#include "map/landmarks.hpp"
#include "map/map_data.hpp"

namespace lockhit::detail {

/// All that follows from a map for bodies of one radius. It never changes, and is never hashed.
struct PreparedMap {
    static Result<std::shared_ptr<const PreparedMap>> create(const Map& map, Fixed radius);

    [[nodiscard]] const WallSet& walls() const { return MapAccess::walls(map, Layer::walking); }

    Map map;
    Fixed radius;
    NavMesh mesh;
    NodeGraph graph;
    Landmarks landmarks;
};

/// A point of a path. For a body with no radius, the corner that is `shown` lies a few steps from it.
struct Waypoint {
    Vec2 at{};
    Vec2 shown = at;
};

} // namespace lockhit::detail
