#pragma once

#include "combat/ruleset/formula.hpp"

namespace lockhit::detail::loading {

/// A formula that gives a time counts in ticks. This turns seconds, such as `age`, into ticks wherever they
/// are added to a time or compared with one. `time_steps` are the places of the constants that are times, and
/// are kept so.
void convert_seconds(Formula& formula, std::vector<std::size_t>& time_steps, std::uint32_t ticks_per_second);

} // namespace lockhit::detail::loading
