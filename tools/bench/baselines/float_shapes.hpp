#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Hit tests as a game writes them in floating point. No baseline sees a lockhit header, so none of lockhit is
// ever compiled with the baselines' flags.
namespace lockhit::bench {

struct FloatPoint {
    float x = 0;
    float y = 0;
};

struct FloatPose {
    FloatPoint anchor;
    /// A unit vector.
    FloatPoint forward;
};

struct FloatBodies {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> radius;
};

struct FloatCircle {
    float radius = 0;
};

/// Up to a half turn wide.
struct FloatSector {
    float radius = 0;
    float half_angle = 0;
};

/// Reaches forward from the anchor.
struct FloatRect {
    float length = 0;
    float width = 0;
};

/// Counter-clockwise.
struct FloatTriangle {
    std::array<FloatPoint, 3> corners;
};

/// 1 for each body that is hit, and 0 for each other.
using HitFlags = std::span<std::uint8_t>;

// Whole discs against the shape, with no branch, in loops that the compiler vectorises.

void flag_hits(const FloatCircle& circle, FloatPose pose, const FloatBodies& bodies, HitFlags flags);
void flag_hits(const FloatSector& sector, FloatPose pose, const FloatBodies& bodies, HitFlags flags);
void flag_hits(const FloatRect& rect, FloatPose pose, const FloatBodies& bodies, HitFlags flags);
void flag_hits(const FloatTriangle& triangle, FloatPose pose, const FloatBodies& bodies, HitFlags flags);

/// The usual formula: if in range, normalise, dot and `acos`. It tests centres alone.
void flag_hits_by_acos(const FloatSector& sector, FloatPose pose, const FloatBodies& bodies, HitFlags flags);

} // namespace lockhit::bench
