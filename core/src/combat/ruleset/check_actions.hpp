#pragma once

#include "combat/ruleset/key_checks.hpp"

// Checks that the keys of actions and of their effects make sense, together and where they stand.
namespace lockhit::detail {

void check_action(const Action& action, const ActionSite& site, const Rules& rules, Problems& problems);
/// The list under `key`.
void check_actions(std::string_view key, const std::vector<Action>& actions, const ActionSite& site,
                   const Rules& rules, Problems& problems);

/// Checks that an area can grow into its `end_area`.
void check_growth(const Area& area, const Area& end_area, const Value& growth, const KeyCheck& check);

} // namespace lockhit::detail
