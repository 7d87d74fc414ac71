#include "combat/systems/reapplying.hpp"

#include "combat/systems/formulas/formulas.hpp"

#include <algorithm>
#include <tuple>

namespace lockhit::detail {
namespace {

/// Calls `use(row)` for each application that waits behind `leader`, from the strongest.
template <class Use>
void for_each_waiting(const Fight& fight, std::uint32_t leader, const Use& use) {
    const Statuses& statuses = fight.state.statuses;
    if (statuses.standing[leader] != Standing::leading) {
        return;
    }
    const bool by_caster = fight.status_type(leader).stack_by == StackBy::caster;
    for (std::uint32_t row = fight.status_lists.next_alike(leader); row != no_row;
         row = fight.status_lists.next_alike(row)) {
        if (statuses.is_waiting(row) && statuses.type[row] == statuses.type[leader] &&
            (!by_caster || fight.applier_of(row) == fight.applier_of(leader))) {
            use(row);
        }
    }
}

/// Fills in the strength but for its shield.
void weigh(const Fight& fight, const Status& status, Application& application) {
    application.strength.level = fight.state.casts.level[application.cast];
    for (const auto& [formula, neutral, is_of_trigger] : status.potencies) {
        const Precise off =
            potency_of(*formula, {fight, fight.state.casts[application.cast], {.cast = application.cast}}) -
            neutral;
        Precise& potency =
            is_of_trigger ? application.strength.of_triggers : application.strength.of_modifiers;
        potency = potency + std::max(off, -off);
    }
}

FineTime plus(FineTime a, FineTime b) {
    return std::min(a + b, last_fine_time);
}

/// Lists the status's applications as they stand, and the rows of those that wait.
void list_applications(Fight& fight, std::uint32_t leader, bool extends) {
    const Statuses& statuses = fight.state.statuses;
    Scratch& scratch = fight.scratch;
    scratch.applications.clear();
    scratch.waiting_rows.clear();
    FineTime start = fine(fight.now);
    const auto list = [&](std::uint32_t row) {
        // Whatever the shield has absorbed counts against those that wait too.
        const Amount shield = std::min(statuses.shield[row], statuses.shield[leader]);
        const bool is_endless = statuses.ends_at.tick[row] == never;
        const FineTime time =
            is_endless ? last_fine_time : std::max<FineTime>(statuses.ends_at[row] - start, 0);
        scratch.applications.push_back(
            {{shield}, statuses.cast[row], statuses.ordinal[row], time, count_of(scratch.applications) + 1});
        start = plus(start, extends ? time : 0);
    };
    list(leader);
    for_each_waiting(fight, leader, [&](std::uint32_t row) {
        list(row);
        scratch.waiting_rows.push_back(row);
    });
}

/// Stores the applications, strongest first, and leaves out each that would end before its turn. An endless
/// one stays while its caster does, since those ahead of it may be withdrawn, as by leaving an aura.
void store_applications(Fight& fight, std::uint32_t leader, bool extends) {
    Statuses& statuses = fight.state.statuses;
    const std::vector<std::uint32_t>& spare = fight.scratch.waiting_rows;
    drop_waiting(fight, leader);
    std::size_t stored = 0;
    FineTime time = 0;
    Tick end{};
    for (Application application : fight.scratch.applications) {
        application.time = time = plus(extends ? time : 0, application.time);
        const Tick own_end = nearest_tick(plus(fine(fight.now), time));
        const bool is_endless =
            own_end == never && fight.state.units.exists(fight.state.casts.caster[application.cast]);
        if (stored == 0) {
            store_application(fight, leader, application);
        } else if ((own_end > end || is_endless) &&
                   (stored <= spare.size() || fight.has_room(Limit::statuses, statuses.size()))) {
            const std::uint32_t row =
                stored <= spare.size() ? spare[stored - 1]
                                       : append_status(fight, statuses.holder[leader], statuses.type[leader]);
            store_application(fight, row, application);
            statuses.standing.set(row, Standing::waiting);
            statuses.standing.set(leader, Standing::leading);
        } else {
            continue;
        }
        end = std::max(end, own_end);
        ++stored;
    }
}

} // namespace

std::uint32_t append_status(Fight& fight, std::uint32_t holder, StatusId type) {
    Statuses& statuses = fight.state.statuses;
    const std::uint32_t row = statuses.add_row();
    statuses.type[row] = type;
    statuses.holder[row] = holder;
    statuses.holder_generation.set(row, fight.state.units.generation[holder]);
    statuses.applied_at[row] = fight.now;
    fight.status_lists.append();
    return row;
}

void store_application(Fight& fight, std::uint32_t row, const Application& application) {
    Statuses& statuses = fight.state.statuses;
    fight.lookups.note_new_cast(row, application.cast);
    statuses.cast[row] = application.cast;
    statuses.ordinal[row] = application.ordinal;
    fight.status_lists.set_shield(row, application.strength.shield);
    fight.status_lists.set_end(row, plus(fine(fight.now), application.time));
}

void merge_into(Fight& fight, std::uint32_t row, Application added, std::uint32_t stacks,
                std::uint32_t max_stacks) {
    const Status& status = fight.status_type(row);
    const bool extends = status.reapply == Reapply::extend;
    const bool has_strengths = fight.has(Feature::status_strength);
    const std::uint32_t held = fight.state.statuses.stacks[row];
    const bool shields_add = extends || held < max_stacks;
    // A lower cap that is worked out, as for a caster of a lower level, takes no stacks away.
    fight.status_lists.set_stacks(row, held < max_stacks
                                           ? std::min(held + stacks, max_stacks)
                                           : (status.max_stacks.formula.given() ? held : max_stacks));

    list_applications(fight, row, extends);
    std::vector<Application>& all = fight.scratch.applications;
    if (shields_add) {
        for (Application& each : all) {
            each.strength.shield += added.strength.shield;
        }
        added.strength.shield = all[0].strength.shield;
    }
    if (has_strengths) {
        weigh(fight, status, added);
        for (Application& each : all) {
            weigh(fight, status, each);
        }
    } else {
        added.strength.shield = all[0].strength.shield =
            std::max(added.strength.shield, all[0].strength.shield);
    }
    // The newest of equals takes their place, but not an endless time that is another's.
    const Casts& casts = fight.state.casts;
    std::erase_if(all, [&](const Application& each) {
        const bool is_own = casts.caster[each.cast] == casts.caster[added.cast] &&
                            casts.skill[each.cast] == casts.skill[added.cast];
        const bool is_endless = plus(fine(fight.now), each.time) == last_fine_time;
        const bool is_equal = each.strength == added.strength && (is_own || !is_endless || !has_strengths);
        added.time = !is_equal ? added.time
                               : (extends ? plus(added.time, each.time) : std::max(added.time, each.time));
        return is_equal;
    });
    all.push_back(added);
    std::sort(all.begin(), all.end(), [](const Application& a, const Application& b) {
        return std::tie(b.strength, a.seniority) < std::tie(a.strength, b.seniority);
    });
    store_applications(fight, row, extends);
}

bool hand_over(Fight& fight, std::uint32_t row) {
    list_applications(fight, row, false);
    std::vector<Application>& all = fight.scratch.applications;
    all.erase(all.begin());
    std::erase_if(all, [](const Application& each) { return each.time < fine_tick / 2; });
    store_applications(fight, row, false);
    fight.scratch.stale_traits.push_back(fight.state.statuses.holder[row]);
    return !all.empty();
}

void drop_waiting(Fight& fight, std::uint32_t row) {
    OptionalColumn<Standing>& standing = fight.state.statuses.standing;
    for_each_waiting(fight, row,
                     [&standing](std::uint32_t waiting) { standing.set(waiting, Standing::alone); });
    standing.set(row, Standing::alone);
}

void drop_waiting_of(Fight& fight, std::uint32_t row, UnitId caster) {
    for_each_waiting(fight, row, [&](std::uint32_t waiting) {
        if (fight.applier_of(waiting) == caster) {
            fight.state.statuses.standing.set(waiting, Standing::alone);
        }
    });
}

Tick last_end_of(const Fight& fight, std::uint32_t row) {
    const Column<Tick>& ends_at = fight.state.statuses.ends_at.tick;
    Tick end = ends_at[row];
    for_each_waiting(fight, row, [&](std::uint32_t waiting) { end = std::max(end, ends_at[waiting]); });
    return end;
}

} // namespace lockhit::detail
