#pragma once

#include "combat/state/fight.hpp"

// The one path of all damage. These work on the round's damage.
namespace lockhit::detail {

/// Puts damage from a victim's own team first.
void order_damage(Fight& fight);

/// Queues the victims' `on_before_damage`.
void warn_of_damage(Fight& fight);
/// Immunity, adjustments, resistance, the game's formula, shields and health, and then executions. Every hit
/// is mitigated before any lands.
void deal_damage(Fight& fight);

} // namespace lockhit::detail
