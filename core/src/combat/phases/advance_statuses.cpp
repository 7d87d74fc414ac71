#include "combat/phases/phases.hpp"

#include "combat/systems/actions/actions.hpp"
#include "combat/systems/holds.hpp"
#include "combat/systems/reapplying.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/triggers.hpp"

#include <algorithm>
#include <utility>

namespace lockhit::detail {

namespace {

std::uint32_t periods_now(const Fight& fight, std::uint32_t row) {
    const Statuses& statuses = fight.state.statuses;
    const VaryingPeriod& period = fight.status_type(row).period;
    const std::uint32_t age = count(fight.now) - count(statuses.applied_at[row]);
    if (!period.formula.given()) {
        return period.plain.ending_at(age);
    }
    return period_of(period, {fight, fight.state.casts[statuses.cast[row]], context_of_status(fight, row)},
                     shortest_period)
        .ending_at(age);
}

/// Every condition is asked before any status ends.
void end_by_conditions(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    std::vector<std::uint32_t>& lapsed = fight.scratch.lapsed_statuses;
    lapsed.clear();
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (const Condition& ends_if = fight.status_type(row).ends_if;
            ends_if.given() && statuses.stacks[row] != 0) {
            const std::uint32_t holder = statuses.holder[row];
            const ActionContext context{.target = fight.state.units.id(holder),
                                        .cast = statuses.cast[row],
                                        .status = row,
                                        .stacks = statuses.stacks[row]};
            if (holds(ends_if, {fight, fight.state.casts[context.cast], context,
                                fight.state.units.position[holder]})) {
                lapsed.push_back(row);
            }
        }
    }
    for (const std::uint32_t row : lapsed) {
        end_status(fight, row);
    }
}

/// Each loses this tick's share of the time that its status has left. Only one that ends now is emptied.
void decay_shields(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (!fight.status_type(row).decays || statuses.stacks[row] == 0 || statuses.shield[row] <= Amount{} ||
            statuses.applied_at[row] == fight.now) {
            continue;
        }
        const std::int64_t left = count(std::max(last_end_of(fight, row), fight.now)) - count(fight.now);
        const std::int64_t steps = multiply_divide(statuses.shield[row].raw(), left, left + 1);
        fight.status_lists.set_shield(row,
                                      Amount::from_raw(left == 0 ? 0 : std::max<std::int64_t>(steps, 1)));
    }
}

void tell_of_moves(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        const std::uint32_t holder = statuses.holder[row];
        if (statuses.stacks[row] != 0 && !fight.status_type(row).on(Trigger::moved).empty() &&
            fight.previous[holder] != fight.state.units.position[holder]) {
            trigger_for_applier(
                fight, row, Trigger::moved,
                context_of_status(fight, row,
                                  distance(fight.previous[holder], fight.state.units.position[holder])));
        }
    }
}

void tell_of_teleports(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    std::vector<std::pair<std::uint32_t, Amount>>& lengths = fight.scratch.teleport_lengths;
    std::sort(lengths.begin(), lengths.end());
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (statuses.stacks[row] == 0 || fight.status_type(row).on(Trigger::teleported).empty()) {
            continue;
        }
        const std::uint32_t holder = statuses.holder[row];
        if (const auto found = std::lower_bound(lengths.begin(), lengths.end(), std::pair{holder, Amount{}});
            found != lengths.end() && found->first == holder) {
            trigger_for_applier(fight, row, Trigger::teleported,
                                context_of_status(fight, row, found->second));
        }
    }
    lengths.clear();
}

/// An application that waits takes over first. Only the last one to run out costs stacks.
void expire(Fight& fight, std::uint32_t row) {
    const Statuses& statuses = fight.state.statuses;
    const Status& status = fight.status_type(row);
    if (!status.loses_stacks.given()) {
        end_application(fight, row, Trigger::expired);
    } else if (statuses.standing[row] != Standing::leading || !hand_over(fight, row)) {
        const Cast cast = fight.state.casts[statuses.cast[row]];
        const ActionContext context = context_of_status(fight, row);
        const Scope scope{fight, cast, context};
        std::int64_t lost = std::max(whole_of(status.loses_stacks, scope), 1U);
        if (lost < statuses.stacks[row]) {
            const FineTime time = std::max(time_of(status.duration, scope), fine_tick);
            fight.status_lists.set_end(row, std::min(statuses.ends_at[row] + time, last_fine_time));
        }
        take_stacks(fight, row, lost, Trigger::expired);
    }
}

} // namespace

void advance_statuses(Fight& fight) {
    if (fight.rules.has_trigger(Trigger::moved)) {
        tell_of_moves(fight);
    }
    if (!fight.scratch.teleport_lengths.empty()) {
        tell_of_teleports(fight);
    }
    if (fight.has(Feature::held_statuses) || fight.has(Feature::displacement_actions)) {
        renew_holds(fight);
    }
    if (fight.has(Feature::decaying_shields)) {
        decay_shields(fight);
    }
    const Statuses& statuses = fight.state.statuses;
    // A period that falls on the last tick still counts, and sees every status as it was.
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        const std::uint32_t periods = statuses.stacks[row] == 0 ? 0 : periods_now(fight, row);
        for (std::uint32_t nth = 0; nth < periods; ++nth) {
            ActionContext cause = context_of_status(fight, row);
            cause.repeat = static_cast<std::uint16_t>(nth);
            trigger_for_applier(fight, row, Trigger::period, cause);
        }
    }
    run_queued(fight);
    if (fight.rules.has_status_conditions) {
        end_by_conditions(fight);
    }
    for (std::uint32_t row = 0; row < statuses.size(); ++row) {
        if (statuses.ends_at.tick[row] <= fight.now && statuses.stacks[row] != 0) {
            expire(fight, row);
        }
    }
    update_traits(fight);
    run_queued(fight);
}

} // namespace lockhit::detail
