#pragma once

#include "lockhit/state/walker.hpp"

#include <array>

namespace lockhit::detail {

inline constexpr ColumnType last_column_type = ColumnType::angle;
inline constexpr std::array<std::uint8_t, 14> column_widths{1, 2, 4, 8, 1, 2, 4, 8, 1, 4, 8, 8, 8, 4};

constexpr std::size_t width_of(ColumnType type) {
    return column_widths[static_cast<std::size_t>(type)];
}

} // namespace lockhit::detail
