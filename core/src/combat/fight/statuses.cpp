#include "combat/fight/statuses.hpp"

#include "combat/fight/casting.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/stats.hpp"
#include "combat/fight/triggers.hpp"

namespace lockhit::detail {
namespace {

UnitId applier_of(const Fight& fight, std::uint32_t row) {
    return fight.state.casts[fight.state.statuses[row].cast].caster;
}

/// Calls `use(row)` for each status on the recipient that a new one of this type would stack with.
template <class Use>
void for_each_alike(const Fight& fight, const Hit& hit, StatusId type, const Use& use) {
    const bool by_caster = fight.rules.statuses[number_of(type)].stack_by == StackBy::caster;
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        if (fight.state.statuses[row].type == type &&
            (!by_caster || applier_of(fight, row) == fight.cast_of(hit.occasion).caster)) {
            use(row);
        }
    });
}

/// Takes up to `wanted` stacks off, and lowers `wanted` by as many.
void take_stacks(Fight& fight, std::uint32_t row, std::int64_t& wanted) {
    HeldStatus& status = fight.state.statuses[row];
    const std::int64_t taken = std::clamp<std::int64_t>(wanted, 0, status.stacks);
    wanted -= taken;
    if (taken == status.stacks) {
        end_status(fight, row);
    } else if (taken != 0) {
        status.stacks -= static_cast<std::uint32_t>(taken);
        fight.scratch.restatted.push_back(status.holder);
    }
}

std::uint32_t append_status(Fight& fight, const HeldStatus& status) {
    std::vector<HeldStatus>& statuses = fight.state.statuses;
    const std::uint32_t row = row_count(statuses);
    statuses.push_back(status);
    fight.next_status.push_back(no_row);
    std::uint32_t* link = &fight.first_status[status.holder];
    while (*link != no_row) {
        link = &fight.next_status[*link];
    }
    return *link = row;
}

void merge_into(HeldStatus& held, const HeldStatus& fresh, const Status& rules) {
    const bool extends = rules.reapply == Reapply::extend;
    const bool has_room = held.stacks < rules.max_stacks;
    const std::uint32_t duration = count(fresh.ends_at) - count(fresh.applied_at);
    held.ends_at = extends ? held.ends_at + duration : std::max(held.ends_at, fresh.ends_at);
    held.shield = extends || has_room ? held.shield + fresh.shield : std::max(held.shield, fresh.shield);
    held.stacks = has_room ? std::min(held.stacks + fresh.stacks, rules.max_stacks) : rules.max_stacks;
    held.cast = fresh.cast;
    held.ordinal = fresh.ordinal;
}

/// The row that now holds the application, or `no_row` if the pool is full.
std::uint32_t stack_up(Fight& fight, const Hit& hit, const HeldStatus& fresh) {
    const Status& rules = fight.type_of(fresh);
    std::uint32_t last = no_row;
    std::int64_t held = 0;
    for_each_alike(fight, hit, fresh.type, [&](std::uint32_t row) {
        last = row;
        held += fight.state.statuses[row].stacks;
    });
    if (last != no_row && (rules.reapply == Reapply::refresh || rules.reapply == Reapply::extend)) {
        merge_into(fight.state.statuses[last], fresh, rules);
        return last;
    }
    if (!fight.has_room(Limit::statuses, fight.state.statuses.size(), fight.state.capacities.statuses)) {
        return no_row;
    }
    std::int64_t surplus = rules.reapply == Reapply::replace ? held : held + fresh.stacks - rules.max_stacks;
    for_each_alike(fight, hit, fresh.type, [&](std::uint32_t row) { take_stacks(fight, row, surplus); });
    return append_status(fight, fresh);
}

bool covers(const Fight& fight, const TagSet& immunities, const Hit& hit, const TagSet& tags) {
    const Cast& cast = fight.cast_of(hit.occasion);
    return (immunities & tags).any() ||
           ((immunities & fight.skill_of(cast).tags.set).any() &&
            GameCalls::relation(fight, cast.team, fight.state.units.team[hit.recipient.index]) !=
                Relation::ally);
}

} // namespace

bool resists(Fight& fight, const Hit& hit, const TagSet& tags) {
    // The traits are as they were before this batch of effects, so the order within it decides nothing.
    const Traits& traits = fight.traits[hit.recipient.index];
    if (!traits.has_immunities || !covers(fight, traits.immunities, hit, tags)) {
        return false;
    }
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        const Tags& immune_to = fight.type_of(fight.state.statuses[row]).immune_to;
        if (!immune_to.names.empty() && covers(fight, immune_to.set, hit, tags)) {
            const bool is_damage = std::holds_alternative<Damage>(hit.effect->verb);
            set_off_for_holder(fight, row,
                               {Trigger::resisted, hit.occasion, fight.cast_of(hit.occasion).caster,
                                is_damage ? hit.amount : Amount{}});
        }
    });
    return true;
}

void add_status(Fight& fight, const Hit& hit, StatusId type, std::uint32_t stacks) {
    const Status& rules = fight.rules.statuses[number_of(type)];
    if (resists(fight, hit, rules.tags.set)) {
        report(fight,
               event_of(fight, EventKind::status_resisted, hit.occasion, hit.recipient, {}, number_of(type)));
        return;
    }
    // Its triggers and its shield make events under other commands' keys, so its own command is mixed in.
    const EventKey& key = fight.cast_of(hit.occasion).key;
    const HeldStatus fresh{.ordinal = derive(hit.occasion.ordinal, key.seat, key.number),
                           .shield = hit.amount,
                           .holder = hit.recipient.index,
                           .cast = hit.occasion.cast,
                           .stacks = std::min(stacks, rules.max_stacks),
                           .applied_at = fight.now,
                           .ends_at = fight.now + static_cast<std::uint32_t>(hit.ticks),
                           .type = type};
    const std::uint32_t row = hit.ticks == 0 ? no_row : stack_up(fight, hit, fresh);
    if (row != no_row) {
        fight.scratch.restatted.push_back(fresh.holder);
        const Amount total = Amount::from_int(stacks_on(fight, fresh.holder, type));
        report(fight,
               event_of(fight, EventKind::status_added, hit.occasion, hit.recipient, total, number_of(type)));
        set_off_status(fight, row, Trigger::applied, hit.amount);
    }
}

void remove_statuses(Fight& fight, const Hit& hit, const RemoveStatus& which) {
    std::int64_t wanted = which.stacks == 0 ? INT64_MAX : which.stacks;
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        const HeldStatus& status = fight.state.statuses[row];
        const bool matches = number_of(status.type) == which.status.id ||
                             (fight.type_of(status).tags.set & which.tags.set).any();
        if (matches && (!which.own || applier_of(fight, row) == fight.cast_of(hit.occasion).caster)) {
            take_stacks(fight, row, wanted);
        }
    });
}

void end_status(Fight& fight, std::uint32_t row) {
    HeldStatus& status = fight.state.statuses[row];
    const Occasion occasion{.ordinal = status.ordinal, .cast = status.cast};
    report(fight, event_of(fight, EventKind::status_removed, occasion, fight.state.units.id(status.holder),
                           {}, number_of(status.type)));
    set_off_status(fight, row, Trigger::ended, status.shield);
    status.stacks = 0;
    fight.scratch.restatted.push_back(status.holder);
}

Amount absorb(Fight& fight, const Hit& hit) {
    Amount rest = hit.amount;
    for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
        HeldStatus& status = fight.state.statuses[row];
        const Amount taken = std::min(rest, status.shield);
        if (taken <= Amount{}) {
            return;
        }
        Event event =
            event_of(fight, EventKind::absorbed, hit.occasion, hit.recipient, taken, number_of(status.type));
        event.key.ordinal = derive(event.key.ordinal, status.ordinal);
        report(fight, event);
        rest -= taken;
        status.shield -= taken;
        if (status.shield == Amount{}) {
            set_off_status(fight, row, Trigger::broken, hit.amount);
            end_status(fight, row);
        }
    });
    return rest;
}

void restat(Fight& fight) {
    Units& units = fight.state.units;
    std::vector<std::uint32_t>& changed = fight.scratch.restatted;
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
        if (units.cast[unit] != no_row &&
            is_blocked(fight.skill_of(fight.state.casts[units.cast[unit]]), after.tags)) {
            interrupt(fight, unit);
        }
    }
    changed.clear();
}

} // namespace lockhit::detail
