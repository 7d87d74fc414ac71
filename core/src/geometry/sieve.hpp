#pragma once

#include "geometry/forms.hpp"

#include <array>
#include <cstdint>

namespace lockhit::detail {

/// One part of a placed shape, coarsened to 16 bits so that a vector holds many bodies at once.
///
/// A sieve sorts bodies into surely hit, surely missed and too close to call, and the exact test decides
/// the last kind. So vectors change the speed and never an answer.
///
/// Lengths are in grains of 2^shift steps, measured from the origin. The part fits within `sieve_reach`.
struct Sieve {
    enum class Kind : std::uint8_t { disc, ring, sector, box, polygon };

    /// A unit vector with 15 fraction bits.
    struct Unit {
        std::int16_t x;
        std::int16_t y;
    };

    /// A polygon's edge, along the world's axes. It starts unset, so that room for edges costs nothing.
    struct Edge {
        std::int16_t from_x;
        std::int16_t from_y;
        std::int16_t to_y;
        std::int16_t half_length;
        Unit unit;
    };

    Kind kind = Kind::disc;
    int shift = 0;
    std::int32_t origin_x = 0;
    std::int32_t origin_y = 0;
    /// The largest body radius, or `sieve_large_body` if that is less.
    std::int16_t radius_limit = 0;
    Unit axis{};

    std::int16_t inner = 0;
    /// A ring's or sector's radius, or a box's rounding.
    std::int16_t outer = 0;
    Unit side{};
    std::int16_t half_length = 0;
    std::int16_t half_width = 0;
    std::span<const Edge> edges;
};

inline constexpr std::int16_t sieve_reach = 1 << 12;
/// A body with this radius or more is always too close to call.
inline constexpr std::int16_t sieve_large_body = 1 << 13;
/// Offsets are clamped to this on each axis. That is out of every smaller body's reach, and keeps a turned
/// offset within 16 bits.
inline constexpr std::int16_t sieve_far = 1 << 14;
/// The most that a coarse length can be off by, rounded up: 1.5 for the position, 2.9 and 2 for two turns,
/// 1 each for the radius and the part's size, and 0.5 for the exact test's band.
inline constexpr std::int16_t sieve_error = 10;

using SieveEdges = std::array<Sieve::Edge, max_polygon_corners>;

/// The sieve for a disc of any size.
Sieve disc_sieve(Point centre, std::int64_t radius);

/// The sieve for a placed part. A polygon's sieve points into `edges`.
Sieve make_sieve(const PreparedPart& part, const Pose& pose, SieveEdges& edges);

} // namespace lockhit::detail
