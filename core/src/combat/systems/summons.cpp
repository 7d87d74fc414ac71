#include "combat/systems/summons.hpp"

#include "combat/systems/skills/passives.hpp"

#include "combat/systems/statuses.hpp"
#include "combat/systems/units.hpp"
#include "combat/systems/variables.hpp"

namespace lockhit::detail {
namespace {

/// Its own passives run for it, so of the original's statuses it takes the others that last until removed.
void copy_statuses(Fight& fight, std::uint32_t original, UnitId copy, std::uint64_t ordinal) {
    const Statuses& statuses = fight.state.statuses;
    for_each_status(fight, original, [&](std::uint32_t row) {
        if (statuses.ends_at.tick[row] == never && !fight.is_passive(statuses.cast[row])) {
            const ActionContext context{.ordinal = derive(ordinal, statuses.ordinal[row]),
                                        .target = copy,
                                        .cast = statuses.cast[row],
                                        .depth = loop_depth};
            add_status(fight,
                       {.context = context,
                        .recipient = copy,
                        .amount = statuses.shield[row],
                        .time = last_fine_time},
                       statuses.type[row], statuses.stacks[row]);
        }
    });
}

/// The oldest end as when a lifetime runs out.
void end_surplus_summons(Fight& fight, std::uint32_t newest, std::uint32_t most) {
    Units& units = fight.state.units;
    std::vector<std::pair<Tick, std::uint32_t>>& fellows = fight.scratch.fellow_summons;
    fellows.clear();
    for (const std::uint32_t unit : fight.lookups.summons_of(units.owner[newest].index)) {
        GameCalls::spend(fight, 1);
        if (units.life[unit] == Life::alive && units.timer[unit] > fight.now &&
            units.type[unit] == units.type[newest] && units.owner[unit] == units.owner[newest]) {
            fellows.emplace_back(units.summoned_at[unit], unit);
        }
    }
    std::sort(fellows.begin(), fellows.end());
    for (std::size_t oldest = 0; oldest + most < fellows.size(); ++oldest) {
        units.timer[fellows[oldest].second] = fight.now;
    }
}

void make_copy(Fight& fight, const Summon& summon, UnitId copy) {
    Units& units = fight.state.units;
    const std::uint32_t original = summon.original.index;
    for (std::size_t slot = 0; slot < fight.unit_type(original).skills.size(); ++slot) {
        set_level(fight, copy.index, static_cast<std::uint8_t>(slot), units.slots[slot]->level[original]);
    }
    copy_variables(fight, original, copy.index);
    if (units.life[original] == Life::alive) {
        const std::int64_t share =
            multiply_divide(units.health[copy.index].raw(), units.health[original].raw(),
                            fight.traits[original][Stat::max_health].raw());
        units.health[copy.index] = Amount::from_raw(std::max<std::int64_t>(share, 1));
        const EventKey key = fight.state.casts.key[summon.cast];
        copy_statuses(fight, original, copy, derive(summon.ordinal, key.seat, key.number));
    }
}

} // namespace

void add_summon(Fight& fight, Summon summon) {
    Units& units = fight.state.units;
    const Cast cast = fight.state.casts[summon.cast];
    const bool has_summoner = units.exists(cast.caster);
    const Vec2 from = has_summoner ? units.position[cast.caster.index] : cast.origin;
    const UnitId master = summon.owner != no_unit ? summon.owner : cast.caster;
    const UnitId masters_owner =
        summon.owner == no_unit ? cast.owner : (units.exists(master) ? units.owner[master.index] : no_unit);
    summon.def.seat = units.exists(master) ? units.seat[master.index] : no_seat;
    const std::optional<UnitId> unit =
        add_unit(fight, summon.def, fight.has(Feature::blocked_walks) ? std::optional{from} : std::nullopt,
                 masters_owner != no_unit ? masters_owner : master);
    if (!unit) {
        return;
    }
    units.timer[unit->index] = summon.expires_at;
    units.summoned_at.set(unit->index, fight.now);
    if (summon.most != 0) {
        end_surplus_summons(fight, unit->index, summon.most);
    }
    units.birth.set(unit->index, summon.is_bred ? Birth::bred : Birth::summoned);
    units.passive.set(unit->index, fight.is_passive(summon.cast) ? summon.cast : no_row);
    if (units.exists(summon.original)) {
        make_copy(fight, summon, *unit);
    }
    if (summon.status != no_entry) {
        add_status(fight,
                   {.context = {.ordinal = summon.ordinal,
                                .target = *unit,
                                .cast = summon.cast,
                                .depth = loop_depth},
                    .recipient = *unit,
                    .time = summon.status_time},
                   StatusId{summon.status}, 1);
    }
}

} // namespace lockhit::detail
