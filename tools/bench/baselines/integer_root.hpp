#pragma once

#include <cstdint>

namespace lockhit::bench {

/// The nearest square root of a value with 16 fraction bits, found one bit at a time.
std::int32_t bit_by_bit_root(std::int32_t value);

} // namespace lockhit::bench
