#pragma once

#include "combat/ruleset/build.hpp"

// Checks of experience, of learning skills and of items.
namespace lockhit::detail {

void check_growth_keys(const Skill& skill, const Rules& rules, Problems& problems);
void check_levels(const Variable& variable, Problems& problems);

} // namespace lockhit::detail
