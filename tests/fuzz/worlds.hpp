#pragma once

#include "fuzz/target.hpp"
#include "lockhit/combat/ruleset.hpp"

namespace lockhit::fuzz {

/// Each file of the cookbook, with a unit that has its first skill and a scenario, and then rules with maps.
Seeds cookbook_trials();

/// Has a few units cast all their skills at each other. Whatever the rules, the state must stay restorable.
void try_rules(const Ruleset& rules);

} // namespace lockhit::fuzz
