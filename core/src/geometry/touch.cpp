#include "geometry/touch.hpp"

namespace lockhit::detail {
namespace {

/// The even-odd rule, exactly. A point on an edge may go either way.
bool encloses(const PolygonForm& polygon, Point point) {
    bool inside = false;
    for_each_edge(polygon, [&](Point from, Point to) {
        const bool straddles = (from.y > point.y) != (to.y > point.y);
        inside = inside != (straddles && (cross(to - from, point - from) > 0) == (to.y > from.y));
    });
    return inside;
}

} // namespace

bool touches(const PolygonForm& polygon, Point centre, std::int64_t radius) {
    bool near = false;
    for_each_edge(polygon, [&](Point from, Point to) {
        const Point edge = to - from;
        const Point offset = centre - from;
        const std::int64_t along = dot(edge, offset);
        const std::int64_t edge_squared = dot(edge, edge);
        if (along <= 0 || along >= edge_squared) {
            // Each corner starts one edge, and is tested there unless that edge has a nearer point.
            near = near || dot(offset, offset) <= radius * radius;
        } else {
            const std::uint64_t across = magnitude(cross(edge, offset));
            near = near || multiply_words(across, across) <=
                               multiply_words(magnitude(radius * radius), magnitude(edge_squared));
        }
    });
    return near || encloses(polygon, centre);
}

} // namespace lockhit::detail
