#include "combat/fight/stats.hpp"

#include "combat/fight/evaluate.hpp"

namespace lockhit::detail {
namespace {

/// (base + every `add`) x (1 + every `percent`) x each `multiply`.
Precise modified_stat(const Fight& fight, std::uint32_t unit, std::uint16_t stat) {
    Precise sum = base_stat(fight.type_of(unit), fight.state.units.level[unit], stat);
    Precise share = Precise::from_int(1);
    Precise factor = share;
    bool is_modified = false;
    for_each_status(fight, unit, [&](std::uint32_t row) {
        const HeldStatus& status = fight.state.statuses[row];
        for (const Modifier& modifier : fight.type_of(status).modifiers) {
            if (modifier.stat == stat) {
                const Occasion occasion{.cast = status.cast, .stacks = status.stacks};
                const Scope scope{fight, fight.state.casts[status.cast], occasion};
                sum = sum + evaluate(modifier.add, scope);
                share = share + evaluate(modifier.percent, scope);
                factor = modifier.multiply.given() ? factor * evaluate(modifier.multiply, scope) : factor;
                is_modified = true;
            }
        }
    });
    return is_modified ? sum * std::max(share, Precise{}) * factor : sum;
}

NoteKey captured_key(const Rules& rules, std::uint32_t cast, std::uint16_t stat) {
    return {Owner::cast, Topic::captured_stat, cast, rules.captured_places[stat]};
}

} // namespace

Precise base_stat(const UnitType& type, std::size_t level, std::uint16_t stat) {
    if (stat < settable_stat_count) {
        const std::vector<Precise>& values = type.built_in[stat].by_level;
        return values.empty() ? Precise{} : at_level(values, level);
    }
    // Stats are numbered in the order of their names, so these numbers rise.
    const auto found = std::lower_bound(type.stat_ids.begin(), type.stat_ids.end(), stat);
    if (found == type.stat_ids.end() || *found != stat) {
        return {};
    }
    return at_level(type.stats[static_cast<std::size_t>(found - type.stat_ids.begin())].value.by_level,
                    level);
}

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
        return units.resource[unit];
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
    for_each_status(fight, unit, [&](std::uint32_t row) { total += fight.state.statuses[row].shield; });
    return total;
}

std::int64_t stacks_on(const Fight& fight, std::uint32_t unit, StatusId type) {
    std::int64_t total = 0;
    for_each_status(fight, unit, [&](std::uint32_t row) {
        total += fight.state.statuses[row].type == type ? fight.state.statuses[row].stacks : 0;
    });
    return total;
}

void capture_stats(Fight& fight, std::uint32_t cast) {
    State& state = fight.state;
    const UnitId caster = state.casts[cast].caster;
    for (const std::uint16_t stat : fight.rules.captured_stats) {
        if (state.units.exists(caster) &&
            fight.has_room(Limit::memories, state.ledger.notes.size(), state.capacities.memories)) {
            const Precise value = stat_of(fight, caster.index, stat);
            Note& note = state.ledger.write(captured_key(fight.rules, cast, stat));
            note.value = value.amount().raw();
            note.fraction = static_cast<std::int16_t>((value - value.amount()).raw().low);
        }
    }
}

std::optional<Precise> captured_stat(const Fight& fight, std::uint32_t cast, std::uint16_t stat) {
    const Note* const note = fight.state.ledger.find(captured_key(fight.rules, cast, stat));
    if (note == nullptr) {
        return std::nullopt;
    }
    return Amount::from_raw(note->value) + Precise::from_raw(note->fraction);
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
        const HeldStatus& held = fight.state.statuses[row];
        const Status& status = fight.type_of(held);
        traits.tags |= status.tags.set;
        traits.immunities |= status.immune_to.set;
        traits.has_shields = traits.has_shields || held.shield > Amount{};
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

void link_statuses(Fight& fight) {
    const std::vector<HeldStatus>& statuses = fight.state.statuses;
    fight.next_status.resize(statuses.size());
    for (std::uint32_t row = row_count(statuses); row-- > 0;) {
        fight.next_status[row] = std::exchange(fight.first_status[statuses[row].holder], row);
    }
}

} // namespace lockhit::detail
