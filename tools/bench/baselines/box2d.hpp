#pragma once

#include "float_shapes.hpp"

#include <memory>

namespace lockhit::bench {

/// `b2TestOverlap` for each body in turn. It tests bare shapes, without the skin that Box2D gives a polygon.
void flag_hits_by_box2d(const FloatRect& rect, FloatPose pose, const FloatBodies& bodies, HitFlags flags);

struct FloatMover {
    FloatPoint position;
    float radius = 0;
    FloatPoint moved;
};

/// Discs in a `b2DynamicTree`. Its candidates get a plain float test, which is much faster than
/// `b2TestOverlap`, and the hits are left in the tree's order.
class Box2dTree {
public:
    explicit Box2dTree(std::span<const FloatMover> movers);
    ~Box2dTree();

    /// Moves each proxy. The movers stay in use until the next update.
    void update(std::span<const FloatMover> movers);
    void find_hits(const FloatCircle& circle, FloatPose pose, std::vector<std::uint64_t>& found) const;
    void find_hits(const FloatRect& rect, FloatPose pose, std::vector<std::uint64_t>& found) const;

private:
    struct Proxies;

    std::unique_ptr<Proxies> proxies_;
};

} // namespace lockhit::bench
