#pragma once

#include <cstdint>

namespace lockhit::detail {

constexpr std::uint64_t split_mix_step = 0x9E37'79B9'7F4A'7C15;

/// One output of SplitMix64 from the state `value`: a one-to-one scramble of all 64 bits.
constexpr std::uint64_t split_mix(std::uint64_t value) {
    value += split_mix_step;
    value = (value ^ value >> 30) * 0xBF58'476D'1CE4'E5B9;
    value = (value ^ value >> 27) * 0x94D0'49BB'1331'11EB;
    return value ^ value >> 31;
}

} // namespace lockhit::detail
