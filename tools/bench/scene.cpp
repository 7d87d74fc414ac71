#include "scene.hpp"

#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/math/literals.hpp"
#include "row.hpp"

#include <algorithm>

namespace lockhit::bench {
namespace {

using namespace literals;

/// Whether a nudge as small as both sides' rounding changes the verdict.
bool is_on_edge(const Shape& shape, const Pose& pose, Body body) {
    // Our band, and four last places of a float as large as the body's coordinates.
    const Fixed nudge =
        Fixed::from_raw(32) + std::max(abs(body.position.x), abs(body.position.y)) / (1 << 21);
    const bool hit = hits(shape, pose, body);
    const auto nudges = {Vec2{nudge, nudge}, Vec2{nudge, -nudge}, Vec2{-nudge, nudge}, Vec2{-nudge, -nudge}};
    return std::any_of(nudges.begin(), nudges.end(), [&](Vec2 offset) {
        return hits(shape, pose, {body.position + offset, body.radius}) != hit;
    });
}

} // namespace

Vec2 any_point(Rng& rng, Vec2 centre, Fixed reach) {
    const Fixed x = rng.between(-reach, reach);
    const Fixed y = rng.between(-reach, reach);
    return centre + Vec2{x, y};
}

Fixed any_unit_radius(Rng& rng) {
    return rng.between(0.3_fx, 1_fx);
}

FloatPose as_float(const Pose& pose) {
    const auto component = [](std::int32_t raw) { return static_cast<float>(raw) * 0x1p-30F; };
    return {as_float(pose.anchor), {component(pose.direction.raw_x()), component(pose.direction.raw_y())}};
}

FloatCircle as_float(const Circle& circle) {
    return {as_float(circle.radius)};
}

FloatSector as_float(const Sector& sector) {
    return {as_float(sector.radius), radians(sector.angle / 2)};
}

FloatRect as_float(const Rect& rect) {
    return {as_float(rect.length), as_float(rect.width)};
}

FloatTriangle as_float(const Triangle& triangle) {
    return {{as_float(triangle.points[0]), as_float(triangle.points[1]), as_float(triangle.points[2])}};
}

float radians(Angle angle) {
    return static_cast<float>(static_cast<std::int32_t>(angle.raw()) * (3.141592653589793 / 0x1p31));
}

void expect_same_hits(const Shape& shape, const Pose& pose, const std::vector<std::uint64_t>& ours,
                      std::vector<std::uint64_t> theirs, const std::function<Body(std::uint64_t)>& body_of) {
    const std::string place = to_string(shape) + " from " + to_string(pose.anchor);
    expect(std::is_sorted(ours.begin(), ours.end()), place + ": our hits are out of order");
    std::sort(theirs.begin(), theirs.end());
    std::vector<std::uint64_t> disputed;
    std::set_symmetric_difference(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                                  std::back_inserter(disputed));
    for (const std::uint64_t id : disputed) {
        expect(is_on_edge(shape, pose, body_of(id)),
               place + ": only one side hits body " + std::to_string(id));
    }
}

} // namespace lockhit::bench
