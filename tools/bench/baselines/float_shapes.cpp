#include "float_shapes.hpp"

#include <cmath>

namespace lockhit::bench {
namespace {

// By value, and in the form of the processor's own instructions.
float least(float a, float b) {
    return a < b ? a : b;
}
float most(float a, float b) {
    return a > b ? a : b;
}

float squared(float length) {
    return length * length;
}

FloatPoint turned_into(FloatPoint axis, FloatPoint offset) {
    return {offset.x * axis.x + offset.y * axis.y, offset.y * axis.x - offset.x * axis.y};
}

/// Flags each body by `test(its offset from origin, its radius)`.
template <class Test>
void flag_each(FloatPoint origin, const FloatBodies& bodies, HitFlags flags, const Test test) {
    const float* x = bodies.x.data();
    const float* y = bodies.y.data();
    const float* radius = bodies.radius.data();
    std::uint8_t* __restrict flag = flags.data();
    for (std::size_t i = 0; i < flags.size(); ++i) {
        flag[i] = test(FloatPoint{x[i] - origin.x, y[i] - origin.y}, radius[i]) ? 1 : 0;
    }
}

struct Edge {
    FloatPoint from;
    FloatPoint unit;
    float length = 0;
};

} // namespace

void flag_hits(const FloatCircle& circle, FloatPose pose, const FloatBodies& bodies, HitFlags flags) {
    flag_each(pose.anchor, bodies, flags, [circle](FloatPoint offset, float radius) {
        return squared(offset.x) + squared(offset.y) <= squared(circle.radius + radius);
    });
}

void flag_hits(const FloatSector& sector, FloatPose pose, const FloatBodies& bodies, HitFlags flags) {
    const FloatPoint side{std::cos(sector.half_angle), std::sin(sector.half_angle)};
    flag_each(pose.anchor, bodies, flags, [sector, pose, side](FloatPoint offset, float radius) {
        const FloatPoint local = turned_into(pose.forward, offset);
        const FloatPoint edge = turned_into(side, {local.x, std::abs(local.y)});
        const float past_arc = squared(offset.x) + squared(offset.y) - squared(sector.radius + radius);
        const float past_end = edge.x - least(most(edge.x, 0), sector.radius);
        const float past_edge = squared(past_end) + squared(edge.y) - squared(radius);
        return least(most(edge.y, past_arc), past_edge) <= 0;
    });
}

void flag_hits(const FloatRect& rect, FloatPose pose, const FloatBodies& bodies, HitFlags flags) {
    const FloatPoint half{rect.length / 2, rect.width / 2};
    const FloatPoint centre{pose.anchor.x + half.x * pose.forward.x, pose.anchor.y + half.x * pose.forward.y};
    flag_each(centre, bodies, flags, [half, pose](FloatPoint offset, float radius) {
        const FloatPoint local = turned_into(pose.forward, offset);
        return squared(most(std::abs(local.x) - half.x, 0)) + squared(most(std::abs(local.y) - half.y, 0)) <=
               squared(radius);
    });
}

void flag_hits(const FloatTriangle& triangle, FloatPose pose, const FloatBodies& bodies, HitFlags flags) {
    const FloatPoint back{pose.forward.x, -pose.forward.y};
    std::array<Edge, 3> edges;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const FloatPoint from = turned_into(back, triangle.corners[i]);
        const FloatPoint to = turned_into(back, triangle.corners[(i + 1) % 3]);
        const float length = std::sqrt(squared(to.x - from.x) + squared(to.y - from.y));
        edges[i] = {from, {(to.x - from.x) / length, (to.y - from.y) / length}, length};
    }
    flag_each(pose.anchor, bodies, flags, [edges](FloatPoint offset, float radius) {
        float nearest = INFINITY;
        float depth = INFINITY;
        for (const Edge& edge : edges) {
            const FloatPoint local = turned_into(edge.unit, {offset.x - edge.from.x, offset.y - edge.from.y});
            const float past_end = local.x - least(most(local.x, 0), edge.length);
            nearest = least(squared(past_end) + squared(local.y), nearest);
            depth = least(local.y, depth);
        }
        return most(depth, squared(radius) - nearest) >= 0;
    });
}

void flag_hits_by_acos(const FloatSector& sector, FloatPose pose, const FloatBodies& bodies, HitFlags flags) {
    flag_each(pose.anchor, bodies, flags, [sector, pose](FloatPoint offset, float /*radius*/) {
        const float range = std::sqrt(squared(offset.x) + squared(offset.y));
        if (range > sector.radius || range == 0) {
            return range == 0;
        }
        const float cosine = (offset.x * pose.forward.x + offset.y * pose.forward.y) / range;
        return std::acos(least(most(cosine, -1), 1)) <= sector.half_angle;
    });
}

} // namespace lockhit::bench
