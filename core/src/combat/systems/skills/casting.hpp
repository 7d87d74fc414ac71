#pragma once

#include "combat/systems/skills/slots.hpp"
#include <optional>

// The life of a cast: begun, paid for, then over or interrupted.
namespace lockhit::detail {

/// A cast of a skill that the unit has, aimed nowhere and not yet begun.
[[nodiscard]] Cast cast_from(const Fight& fight, std::uint32_t unit, std::uint8_t slot, SlotContent content);
[[nodiscard]] inline Cast cast_from(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    return cast_from(fight, unit, slot, content_of(fight, unit, slot));
}

[[nodiscard]] inline const std::vector<Action>& actions_of(const Fight& fight, const Cast& cast) {
    return cast.is_passive_part ? fight.skill(cast.skill).passive_actions : fight.skill(cast.skill).actions;
}
/// What the skill's own actions run with.
[[nodiscard]] ActionContext timeline_of(const Fight& fight, const Cast& cast, std::uint32_t row);

/// By the unit's tags, or by a status that blocks skills.
[[nodiscard]] inline bool is_blocked(const Fight& fight, std::uint32_t unit, const Skill& skill) {
    const Traits& traits = fight.traits[unit];
    bool blocked =
        (traits.tags & skill.blocked_by.set).any() || (skill.required_tags.set & ~traits.tags).any();
    if (traits.blocks_skills) {
        for_each_status(fight, unit, [&](std::uint32_t row) {
            blocked = blocked || (fight.status_type(row).blocks_skills.set & skill.tags.set).any();
        });
    }
    return blocked;
}

/// Begins a cast that has been judged, and gives its row or `no_row`. One with no wind-up is paid for at
/// once. `free_since` is the moment at which the caster's last cast ended or its try came round.
std::uint32_t begin_cast(Fight& fight, Cast cast, bool automatic, std::optional<FineTime> free_since = {});

/// Whether the caster is charging up the same skill, so that this cast would let that one go.
[[nodiscard]] bool is_charging(const Fight& fight, const Cast& cast);
/// Gives such a cast the time at which the one that is charging would be released.
[[nodiscard]] Cast as_let_go(const Fight& fight, Cast cast);
/// Gives the one that is charging that time and the cast's aim.
void let_go(Fight& fight, const Cast& cast);

/// Whether an order for this cast only gives a new aim to the channel that is under way.
[[nodiscard]] bool is_steering(const Fight& fight, const Cast& cast);
/// Turns the caster, the channel's waiting actions and its attached carriers to the aim of `cast`.
void steer_channel(Fight& fight, const Cast& cast);

/// When the cast lets go of its caster, if nothing interrupts it.
[[nodiscard]] FineTime end_of_cast(const Fight& fight, std::uint32_t row);
/// Takes the cost and starts the cooldown.
void pay_for(Fight& fight, const Cast& cast, std::uint32_t row);
/// Frees the caster to act again.
void finish_cast(Fight& fight, std::uint32_t row, Stage stage);
/// Ends whatever the unit is winding up or channelling.
void interrupt(Fight& fight, std::uint32_t unit);
/// The same, if that skill is interrupted by `cause`.
void interrupt(Fight& fight, std::uint32_t unit, Interruption cause);
/// Ends what the unit is casting, if an order to walk does that.
void yield_to_move(Fight& fight, std::uint32_t unit);
/// Whether an order that counts as `cause` may end what the unit is doing.
[[nodiscard]] bool yields_to(const Fight& fight, std::uint32_t unit, Interruption cause);

/// Queues an action in a cast of its own, unless the pool is full. The call has been checked. With no key, it
/// counts as the unit's own doing.
bool start_in_own_cast(Fight& fight, const Action& action, const HookCall& call,
                       std::optional<EventKey> key = {});

} // namespace lockhit::detail
