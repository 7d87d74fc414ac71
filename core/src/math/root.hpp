#pragma once

#include "lockhit/math/int128.hpp"

#include <cstdint>

namespace lockhit::detail {

/// The square root, rounded down.
std::uint64_t floor_root(std::uint64_t value);
/// The square root, rounded down, of a value from 0 to 2^126.
std::uint64_t floor_root(Int128 value);

/// The square root of a value from 0 to 2^125, to the nearest. An integer's root is never a tie.
std::int64_t nearest_root(Int128 value);

/// `nearest_root` of a value that is not negative. It is several times as quick if `guess` is within one.
inline std::uint32_t nearest_root_about(std::int64_t value, std::uint32_t guess) {
    // r is the nearest root when the value is over r * (r - 1) and not over r * (r + 1).
    const std::int64_t near = guess;
    const auto excess =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(value) - std::uint64_t{guess} * guess);
    if (guess >> 31 == 0 && excess > 2 - 3 * near && excess <= 3 * near + 2) {
        return guess + (excess > near ? 1 : 0) - (excess <= -near ? 1 : 0);
    }
    return static_cast<std::uint32_t>(nearest_root(value));
}

/// The square root of a value from 0 to 2^125, rounded up.
inline std::int64_t root_rounded_up(Int128 value) {
    return value == 0 ? 0 : static_cast<std::int64_t>(floor_root(value - 1)) + 1;
}

} // namespace lockhit::detail
