#pragma once

#include "combat/fight/fight.hpp"

// Running actions gathers hits. It changes no unit, so the order in which actions run decides nothing.
namespace lockhit::detail {

/// Queues the action, or with a delay puts it off.
void start_action(Fight& fight, const Action& action, Occasion occasion);
void start_actions(Fight& fight, const std::vector<Action>& actions, const Occasion& occasion);

/// Runs all that is queued, and all that those queue in turn.
void run_queued(Fight& fight);
/// Puts all that is queued off until the next tick.
void postpone_queued(Fight& fight);
/// Runs what was put off until now.
void run_delayed(Fight& fight);

void add_delayed(Fight& fight, const Delayed& delayed);

} // namespace lockhit::detail
