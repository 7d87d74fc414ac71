#include "combat/systems/statuses.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"
#include "combat/systems/triggers.hpp"

#include <algorithm>
#include <tuple>

namespace lockhit::detail {
namespace {

/// The caster whose applications a new one stacks with, or nothing for those of all.
std::optional<UnitId> stacking_caster(const Fight& fight, const Hit& hit, StatusId type) {
    const bool by_caster = fight.rules.statuses[number_of(type)].stack_by == StackBy::caster;
    return by_caster ? std::optional{fight.caster_of(hit.context)} : std::nullopt;
}

/// Calls `use(row)` for each status on the recipient that a new one of this type would stack with, while that
/// returns true.
template <class Use>
void for_each_alike(const Fight& fight, const Hit& hit, StatusId type, const Use& use) {
    const std::optional<UnitId> caster = stacking_caster(fight, hit, type);
    for (const std::uint32_t row : statuses_on(fight, hit.recipient.index, type, caster)) {
        if (fight.state.statuses.type[row] == type && (!caster || fight.applier_of(row) == *caster) &&
            !use(row)) {
            return;
        }
    }
}

std::uint32_t last_alike(const Fight& fight, const Hit& hit, StatusId type) {
    std::uint32_t last = no_row;
    for_each_alike(fight, hit, type, [&last](std::uint32_t row) {
        last = row;
        return true;
    });
    return last;
}

/// The row that now holds the application, or `no_row` if the pool is full.
std::uint32_t stack_up(Fight& fight, const Hit& hit, StatusId type, const Application& application,
                       std::uint32_t stacks, std::uint32_t max_stacks) {
    const Status& rules = fight.rules.statuses[number_of(type)];
    const bool merges = rules.reapply == Reapply::refresh || rules.reapply == Reapply::extend;
    if (const std::uint32_t last = merges ? last_alike(fight, hit, type) : no_row; last != no_row) {
        merge_into(fight, last, application, stacks, max_stacks);
        return last;
    }
    if (!fight.has_room(Limit::statuses, fight.state.statuses.size())) {
        return no_row;
    }
    const std::int64_t held =
        merges ? 0 : stacks_on(fight, hit.recipient.index, type, stacking_caster(fight, hit, type));
    if (std::int64_t surplus = rules.reapply == Reapply::replace ? held : held + stacks - max_stacks;
        surplus > 0) {
        for_each_alike(fight, hit, type, [&](std::uint32_t row) {
            take_stacks(fight, row, surplus);
            return surplus > 0;
        });
    }
    const std::uint8_t slot = rules.grants.given() ? free_slot(fight, hit.recipient.index) : max_skill_slots;
    const std::uint32_t row = append_status(fight, hit.recipient.index, type);
    fight.state.statuses.slot.set(row, slot);
    fight.status_lists.set_stacks(row, stacks);
    store_application(fight, row, application);
    return row;
}

/// A count of a status that is being applied. It is at least 1.
std::uint32_t count_for(const Fight& fight, const ActionContext& context, const Count& count) {
    if (!count.formula.given()) {
        return count.plain;
    }
    return std::max(whole_of(count, {fight, fight.state.casts[context.cast], context}), 1U);
}

/// Takes the caster's applications off all but its newest holders, of which the recipient is one.
void keep_newest_holders(Fight& fight, const GivenStatus& given, std::uint32_t most) {
    const Statuses& statuses = fight.state.statuses;
    const StatusId type = given.status;
    const UnitId caster = fight.caster_of(given.context);
    std::vector<std::uint32_t>& found = fight.scratch.own_rows;
    found.clear();
    for (const std::uint32_t row : fight.lookups.statuses_by(caster.index)) {
        GameCalls::spend(fight, 1);
        if (statuses.type[row] == type && (statuses.stacks[row] != 0 || statuses.is_waiting(row)) &&
            fight.applier_of(row) == caster) {
            found.push_back(row);
        }
    }
    const auto is_on_recipient = [&](std::uint32_t row) {
        return statuses.holder[row] == given.recipient.index;
    };
    // It may have lost its place to another of the same batch.
    if (std::erase_if(found, is_on_recipient) == 0) {
        return;
    }
    const Team team = fight.state.casts.team[given.context.cast];
    const auto newness = [&](std::uint32_t row) {
        return std::tuple{statuses.cast[row], statuses.applied_at[row],
                          fight.is_foreign(statuses.holder[row], team), statuses.holder[row]};
    };
    std::sort(found.begin(), found.end(),
              [&newness](std::uint32_t a, std::uint32_t b) { return newness(a) > newness(b); });
    // An application that ends may move others between rows, so from here on the list is of holders.
    for (std::uint32_t& each : found) {
        each = statuses.holder[each];
    }
    auto kept_end = found.begin();
    for (const std::uint32_t holder : found) {
        if (std::find(found.begin(), kept_end, holder) != kept_end) {
            continue;
        }
        if (static_cast<std::size_t>(kept_end - found.begin()) + 1 < most) {
            *kept_end++ = holder;
            continue;
        }
        for (const std::uint32_t row : statuses_on(fight, holder, type, caster)) {
            if (statuses.type[row] == type) {
                end_applications_of(fight, row, caster);
            }
        }
    }
}

/// These reach other units than the recipient, so they wait for the whole batch. Its order then decides
/// nothing.
void count_given_statuses(Fight& fight) {
    for (const GivenStatus& given : fight.scratch.given_statuses) {
        const Status& rules = fight.rules.statuses[number_of(given.status)];
        if (const UnitId caster = fight.caster_of(given.context);
            caster != given.recipient && listens_for(fight, caster, Trigger::status_given)) {
            trigger_on_unit(fight, caster.index,
                            {Trigger::status_given, given.context, given.recipient, given.stacks, no_entry,
                             nullptr, &rules.tags.set});
        }
    }
    for (const GivenStatus& given : fight.scratch.given_statuses) {
        if (const Count& most = fight.rules.statuses[number_of(given.status)].max_per_caster; most.given()) {
            keep_newest_holders(fight, given, count_for(fight, given.context, most));
        }
    }
    fight.scratch.given_statuses.clear();
}

void follow_force(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    interrupt(fight, unit);
    if (units.life[unit] == Life::alive) {
        go_idle(units, unit);
    }
}

bool covers(const Fight& fight, const TagSet& immunities, const Hit& hit, const TagSet& tags) {
    const State& state = fight.state;
    return (immunities & tags).any() ||
           ((immunities & fight.skill_of(hit).tags.set).any() &&
            GameCalls::relation(fight, state.casts.team[hit.context.cast],
                                state.units.team[hit.recipient.index]) != Relation::ally);
}

} // namespace

bool is_immune(const Fight& fight, const Hit& hit, const TagSet& tags) {
    // The traits are as they were before this batch of effects, so the order within it decides nothing.
    const Traits& traits = fight.traits[hit.recipient.index];
    return traits.has_immunities && covers(fight, traits.immunities, hit, tags);
}

bool resists(Fight& fight, const Hit& hit, const TagSet& tags, Amount damage) {
    if (!is_immune(fight, hit, tags)) {
        return false;
    }
    note_resisted(fight, hit);
    const auto gives_immunity = [](const Status& status) { return !status.immune_to.names.empty(); };
    for (const std::uint32_t row : statuses_on(fight, hit.recipient.index, gives_immunity)) {
        const Tags& immune_to = fight.status_type(row).immune_to;
        if (!immune_to.names.empty() && covers(fight, immune_to.set, hit, tags)) {
            trigger_for_holder(fight, row,
                               {Trigger::resisted, hit.context, fight.caster_of(hit.context), damage,
                                no_entry, &fight.skill_of(hit), &tags});
        }
    }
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
    const std::uint32_t max_stacks = count_for(fight, hit.context, rules.max_stacks);
    const std::uint32_t row =
        hit.time == 0 || stacks == 0 || has_nobody_to_follow(fight, rules, fight.caster_of(hit.context)) ||
                fight.is_ended_passive(hit.context.cast)
            ? no_row
            : stack_up(fight, hit, type, application, std::min(stacks, max_stacks), max_stacks);
    if (row == no_row) {
        return;
    }
    fight.state.statuses.marked.set(row, hit.context.target);
    if (rules.uses.given()) {
        fight.state.statuses.uses_left.set(
            row, std::max(fight.state.statuses.uses_left[row], count_for(fight, hit.context, rules.uses)));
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
                         .depth = hit.context.depth,
                         .started_by = hit.context.started_by});
    if (listens_for(fight, hit.recipient, Trigger::status_gained)) {
        trigger_on_unit(fight, hit.recipient.index,
                        {Trigger::status_gained, hit.context, fight.caster_of(hit.context), total, no_entry,
                         nullptr, &rules.tags.set});
    }
    if (rules.max_per_caster.given() ||
        listens_for(fight, fight.caster_of(hit.context), Trigger::status_given)) {
        fight.scratch.given_statuses.push_back({hit.recipient, type, hit.context, total});
    }
}

void hold_status(Fight& fight, const Hit& hit, StatusId type) {
    const Status& rules = fight.rules.statuses[number_of(type)];
    if (is_immune(fight, hit, rules.tags.set) || fight.is_ended_passive(hit.context.cast) ||
        has_nobody_to_follow(fight, rules, fight.caster_of(hit.context))) {
        return;
    }
    const Statuses& statuses = fight.state.statuses;
    const std::uint32_t row = last_alike(fight, hit, type);
    if (row == no_row) {
        add_status(fight, hit, type, 1);
    } else if (statuses.cast[row] == hit.context.cast && statuses.standing[row] == Standing::alone) {
        fight.status_lists.set_end(row, std::max(statuses.ends_at[row], fine(fight.now) + hit.time));
    } else {
        // It keeps its ordinal, so that the keys of its events do not change from tick to tick.
        merge_into(fight, row, {{}, hit.context.cast, statuses.ordinal[row], hit.time}, 0,
                   statuses.stacks[row]);
        fight.scratch.stale_traits.push_back(hit.recipient.index);
    }
}

void take_stacks(Fight& fight, std::uint32_t row, std::int64_t& wanted, Trigger ending) {
    Statuses& statuses = fight.state.statuses;
    const std::int64_t taken = std::clamp<std::int64_t>(wanted, 0, statuses.stacks[row]);
    wanted -= taken;
    if (taken == statuses.stacks[row]) {
        end_status(fight, row, ending);
    } else if (taken != 0) {
        fight.status_lists.set_stacks(row, statuses.stacks[row] - static_cast<std::uint32_t>(taken));
        fight.scratch.stale_traits.push_back(statuses.holder[row]);
    }
}

void end_status(Fight& fight, std::uint32_t row, Trigger ending) {
    Statuses& statuses = fight.state.statuses;
    const ActionContext context = context_of_status(fight, row, statuses.shield[row]);
    report(fight, event_of(fight, EventKind::status_removed, context,
                           fight.state.units.id(statuses.holder[row]), {}, number_of(statuses.type[row])));
    trigger_for_applier(fight, row, Trigger::ended, context);
    if (ending != Trigger::ended) {
        trigger_for_applier(fight, row, ending, context);
    }
    drop_waiting(fight, row);
    fight.status_lists.set_stacks(row, 0);
    fight.scratch.stale_traits.push_back(statuses.holder[row]);
    const UnitId holder = fight.state.units.id(statuses.holder[row]);
    if (listens_for(fight, holder, Trigger::status_lost) && fight.state.units.is_alive(holder)) {
        trigger_on_unit(fight, holder.index,
                        {Trigger::status_lost,
                         context,
                         fight.applier_of(row),
                         {},
                         no_entry,
                         nullptr,
                         &fight.status_type(row).tags.set});
    }
}

void end_application(Fight& fight, std::uint32_t row, Trigger ending) {
    if (fight.state.statuses.standing[row] != Standing::leading || !hand_over(fight, row)) {
        end_status(fight, row, ending);
    }
}

void end_applications_of(Fight& fight, std::uint32_t row, UnitId caster, Trigger ending) {
    drop_waiting_of(fight, row, caster);
    if (fight.applier_of(row) == caster) {
        end_application(fight, row, ending);
    }
}

Amount absorb(Fight& fight, const Hit& hit) {
    const Statuses& statuses = fight.state.statuses;
    Amount rest = hit.amount;
    for (const std::uint32_t row : shields_on(fight, hit.recipient.index)) {
        if (rest <= Amount{}) {
            break;
        }
        const Amount taken = std::min(rest, statuses.shield[row]);
        if (const NameRef& only = fight.status_type(row).absorbs;
            taken <= Amount{} || (only.given() && only.id != hit.damage_type)) {
            continue;
        }
        Event event = event_of(fight, EventKind::absorbed, hit.context, hit.recipient, taken,
                               number_of(statuses.type[row]));
        event.key.ordinal = derive(event.key.ordinal, statuses.ordinal[row]);
        report(fight, event);
        rest -= taken;
        fight.status_lists.set_shield(row, statuses.shield[row] - taken);
        if (statuses.shield[row] == Amount{}) {
            trigger_for_applier(fight, row, Trigger::broken, context_of_status(fight, row, hit.amount));
            end_status(fight, row);
        }
    }
    return rest;
}

void update_traits(Fight& fight) {
    count_given_statuses(fight);
    Units& units = fight.state.units;
    std::vector<std::uint32_t>& changed = fight.scratch.stale_traits;
    if (changed.empty()) {
        return;
    }
    fight.status_lists.forget_stats();
    std::sort(changed.begin(), changed.end());
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    for (const std::uint32_t unit : changed) {
        const Traits before = fight.traits[unit];
        derive_traits(fight, unit);
        keep_shares(fight, unit, before);
        // A modifier may read a pool that has just followed its maximum, and may change the other maximum.
        for (int pass = 0; pass < 2 && fight.traits[unit].is_live; ++pass) {
            const Traits between = fight.traits[unit];
            derive_traits(fight, unit);
            keep_shares(fight, unit, between);
        }
        const Traits& after = fight.traits[unit];
        if (after.is_forced != before.is_forced) {
            follow_force(fight, unit);
        }
        if (after.sight != before.sight || after.detection != before.detection) {
            fight.forget_viewers();
        }
        note_failed_modifiers(fight, unit);
        if (units.cast[unit] != no_row && is_blocked(fight, unit, fight.skill_of_cast(units.cast[unit]))) {
            interrupt(fight, unit);
        }
    }
    if (fight.rules.has_watchful_modifiers) {
        // Only now does every unit have the tags that those count, whatever the order of their ids.
        for (const std::uint32_t unit : changed) {
            if (const Traits before = fight.traits[unit]; before.is_live) {
                derive_traits(fight, unit);
                keep_shares(fight, unit, before);
                if (fight.traits[unit].sight != before.sight ||
                    fight.traits[unit].detection != before.detection) {
                    fight.forget_viewers();
                }
            }
        }
    }
    changed.clear();
}

void end_used_up(Fight& fight) {
    std::vector<std::uint32_t>& rows = fight.scratch.used_up;
    for (const std::uint32_t row : rows) {
        // It may have been applied again since.
        if (fight.state.statuses.stacks[row] != 0 && is_used_up(fight, row)) {
            end_status(fight, row, Trigger::broken);
        }
    }
    if (!rows.empty()) {
        rows.clear();
        update_traits(fight);
    }
}

void follow_live_modifiers(Fight& fight) {
    if (fight.rules.has_live_modifiers) {
        const Statuses& statuses = fight.state.statuses;
        for (std::uint32_t row = 0; row < statuses.size(); ++row) {
            if (fight.status_type(row).is_live && statuses.stacks[row] != 0) {
                fight.scratch.stale_traits.push_back(statuses.holder[row]);
            }
        }
        update_traits(fight);
    }
}

} // namespace lockhit::detail
