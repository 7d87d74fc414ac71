#pragma once

#include "lockhit/map/wall.hpp"
#include "map/lines.hpp"

// A navigation mesh as an engine exports it, and the flat ground that it stands for. These throw a
// `MapFault`.
namespace lockhit::detail::loading {

struct MeshCorner {
    /// Seen from above.
    Vec2 point{};
    Fixed height{};
};

struct MeshFace {
    std::size_t line = 0;
    /// Three or more, each within the world on all three axes.
    std::vector<MeshCorner> corners{};
};

/// The faces of a Wavefront OBJ file, of which there is at least one.
[[nodiscard]] std::vector<MeshFace> read_obj(std::string_view text);

/// Polygons with no cracks between them. It refuses a mesh that does not lie flat, or has floors above one
/// another.
[[nodiscard]] std::vector<Wall> ground_of(std::vector<MeshFace> faces);

} // namespace lockhit::detail::loading
