#include "shapes.hpp"

#include "buffers.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/outline.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

// Each `take` clears what it takes from the part, so that sizes which its figure does not have can be
// refused.

Fixed take(LockhitFixed& size) {
    return Fixed::from_raw(std::exchange(size, 0));
}

std::vector<Vec2> take_points(LockhitShapePart& part, std::int64_t fewest, std::int64_t most) {
    const auto count = static_cast<std::int64_t>(std::exchange(part.point_count, 0));
    std::vector<Vec2> points;
    for (const LockhitVec2 point : read_array(
             part.points, within<std::size_t>(count, "a part's point_count", fewest, most), "points")) {
        points.push_back(read_vec2(point, "a part's point"));
    }
    return points;
}

Figure take_figure(LockhitShapePart& part) {
    switch (within(part.figure, "a part's figure", 0, LOCKHIT_FIGURE_POLYGON)) {
    case LOCKHIT_FIGURE_CIRCLE:
        return Circle{take(part.radius)};
    case LOCKHIT_FIGURE_RING:
        return Ring{take(part.inner), take(part.radius)};
    case LOCKHIT_FIGURE_SECTOR:
        return Sector{take(part.radius), Arc::from_raw(std::exchange(part.angle, 0)), take(part.inner)};
    case LOCKHIT_FIGURE_RECT:
        return Rect{take(part.length), take(part.width), take(part.back)};
    case LOCKHIT_FIGURE_BOX: {
        const std::vector<Vec2> corners = take_points(part, 2, 2);
        return Box{corners[0], corners[1]};
    }
    case LOCKHIT_FIGURE_CAPSULE:
        return Capsule{take(part.length), take(part.radius)};
    case LOCKHIT_FIGURE_TRIANGLE: {
        const std::vector<Vec2> corners = take_points(part, 3, 3);
        return Triangle{{corners[0], corners[1], corners[2]}};
    }
    default:
        return Polygon{take_points(part, 3, max_polygon_corners)};
    }
}

ShapePart read_shape_part(LockhitShapePart part) {
    Figure figure = take_figure(part);
    if (part.angle != 0 || part.point_count != 0 ||
        (part.radius | part.inner | part.length | part.width | part.back) != 0) {
        refuse("a part sets a size that its figure does not have");
    }
    return {std::move(figure), read_vec2(part.at, "a part's at"), Angle::from_raw(part.turn)};
}

/// The caller's own column, once every value in it is known to be from `least` to `most`.
std::span<const Fixed> read_column(const LockhitFixed* first, std::size_t count, const char* name,
                                   Fixed least, Fixed most) {
    const std::span<const LockhitFixed> values = read_array(first, count, name);
    const auto is_outside = [low = static_cast<std::uint32_t>(least.raw()),
                             range = static_cast<std::uint32_t>((most - least).raw())](LockhitFixed value) {
        return static_cast<std::uint32_t>(value) - low > range;
    };
    // With no early way out, this runs on vectors.
    std::uint32_t faults = 0;
    for (const LockhitFixed value : values) {
        faults |= is_outside(value) ? 1U : 0U;
    }
    if (faults != 0) {
        const auto fault = std::find_if(values.begin(), values.end(), is_outside);
        const std::string place = std::string{name} + "[" + std::to_string(fault - values.begin()) + "]";
        refuse_range(place.c_str(), *fault, least.raw(), most.raw());
    }
    static_assert(std::is_standard_layout_v<Fixed> && sizeof(Fixed) == sizeof(LockhitFixed));
    return {reinterpret_cast<const Fixed*>(values.data()), values.size()};
}

} // namespace

LockhitResult lockhit_pose_aimed(const LockhitVec2* anchor, const LockhitVec2* target, LockhitAngle fallback,
                                 LockhitPose* pose) {
    return guarded(__func__, [&] {
        const Vec2 from = read_point(need(anchor, "anchor"), "anchor");
        need(pose, "pose") = to_c(Pose::aimed(from, read_vec2(target, "target"), Angle::from_raw(fallback)));
    });
}

LockhitResult lockhit_shape_create(const LockhitShapePart* parts, uint32_t part_count, LockhitShape** shape) {
    return guarded(__func__, [&] {
        LockhitShape*& handle = need(shape, "shape");
        std::vector<ShapePart> all(within<std::size_t>(part_count, "part_count", 1, max_shape_parts));
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index] = read_shape_part(read_struct(parts, "parts", index));
        }
        Shape made{std::span<const ShapePart>{all}};
        value_of(made.check());
        handle = new LockhitShape{std::move(made)};
    });
}

LockhitResult lockhit_shape_outline(const LockhitShape* shape, const LockhitPose* pose,
                                    uint32_t segments_per_turn, LockhitOutlinePoint* points,
                                    uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const int segments = within<int>(segments_per_turn, "segments_per_turn", 4, 4096);
        std::vector<LockhitOutlinePoint> all;
        add_loops(all, outline(need(shape, "shape").shape, read_pose(pose), segments));
        write_list(all, points, capacity, count);
    });
}

LockhitResult lockhit_shape_find_hits(const LockhitShape* shape, const LockhitPose* pose,
                                      const LockhitFixed* x, const LockhitFixed* y,
                                      const LockhitFixed* radius, uint32_t body_count, uint32_t* found,
                                      uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const BodyColumns bodies{read_column(x, body_count, "x", -world_limit, world_limit),
                                 read_column(y, body_count, "y", -world_limit, world_limit),
                                 read_column(radius, body_count, "radius", {}, max_body_radius)};
        claim_room(find_hits(need(shape, "shape").shape, read_pose(pose), bodies,
                             read_array(found, capacity, "found")),
                   found, capacity, count);
    });
}

LockhitResult lockhit_shape_bounds(const LockhitShape* shape, const LockhitPose* pose, LockhitVec2* low,
                                   LockhitVec2* high) {
    return guarded(__func__, [&] {
        const Bounds box = bounds(need(shape, "shape").shape, read_pose(pose));
        need(low, "low") = to_c(box.low);
        need(high, "high") = to_c(box.high);
    });
}
