#include "shapes.hpp"

#include "buffers.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

/// Hands out a part's sizes, so that any which its figure did not take can be refused.
class PartReader {
public:
    explicit PartReader(const LockhitShapePart& part) : left_{part} {}

    Figure figure() {
        Figure figure = take_figure();
        if (left_.angle != 0 || left_.point_count != 0 ||
            (left_.radius | left_.inner | left_.length | left_.width | left_.back) != 0) {
            refuse("a part sets a size that its figure does not have");
        }
        return figure;
    }

private:
    Figure take_figure() {
        switch (within(left_.figure, "a part's figure", 0, LOCKHIT_FIGURE_POLYGON)) {
        case LOCKHIT_FIGURE_CIRCLE:
            return Circle{take(left_.radius)};
        case LOCKHIT_FIGURE_RING:
            return Ring{take(left_.inner), take(left_.radius)};
        case LOCKHIT_FIGURE_SECTOR:
            return Sector{take(left_.radius), Arc::from_raw(std::exchange(left_.angle, 0)),
                          take(left_.inner)};
        case LOCKHIT_FIGURE_RECT:
            return Rect{take(left_.length), take(left_.width), take(left_.back)};
        case LOCKHIT_FIGURE_BOX: {
            const std::vector<Vec2> corners = take_points(2, 2);
            return Box{corners[0], corners[1]};
        }
        case LOCKHIT_FIGURE_CAPSULE:
            return Capsule{take(left_.length), take(left_.radius)};
        case LOCKHIT_FIGURE_TRIANGLE: {
            const std::vector<Vec2> corners = take_points(3, 3);
            return Triangle{{corners[0], corners[1], corners[2]}};
        }
        default:
            return Polygon{take_points(3, max_polygon_corners)};
        }
    }

    static Fixed take(LockhitFixed& size) { return Fixed::from_raw(std::exchange(size, 0)); }

    std::vector<Vec2> take_points(std::int64_t fewest, std::int64_t most) {
        const auto count = static_cast<std::int64_t>(std::exchange(left_.point_count, 0));
        std::vector<Vec2> points;
        for (const LockhitVec2 point : read_array(
                 left_.points, within<std::size_t>(count, "a part's point_count", fewest, most), "points")) {
            points.push_back(read_vec2(point, "a part's point"));
        }
        return points;
    }

    LockhitShapePart left_;
};

} // namespace

LockhitResult lockhit_pose_facing(const LockhitVec2* anchor, LockhitAngle heading, LockhitPose* pose) {
    return guarded(__func__, [&] {
        need(pose, "pose") =
            to_c(Pose::facing(read_point(need(anchor, "anchor"), "anchor"), Angle::from_raw(heading)));
    });
}

LockhitResult lockhit_pose_aimed(const LockhitVec2* anchor, const LockhitVec2* target, LockhitAngle fallback,
                                 LockhitPose* pose) {
    return guarded(__func__, [&] {
        const Vec2 from = read_point(need(anchor, "anchor"), "anchor");
        need(pose, "pose") = to_c(Pose::aimed(from, read_vec2(target, "target"), Angle::from_raw(fallback)));
    });
}

LockhitResult lockhit_pose_to_local(const LockhitPose* pose, const LockhitVec2* world, LockhitVec2* local) {
    return guarded(__func__,
                   [&] { need(local, "local") = to_c(read_pose(pose).to_local(read_vec2(world, "world"))); });
}

LockhitResult lockhit_pose_to_world(const LockhitPose* pose, const LockhitVec2* local, LockhitVec2* world) {
    return guarded(__func__,
                   [&] { need(world, "world") = to_c(read_pose(pose).to_world(read_vec2(local, "local"))); });
}

LockhitResult lockhit_shape_create(const LockhitShapePart* parts, uint32_t part_count, LockhitShape** shape) {
    return guarded(__func__, [&] {
        LockhitShape*& handle = need(shape, "shape");
        std::vector<ShapePart> all(within<std::size_t>(part_count, "part_count", 1, max_shape_parts));
        for (std::size_t index = 0; index < all.size(); ++index) {
            const LockhitShapePart part = read_struct(parts, "parts", index);
            all[index] = {PartReader{part}.figure(), read_vec2(part.at, "a part's at"),
                          Angle::from_raw(part.turn)};
        }
        Shape made{std::span<const ShapePart>{all}};
        value_of(made.check());
        handle = new LockhitShape{std::move(made)};
    });
}

LockhitResult lockhit_shape_parse(const char* text, LockhitShape** shape) {
    return guarded(__func__, [&] {
        LockhitShape*& handle = need(shape, "shape");
        handle = new LockhitShape{value_of(parse_shape(need_text(text, "text")))};
    });
}

void lockhit_shape_destroy(LockhitShape* shape) {
    delete shape;
}

LockhitResult lockhit_shape_text(const LockhitShape* shape, char* text, uint32_t capacity, uint32_t* count) {
    return guarded(__func__,
                   [&] { write_text(to_string(need(shape, "shape").shape), text, capacity, count); });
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
