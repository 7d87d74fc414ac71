#pragma once

#include "map/sweeps.hpp"

namespace lockhit::detail {

/// A point of a grown wall, and the corner that it was grown from.
struct GrownPoint {
    Vec2 at{};
    Vec2 corner{};
};

/// No arc of this radius, in a wall that is grown by `distance`, stands out by more.
constexpr std::int64_t most_bulge(std::int64_t distance, std::int64_t radius) {
    return std::min(radius / 30, distance / 30 + 65'536);
}

/// How many lines stand for a whole turn of such an arc. With n, they stand out by under 5 / n^2 of its
/// radius.
constexpr std::int64_t sides_of_arc(std::int64_t distance, std::int64_t radius) {
    std::int64_t sides = 16;
    while (sides < 256 && 5 * radius > sides * sides * std::max<std::int64_t>(distance / 50, 2048)) {
        sides *= 2;
    }
    return sides;
}

/// Grows walls by a body's radius, so that the body can be taken for its centre.
///
/// A corner's arc becomes lines that touch it from outside. Wherever another wall is about a body's width
/// away, one of those lines faces that wall, so that a gap which is open stays open.
class WallGrower {
public:
    /// A closed curve with the grown wall on its right, which may cross itself. It lasts until the next call.
    std::span<const GrownPoint> grow(std::span<const WallEdge> wall, std::int64_t distance, Barriers others,
                                     WorkLimit& work);

private:
    struct Corner {
        Vec2 at{};
        std::int64_t radius = 0;
        /// The normals of the edges before and after it.
        Point before{};
        Point after{};

        [[nodiscard]] bool faces(Point normal) const {
            return cross(before, normal) < 0 && cross(normal, after) < 0;
        }
    };

    void add_convex(const Corner& corner, std::int64_t distance, Barriers others, WorkLimit& work);
    void add_concave(const Corner& corner, std::int64_t room);
    void face_narrow_gaps(const Corner& corner, std::int64_t distance, const WallSet& others,
                          WorkLimit& work);
    void fill_arc(const Corner& corner, std::int64_t distance);
    void add(const Corner& corner, Point offset);

    std::vector<GrownPoint> points_;
    std::vector<Point> normals_;
};

} // namespace lockhit::detail
