#pragma once

#include "combat/state/fight.hpp"

// Triggering the actions of statuses. They are queued, never run from here.
namespace lockhit::detail {

/// The application that is in force on a status, as the cause of a trigger with this amount.
[[nodiscard]] inline ActionContext context_of_status(const Fight& fight, std::uint32_t row,
                                                     Amount amount = {}) {
    return {.ordinal = fight.state.statuses.ordinal[row],
            .amount = amount,
            .cast = fight.state.statuses.cast[row]};
}

/// One of the four triggers that are about the status itself. They act for the application in `cause`, whose
/// `repeat` tells several periods of one tick apart.
void trigger_for_applier(Fight& fight, std::uint32_t status, Trigger trigger, const ActionContext& cause);

/// What happened to a holder.
struct TriggerEvent {
    Trigger trigger = Trigger::hit_landed;
    /// Of the damage or the cast behind it.
    ActionContext cause{};
    /// The other unit concerned, which becomes the target.
    UnitId other{};
    Amount amount{};
    std::uint16_t damage_type = no_entry;
};

[[nodiscard]] inline bool listens_for(const Fight& fight, UnitId unit, Trigger trigger) {
    return fight.state.units.exists(unit) &&
           (fight.traits[unit.index].triggers >> number_of(trigger) & 1) != 0;
}

/// Any other trigger of the status in `row`. It acts for the holder.
void trigger_for_holder(Fight& fight, std::uint32_t row, const TriggerEvent& event);
/// The same on each status of a holder that `listens_for` it.
void trigger_on_unit(Fight& fight, std::uint32_t holder, const TriggerEvent& event);

} // namespace lockhit::detail
