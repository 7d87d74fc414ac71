#include "combat/systems/actions/action_queue.hpp"

namespace lockhit::detail {
namespace {

/// The new row, or `no_row` if the pool is full.
std::uint32_t add_delayed(Fight& fight, const ActionContext& context, std::uint32_t entry,
                          std::uint32_t ticks) {
    DelayedActions& delayed = fight.state.delayed;
    if (!fight.has_room(Limit::delayed_actions, delayed.size())) {
        return no_row;
    }
    const std::uint32_t row = delayed.add(context);
    delayed.entry[row] = entry;
    delayed.due[row] = fight.now + ticks;
    return row;
}

} // namespace

void start_action(Fight& fight, const Action& action, ActionContext context) {
    context.ordinal = derive(context.ordinal, action.id);
    context.repeat = 0;
    if (action.delay.count != 0) {
        delay_action(fight, {&action, context}, action.delay.count);
    } else if (fight.has_room(Limit::hits, fight.scratch.queued.size())) {
        fight.scratch.queued.push_back({&action, context});
    }
}

void start_actions(Fight& fight, const std::vector<Action>& actions, const ActionContext& context) {
    for (const Action& action : actions) {
        start_action(fight, action, context);
    }
}

void delay_action(Fight& fight, const QueuedAction& queued, std::uint32_t ticks) {
    const std::uint32_t row = add_delayed(fight, queued.context, queued.action->id, ticks);
    const UnitId unit = anchored_unit(fight, *queued.action, queued.context);
    if (row != no_row && fight.state.units.is_alive(unit)) {
        fight.state.delayed.bound_to.set(row, unit);
    }
}

void delay_queued(Fight& fight) {
    for (const QueuedAction& queued : fight.scratch.queued) {
        delay_action(fight, queued, 1);
    }
    fight.scratch.queued.clear();
}

void delay_effect(Fight& fight, const AwaitingEffect& awaiting) {
    if (const std::uint32_t row = add_delayed(fight, awaiting.context, awaiting.effect->id, 1);
        row != no_row) {
        fight.state.delayed.is_effect[row] = true;
    }
}

UnitId anchored_unit(const Fight& fight, const Action& action, const ActionContext& context) {
    const Anchor anchor = action.anchor.value_or(context.anchor);
    if (anchor == Anchor::caster) {
        return fight.caster_of(context);
    }
    return anchor == Anchor::target ? context.target : no_unit;
}

} // namespace lockhit::detail
