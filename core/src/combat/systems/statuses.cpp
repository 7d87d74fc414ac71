#include "combat/systems/statuses.hpp"

#include "combat/systems/casting.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/triggers.hpp"

namespace lockhit::detail {
namespace {

/// Calls `use(row)` for each status on the recipient that a new one of this type would stack with.
template <class Use>
void for_each_alike(const Fight& fight, const Hit& hit, StatusId type, const Use& use) {
    const bool by_caster = fight.rules.statuses[number_of(type)].stack_by == StackBy::caster;
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        if (fight.state.statuses.type[row] == type &&
            (!by_caster || applier_of(fight, row) == fight.caster_of(hit.context))) {
            use(row);
        }
    });
}

/// The row that now holds the application, or `no_row` if the pool is full.
std::uint32_t stack_up(Fight& fight, const Hit& hit, StatusId type, const Application& application,
                       std::uint32_t stacks) {
    const Status& rules = fight.rules.statuses[number_of(type)];
    std::uint32_t last = no_row;
    std::int64_t held = 0;
    for_each_alike(fight, hit, type, [&](std::uint32_t row) {
        last = row;
        held += fight.state.statuses.stacks[row];
    });
    if (last != no_row && (rules.reapply == Reapply::refresh || rules.reapply == Reapply::extend)) {
        merge_into(fight, last, application, stacks);
        return last;
    }
    if (!fight.has_room(Limit::statuses, fight.state.statuses.size())) {
        return no_row;
    }
    std::int64_t surplus = rules.reapply == Reapply::replace ? held : held + stacks - rules.max_stacks;
    for_each_alike(fight, hit, type, [&](std::uint32_t row) { take_stacks(fight, row, surplus); });
    const std::uint32_t row = append_status(fight, hit.recipient.index, type);
    fight.state.statuses.stacks[row] = stacks;
    store_application(fight, row, application);
    return row;
}

bool covers(const Fight& fight, const TagSet& immunities, const Hit& hit, const TagSet& tags) {
    const State& state = fight.state;
    return (immunities & tags).any() ||
           ((immunities & fight.skill_of_cast(hit.context.cast).tags.set).any() &&
            GameCalls::relation(fight, state.casts.team[hit.context.cast],
                                state.units.team[hit.recipient.index]) != Relation::ally);
}

} // namespace

bool resists(Fight& fight, const Hit& hit, const TagSet& tags, Amount damage) {
    // The traits are as they were before this batch of effects, so the order within it decides nothing.
    const Traits& traits = fight.traits[hit.recipient.index];
    if (!traits.has_immunities || !covers(fight, traits.immunities, hit, tags)) {
        return false;
    }
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        const Tags& immune_to = fight.status_type(row).immune_to;
        if (!immune_to.names.empty() && covers(fight, immune_to.set, hit, tags)) {
            trigger_for_holder(fight, row,
                               {Trigger::resisted, hit.context, fight.caster_of(hit.context), damage});
        }
    });
    return true;
}

void add_status(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks) {
    const Status& rules = fight.rules.statuses[number_of(type)];
    if (resists(fight, hit, rules.tags.set)) {
        report(fight,
               event_of(fight, EventKind::status_resisted, hit.context, hit.recipient, {}, number_of(type)));
        return;
    }
    // Its triggers and its shield make events under other commands' keys, so its own command is mixed in.
    const EventKey key = fight.state.casts.key[hit.context.cast];
    const Application application{
        {hit.amount}, hit.context.cast, derive(hit.context.ordinal, key.seat, key.number), hit.time};
    const std::uint32_t row =
        hit.time == 0 || fight.is_ended_passive(hit.context.cast)
            ? no_row
            : stack_up(fight, hit, type, application, std::min(stacks, rules.max_stacks));
    if (row == no_row) {
        return;
    }
    fight.scratch.stale_traits.push_back(hit.recipient.index);
    const Amount total = Amount::from_int(stacks_on(fight, hit.recipient.index, type));
    report(fight,
           event_of(fight, EventKind::status_added, hit.context, hit.recipient, total, number_of(type)));
    trigger_for_applier(fight, row, Trigger::applied,
                        {.ordinal = application.ordinal,
                         .amount = hit.amount,
                         .cast = hit.context.cast,
                         .hop = hit.context.hop,
                         .depth = hit.context.depth});
}

void take_stacks(Fight& fight, std::uint32_t row, std::int64_t& wanted) {
    Statuses& statuses = fight.state.statuses;
    const std::int64_t taken = std::clamp<std::int64_t>(wanted, 0, statuses.stacks[row]);
    wanted -= taken;
    if (taken == statuses.stacks[row]) {
        end_status(fight, row);
    } else if (taken != 0) {
        statuses.stacks[row] -= static_cast<std::uint32_t>(taken);
        fight.scratch.stale_traits.push_back(statuses.holder[row]);
    }
}

void end_status(Fight& fight, std::uint32_t row) {
    Statuses& statuses = fight.state.statuses;
    const ActionContext context = context_of_status(fight, row, statuses.shield[row]);
    report(fight, event_of(fight, EventKind::status_removed, context,
                           fight.state.units.id(statuses.holder[row]), {}, number_of(statuses.type[row])));
    trigger_for_applier(fight, row, Trigger::ended, context);
    drop_waiting(fight, row);
    statuses.stacks[row] = 0;
    fight.scratch.stale_traits.push_back(statuses.holder[row]);
}

void end_application(Fight& fight, std::uint32_t row) {
    if (fight.state.statuses.standing[row] != Standing::leading || !hand_over(fight, row)) {
        end_status(fight, row);
    }
}

Amount absorb(Fight& fight, const Hit& hit) {
    Statuses& statuses = fight.state.statuses;
    Amount rest = hit.amount;
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        const Amount taken = std::min(rest, statuses.shield[row]);
        if (taken <= Amount{}) {
            return;
        }
        Event event = event_of(fight, EventKind::absorbed, hit.context, hit.recipient, taken,
                               number_of(statuses.type[row]));
        event.key.ordinal = derive(event.key.ordinal, statuses.ordinal[row]);
        report(fight, event);
        rest -= taken;
        statuses.shield[row] -= taken;
        if (statuses.shield[row] == Amount{}) {
            trigger_for_applier(fight, row, Trigger::broken, context_of_status(fight, row, hit.amount));
            end_status(fight, row);
        }
    });
    return rest;
}

void update_traits(Fight& fight) {
    Units& units = fight.state.units;
    std::vector<std::uint32_t>& changed = fight.scratch.stale_traits;
    std::sort(changed.begin(), changed.end());
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    for (const std::uint32_t unit : changed) {
        const Traits before = fight.traits[unit];
        derive_traits(fight, unit);
        const Traits& after = fight.traits[unit];
        keep_shares(fight, unit, before);
        note_failed_modifiers(fight, unit);
        if (units.cast[unit] != no_row && is_blocked(fight.skill_of_cast(units.cast[unit]), after.tags)) {
            interrupt(fight, unit);
        }
    }
    changed.clear();
}

} // namespace lockhit::detail
