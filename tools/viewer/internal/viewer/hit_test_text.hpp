#pragma once

#include "lockhit/combat/hit_test.hpp"
#include "lockhit/combat/ruleset.hpp"

#include <optional>
#include <string>

// Hit tests in words. Show them through `printable`.
namespace lockhit::viewer {

/// Such as `missed by 0.01` or `hit for 50`.
[[nodiscard]] std::string outcome_text(const HitTest& test, const Ruleset& rules);
/// Such as `fire damage: base 100, armour -20, health taken 80`. Steps that changed nothing are left out.
[[nodiscard]] std::string damage_text(const DamageSteps& steps, const Ruleset& rules);
/// The `lockhit hit` command that gives the same verdict, for a test that its geometry decided.
[[nodiscard]] std::optional<std::string> hit_command(const HitTest& test);

[[nodiscard]] const char* word_for(Relation relation);
/// The health that all its damage took.
[[nodiscard]] Amount health_taken(const HitTest& test);

} // namespace lockhit::viewer
