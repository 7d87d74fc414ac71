#pragma once

#include "lockhit/combat/order.hpp"

#include <optional>
#include <span>

namespace lockhit::detail {

/// The order that `to_command` made these bytes from.
[[nodiscard]] std::optional<Order> read_order(std::span<const std::uint8_t> bytes);

} // namespace lockhit::detail
