#pragma once

#include "combat/state/fight.hpp"

// Actions waiting to run, in this tick or a later one.
namespace lockhit::detail {

/// Queues the action, or delays it if it has a `delay`.
void start_action(Fight& fight, const Action& action, ActionContext context);
void start_actions(Fight& fight, const std::vector<Action>& actions, const ActionContext& context);

/// The same for an action that comes about through `unit`. One cast's actions must not run in the order of
/// the teams' ids, so those of another team's units wait for `start_deferred`.
void start_action_of(Fight& fight, std::uint32_t unit, const Action& action, const ActionContext& context);
void start_deferred(Fight& fight);

void delay_action(Fight& fight, const QueuedAction& queued, std::uint32_t ticks);
/// Delays all that is queued until the next tick.
void delay_queued(Fight& fight);
/// Has the effect gathered in the next tick.
void delay_effect(Fight& fight, const AwaitingEffect& awaiting);

/// Keeps the hit's effect and context in a row that is never due. `no_row` if the pool is full.
[[nodiscard]] std::uint32_t keep_context(Fight& fight, const Hit& hit);

/// Whether the delayed action in `row` is one of a skill's own, which an interruption drops.
[[nodiscard]] inline bool is_of_interrupted_cast(const State& state, std::uint32_t row) {
    return state.delayed.started_by[row] == StartedBy::timeline &&
           state.casts.stage[state.delayed.cast[row]] == Stage::interrupted;
}

/// The unit that the action stands on, or `no_unit`.
[[nodiscard]] UnitId anchored_unit(const Fight& fight, const Action& action, const ActionContext& context);

} // namespace lockhit::detail
