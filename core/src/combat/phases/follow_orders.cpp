#include "combat/orders/orders.hpp"
#include "combat/phases/phases.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/orders/engagement.hpp"
#include "combat/systems/orders/marches.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/orders/targets.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

bool is_idle(const Fight& fight, std::uint32_t unit) {
    const Units& units = fight.state.units;
    return units.life[unit] == Life::alive && fight.state.orders.first_of(unit) == no_row &&
           !has_move_order(units, unit) && !fight.traits[unit].is_forced;
}

bool has_strayed(const Fight& fight, std::uint32_t unit) {
    const Units& units = fight.state.units;
    const UnitId owner = units.owner[unit];
    return fight.unit_type(unit).behaviour.escorts && units.is_alive(owner) &&
           !in_range(units.position[unit], following_distance(fight, unit) * 2, fight.body(owner.index));
}

void take_initiative(Fight& fight, std::uint32_t unit) {
    const Behaviour& behaviour = fight.unit_type(unit).behaviour;
    const bool moves = can_move(fight, unit);
    if (const std::optional<Vec2> point = moves ? next_point_of(fight, unit) : std::nullopt) {
        add_own_order(fight, unit, Motive::march, *point);
    } else if (moves && has_strayed(fight, unit)) {
        add_own_order(fight, unit, Motive::escort, fight.state.units.position[unit]);
    } else if (const auto target = behaviour.acts_by_itself()
                                       ? find_target(fight, unit, behaviour.notice, moves)
                                       : std::nullopt) {
        defend_post(fight, *target);
    }
}

} // namespace

void follow_orders(Fight& fight) {
    ++fight.scratch.round_of_looking;
    if ((fight.has(Feature::behaviours) || fight.has(Feature::marches)) && is_time_to_look(fight)) {
        for (std::uint32_t unit = 0; unit < fight.state.units.size(); ++unit) {
            if (is_idle(fight, unit)) {
                take_initiative(fight, unit);
            }
        }
    }
    // A unit's later orders are in later rows, so the next begins in the tick that one ends in.
    const Orders& orders = fight.state.orders;
    for (std::uint32_t row = 0; row < orders.size(); ++row) {
        if (const std::uint32_t unit = orders.unit[row]; unit != no_row && orders.first_of(unit) == row &&
                                                         !fight.traits[unit].is_forced &&
                                                         GameCalls::spend(fight, work_of_a_step)) {
            begin_turn(fight, fight.state.units.id(unit));
            advance_order(fight, row);
        }
    }
    end_turns(fight);
}

} // namespace lockhit::detail
