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

std::uint32_t append_status(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks) {
    Statuses& statuses = fight.state.statuses;
    const std::uint32_t row = statuses.add_row();
    statuses.type[row] = type;
    statuses.holder[row] = hit.recipient.index;
    statuses.stacks[row] = stacks;
    statuses.applied_at[row] = fight.now;
    statuses.ends_at[row] = fight.now + static_cast<std::uint32_t>(hit.ticks);
    statuses.shield[row] = hit.amount;
    fight.next_status.push_back(no_row);
    std::uint32_t* link = &fight.first_status[hit.recipient.index];
    while (*link != no_row) {
        link = &fight.next_status[*link];
    }
    return *link = row;
}

void merge_into(Fight& fight, std::uint32_t row, const Hit& hit, std::uint32_t added) {
    const Status& rules = fight.status_type(row);
    Tick& ends_at = fight.state.statuses.ends_at[row];
    Amount& shield = fight.state.statuses.shield[row];
    std::uint32_t& stacks = fight.state.statuses.stacks[row];
    const bool extends = rules.reapply == Reapply::extend;
    const bool has_room = stacks < rules.max_stacks;
    const Tick new_end = fight.now + static_cast<std::uint32_t>(hit.ticks);
    ends_at = extends ? ends_at + (count(new_end) - count(fight.now)) : std::max(ends_at, new_end);
    shield = extends || has_room ? shield + hit.amount : std::max(shield, hit.amount);
    stacks = has_room ? std::min(stacks + added, rules.max_stacks) : rules.max_stacks;
}

/// The row that now holds the application, or `no_row` if the pool is full.
std::uint32_t stack_up(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks) {
    const Status& rules = fight.rules.statuses[number_of(type)];
    std::uint32_t last = no_row;
    std::int64_t held = 0;
    for_each_alike(fight, hit, type, [&](std::uint32_t row) {
        last = row;
        held += fight.state.statuses.stacks[row];
    });
    if (last != no_row && (rules.reapply == Reapply::refresh || rules.reapply == Reapply::extend)) {
        merge_into(fight, last, hit, stacks);
        return last;
    }
    if (!fight.has_room(Limit::statuses, fight.state.statuses.size())) {
        return no_row;
    }
    std::int64_t surplus = rules.reapply == Reapply::replace ? held : held + stacks - rules.max_stacks;
    for_each_alike(fight, hit, type, [&](std::uint32_t row) { take_stacks(fight, row, surplus); });
    return append_status(fight, hit, type, stacks);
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
    const std::uint32_t row =
        hit.ticks == 0 ? no_row : stack_up(fight, hit, type, std::min(stacks, rules.max_stacks));
    if (row == no_row) {
        return;
    }
    // Its triggers and its shield make events under other commands' keys, so its own command is mixed in.
    const EventKey key = fight.state.casts.key[hit.context.cast];
    fight.state.statuses.ordinal[row] = derive(hit.context.ordinal, key.seat, key.number);
    fight.state.statuses.cast[row] = hit.context.cast;
    fight.scratch.stale_traits.push_back(hit.recipient.index);
    const Amount total = Amount::from_int(stacks_on(fight, hit.recipient.index, type));
    report(fight,
           event_of(fight, EventKind::status_added, hit.context, hit.recipient, total, number_of(type)));
    trigger_for_applier(fight, row, Trigger::applied, hit.amount);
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
    const ActionContext context{.ordinal = statuses.ordinal[row], .cast = statuses.cast[row]};
    report(fight, event_of(fight, EventKind::status_removed, context,
                           fight.state.units.id(statuses.holder[row]), {}, number_of(statuses.type[row])));
    trigger_for_applier(fight, row, Trigger::ended, statuses.shield[row]);
    statuses.stacks[row] = 0;
    fight.scratch.stale_traits.push_back(statuses.holder[row]);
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
            trigger_for_applier(fight, row, Trigger::broken, hit.amount);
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
        // The share that is left stays the same, so a change of cap that is undone neither heals nor hurts.
        const auto follow = [&](Amount& value, Stat cap) {
            if (before[cap] == Amount{}) {
                value = after[cap];
            } else if (after[cap] != before[cap] && value > Amount{}) {
                const std::int64_t steps = multiply_divide(value.raw(), after[cap].raw(), before[cap].raw());
                value = Amount::from_raw(after[cap] == Amount{} ? 0 : std::max<std::int64_t>(steps, 1));
            }
        };
        if (units.life[unit] == Life::alive) {
            follow(units.health[unit], Stat::max_health);
            follow(units.resource[unit], Stat::max_resource);
        }
        if (units.cast[unit] != no_row && is_blocked(fight.skill_of_cast(units.cast[unit]), after.tags)) {
            interrupt(fight, unit);
        }
    }
    changed.clear();
}

} // namespace lockhit::detail
