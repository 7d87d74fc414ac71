#pragma once

#include "combat/ruleset/formula.hpp"

#include <string_view>

namespace lockhit::detail::loading {

/// Why a formula that can be worked out is unlikely to mean what it says, or nothing. `time_steps` are the
/// places of the constants that were written with a unit of time.
[[nodiscard]] std::string_view find_likely_mistake(const Formula& formula,
                                                   const std::vector<std::size_t>& time_steps);

} // namespace lockhit::detail::loading
