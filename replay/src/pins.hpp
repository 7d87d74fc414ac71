#pragma once

#include "lockhit/replay/verify.hpp"

// Each check gives the verdict on a replay that fails it, without its counts.
namespace lockhit::detail {

[[nodiscard]] bool has_any(const Pins& pins);

std::optional<Verification> check_start(const Pins& pins, const ReplayHeader& header);
std::optional<Verification> check_end(const Pins& pins, const Simulation& last);

} // namespace lockhit::detail
