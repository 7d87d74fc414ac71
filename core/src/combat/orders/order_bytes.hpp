#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// The order that `to_command` made these bytes from. `selection` gets the units that it is for, in the order
/// of their ids. It is left empty if the order names its one unit itself.
[[nodiscard]] std::optional<Order> read_order(std::span<const std::uint8_t> bytes, const Fight& fight,
                                              std::vector<Selected>& selection);

} // namespace lockhit::detail
