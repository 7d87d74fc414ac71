#include "combat/systems/triggers.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/casting.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/targeting/placement.hpp"

namespace lockhit::detail {
namespace {

MemoryKey cooldown_key(std::uint32_t status, const Action& action) {
    return {Owner::status, Topic::trigger_cooldown, status, action.id};
}

bool is_cooling(const Fight& fight, std::uint32_t status, const Action& action) {
    return action.trigger_cooldown.count != 0 &&
           fight.state.memories.value_of(cooldown_key(status, action)).value_or(0) > count(fight.now);
}

/// A cooldown starts only when the condition holds, so that a failed chance does not use it up.
void start_trigger(Fight& fight, std::uint32_t status, const Action& action, const ActionContext& context) {
    State& state = fight.state;
    if (action.trigger_cooldown.count != 0) {
        const Cast cast = state.casts[context.cast];
        Scope scope{fight, cast, context, {}, &state.rng};
        scope.from = position_of(Anchor::caster, scope);
        if (!holds(action.condition, scope) || !fight.has_room(Limit::memories, state.memories.size())) {
            return;
        }
        state.memories.start_timer(cooldown_key(status, action), fight.now, action.trigger_cooldown);
    }
    start_action(fight, action, context);
}

bool concerns(const Fight& fight, const Action& action, const TriggerEvent& event) {
    const Skill& skill = fight.skill_of_cast(event.cause.cast);
    return (action.skill_tags.names.empty() || (action.skill_tags.set & skill.tags.set).any()) &&
           (!action.damage_type.given() || action.damage_type.id == event.damage_type);
}

/// A new cast by the holder, of the skill and level that gave the status. Its `cast` is `no_row` if the pool
/// is full.
ActionContext react(Fight& fight, std::uint32_t status, const TriggerEvent& event) {
    const Statuses& statuses = fight.state.statuses;
    Casts& casts = fight.state.casts;
    const Units& units = fight.state.units;
    const std::uint32_t holder = statuses.holder[status];
    const bool has_other = units.exists(event.other);

    Cast cast = casts[statuses.cast[status]];
    cast.key = casts.key[event.cause.cast];
    cast.key.ordinal = derive(event.cause.ordinal, statuses.ordinal[status], event.trigger);
    cast.caster = units.id(holder);
    cast.caster_type = units.type[holder];
    cast.caster_level = units.level[holder];
    cast.team = units.team[holder];
    cast.release_at = fight.now;
    cast.target = event.other;
    cast.origin = units.position[holder];
    cast.point = has_other ? units.position[event.other.index] : event.cause.point;
    cast.heading = heading_to(cast.origin, cast.point, units.heading[holder]);
    const std::uint32_t row = add_cast(fight, cast, Stage::over);
    if (row != no_row) {
        casts.automatic[row] = casts.automatic[statuses.cast[status]];
        capture_stats(fight, row);
    }

    // A unit dies only once, so a chain of deaths is no loop.
    const bool is_of_death = event.trigger == Trigger::kill || event.trigger == Trigger::death;
    const Anchor usual = has_other ? Anchor::target : Anchor::caster;
    return {.ordinal = cast.key.ordinal,
            .amount = event.amount,
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading,
            .cast = row,
            .stacks = statuses.stacks[status],
            .depth = depth_after(is_of_death ? ActionContext{} : event.cause),
            .anchor = event.trigger == Trigger::death ? Anchor::origin : usual,
            .started_by = StartedBy::status};
}

} // namespace

void trigger_for_applier(Fight& fight, std::uint32_t status, Trigger trigger, const ActionContext& cause) {
    const Statuses& statuses = fight.state.statuses;
    const std::uint32_t holder = statuses.holder[status];
    const Units& units = fight.state.units;
    for (const Action& action : fight.status_type(status).on(trigger)) {
        const std::uint32_t age =
            trigger == Trigger::period ? count(fight.now) - count(statuses.applied_at[status]) : 0;
        if (!is_cooling(fight, status, action)) {
            start_trigger(fight, status, action,
                          {.ordinal = derive(cause.ordinal, trigger, age) + cause.repeat,
                           .amount = cause.amount,
                           .target = units.id(holder),
                           .point = units.position[holder],
                           .heading = units.heading[holder],
                           .cast = cause.cast,
                           .stacks = statuses.stacks[status],
                           .depth = depth_after(cause),
                           .anchor = Anchor::target,
                           .started_by = StartedBy::status});
        }
    }
}

void trigger_for_holder(Fight& fight, std::uint32_t row, const TriggerEvent& event) {
    std::optional<ActionContext> context;
    for (const Action& action : fight.status_type(row).on(event.trigger)) {
        if (concerns(fight, action, event) && !is_cooling(fight, row, action)) {
            context = context ? *context : react(fight, row, event);
            if (context->cast != no_row) {
                start_trigger(fight, row, action, *context);
            }
        }
    }
}

void trigger_on_unit(Fight& fight, std::uint32_t holder, const TriggerEvent& event) {
    for_each_status(fight, holder, [&](std::uint32_t row) { trigger_for_holder(fight, row, event); });
}

} // namespace lockhit::detail
