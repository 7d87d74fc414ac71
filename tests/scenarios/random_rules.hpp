#pragma once

#include "lockhit/combat/order.hpp"
#include "lockhit/combat/ruleset.hpp"
#include "lockhit/math/rng.hpp"

namespace lockhit::test {

/// A sound ruleset in which any key of the schema may have any value. Each kind of entry is there under the
/// names `a`, `b` and `c`, and rules may call each kind of hook as `a`.
Ruleset random_rules(Rng& rng, const Hooks& hooks);

/// The same under the newest `combat_version`, with no hooks and nothing that draws from the world's
/// generator.
Ruleset random_rules_without_chance(Rng& rng);

/// Mostly a cast. Its units and its point are left to the caller.
[[nodiscard]] inline Order order_of_random_kind(Rng& rng) {
    const std::uint64_t kind = rng.below(22);
    Order order{kind <= static_cast<std::uint64_t>(OrderKind::sell) ? static_cast<OrderKind>(kind)
                                                                    : OrderKind::cast};
    order.slot = static_cast<std::uint8_t>(rng.below(4));
    order.item = static_cast<SkillId>(rng.below(4));
    order.queued = rng.below(8) == 0;
    return order;
}

} // namespace lockhit::test
