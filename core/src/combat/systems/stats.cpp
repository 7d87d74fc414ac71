#include "combat/systems/stats.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/formulas/arithmetic.hpp"
#include "combat/systems/formulas/surroundings.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/modifiers.hpp"
#include "combat/systems/skills/slots.hpp"
#include "combat/systems/variables.hpp"

namespace lockhit::detail {
namespace {

/// Which modifiers count. Leaving some out is what ends a circle of stats, or one of units that read each
/// other.
enum class Modifiers : std::uint8_t { all, not_circular, plain };

Precise modified_stat(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader,
                      Modifiers which = Modifiers::all);

/// `maximum(stat)` gives the most health or resource, and `other(stat)` any stat that can be modified.
template <class Maximum, class Other>
Precise read_stat(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader,
                  const Maximum& maximum, const Other& other) {
    const Units& units = fight.state.units;
    // Until deaths are decided, the column holds a running sum that may be out of range.
    const auto health = [&] { return std::clamp(units.health[unit], Amount{}, maximum(Stat::max_health)); };
    switch (Stat{stat}) {
    case Stat::health:
        return health();
    case Stat::missing_health:
        return maximum(Stat::max_health) - health();
    case Stat::overkill:
        return std::max(-units.health[unit], Amount{});
    case Stat::resource:
        if (const std::optional<Precise> before =
                value_before_turn(fight, resource_in_turn, units.id(unit), reader)) {
            return *before;
        }
        return shown(fight, units.resource[unit], maximum(Stat::max_resource));
    case Stat::shield:
        return shield_on(fight, unit);
    case Stat::radius:
        return Amount{fight.traits[unit].radius};
    default:
        if (const std::uint16_t variable = fight.rules.variable_of_stat[stat]; variable != no_entry) {
            return value_of_variable(fight, variable, unit);
        }
        return stat == fight.rules.level_stat ? Precise::from_int(units.level[unit]) : other(stat);
    }
}

/// The traits may be half made, so no stat is taken from them.
Precise stat_for_modifier(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader,
                          Modifiers which) {
    const auto other = [&](std::uint16_t read) {
        const Precise value = modified_stat(fight, unit, read, reader, which);
        return read < settable_stat_count ? Traits::within_range(read, value) : value;
    };
    return read_stat(
        fight, unit, stat, reader, [&other](Stat most) { return other(number_of(most)).amount(); }, other);
}

Precise stat_of_applier(const Fight& fight, std::uint32_t status, std::uint16_t stat, UnitId reader) {
    const Casts& casts = fight.state.casts;
    const std::uint32_t cast = fight.state.statuses.cast[status];
    return fight.state.units.exists(casts.caster[cast])
               ? stat_for_modifier(fight, casts.caster.index[cast], stat, reader, Modifiers::plain)
               : fight.rules.units[number_of(casts.caster_type[cast])].base_stat(stat,
                                                                                 casts.caster_level[cast]);
}

/// As in an `on_period`, the applier is the caster and the holder is the target. Distances are from the
/// holder.
Precise read_around_holder(const Fight& fight, const FormulaStep& step, const Precise* operands,
                           std::uint32_t status, UnitId reader) {
    LOCKHIT_ASSERT(reads_surroundings(step));
    const State& state = fight.state;
    const std::uint32_t holder = state.statuses.holder[status];
    const ActionContext context{
        .target = state.units.id(holder), .cast = state.statuses.cast[status], .status = status};
    return read_surroundings(
        step, operands,
        {fight, state.casts[context.cast], context, state.units.position[holder], nullptr, reader});
}

Evaluation run_modifier(const Fight& fight, const Modifier& modifier, const Formula& formula,
                        std::uint32_t status, UnitId reader) {
    return run_formula(formula, [&](const FormulaStep& step, const Precise* operands) {
        const Statuses& statuses = fight.state.statuses;
        const std::uint32_t cast = statuses.cast[status];
        const auto id = static_cast<std::uint16_t>(step.id);
        switch (step.op) {
        case Op::constant:
            return at_level(step.by_level, fight.state.casts.level[cast]);
        case Op::level:
            return Precise::from_int(fight.state.casts.level[cast]);
        case Op::stacks:
            return Precise::from_int(statuses.stacks[status]);
        case Op::charged:
            return fight.seconds_charged(cast);
        case Op::age:
            return fight.seconds_since(statuses.applied_at[status]);
        case Op::status_variable:
            return value_of_variable(fight, id, status);
        case Op::stat:
            return step.who == Who::applier
                       ? stat_of_applier(fight, status, id, reader)
                       : stat_for_modifier(fight, statuses.holder[status], id, reader,
                                           modifier.is_circular ? Modifiers::not_circular : Modifiers::all);
        case Op::stat_at_cast:
            return stat_at_cast(fight, cast, id, step.who);
        case Op::base_stat:
            return base_stat_of(fight, statuses.holder[status], id);
        case Op::has_tag:
            return truth(fight.traits[statuses.holder[status]].tags[id]);
        case Op::stacks_of:
            return Precise::from_int(stacks_on(fight, statuses.holder[status], StatusId{id}));
        default:
            return read_around_holder(fight, step, operands, status, reader);
        }
    });
}

Change change_by(const Fight& fight, const Modifier& modifier, std::uint32_t status, UnitId reader) {
    Change change = change_of(modifier, [&](const Formula& formula) {
        const auto [value, failed] = run_modifier(fight, modifier, formula, status, reader);
        return failed && fight.has(Feature::formula_failures) ? std::nullopt : std::optional{value};
    });
    if (change.multiply && fight.has(Feature::stat_ranges)) {
        change.multiply = std::max(*change.multiply, Precise{});
    }
    return change;
}

bool modifies(const Status& status, std::uint16_t stat) {
    return std::any_of(status.modifiers.begin(), status.modifiers.end(),
                       [stat](const Modifier& modifier) { return modifier.stat == stat; });
}

Precise modified_stat(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader,
                      Modifiers which) {
    const Precise base = base_stat_of(fight, unit, stat);
    std::vector<Change>& changes = fight.changes;
    const std::size_t first = changes.size();
    for (const std::uint32_t row :
         statuses_on(fight, unit, [stat](const Status& status) { return modifies(status, stat); })) {
        for (const Modifier& modifier : fight.status_type(row).modifiers) {
            if (modifier.stat == stat && !is_blocked_passive(fight, row) &&
                (which == Modifiers::all ||
                 !(which == Modifiers::plain ? modifier.reads_stats : modifier.is_circular))) {
                changes.push_back(change_by(fight, modifier, row, reader));
            }
        }
    }
    if (changes.size() == first) {
        return base;
    }
    keep_strongest(changes, first, base);
    // Sums that saturate depend on their order, and combat_version 1 starts these two from the base and
    // from 1.
    Change sum{.add = base, .percent = Precise::from_int(1)};
    for (std::size_t each = first; each < changes.size(); ++each) {
        add_change(sum, changes[each]);
    }
    changes.resize(first);
    sum.percent = std::max(sum.percent, Precise{}) - Precise::from_int(1);
    return changed({}, sum);
}

/// With many statuses, a stat that nothing but a change of traits can change is worked out once.
Precise present_stat(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader) {
    StatusLists& lists = fight.status_lists;
    if (!lists.is_long(unit) || !fight.scratch.stale_traits.empty()) {
        return modified_stat(fight, unit, stat, reader);
    }
    if (const std::optional<Precise> known = lists.recall(unit, stat)) {
        LOCKHIT_ASSERT(*known == modified_stat(fight, unit, stat, reader));
        return *known;
    }
    const Precise value = modified_stat(fight, unit, stat, reader);
    const auto varies = [stat](const Status& status) {
        return status.has_changing_modifiers && modifies(status, stat);
    };
    for (const std::uint32_t row : statuses_on(fight, unit, varies)) {
        if (varies(fight.status_type(row))) {
            return value;
        }
    }
    lists.remember(unit, stat, value);
    return value;
}

bool differs_from_type(const State& state, std::uint32_t unit) {
    return state.gained.first_of(unit) != no_row || state.own_stats.first_of(unit) != no_row;
}

void derive_vision(const Fight& fight, std::uint32_t unit, Traits& traits) {
    const UnitType& type = fight.unit_type(unit);
    for (const auto& [range, stat] :
         {std::pair{&traits.sight, type.sight_stat}, std::pair{&traits.detection, type.detection_stat}}) {
        *range = stat == no_entry
                     ? Fixed{}
                     : Traits::vision_range(modified_stat(fight, unit, stat, fight.state.units.id(unit)));
    }
    for_each_status(fight, unit, [&](std::uint32_t row) {
        traits.is_stealthy = traits.is_stealthy || fight.status_type(row).stealth;
        traits.is_revealed = traits.is_revealed || fight.status_type(row).revealed;
    });
}

/// Moves the status's holder on to the shared traits that this one leads to. Null if there are none.
[[gnu::always_inline]] inline Traits* step_by(Fight& fight, std::uint32_t row) {
    const Statuses& statuses = fight.state.statuses;
    const Status& type = fight.status_type(row);
    if (type.differs_by_holder) {
        return fight.traits.give_up(statuses.holder[row]);
    }
    const std::uint64_t strength = std::uint64_t{statuses.stacks[row]} << 32 |
                                   std::uint32_t{fight.state.casts.level[statuses.cast[row]]} << 8;
    // With no branch, since the types of neighbouring rows follow no pattern.
    const std::uint64_t status = strength * (type.modifiers.empty() ? 0U : 1U) |
                                 std::uint32_t{number_of(statuses.type[row])} << 16 |
                                 (statuses.shield[row] > Amount{} ? 1U : 0U);
    return fight.traits.step(statuses.holder[row], status);
}

/// A unit that is forced casts nothing but its attack, and that only if it is forced to.
void derive_autocasts(const Fight& fight, std::uint32_t unit, Traits& traits) {
    traits.autocast_slots = 0;
    for (std::uint8_t slot = 0; slot < slots_of(fight, unit); ++slot) {
        const Skill& skill = fight.skill(content_of(fight, unit, slot).skill);
        traits.autocast_slots |= skill.autocast ? 1U << slot : 0;
        traits.has_charges = traits.has_charges || may_be_several(skill.charges);
    }
    if (traits.is_forced) {
        const std::optional<std::uint8_t> attack = attack_slot(fight, unit);
        traits.autocast_slots =
            attack && fight.status_type(forcing_status(fight, unit)).forces == Force::attack ? 1U << *attack
                                                                                             : 0;
    }
}

} // namespace

Precise base_stat_of(const Fight& fight, std::uint32_t unit, std::uint16_t stat) {
    const std::uint32_t row = fight.state.own_stats.of_stat(unit, stat);
    return row != no_row ? fight.state.own_stats.value[row]
                         : fight.unit_type(unit).base_stat(stat, fight.state.units.level[unit]);
}

Precise stat_of(const Fight& fight, std::uint32_t unit, std::uint16_t stat, UnitId reader) {
    const Traits& traits = fight.traits[unit];
    return read_stat(
        fight, unit, stat, reader, [&traits](Stat most) { return traits[most]; },
        [&](std::uint16_t other) {
            return other < settable_stat_count ? traits.stats[other]
                                               : present_stat(fight, unit, other, reader);
        });
}

Amount shield_on(const Fight& fight, std::uint32_t unit) {
    if (fight.status_lists.is_long(unit)) {
        return fight.status_lists.shield_in_long(unit);
    }
    Amount total;
    for (const std::uint32_t row : shields_on(fight, unit)) {
        total += fight.state.statuses.shield[row];
    }
    return total;
}

std::int64_t stacks_on(const Fight& fight, std::uint32_t unit, StatusId type, std::optional<UnitId> applier) {
    if (!applier && fight.status_lists.is_long(unit)) {
        return fight.status_lists.stacks_in_long(unit, type);
    }
    std::int64_t total = 0;
    for (const std::uint32_t row : statuses_on(fight, unit, type, applier)) {
        total += fight.state.statuses.type[row] == type && (!applier || fight.applier_of(row) == *applier)
                     ? fight.state.statuses.stacks[row]
                     : 0;
    }
    return total;
}

std::uint32_t forcing_status(const Fight& fight, std::uint32_t unit) {
    std::uint32_t last = no_row;
    const auto cast_at = [&fight](std::uint32_t row) {
        return fight.state.casts.release_at.tick[fight.state.statuses.cast[row]];
    };
    for_each_status(fight, unit, [&](std::uint32_t row) {
        last =
            fight.status_type(row).forces && (last == no_row || cast_at(row) >= cast_at(last)) ? row : last;
    });
    return last;
}

void derive_traits(Fight& fight, std::uint32_t unit) {
    fight.traits.share(fight.state.units, unit);
    Traits* shared = nullptr;
    if (!differs_from_type(fight.state, unit)) {
        for_each_status(fight, unit, [&](std::uint32_t row) { shared = step_by(fight, row); });
        if (fight.traits[unit].is_derived) {
            return;
        }
        fight.traits.share(fight.state.units, unit);
    }
    Traits& traits = fight.traits.own(unit);
    std::array<bool, settable_stat_count> is_modified{};
    is_modified.fill(fight.state.own_stats.first_of(unit) != no_row);
    traits.changes_skills = fight.state.gained.first_of(unit) != no_row;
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
        traits.triggers |= status.trigger_bits;
        traits.adjusts = traits.adjusts || !status.outgoing.empty() || !status.incoming.empty();
        traits.changes_skills = traits.changes_skills || status.changes_skills();
        traits.is_untargetable = traits.is_untargetable || status.untargetable || status.banished;
        traits.is_banished = traits.is_banished || status.banished;
        traits.is_invulnerable = traits.is_invulnerable || status.invulnerable;
        traits.blocks_skills = traits.blocks_skills || !status.blocks_skills.names.empty();
        traits.is_immovable = traits.is_immovable || status.immovable;
        traits.is_forced = traits.is_forced || status.forces;
        traits.is_live = traits.is_live || status.is_live;
    });
    for (std::uint16_t stat = 0; stat < settable_stat_count; ++stat) {
        if (is_modified[stat]) {
            traits.set(stat, modified_stat(fight, unit, stat, fight.state.units.id(unit)));
        }
    }
    if (fight.viewers) {
        derive_vision(fight, unit, traits);
    }
    if (traits.changes_skills || traits.is_forced) {
        derive_autocasts(fight, unit, traits);
    }
    traits.summarise();
    if (shared != nullptr) {
        *shared = traits;
        fight.traits.share(unit, *shared);
    }
}

void note_failed_modifiers(const Fight& fight, std::uint32_t unit) {
    if (!fight.has(Feature::formula_failures)) {
        return;
    }
    for_each_status(fight, unit, [&](std::uint32_t row) {
        for (const Modifier& modifier : fight.status_type(row).modifiers) {
            for (const Value* const value : modifier.formulas()) {
                if (value->steps.size() > 1 &&
                    run_modifier(fight, modifier, *value, row, fight.state.units.id(unit)).failed) {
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
    std::vector<std::uint32_t>& underived = fight.scratch.own_rows;
    underived.clear();
    for (std::uint32_t row = 0, rows = statuses.size(); row < rows; ++row) {
        if (statuses.stacks[row] != 0) {
            if (const Traits* const shared = step_by(fight, row); shared == nullptr || !shared->is_derived) {
                underived.push_back(statuses.holder[row]);
            }
        }
    }
    // A modifier may read another unit, so all have their type's traits before any is derived.
    std::erase_if(underived, [&fight](std::uint32_t unit) {
        const bool is_derived = fight.traits[unit].is_derived;
        if (!is_derived) {
            fight.traits.share(fight.state.units, unit);
        }
        return is_derived;
    });
    for (const std::uint32_t unit : underived) {
        derive_traits(fight, unit);
    }
    for (const UnitRows* const changes :
         std::array<const UnitRows*, 2>{&fight.state.gained, &fight.state.own_stats}) {
        for (std::uint32_t row = 0; row < changes->size(); ++row) {
            if (const std::uint32_t unit = changes->unit[row];
                unit != no_row && changes->first_of(unit) == row) {
                derive_traits(fight, unit);
            }
        }
    }
}

} // namespace lockhit::detail
