#pragma once

#include "combat/fight/fight.hpp"

// Judging orders, and carrying them out.
namespace lockhit::detail {

/// A cast as an order would begin it.
struct Intent {
    Refusal refusal = Refusal::none;
    /// Present whenever the aim makes sense, also if the order is refused for another reason.
    std::optional<Cast> cast{};
};

/// Changes nothing.
[[nodiscard]] Intent judge(const Fight& fight, const Order& order);
/// Carries out the order unless it is refused. With no key, it counts as the unit's own doing.
Refusal obey(Fight& fight, const Order& order, std::optional<EventKey> key);

/// Why the caster cannot use the skill now, whatever it aims at.
[[nodiscard]] Refusal unreadiness(const Fight& fight, const Cast& cast);
/// How many casts of a skill are ready, for a cast from `cast_from`.
[[nodiscard]] std::uint32_t charges_ready(const Fight& fight, const Cast& cast);
/// Whether the body is neither too far nor too near for the cast.
[[nodiscard]] bool is_in_reach(const Fight& fight, const Cast& cast, Body body);
/// Aims the cast at a point, and at a unit there if one is given.
void aim_at(const Fight& fight, Cast& cast, Vec2 point, UnitId target);

} // namespace lockhit::detail
