#include "combat/systems/formulas/turns.hpp"

#include "combat/systems/formulas/arithmetic.hpp"
#include "combat/systems/skills/slots.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

std::int64_t count_carriers(const Fight& fight, UnitId caster, CarrierTypeId type) {
    std::int64_t found = 0;
    for (const std::uint32_t row : fight.lookups.carriers_by(caster.index, type)) {
        GameCalls::spend(fight, 1);
        found += fight.is_carrier_of(row, caster, type) ? 1 : 0;
    }
    return found;
}

Precise read_skill(const Fight& fight, Op op, std::uint32_t unit, SkillId skill) {
    const std::uint8_t slot = slot_with(fight, unit, skill);
    if (op == Op::skill_level) {
        return Precise::from_int(content_of(fight, unit, slot).level);
    }
    const Tick over = nearest_tick(cooldown_in(fight, unit, slot, skill).recharged_at);
    return fight.in_seconds(count(over) - count(std::min(over, fight.order_tick())));
}

Precise present_turn_value(const Fight& fight, TurnValue what, UnitId unit) {
    const Units& units = fight.state.units;
    switch (what.op) {
    case Op::stat:
        return shown(fight, units.resource[unit.index], fight.traits[unit.index][Stat::max_resource]);
    case Op::facing:
        return Precise::from_int(units.heading[unit.index].raw());
    case Op::is:
        return truth(units.cast[unit.index] != no_row &&
                     !fight.skill_of_cast(units.cast[unit.index]).is_attack);
    case Op::carriers_of:
        return Precise::from_int(count_carriers(fight, unit, static_cast<CarrierTypeId>(what.id)));
    default:
        return read_skill(fight, what.op, unit.index, static_cast<SkillId>(what.id));
    }
}

/// The unit's place among those who have had a turn, or `no_row`.
std::uint32_t turn_of(const Turns& turns, UnitId unit) {
    const std::uint32_t turn = unit.index < turns.of_unit.size() ? turns.of_unit[unit.index] : no_row;
    return turn < turns.units.size() && turns.units[turn] == unit ? turn : no_row;
}

} // namespace

void keep_turn_values(Fight& fight, UnitId unit) {
    Turns& turns = fight.scratch.turns;
    if (!fight.state.units.exists(unit) || turn_of(turns, unit) != no_row) {
        return;
    }
    turns.of_unit.resize(fight.state.units.size());
    turns.of_unit[unit.index] = count_of(turns.units);
    turns.units.push_back(unit);
    for (const TurnValue what : fight.rules.turn_values) {
        turns.values.push_back(present_turn_value(fight, what, unit));
    }
}

void end_turns(Fight& fight) {
    fight.scratch.turns.units.clear();
    fight.scratch.turns.values.clear();
}

std::optional<Precise> value_before_turn(const Fight& fight, TurnValue what, UnitId unit, UnitId reader) {
    const std::uint32_t turn = unit == reader ? no_row : turn_of(fight.scratch.turns, unit);
    const std::vector<TurnValue>& kept = fight.rules.turn_values;
    const auto found = turn == no_row ? kept.end() : std::find(kept.begin(), kept.end(), what);
    if (found == kept.end()) {
        return std::nullopt;
    }
    return fight.scratch.turns.values[turn * kept.size() + static_cast<std::size_t>(found - kept.begin())];
}

Precise turn_value(const Fight& fight, TurnValue what, UnitId unit, UnitId reader) {
    const std::optional<Precise> before = value_before_turn(fight, what, unit, reader);
    return before ? *before : present_turn_value(fight, what, unit);
}

} // namespace lockhit::detail
