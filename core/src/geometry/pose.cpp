#include "lockhit/geometry/pose.hpp"

#include "geometry/point.hpp"

namespace lockhit {

Vec2 Pose::to_local(Vec2 world) const {
    return detail::turned_into(direction, detail::Point{world} - anchor).saturated();
}

Vec2 Pose::to_world(Vec2 local) const {
    return (detail::turned_out_of(direction, local) + anchor).saturated();
}

} // namespace lockhit
