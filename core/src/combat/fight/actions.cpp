#include "combat/fight/actions.hpp"

#include "combat/fight/events.hpp"
#include "combat/fight/hit_memory.hpp"
#include "combat/fight/hit_values.hpp"
#include "combat/fight/targeting.hpp"

namespace lockhit::detail {
namespace {

bool may_work(Fight& fight) {
    const bool allowed = fight.has_room(Limit::hits, fight.work_done, fight.state.capacities.hits) &&
                         GameCalls::spend(fight, work_of_a_step);
    fight.work_done += allowed ? 1 : 0;
    return allowed;
}

void put_off(Fight& fight, const Task& task, std::uint32_t ticks) {
    const Scope scope{fight, fight.cast_of(task.occasion), task.occasion};
    const UnitId anchored_on = unit_at(task.action->anchor.value_or(task.occasion.anchor), scope);
    add_delayed(fight, {.occasion = task.occasion,
                        .bound_to = fight.state.units.is_alive(anchored_on) ? anchored_on : no_unit,
                        .due = fight.now + ticks,
                        .entry = task.action->id});
}

/// A link with a `max_hops` counts as one hop, and is not taken once that many have been.
bool take_hop(Occasion& occasion, std::uint32_t max_hops) {
    return max_hops == 0 || occasion.hop++ < max_hops;
}

void gather_effects(Fight& fight, const std::vector<Effect>& effects, const Placement& place,
                    const Occasion& occasion);

void gather_effect(Fight& fight, const Effect& effect, const Placement& place, Occasion occasion) {
    if (occasion.outcome == Outcome::unknown && effect.condition.uses(Op::killed)) {
        occasion.point = place.point;
        occasion.heading = place.heading;
        occasion.source = std::max(occasion.source, Source::follow_on);
        fight.scratch.awaiting_deaths.push_back({occasion, no_unit, fight.now + 1, effect.id, true});
        return;
    }
    occasion.ordinal = derive(occasion.ordinal, effect.id);
    const Scope scope{fight, fight.cast_of(occasion), occasion, place.source, &fight.state.rng};
    const auto* const start = std::get_if<StartCarrier>(&effect.verb);
    if (!holds(effect.condition, scope)) {
        gather_effects(fight, effect.otherwise, place, occasion);
    } else if (const auto* const run = std::get_if<RunAction>(&effect.verb)) {
        Occasion next = following(occasion, recipient_of(effect, scope), place);
        if (take_hop(next, run->max_hops)) {
            start_action(fight, fight.rules.actions[run->action.id], next);
        }
    } else if (start == nullptr || take_hop(occasion, start->max_hops)) {
        fight.scratch.hits.push_back(work_out(effect, place, scope));
    }
}

void gather_effects(Fight& fight, const std::vector<Effect>& effects, const Placement& place,
                    const Occasion& occasion) {
    for (const Effect& effect : effects) {
        if (may_work(fight)) {
            gather_effect(fight, effect, place, occasion);
        }
    }
}

void strike_area(Fight& fight, const Action& action, const Placement& place, const Scope& scope) {
    Search& search = fight.scratch.area_search;
    pick_targets(action, place, scope, search);
    const HitRecord record{action, scope.occasion};
    Occasion occasion = scope.occasion;
    occasion.hit_count = row_count(search.picks);
    occasion.heading = place.heading;
    for (const Pick& pick : search.picks) {
        occasion.target = fight.state.units.id(pick.unit);
        occasion.ordinal = derive(scope.occasion.ordinal, packed(occasion.target));
        if (may_work(fight) && record.note(fight, occasion.target)) {
            report(fight, event_of(fight, EventKind::hit, occasion, occasion.target));
            if (!action.bands.empty()) {
                gather_effects(fight, action.bands[pick.band].effects, place, occasion);
            }
            gather_effects(fight, action.effects, place, occasion);
        }
    }
}

void strike_subject(Fight& fight, const Action& action, const Placement& place, const Scope& scope) {
    const std::optional<UnitId> subject = pick_subject(action, place, scope);
    if (!subject || !HitRecord{action, scope.occasion}.note(fight, *subject)) {
        return;
    }
    Occasion occasion = scope.occasion;
    occasion.target = *subject;
    if (occasion.source == Source::timeline && *subject == scope.cast.target && acts_on_target(action)) {
        report(fight, event_of(fight, EventKind::hit, occasion, *subject));
    }
    gather_effects(fight, action.effects, place, occasion);
}

void run_once(Fight& fight, const Action& action, Occasion occasion) {
    occasion.ordinal = derive(occasion.ordinal, occasion.repeat);
    Scope scope{fight, fight.cast_of(occasion), occasion, {}, &fight.state.rng};
    const Placement place = place_action(action, scope);
    scope.from = place.source;
    // A trigger with a cooldown has already asked its condition.
    if (action.trigger_cooldown.count == 0 && !holds(action.condition, scope)) {
        return;
    }
    if (place.has_area) {
        strike_area(fight, action, place, scope);
    } else {
        strike_subject(fight, action, place, scope);
    }
}

void run_task(Fight& fight, Task task) {
    const Action& action = *task.action;
    while (task.occasion.repeat < action.repeat && may_work(fight)) {
        run_once(fight, action, task.occasion);
        if (++task.occasion.repeat < action.repeat && action.interval.count != 0) {
            put_off(fight, task, action.interval.count);
            return;
        }
    }
}

} // namespace

void start_action(Fight& fight, const Action& action, Occasion occasion) {
    occasion.ordinal = derive(occasion.ordinal, action.id);
    occasion.repeat = 0;
    std::vector<Task>& tasks = fight.scratch.tasks;
    if (action.delay.count != 0) {
        put_off(fight, {&action, occasion}, action.delay.count);
    } else if (fight.has_room(Limit::hits, tasks.size(), fight.state.capacities.hits)) {
        tasks.push_back({&action, occasion});
    }
}

void start_actions(Fight& fight, const std::vector<Action>& actions, const Occasion& occasion) {
    for (const Action& action : actions) {
        start_action(fight, action, occasion);
    }
}

void run_queued(Fight& fight) {
    std::vector<Task>& tasks = fight.scratch.tasks;
    // The queue grows as it is read.
    for (std::size_t next = 0; next < tasks.size();) {
        run_task(fight, tasks[next++]);
    }
    tasks.clear();
}

void postpone_queued(Fight& fight) {
    for (const Task& task : fight.scratch.tasks) {
        put_off(fight, task, 1);
    }
    fight.scratch.tasks.clear();
}

void run_delayed(Fight& fight) {
    std::vector<Delayed>& waiting = fight.state.delayed;
    std::vector<Delayed>& due = fight.scratch.due;
    const auto is_due = [&fight](const Delayed& delayed) { return delayed.due <= fight.now; };
    due.clear();
    std::copy_if(waiting.begin(), waiting.end(), std::back_inserter(due), is_due);
    std::erase_if(waiting, is_due);
    for (const Delayed& delayed : due) {
        const Occasion& occasion = delayed.occasion;
        if (delayed.is_effect) {
            const Placement place{
                .point = occasion.point, .heading = occasion.heading, .source = occasion.point};
            gather_effect(fight, *fight.rules.effect_table[delayed.entry], place, occasion);
        } else if (occasion.source != Source::timeline ||
                   fight.cast_of(occasion).stage != Stage::interrupted) {
            run_task(fight, {fight.rules.action_table[delayed.entry], occasion});
        }
    }
    run_queued(fight);
}

void add_delayed(Fight& fight, const Delayed& delayed) {
    std::vector<Delayed>& waiting = fight.state.delayed;
    if (fight.has_room(Limit::delayed_actions, waiting.size(), fight.state.capacities.delayed_actions)) {
        waiting.push_back(delayed);
    }
}

} // namespace lockhit::detail
