#pragma once

#include "lockhit/rules/scenario.hpp"

namespace lockhit::scenarios {

/// Two armies of the soldiers in battle.yaml, with a seat for the first of each.
///
/// They stand in alternating ranks, one to 16 square units, and march through each other. So each unit has as
/// many neighbours at any size.
[[nodiscard]] Scenario battle(const Ruleset& rules, std::uint32_t units, std::uint64_t seed);

} // namespace lockhit::scenarios
