#include "lockhit/geometry/hit.hpp"

#include "geometry/touch.hpp"

namespace lockhit {

bool in_range(Vec2 from, Amount range, Body body) {
    const detail::Point offset = detail::Point{body.position} - from;
    const detail::Int128 limit = (range + Amount::from_raw(detail::body_steps(body.radius))).raw();
    return range >= Amount{} && detail::wide_dot(offset, offset) <= limit * limit;
}

bool hits(const Shape& shape, const Pose& pose, Body body) {
    return detail::hits_exactly(shape, pose, body);
}

} // namespace lockhit
