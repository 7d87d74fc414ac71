#include "lockhit/geometry/hit.hpp"

#include "geometry/touch.hpp"

namespace lockhit {
namespace {

using detail::Point;

// Each `extent` is how far the form reaches along a unit vector of its own frame.

std::int64_t extent(const detail::RingForm& ring, Point /*unit*/) {
    return ring.outer;
}

std::int64_t extent(const detail::SectorForm& sector, Point unit) {
    if (detail::between_edges(sector, unit)) {
        return sector.outer;
    }
    const std::int64_t along_edge = detail::unscaled(dot(sector.edge, detail::folded_left(unit)));
    return detail::unscaled(along_edge * (along_edge > 0 ? sector.outer : sector.inner));
}

std::int64_t extent(const detail::BoxForm& box, Point unit) {
    const std::int64_t along_x = std::max(box.low.x * unit.x, box.high.x * unit.x);
    const std::int64_t along_y = std::max(box.low.y * unit.y, box.high.y * unit.y);
    return detail::unscaled(along_x + along_y) + box.rounding;
}

std::int64_t extent(const detail::PolygonForm& polygon, Point unit) {
    std::int64_t furthest = dot(Point{polygon.corners.back()}, unit);
    for (const Point corner : polygon.corners) {
        furthest = std::max(furthest, dot(corner, unit));
    }
    return detail::unscaled(furthest);
}

} // namespace

Bounds bounds(const Shape& shape, const Pose& pose) {
    if (shape.size() == 0) {
        return {pose.anchor, pose.anchor};
    }
    Point low{INT64_MAX, INT64_MAX};
    Point high = -low;
    for (const detail::PreparedPart& part : detail::ShapeAccess::parts(shape)) {
        const detail::PartFrame frame{part, pose};
        const Point east{frame.axis.x, -frame.axis.y};
        const Point north{frame.axis.y, frame.axis.x};
        detail::visit_form(part, [&](const auto& form) {
            low.x = std::min(low.x, frame.origin.x - extent(form, -east));
            low.y = std::min(low.y, frame.origin.y - extent(form, -north));
            high.x = std::max(high.x, frame.origin.x + extent(form, east));
            high.y = std::max(high.y, frame.origin.y + extent(form, north));
        });
    }
    // The slack of a hit test, its rounding, and the rounding here.
    constexpr Point margin{22, 22};
    return {(low - margin).saturated(), (high + margin).saturated()};
}

} // namespace lockhit
