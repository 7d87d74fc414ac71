#include "combat/systems/formulas/surroundings.hpp"

#include "combat/systems/formulas/arithmetic.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/targeting/unit_index.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

/// Whether one unit has the other within a full width of so many degrees ahead.
bool faces(const Scope& scope, UnitId looker, Precise degrees) {
    const Units& units = scope.fight.state.units;

    const UnitId other = looker == scope.context.target ? scope.cast.caster : scope.context.target;
    if (!units.exists(other)) {
        return false;
    }
    const Angle heading = Angle::from_raw(
        static_cast<std::uint32_t>(turn_value(scope.fight, {Op::facing}, looker, scope.reader).round()));
    const Vec2 offset = units.position[other.index] - units.position[looker.index];
    const Arc aside = offset == Vec2{} ? Arc{} : heading.turn_to(atan2(offset.y, offset.x));
    // The last places are a margin for rounding, so that a unit on the very edge counts.
    return std::max(aside, -aside) * 2 <= Arc::from_degrees(degrees.amount()) + Arc::from_raw(4);
}

/// The living units but `self` whose bodies come within the radius of a point, as a team regards them.
std::int64_t count_near(const FormulaStep& step, Precise within, Vec2 centre, Team team, std::uint32_t self,
                        const Fight& fight) {
    const Fixed radius{std::clamp(within.amount(), Amount{}, Amount{max_body_radius})};
    const Relation wanted =
        step.op == Op::allies_near || step.op == Op::allies_at_point || step.op == Op::allies_here
            ? Relation::ally
            : Relation::enemy;
    living_units(fight).find_contacts({centre, centre, radius}, fight.counted_units);
    GameCalls::spend(fight, count_of(fight.counted_units));
    return std::count_if(fight.counted_units.begin(), fight.counted_units.end(), [&](const Contact& contact) {
        const auto other = static_cast<std::uint32_t>(contact.id);
        return other != self && in_range(centre, radius, fight.body(other)) &&
               (step.name.empty() || fight.traits[other].tags[step.id]) &&
               GameCalls::relation(fight, team, fight.state.units.team[other]) == wanted;
    });
}

bool is_so(Fact fact, UnitId unit, const Scope& scope) {
    const Fight& fight = scope.fight;
    const Units& units = fight.state.units;
    switch (fact) {
    case Fact::summon:
        return units.owner[unit.index] == scope.cast.caster;
    case Fact::alive:
        return units.is_alive(unit);
    case Fact::casting:
        return turn_value(fight, {Op::is, number_of(fact)}, unit, scope.reader) != Precise{};
    default:
        return unit != scope.cast.caster &&
               GameCalls::relation(fight, scope.cast.team, units.team[unit.index]) ==
                   (fact == Fact::ally ? Relation::ally : Relation::enemy);
    }
}

} // namespace

Precise read_surroundings(const FormulaStep& step, const Precise* operands, const Scope& scope) {
    const Fight& fight = scope.fight;
    const Units& units = fight.state.units;
    if (step.op == Op::enemies_at_point || step.op == Op::allies_at_point) {
        return Precise::from_int(
            count_near(step, operands[0], scope.cast.point, scope.cast.team, no_row, fight));
    }
    if (step.op == Op::enemies_here || step.op == Op::allies_here) {
        return Precise::from_int(count_near(step, operands[0], scope.from, scope.cast.team, no_row, fight));
    }
    const UnitId unit = unit_named(step.who, scope);
    if (!units.exists(unit)) {
        return {};
    }
    switch (step.op) {
    case Op::facing:
        return truth(faces(scope, unit, operands[0]));
    case Op::distance_to:
        return distance(scope.from, units.position[unit.index]);
    case Op::is: {
        const std::optional<Who> other = step.other();
        return truth(other ? unit == unit_named(*other, scope)
                           : is_so(static_cast<Fact>(step.id), unit, scope));
    }
    default:
        return Precise::from_int(count_near(step, operands[0], units.position[unit.index],
                                            units.team[unit.index], unit.index, fight));
    }
}

} // namespace lockhit::detail
