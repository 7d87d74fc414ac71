#pragma once

#include <cstdint>
#include <span>

namespace lockhit::bench {

/// One pass of XXH3-64, with the widest SIMD that this processor has.
std::uint64_t xxh3_of(std::span<const std::uint8_t> bytes);

} // namespace lockhit::bench
