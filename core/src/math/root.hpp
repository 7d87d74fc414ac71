#pragma once

#include "lockhit/math/int128.hpp"

#include <array>
#include <cstdint>

namespace lockhit::detail {

/// Entry i is 2^30 / sqrt((128 + i) / 512), which covers the mantissas from 1/4 to 1.
inline constexpr auto reciprocal_roots = [] {
    std::array<std::uint32_t, 385> table{};
    std::uint64_t guess = std::uint64_t{1} << 31;
    for (std::size_t i = 0; i < table.size(); ++i) {
        const std::uint64_t squared = ((std::uint64_t{1} << 63) / (128 + i)) << 6;
        for (int round = 0; round < 4; ++round) {
            guess = (guess + squared / guess) / 2;
        }
        table[i] = static_cast<std::uint32_t>(guess);
    }
    return table;
}();

/// 2^62 over the root of a value of 2^62 or more, to 17 bits.
inline std::uint64_t reciprocal_root(std::uint64_t mantissa) {
    const auto entry = static_cast<std::size_t>(mantissa >> 55) - 128;
    const std::uint64_t fall = reciprocal_roots[entry] - reciprocal_roots[entry + 1];
    return reciprocal_roots[entry] - (fall * (mantissa >> 39 & 0xFFFF) >> 16);
}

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
