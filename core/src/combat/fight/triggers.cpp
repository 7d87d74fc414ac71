#include "combat/fight/triggers.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/casting.hpp"
#include "combat/fight/placement.hpp"
#include "combat/fight/stats.hpp"

namespace lockhit::detail {
namespace {

NoteKey cooldown_key(std::uint32_t status, const Action& action) {
    return {Owner::status, Topic::trigger_cooldown, status, action.id};
}

bool is_cooling(const Fight& fight, std::uint32_t status, const Action& action) {
    const Note* const note =
        action.trigger_cooldown.count == 0 ? nullptr : fight.state.ledger.find(cooldown_key(status, action));
    return note != nullptr && note->value > count(fight.now);
}

/// A cooldown starts only when the condition holds, so that a failed chance does not use it up.
void start_trigger(Fight& fight, std::uint32_t status, const Action& action, const Occasion& occasion) {
    State& state = fight.state;
    if (action.trigger_cooldown.count != 0) {
        Scope scope{fight, fight.cast_of(occasion), occasion, {}, &state.rng};
        scope.from = position_of(Anchor::caster, scope);
        if (!holds(action.condition, scope) ||
            !fight.has_room(Limit::memories, state.ledger.notes.size(), state.capacities.memories)) {
            return;
        }
        state.ledger.write(cooldown_key(status, action)).value =
            count(fight.now + action.trigger_cooldown.count);
    }
    start_action(fight, action, occasion);
}

bool concerns(const Fight& fight, const Action& action, const Happening& happening) {
    const Skill& skill = fight.skill_of(fight.cast_of(happening.cause));
    return (action.skill_tags.names.empty() || (action.skill_tags.set & skill.tags.set).any()) &&
           (!action.damage_type.given() || action.damage_type.id == happening.damage_type);
}

/// A new cast by the holder, of the skill and level that gave the status. Its `cast` is `no_row` if the pool
/// is full.
Occasion react(Fight& fight, const HeldStatus& status, const Happening& happening) {
    const Units& units = fight.state.units;
    const std::uint32_t holder = status.holder;
    const bool has_other = units.exists(happening.other);

    Cast cast = fight.state.casts[status.cast];
    cast.key = fight.cast_of(happening.cause).key;
    cast.key.ordinal = derive(happening.cause.ordinal, status.ordinal, happening.trigger);
    cast.caster = units.id(holder);
    cast.caster_type = units.type[holder];
    cast.caster_level = units.level[holder];
    cast.team = units.team[holder];
    cast.stage = Stage::over;
    cast.release_at = cast.ends_at = fight.now;
    cast.target = happening.other;
    cast.origin = units.position[holder];
    cast.point = has_other ? units.position[happening.other.index] : happening.cause.point;
    cast.heading = heading_to(cast.origin, cast.point, units.heading[holder]);
    const std::uint32_t row = add_cast(fight, cast);
    if (row != no_row) {
        capture_stats(fight, row);
    }

    const Anchor usual = has_other ? Anchor::target : Anchor::caster;
    return {.ordinal = cast.key.ordinal,
            .amount = happening.amount,
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading,
            .cast = row,
            .stacks = status.stacks,
            .anchor = happening.trigger == Trigger::death ? Anchor::origin : usual,
            .source = Source::status};
}

} // namespace

void set_off_status(Fight& fight, std::uint32_t status, Trigger trigger, Amount amount) {
    const HeldStatus& held = fight.state.statuses[status];
    const Units& units = fight.state.units;
    for (const Action& action : fight.type_of(held).on(trigger)) {
        const std::uint32_t age = trigger == Trigger::period ? count(fight.now) - count(held.applied_at) : 0;
        if (!is_cooling(fight, status, action)) {
            start_trigger(fight, status, action,
                          {.ordinal = derive(held.ordinal, trigger, age),
                           .amount = amount,
                           .target = units.id(held.holder),
                           .point = units.position[held.holder],
                           .heading = units.heading[held.holder],
                           .cast = held.cast,
                           .stacks = held.stacks,
                           .anchor = Anchor::target,
                           .source = Source::status});
        }
    }
}

void set_off_for_holder(Fight& fight, std::uint32_t row, const Happening& happening) {
    const HeldStatus& status = fight.state.statuses[row];
    std::optional<Occasion> occasion;
    for (const Action& action : fight.type_of(status).on(happening.trigger)) {
        if (concerns(fight, action, happening) && !is_cooling(fight, row, action)) {
            occasion = occasion ? *occasion : react(fight, status, happening);
            if (occasion->cast != no_row) {
                start_trigger(fight, row, action, *occasion);
            }
        }
    }
}

void set_off_holder(Fight& fight, std::uint32_t holder, const Happening& happening) {
    for_each_status(fight, holder, [&](std::uint32_t row) { set_off_for_holder(fight, row, happening); });
}

} // namespace lockhit::detail
