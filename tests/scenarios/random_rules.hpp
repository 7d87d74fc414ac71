#pragma once

#include "lockhit/combat/ruleset.hpp"
#include "lockhit/math/rng.hpp"

namespace lockhit::test {

/// A sound ruleset in which any key of the schema may have any value. Each kind of entry is there under the
/// names `a`, `b` and `c`, and rules may call each kind of hook as `a`.
Ruleset random_rules(Rng& rng, const Hooks& hooks);

/// The same under the newest `combat_version`, with no hooks and nothing that draws from the world's
/// generator.
Ruleset random_rules_without_chance(Rng& rng);

} // namespace lockhit::test
