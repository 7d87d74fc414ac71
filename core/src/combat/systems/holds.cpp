#include "combat/systems/holds.hpp"

#include "combat/systems/skills/casting.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

void list_holds_of_casts(Fight& fight) {
    const Casts& casts = fight.state.casts;
    for (std::uint32_t row = 0; row < casts.size(); ++row) {
        const Skill& skill = fight.skill_of_cast(row);
        if (skill.holds_a_status() &&
            (casts.stage[row] == Stage::winding_up || casts.stage[row] == Stage::channelling)) {
            ActionContext context = timeline_of(fight, casts[row], row);
            context.ordinal = derive(context.ordinal, count(fight.now) - count(casts.release_at.tick[row]));
            if (skill.holds_on_caster.given()) {
                fight.scratch.holds.push_back(
                    {casts.caster[row], StatusId{skill.holds_on_caster.id}, context});
            }
            if (skill.holds_on_target.given()) {
                fight.scratch.holds.push_back(
                    {casts.target[row], StatusId{skill.holds_on_target.id}, context});
            }
        }
    }
}

void list_holds_of_displacements(Fight& fight) {
    const Displacements& moves = fight.state.displacements;
    const DelayedActions& delayed = fight.state.delayed;
    for (std::uint32_t row = 0; row < moves.size(); ++row) {
        const std::uint32_t cause = moves.cause[row];
        if (cause != no_row && fight.displacement_keys(cause).holds.given()) {
            ActionContext context = delayed[cause];
            context.ordinal = derive(context.ordinal, moves.age[row]);
            fight.scratch.holds.push_back({fight.state.units.id(moves.unit[row]),
                                           StatusId{fight.displacement_keys(cause).holds.id}, context});
        }
    }
}

} // namespace

Hit hit_of_hold(const Fight& fight, const Hold& hold) {
    Hit hit{.context = hold.context,
            .recipient = hold.unit,
            .time = fine_tick,
            .vector = fight.state.units.position[hold.unit.index]};

    hit.context.ordinal = derive(hold.context.ordinal, hold.status, packed(hold.unit));
    if (const Duration& duration = fight.rules.statuses[number_of(hold.status)].duration; duration.given()) {
        ActionContext context = hit.context;
        context.target = hold.unit;
        hit.time = std::max(time_of(duration, {fight, fight.state.casts[context.cast], context, hit.vector}),
                            fine_tick);
    }
    return hit;
}

void renew_holds(Fight& fight) {
    list_holds_of_casts(fight);
    list_holds_of_displacements(fight);
    apply_holds(fight);
}

void apply_holds(Fight& fight) {
    const Units& units = fight.state.units;
    // As with effects, a unit's own side goes first.
    for (const bool own_side : {true, false}) {
        for (const Hold& hold : fight.scratch.holds) {
            if (units.is_alive(hold.unit) &&
                own_side != fight.is_foreign(hold.unit.index, fight.state.casts.team[hold.context.cast]) &&
                GameCalls::spend(fight, work_of_a_step)) {
                hold_status(fight, hit_of_hold(fight, hold), hold.status);
            }
        }
        update_traits(fight);
    }
    fight.scratch.holds.clear();
}

} // namespace lockhit::detail
