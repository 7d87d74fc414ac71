#pragma once

#include "combat/state/fight.hpp"

// The phases of a tick, in order. docs/world.md says what each promises.
namespace lockhit::detail {

void apply_commands(Fight& fight, std::span<const Command> commands);
/// Orders that last, those that are queued, and what units do by themselves.
void follow_orders(Fight& fight);
void move_units(Fight& fight);
void advance_casts(Fight& fight);
void advance_carriers(Fight& fight);
void advance_statuses(Fight& fight);
void resolve_hits(Fight& fight);
/// What a carrier holds is there from the tick that it appears in. It is the last part of `resolve_hits`.
void hold_for_new_carriers(Fight& fight);
void remove_dead(Fight& fight);
/// For the game: the unit dies at once, by nobody's hand, and does not come back.
void end_unit(Fight& fight, std::uint32_t unit);
/// Regeneration, respawns and summons.
void renew_units(Fight& fight);
/// A row stays for as long as another refers to it.
void erase_ended_rows(Fight& fight);

} // namespace lockhit::detail
