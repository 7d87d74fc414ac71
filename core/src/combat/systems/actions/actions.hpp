#pragma once

#include "combat/systems/actions/action_queue.hpp"

// Running actions gathers hits. It changes no unit, so the order in which actions run decides nothing.
namespace lockhit::detail {

/// Runs all that is queued, and all that those queue in turn.
void run_queued(Fight& fight);
/// Runs what was delayed until now.
void run_delayed(Fight& fight);

} // namespace lockhit::detail
