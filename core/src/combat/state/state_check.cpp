#include "combat/state/state.hpp"

#include <functional>
#include <numeric>

// What a restore demands beyond each column's own range: that the tables agree with each other.
namespace lockhit::detail {
namespace {

Result<void> check_pools(const State& state) {
    // In the order of `pools`. The last two count what one tick does.
    const std::array<const Table*, pools.size()> tables{&state.units,    &state.casts,   &state.carriers,
                                                        &state.statuses, &state.delayed, &state.displacements,
                                                        &state.memories};
    for (std::size_t i = 0; i < pools.size(); ++i) {
        const std::uint32_t capacity = state.capacities.*pools[i].capacity;
        if (capacity > pools[i].most || (tables[i] != nullptr && tables[i]->size() > capacity)) {
            return Error{std::string{pools[i].name} + " is out of range, or is exceeded"};
        }
    }
    return {};
}

/// Keeps the first fault that it is shown.
class RowCheck {
public:
    template <class IsSound>
    void demand(const Table& table, std::string_view column, const IsSound& is_sound) {
        for (std::uint32_t row = 0, rows = outcome ? table.size() : 0; row < rows; ++row) {
            if (!is_sound(row)) {
                outcome = table.out_of_range(row, column);
                return;
            }
        }
    }

    Result<void> outcome;
};

/// A busy unit and its cast name each other, since that is how the end of one is made the other's.
void check_casts_under_way(const State& state, const Rules& rules, RowCheck& check) {
    const Units& units = state.units;
    const Casts& casts = state.casts;
    const auto keeps_caster_busy = [&](std::uint32_t cast) {
        const Skill& skill = rules.skill(casts.skill[cast]);
        return casts.stage[cast] < Stage::over && skill.keeps_caster_busy() && !casts.is_passive_part[cast];
    };
    if (std::reduce(units.cast.data(), units.cast.data() + units.size(), no_row, std::bit_and{}) != no_row) {
        check.demand(units, "cast_row", [&](std::uint32_t unit) {
            const std::uint32_t cast = units.cast[unit];
            return cast == no_row || (casts.caster[cast] == units.id(unit) && keeps_caster_busy(cast));
        });
    }
    check.demand(casts, "caster or stage", [&](std::uint32_t cast) {
        if (casts.stage[cast] >= Stage::over) {
            return true;
        }
        if (casts.slot[cast] >= rules.castable_slots()) {
            return false;
        }
        return keeps_caster_busy(cast)
                   ? units.is_alive(casts.caster[cast]) && units.cast[casts.caster.index[cast]] == cast
                   : casts.stage[cast] == Stage::released;
    });
}

void check_memories(const State& state, RowCheck& check) {
    const Memories& memories = state.memories;
    check.demand(memories, "owner_row", [&](std::uint32_t row) {
        return memories.owner_row[row] < state.table_of(memories.owner[row]).size();
    });
    check.demand(memories, "owner", [&](std::uint32_t row) {
        return (memories.topic[row] != Topic::inside || memories.owner[row] == Owner::carrier) &&
               (memories.topic[row] != Topic::assist || memories.owner[row] == Owner::status);
    });
    check.demand(memories, "value", [&](std::uint32_t row) {
        return memories.topic[row] != Topic::hit_total ||
               (memories.value[row] >= 0 && memories.value[row] <= UINT32_MAX);
    });
}

} // namespace

Result<void> State::check(const Rules& rules) const {
    const Result<void> fits_pools = check_pools(*this);
    RowCheck check{fits_pools ? check_ranges() : fits_pools};
    check_casts_under_way(*this, rules, check);
    check.demand(delayed, "entry", [&](std::uint32_t row) {
        return delayed.entry[row] <
               (delayed.is_effect[row] ? rules.effect_table.size() : rules.action_table.size());
    });
    check.demand(carriers, "travelled",
                 [&](std::uint32_t row) { return carriers.travelled[row] <= carriers.range[row]; });
    check.demand(carriers, "travelled_at_bounce", [&](std::uint32_t row) {
        return carriers.travelled_at_bounce[row] <= carriers.travelled[row] &&
               carriers.travelled_at_bounce[row] < Amount::max() / 2;
    });
    check.demand(statuses, "holder", [&](std::uint32_t row) {
        const bool has_ended = statuses.stacks[row] == 0 && !statuses.is_waiting(row);
        return units.life[statuses.holder[row]] == Life::alive ||
               (has_ended && rules.features.has(Feature::status_contexts));
    });
    check.demand(displacements, "unit",
                 [&](std::uint32_t row) { return units.life[displacements.unit[row]] == Life::alive; });
    check.demand(displacements, "delayed_row", [&](std::uint32_t row) {
        const std::uint32_t cause = displacements.cause[row];
        return cause == no_row || (delayed.is_effect[cause] &&
                                   rules.effect_table[delayed.entry[cause]]->body->displacement() != nullptr);
    });
    check.demand(orders, "unit", [&](std::uint32_t row) {
        return orders.unit[row] == no_row || units.life[orders.unit[row]] == Life::alive;
    });
    for (const UnitRows* const changes : std::array<const UnitRows*, 2>{&gained, &own_stats}) {
        check.demand(*changes, "unit", [&](std::uint32_t row) {
            return changes->unit[row] == no_row || units.life[changes->unit[row]] != Life::vacant;
        });
    }
    check_memories(*this, check);
    return check.outcome ? events.check() : check.outcome;
}

} // namespace lockhit::detail
