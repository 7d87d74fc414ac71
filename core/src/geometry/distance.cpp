#include "lockhit/geometry/hit.hpp"

#include "geometry/touch.hpp"
#include "math/root.hpp"

namespace lockhit {
namespace {

using detail::Int128;
using detail::Point;

std::int64_t steps_long(Point offset) {
    return detail::nearest_root(detail::wide_dot(offset, offset));
}

// Each `gap` is the distance to the form from a point outside it, at any range.

std::int64_t gap(const detail::RingForm& ring, Point point) {
    const std::int64_t range = steps_long(point);
    return std::max(range - ring.outer, ring.inner - range);
}

std::int64_t gap(const detail::SectorForm& sector, Point point) {
    if (detail::between_edges(sector, point)) {
        return gap(detail::RingForm{sector.inner, sector.outer}, point);
    }
    return steps_long(detail::from_edge(sector, point));
}

std::int64_t gap(const detail::BoxForm& box, Point point) {
    return steps_long(detail::outside(box, point)) - box.rounding;
}

std::int64_t gap(const detail::PolygonForm& polygon, Point point) {
    Int128 nearest = Int128::from_words(std::uint64_t{1} << 32, 0);
    detail::for_each_edge(polygon, [&](Point from, Point to) {
        const Point edge = to - from;
        const Point offset = point - from;
        const std::int64_t along = dot(edge, offset);
        const Int128 across = cross(edge, offset);
        const bool beside = along > 0 && along < dot(edge, edge);
        nearest =
            std::min(nearest, beside ? across * across / dot(edge, edge) : detail::wide_dot(offset, offset));
    });
    return detail::nearest_root(nearest);
}

} // namespace

Amount distance(const Shape& shape, const Pose& pose, Body body) {
    if (hits(shape, pose, body)) {
        return {};
    }
    const Point offset = Point{body.position} - pose.anchor;
    std::int64_t nearest = INT64_MAX;
    for (const detail::PreparedPart& part : detail::ShapeAccess::parts(shape)) {
        const Point local = detail::in_part_frame(part, pose, offset);
        const std::int64_t to_centre =
            detail::visit_form(part, [&](const auto& form) { return gap(form, local); });
        nearest = std::min(nearest, to_centre - detail::body_steps(body.radius));
    }
    return Amount::from_raw(std::max<std::int64_t>(nearest, 1));
}

} // namespace lockhit
