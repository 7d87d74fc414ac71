#pragma once

#include "combat/orders/handler.hpp"

// An order of any kind: from its bytes to its being carried out.
namespace lockhit::detail {

/// The order that `to_command` made these bytes from.
[[nodiscard]] std::optional<Order> read_order(std::span<const std::uint8_t> bytes, Features features);
/// Changes nothing.
[[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order);
/// Carries out the order unless it is refused. With no key, it counts as the unit's own doing.
Refusal obey(Fight& fight, const Order& order, std::optional<EventKey> key);

} // namespace lockhit::detail
