#pragma once

#include "combat/ruleset/rules.hpp"

namespace lockhit::detail {

/// Whether the effect surely helps whoever it lands on: a heal, a shield, resource, a status that is nothing
/// but good, or a named action or a carrier that hands its target one of those.
[[nodiscard]] bool helps_its_recipient(const Effect& effect, const Rules& rules);

} // namespace lockhit::detail
