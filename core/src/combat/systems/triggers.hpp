#pragma once

#include "combat/systems/formulas/scope.hpp"

// Triggering the actions of statuses. They are queued, never run from here.
namespace lockhit::detail {

/// The application that is in force on a status, as the cause of a trigger with this amount.
[[nodiscard]] inline ActionContext context_of_status(const Fight& fight, std::uint32_t row,
                                                     Amount amount = {}) {
    return {.ordinal = fight.state.statuses.ordinal[row],
            .amount = amount,
            .cast = fight.state.statuses.cast[row]};
}

/// A trigger that is about the status itself. It acts for the application in `cause`, whose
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
    /// Null for that of the cause.
    const Skill* skill = nullptr;
    /// Of the status concerned. Null if there is none.
    const TagSet* status_tags = nullptr;
};

[[nodiscard]] inline bool listens_for(const Fight& fight, UnitId unit, Trigger trigger) {
    return fight.state.units.exists(unit) &&
           (fight.traits[unit.index].triggers >> number_of(trigger) & 1) != 0;
}

/// Whether the action's `skill_tags`, `damage_type` and `status_tags` let it be set off.
[[nodiscard]] inline bool concerns(const Action& action, const Skill& skill, std::uint16_t damage_type,
                                   const TagSet* status_tags) {
    return (action.status_tags.names.empty() ||
            (status_tags != nullptr && (action.status_tags.set & *status_tags).any())) &&
           (action.skill_tags.names.empty() || (action.skill_tags.set & skill.tags.set).any()) &&
           (!action.damage_type.given() || action.damage_type.id == damage_type);
}

[[nodiscard]] bool is_cooling(const Fight& fight, std::uint32_t status, const Action& action,
                              Trigger trigger);
/// False if there is no room to remember it, and then the action must not run.
[[nodiscard]] bool start_trigger_cooldown(Fight& fight, const Action& action, Trigger trigger,
                                          std::uint32_t status, const Scope& scope);

/// The `on_threshold` of the variable with this key. Its cooldowns belong to what the variable does.
void trigger_threshold(Fight& fight, const MemoryKey& variable, const ActionContext& context);

/// Takes one of the status's `uses`, if they are of this kind. After the last, `end_used_up` ends it.
void count_use(Fight& fight, std::uint32_t status, UsedBy by);

/// A cast by the holder, of the skill and level that gave the status. It is aimed at `other`, or else at the
/// point.
[[nodiscard]] Cast cast_of_holder(const Fight& fight, std::uint32_t status, UnitId other, Vec2 point);

/// What a trigger that is about the holder runs with. To act for the holder it adds such a cast, and its
/// `cast` is `no_row` if the pool is full.
[[nodiscard]] ActionContext react(Fight& fight, std::uint32_t status, const TriggerEvent& event,
                                  ActsFor acts_for);

/// A trigger that is about the holder, of the status in `row`.
void trigger_for_holder(Fight& fight, std::uint32_t row, const TriggerEvent& event);
/// The same on each status of a holder that `listens_for` it.
void trigger_on_unit(Fight& fight, std::uint32_t holder, const TriggerEvent& event);

} // namespace lockhit::detail
