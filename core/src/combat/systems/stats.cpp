#include "combat/systems/stats.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/formulas/arithmetic.hpp"

namespace lockhit::detail {
namespace {

/// A modifier reads nothing that a modifier can change, so one stat never waits for another.
Evaluation run_modifier(const Fight& fight, const Formula& formula, std::uint32_t status) {
    return run_formula(formula, [&](const FormulaStep& step, const Precise* /*operands*/) {
        const std::uint32_t cast = fight.state.statuses.cast[status];
        switch (step.op) {
        case Op::constant:
            return at_level(step.by_level, fight.state.casts.level[cast]);
        case Op::level:
            return Precise::from_int(fight.state.casts.level[cast]);
        case Op::stacks:
            return Precise::from_int(fight.state.statuses.stacks[status]);
        default:
            LOCKHIT_ASSERT(step.op == Op::stat_at_cast);
            return stat_at_cast(fight, cast, static_cast<std::uint16_t>(step.id));
        }
    });
}

/// One that was left out or fails gives `neutral`.
Precise modifier_value(const Fight& fight, const Formula& formula, std::uint32_t status,
                       Precise neutral = {}) {
    const auto [value, failed] = run_modifier(fight, formula, status);
    return !formula.given() || (failed && fight.has(Feature::formula_failures)) ? neutral : value;
}

/// (base + every `add`) x (1 + every `percent`) x each `multiply`.
Precise modified_stat(const Fight& fight, std::uint32_t unit, std::uint16_t stat) {
    Precise sum = fight.unit_type(unit).base_stat(stat, fight.state.units.level[unit]);
    Precise share = Precise::from_int(1);
    Precise factor = share;
    bool is_modified = false;
    for_each_status(fight, unit, [&](std::uint32_t row) {
        for (const Modifier& modifier : fight.status_type(row).modifiers) {
            if (modifier.stat == stat) {
                sum = sum + modifier_value(fight, modifier.add, row);
                share = share + modifier_value(fight, modifier.percent, row);
                if (modifier.multiply.given()) {
                    const Precise by = modifier_value(fight, modifier.multiply, row, Precise::from_int(1));
                    factor = factor * (fight.has(Feature::stat_ranges) ? std::max(by, Precise{}) : by);
                }
                is_modified = true;
            }
        }
    });
    return is_modified ? sum * std::max(share, Precise{}) * factor : sum;
}

/// Where the statuses from `first` on lead from the unit's shared traits. Null if the result cannot be
/// shared.
TraitStep* last_step(Fight& fight, std::uint32_t unit, std::uint32_t first) {
    const Statuses& statuses = fight.state.statuses;
    const Traits* before = &fight.traits[unit];
    for (std::uint32_t row = first;; row = fight.next_status[row]) {
        const std::uint64_t status = std::uint64_t{statuses.stacks[row]} << 32 |
                                     std::uint32_t{number_of(statuses.type[row])} << 16 |
                                     std::uint32_t{fight.state.casts.level[statuses.cast[row]]} << 8 |
                                     (statuses.shield[row] > Amount{} ? 1U : 0U);
        TraitStep* const step =
            fight.status_type(row).reads_cast_stats ? nullptr : fight.traits.step(before, status);
        if (step == nullptr || fight.next_status[row] == no_row) {
            return step;
        }
        before = &step->after;
    }
}

/// The same share of another maximum. What is not empty stays so, if there is any room.
Amount same_share(Amount value, Amount of, Amount maximum) {
    const std::int64_t steps = multiply_divide(value.raw(), maximum.raw(), of.raw());
    return Amount::from_raw(value == Amount{} || maximum == Amount{} ? 0 : std::max<std::int64_t>(steps, 1));
}

/// The share is worked out anew only once something else has changed the value, so no rounding adds up.
void keep_share(Amount& value, ShareColumns& was, std::uint32_t unit, Amount before, Amount after) {
    const Amount held = std::clamp(value, Amount{}, before);
    Amount part = was.value[unit];
    Amount whole = was.maximum[unit];
    if (whole == Amount{} || part > whole || same_share(part, whole, before) != held) {
        part = before == Amount{} ? after : held;
        whole = before == Amount{} ? after : before;
        was.value.set(unit, part);
        was.maximum.set(unit, whole);
    }
    value = same_share(part, whole, after) + (value - held);
}

MemoryKey captured_key(const Rules& rules, std::uint32_t cast, std::uint16_t stat) {
    return {Owner::cast, Topic::captured_stat, cast, rules.captured_places[stat]};
}

} // namespace

Precise stat_of(const Fight& fight, std::uint32_t unit, std::uint16_t stat) {
    const Units& units = fight.state.units;
    const Traits& traits = fight.traits[unit];
    // Until deaths are decided, the column holds a running sum that may be out of range.
    const auto health = [&] { return std::clamp(units.health[unit], Amount{}, traits[Stat::max_health]); };
    switch (Stat{stat}) {
    case Stat::health:
        return health();
    case Stat::missing_health:
        return traits[Stat::max_health] - health();
    case Stat::overkill:
        return std::max(-units.health[unit], Amount{});
    case Stat::resource:
        return shown(fight, units.resource[unit], traits[Stat::max_resource]);
    case Stat::shield:
        return shield_on(fight, unit);
    case Stat::radius:
        return Amount{traits.radius};
    default:
        return stat < settable_stat_count ? traits.stats[stat] : modified_stat(fight, unit, stat);
    }
}

Amount shield_on(const Fight& fight, std::uint32_t unit) {
    Amount total;
    for_each_status(fight, unit, [&](std::uint32_t row) { total += fight.state.statuses.shield[row]; });
    return total;
}

std::int64_t stacks_on(const Fight& fight, std::uint32_t unit, StatusId type) {
    std::int64_t total = 0;
    for_each_status(fight, unit, [&](std::uint32_t row) {
        total += fight.state.statuses.type[row] == type ? fight.state.statuses.stacks[row] : 0;
    });
    return total;
}

void capture_stats(Fight& fight, std::uint32_t cast) {
    Memories& memories = fight.state.memories;
    for (const std::uint16_t stat : fight.rules.captured_stats) {
        const UnitId caster = fight.state.casts.caster[cast];
        if (fight.state.units.exists(caster) && fight.has_room(Limit::memories, memories.size())) {
            const Precise value = stat_of(fight, caster.index, stat);
            const std::uint32_t row = memories.find_or_add(captured_key(fight.rules, cast, stat));
            memories.value[row] = value.amount().raw();
            memories.fraction[row] = static_cast<std::int16_t>((value - value.amount()).raw().low);
        }
    }
}

Precise stat_at_cast(const Fight& fight, std::uint32_t cast, std::uint16_t stat) {
    const State& state = fight.state;
    const std::uint32_t row = state.memories.find(captured_key(fight.rules, cast, stat));
    if (row == no_row) {
        return fight.rules.units[number_of(state.casts.caster_type[cast])].base_stat(
            stat, state.casts.caster_level[cast]);
    }
    return Amount::from_raw(state.memories.value[row]) + Precise::from_raw(state.memories.fraction[row]);
}

void derive_traits(Fight& fight, std::uint32_t unit) {
    fight.traits.share(fight.state.units, unit);
    bool has_status = false;
    for_each_status(fight, unit, [&has_status](std::uint32_t /*row*/) { has_status = true; });
    if (!has_status) {
        return;
    }
    Traits& traits = fight.traits.own(unit);
    std::array<bool, settable_stat_count> is_modified{};
    for_each_status(fight, unit, [&](std::uint32_t row) {
        const Status& status = fight.status_type(row);
        traits.tags |= status.tags.set;
        traits.immunities |= status.immune_to.set;
        traits.is_solid = traits.is_solid && !status.phased;
        traits.has_shields = traits.has_shields || fight.state.statuses.shield[row] > Amount{};
        for (const Modifier& modifier : status.modifiers) {
            if (modifier.stat < settable_stat_count) {
                is_modified[modifier.stat] = true;
            }
        }
        for (std::size_t trigger = 0; trigger < trigger_count; ++trigger) {
            traits.triggers |=
                static_cast<std::uint16_t>(status.triggers[trigger].empty() ? 0 : 1U << trigger);
        }
    });
    for (std::uint16_t stat = 0; stat < settable_stat_count; ++stat) {
        if (is_modified[stat]) {
            traits.set(stat, modified_stat(fight, unit, stat));
        }
    }
    traits.summarise();
}

void keep_shares(Fight& fight, std::uint32_t unit, const Traits& before) {
    Units& units = fight.state.units;
    const Traits& after = fight.traits[unit];
    const auto follow = [&](Amount& value, ShareColumns& was, Stat cap) {
        if (fight.has(Feature::stat_ranges)) {
            if (after[cap] != before[cap]) {
                keep_share(value, was, unit, before[cap], after[cap]);
            }
        } else if (units.life[unit] == Life::alive && before[cap] == Amount{}) {
            value = after[cap];
        } else if (units.life[unit] == Life::alive && value > Amount{}) {
            value = same_share(value, before[cap], after[cap]);
        }
    };
    follow(units.health[unit], units.health_share, Stat::max_health);
    follow(units.resource[unit], units.resource_share, Stat::max_resource);
}

void note_failed_modifiers(const Fight& fight, std::uint32_t unit) {
    if (!fight.has(Feature::formula_failures)) {
        return;
    }
    for_each_status(fight, unit, [&](std::uint32_t row) {
        for (const Modifier& modifier : fight.status_type(row).modifiers) {
            for (const Value* const value : {&modifier.add, &modifier.percent, &modifier.multiply}) {
                if (value->steps.size() > 1 && run_modifier(fight, *value, row).failed) {
                    note_failure(fight, *value, fight.state.casts[fight.state.statuses.cast[row]],
                                 fight.state.units.id(unit));
                }
            }
        }
    });
}

void derive_all_traits(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    fight.traits.share_all(fight.state.units);
    for (std::uint32_t first = 0, rows = statuses.size(); first < rows; ++first) {
        const std::uint32_t unit = statuses.holder[first];
        if (fight.first_status[unit] != first) {
            continue;
        }
        TraitStep* const step = last_step(fight, unit, first);
        if (step != nullptr && step->is_derived) {
            fight.traits.share(*step, unit);
            continue;
        }
        derive_traits(fight, unit);
        if (step != nullptr) {
            step->after = fight.traits[unit];
            step->is_derived = true;
        }
    }
}

void link_statuses(Fight& fight) {
    const Statuses& statuses = fight.state.statuses;
    fight.next_status.resize(statuses.size());
    for (std::uint32_t row = statuses.size(); row-- > 0;) {
        fight.next_status[row] = std::exchange(fight.first_status[statuses.holder[row]], row);
    }
}

} // namespace lockhit::detail
