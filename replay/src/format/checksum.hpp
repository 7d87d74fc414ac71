#pragma once

#include <cstdint>
#include <span>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lockhit::detail {

/// Each checksum in a file covers the bytes since the one before, and is seeded with it. The first has seed
/// 0.
inline std::uint64_t chained_checksum(std::span<const std::uint8_t> bytes, std::uint64_t previous) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), previous);
}

} // namespace lockhit::detail
