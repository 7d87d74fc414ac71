#pragma once

#include "combat/ruleset/build.hpp"

namespace lockhit::detail {

/// Checks a status's modifiers, adjustments, skills and triggers.
void check_status(const Status& status, const Rules& rules, Problems& problems);

} // namespace lockhit::detail
