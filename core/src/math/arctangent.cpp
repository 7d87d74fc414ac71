#include "lockhit/math/angle.hpp"

#include <algorithm>
#include <array>

namespace lockhit {
namespace {

constexpr std::int64_t tangent_intervals = 512;
/// The last places of an `Angle` in one radian, times 2^16.
constexpr std::int64_t places_per_radian_16 = 0x28BE'60DB'9391;

/// The arctangent and its next two Taylor coefficients at one tangent, in last places of an `Angle`.
struct TangentEntry {
    std::int64_t angle_16 = 0;
    std::int32_t slope = 0;
    std::int32_t bend = 0;
};

/// Covers tangents from 0 to 1. With n intervals, atan((i + 1) / n) - atan(i / n) = atan(n / (n^2 + i(i +
/// 1))), whose argument is so small that three terms of the series are exact to the bits kept.
constexpr auto arctangents = [] {
    constexpr std::int64_t n = tangent_intervals;
    std::array<TangentEntry, n + 1> table{};
    std::int64_t angle_24 = 0;
    for (std::int64_t i = 0; i <= n; ++i) {
        const std::int64_t secant = n * n + i * i;
        const std::int64_t slope_16 = (places_per_radian_16 * n / secant) * n;
        table[static_cast<std::size_t>(i)] = {angle_24 >> 8, static_cast<std::int32_t>(slope_16 >> 16),
                                              static_cast<std::int32_t>((slope_16 >> 16) * i * n / secant)};
        const std::int64_t under = secant + i;
        const std::int64_t first = (places_per_radian_16 << 8) * n / under;
        const std::int64_t third = first * n / under * n / under;
        const std::int64_t fifth = third * n / under * n / under;
        angle_24 += first - third / 3 + fifth / 5;
    }
    return table;
}();

/// The arctangent of `low / high`, where `low <= high` and `0 < high < 2^31`.
std::uint32_t octant_angle(std::uint64_t low, std::uint64_t high) {
    const auto tangent_33 = static_cast<std::int64_t>((low << 33) / high);
    const std::int64_t nearest = (tangent_33 + (1 << 23)) >> 24;
    const std::int64_t past_33 = tangent_33 - (nearest << 24);
    const TangentEntry& entry = arctangents[static_cast<std::size_t>(nearest)];
    const std::int64_t slope = entry.slope - (entry.bend * past_33 >> 33);
    return static_cast<std::uint32_t>((entry.angle_16 + (slope * past_33 >> 17) + (1 << 15)) >> 16);
}

} // namespace

Angle atan2(Fixed y, Fixed x) {
    const std::uint64_t across = detail::magnitude(x.raw());
    const std::uint64_t up = detail::magnitude(y.raw());
    const std::uint64_t high = std::max(across, up);
    if (high == 0) {
        return {};
    }
    std::uint32_t angle = octant_angle(across + up - high, high);
    // Masks, since which octant a vector is in is not predictable.
    const auto reflect = [&angle](bool wanted, std::uint32_t twice_the_mirror) {
        const std::uint32_t mask = 0U - static_cast<std::uint32_t>(wanted);
        angle = ((angle ^ mask) - mask) + (twice_the_mirror & mask);
    };
    reflect((across - up) >> 63 != 0, 1U << 30);
    reflect(x.raw() < 0, 1U << 31);
    reflect(y.raw() < 0, 0);
    return Angle::from_raw(angle);
}

} // namespace lockhit
