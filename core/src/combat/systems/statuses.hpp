#pragma once

#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/reapplying.hpp"

// Statuses coming and going. Their holders' traits follow at the next `update_traits`.
namespace lockhit::detail {

/// Whether the hit's living recipient is immune to any of `tags`, or to a hostile skill's own.
[[nodiscard]] bool is_immune(const Fight& fight, const Hit& hit, const TagSet& tags);
/// The same, and each status that makes it so has its `on_resisted` triggered with `damage`, which may add
/// casts.
[[nodiscard]] bool resists(Fight& fight, const Hit& hit, const TagSet& tags, Amount damage = {});

/// Whether it is a taunt or a charm whose applier is dead.
[[nodiscard]] inline bool has_nobody_to_follow(const Fight& fight, const Status& status, UnitId applier) {
    return (status.forces == Force::attack || status.forces == Force::approach) &&
           !fight.state.units.is_alive(applier);
}

/// How long a status lasts. One with no duration lasts until `never`.
[[nodiscard]] inline FineTime status_time(const Duration& duration, const Scope& scope) {
    return duration.given() ? time_of(duration, scope) : last_fine_time;
}

/// Applies a status for `hit.time`, with a shield of `hit.amount`.
void add_status(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks);
/// Has the status last for at least `hit.time`. It is applied only if it is not there, and an immune unit is
/// passed over with no event.
void hold_status(Fight& fight, const Hit& hit, StatusId type);

// If these end the status, they set off `ending` as well as `on_end`.

/// Takes up to `wanted` stacks off, and lowers `wanted` by as many.
void take_stacks(Fight& fight, std::uint32_t row, std::int64_t& wanted, Trigger ending = Trigger::ended);
void end_status(Fight& fight, std::uint32_t row, Trigger ending = Trigger::ended);

/// Ends the application that is in force. The status goes on if a weaker one was waiting.
void end_application(Fight& fight, std::uint32_t row, Trigger ending = Trigger::ended);

/// The same for the caster's applications, whether they wait or are in force.
void end_applications_of(Fight& fight, std::uint32_t row, UnitId caster, Trigger ending = Trigger::ended);

/// Lets the recipient's shields take what they can of the hit, oldest first, and returns the rest.
[[nodiscard]] Amount absorb(Fight& fight, const Hit& hit);

/// Ends a batch: applies `on_status_given` and `max_per_caster`, and brings up to date each unit whose
/// statuses have changed.
void update_traits(Fight& fight);

/// Ends the statuses whose last use has been made, and updates their holders.
void end_used_up(Fight& fight);

/// Updates each unit with a live modifier. The traits are then those that a restore would work out.
void follow_live_modifiers(Fight& fight);

} // namespace lockhit::detail
