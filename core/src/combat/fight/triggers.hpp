#pragma once

#include "combat/fight/fight.hpp"

// Setting off the actions of statuses. They are queued, never run from here.
namespace lockhit::detail {

/// One of the four triggers that are about the status itself. They act for whoever applied it.
void set_off_status(Fight& fight, std::uint32_t status, Trigger trigger, Amount amount = {});

/// What happened to a holder.
struct Happening {
    Trigger trigger = Trigger::hit_landed;
    /// Of the damage or the cast behind it.
    Occasion cause{};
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
void set_off_for_holder(Fight& fight, std::uint32_t row, const Happening& happening);
/// The same on each status of a holder that `listens_for` it.
void set_off_holder(Fight& fight, std::uint32_t holder, const Happening& happening);

} // namespace lockhit::detail
