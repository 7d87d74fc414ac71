#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace lockhit::detail {

/// So many ticks as minutes and seconds, such as `2:40.4`.
inline std::string clock_text(std::uint32_t ticks, std::uint32_t ticks_per_second) {
    const std::uint64_t tenths = std::uint64_t{ticks} * 10 / std::max<std::uint32_t>(ticks_per_second, 1);
    return std::to_string(tenths / 600) + ':' + std::to_string(100 + tenths / 10 % 60).substr(1) + '.' +
           std::to_string(tenths % 10);
}

} // namespace lockhit::detail
