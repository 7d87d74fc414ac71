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

/// The square root of a value from 0 to 2^125, rounded up.
inline std::int64_t root_rounded_up(Int128 value) {
    return value == 0 ? 0 : static_cast<std::int64_t>(floor_root(value - 1)) + 1;
}

} // namespace lockhit::detail
