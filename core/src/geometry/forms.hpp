#pragma once

#include "geometry/point.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/pose.hpp"
#include "lockhit/geometry/shape.hpp"

#include <algorithm>
#include <span>
#include <utility>

// The eight figures come down to four forms. Each algorithm is written once for each form, in the frame
// of its part and in steps.
namespace lockhit::detail {

/// Circles, rings and sectors of a full turn.
struct RingForm {
    std::int64_t inner;
    std::int64_t outer;
};

/// Narrower sectors. `edge` is the unit vector along the left side.
struct SectorForm {
    std::int64_t inner;
    std::int64_t outer;
    Point edge;
    Arc width;
};

/// Rects, boxes and capsules: all within `rounding` of the rectangle from `low` to `high`.
struct BoxForm {
    Point low;
    Point high;
    std::int64_t rounding;
};

/// Triangles and polygons.
struct PolygonForm {
    std::span<const Vec2> corners;
    /// A triangle's `PreparedPart::sides`, and otherwise empty.
    std::span<const Direction> sides{};
};

struct ShapeAccess {
    static std::span<const PreparedPart> parts(const Shape& shape) { return shape.prepared(); }
    static std::pair<Point, Point> rectangle(const Shape& shape) { return {shape.low_, shape.high_}; }
    static BoxForm plain_box(const Shape& shape) {
        return {shape.box_low_, shape.box_high_, shape.box_margin_.raw()};
    }

    // To make a shape in place: resize it, write every part, and prepare it.
    static void resize(Shape& shape, std::size_t parts);
    static std::span<PreparedPart> parts_to_write(Shape& shape) {
        return shape.several_.empty() ? std::span{&shape.single_, 1} : std::span{shape.several_};
    }
    static void prepare(Shape& shape);
};

inline RingForm form_of(const Circle& circle) {
    return {0, circle.radius.raw()};
}
inline RingForm form_of(const Ring& ring) {
    return {ring.inner.raw(), ring.radius.raw()};
}
inline BoxForm form_of(const Rect& rect) {
    const std::int64_t half_width = rect.width.raw() / 2;
    return {{-std::int64_t{rect.back.raw()}, -half_width}, {rect.length.raw(), half_width}, 0};
}
inline BoxForm form_of(const Box& box) {
    return {Vec2{std::min(box.from.x, box.to.x), std::min(box.from.y, box.to.y)},
            Vec2{std::max(box.from.x, box.to.x), std::max(box.from.y, box.to.y)}, 0};
}
inline BoxForm form_of(const Capsule& capsule) {
    return {{}, {capsule.length.raw(), 0}, capsule.radius.raw()};
}
inline PolygonForm form_of(const Polygon& polygon) {
    return {polygon.points};
}

/// Calls `use` with the part's form.
template <class Use>
auto visit_form(const PreparedPart& part, const Use& use) {
    return std::visit(
        [&]<class AnyFigure>(const AnyFigure& figure) {
            if constexpr (std::is_same_v<AnyFigure, Sector>) {
                const RingForm ring{figure.inner.raw(), figure.radius.raw()};
                // The two edges have met behind the apex.
                if (part.edge.raw_y() == 0 && part.edge.raw_x() < 0) {
                    return use(ring);
                }
                return use(SectorForm{ring.inner, ring.outer, part.edge, figure.angle});
            } else if constexpr (std::is_same_v<AnyFigure, Triangle>) {
                return use(PolygonForm{figure.points, part.sides});
            } else {
                return use(form_of(figure));
            }
        },
        part.figure);
}

/// The point of a sector's left edge, or with `side` -1 of its right edge, that is `radius` from the apex.
inline Point on_edge(const SectorForm& sector, std::int64_t radius, int side) {
    return turned_out_of(Point{sector.edge.x, side * sector.edge.y}, {radius, 0});
}

/// Calls `use(from, to)` for each straight piece of the form's boundary.
template <class Use>
void for_each_edge(const RingForm& /*ring*/, const Use& /*use*/) {}

template <class Use>
void for_each_edge(const SectorForm& sector, const Use& use) {
    use(on_edge(sector, sector.inner, -1), on_edge(sector, sector.outer, -1));
    use(on_edge(sector, sector.outer, 1), on_edge(sector, sector.inner, 1));
}

template <class Use>
void for_each_edge(const BoxForm& box, const Use& use) {
    const Point low_right{box.high.x, box.low.y};
    const Point high_left{box.low.x, box.high.y};
    use(box.low, low_right);
    use(low_right, box.high);
    use(box.high, high_left);
    use(high_left, box.low);
}

template <class Use>
void for_each_edge(const PolygonForm& polygon, const Use& use) {
    Point from = polygon.corners.back();
    for (const Point to : polygon.corners) {
        use(from, to);
        from = to;
    }
}

/// An offset from the anchor, in the frame of a part.
inline Point in_part_frame(const PreparedPart& part, const Pose& pose, Point offset) {
    const Point local = turned_into(pose.direction, offset) - part.at;
    return part.turn == Angle{} ? local : turned_into(part.axis, local);
}

/// The frame of a part as the world sees it, to within 5 steps anywhere on the part. Never used for a
/// verdict.
struct PartFrame {
    Point origin;
    Point axis;

    PartFrame(const PreparedPart& part, const Pose& pose) : origin{pose.anchor}, axis{pose.direction} {
        if (part.at != Vec2{}) {
            origin = to_world(part.at);
        }
        if (part.turn != Angle{}) {
            axis = turned_out_of(axis, part.axis);
        }
    }

    [[nodiscard]] Point to_world(Point local) const { return origin + turned_out_of(axis, local); }
};

inline std::int64_t body_steps(Fixed radius) {
    return std::clamp(radius, Fixed{}, max_body_radius).raw();
}

} // namespace lockhit::detail
