#include "combat/systems/orders/engagement.hpp"

#include "combat/systems/movement.hpp"
#include "combat/systems/orders/pursuit.hpp"
#include "combat/systems/orders/targets.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

bool may_chase(const Fight& fight, std::uint32_t row) {
    return fight.state.orders.kind[row] == OrderKind::attack_move &&
           can_move(fight, fight.state.orders.unit[row]);
}

void take_target(Fight& fight, std::uint32_t row, const Candidate& target) {
    Orders& orders = fight.state.orders;
    if (orders.target[row] == no_unit && orders.motive[row] <= Motive::march) {
        orders.post.set(row, fight.state.units.position[target.chooser]);
    }
    orders.target.set(row, fight.state.units.id(target.unit));
    orders.rank[row] = target.rank;
    orders.walk_end[row] = WalkEnd::none;
}

void drop_target(Orders& orders, std::uint32_t row) {
    orders.target.set(row, no_unit);
    orders.walk_end[row] = WalkEnd::none;
}

bool look_for_target(Fight& fight, std::uint32_t row, bool chases) {
    const Orders& orders = fight.state.orders;
    const std::uint32_t unit = orders.unit[row];
    // One that was told to hold fights whatever it can reach.
    const Amount notice =
        orders.motive[row] == Motive::ordered && !chases ? Amount::max() : notice_of(fight, unit);
    const std::optional<Candidate> target = find_target(fight, unit, notice, chases);
    if (target && fight.state.units.id(target->unit) != orders.target[row]) {
        take_target(fight, row, *target);
    }
    return target.has_value();
}

/// One that others keep from its target takes any that it can strike instead.
void reconsider(Fight& fight, std::uint32_t row) {
    const Orders& orders = fight.state.orders;
    const Units& units = fight.state.units;
    const std::uint32_t unit = orders.unit[row];
    const Behaviour& behaviour = fight.unit_type(unit).behaviour;
    const bool was_called =
        orders.rank[row] < behaviour.attacks.size() && behaviour.attacks[orders.rank[row]].answers_calls();
    const bool is_held_up = orders.walk_end[row] != WalkEnd::none ||
                            (fight.traits[unit].is_solid && units.gait[unit] != Gait::standing &&
                             units.route.wasted[unit] > Amount{fight.traits[unit].radius} * 4);
    if (is_held_up || (!behaviour.keeps_target && !was_called)) {
        look_for_target(fight, row, !is_held_up && may_chase(fight, row));
    }
}

/// A unit that was sent somewhere has no post to go back to, unless its type has a leash.
bool is_leashed(const Fight& fight, std::uint32_t row) {
    const Orders& orders = fight.state.orders;
    return orders.motive[row] != Motive::ordered ||
           fight.unit_type(orders.unit[row]).behaviour.leash != Fixed{};
}

/// One on a leash has come too far from its post. Any other has fallen too far behind its target.
bool has_chased_enough(const Fight& fight, std::uint32_t row) {
    const Orders& orders = fight.state.orders;
    const std::uint32_t unit = orders.unit[row];
    const Fixed leash = fight.unit_type(unit).behaviour.leash;
    const Amount most = leash != Fixed{} ? leash : notice_of(fight, unit) * 2;
    const Vec2 at = fight.state.units.position[unit];
    const UnitId target = orders.target[row];
    return is_leashed(fight, row)
               ? !in_range(orders.post[row], most, {at})
               : fight.state.units.is_alive(target) && !in_range(at, most, fight.body(target.index));
}

/// False once it is back.
bool walk_back(Fight& fight, std::uint32_t row) {
    Orders& orders = fight.state.orders;
    const std::uint32_t unit = orders.unit[row];
    if (walk_to(fight, row, orders.post[row]) == WalkEnd::none) {
        return true;
    }
    orders.stage[row] = Progression::begun;
    if (orders.motive[row] == Motive::guard) {
        // Its post is where its order leads, so that is done too.
        orders.walk_end[row] = WalkEnd::arrived;
    } else {
        run_own_actions(fight, unit, fight.unit_type(unit).behaviour.on_return);
    }
    return false;
}

bool give_up(Fight& fight, std::uint32_t row) {
    const std::uint32_t unit = fight.state.orders.unit[row];
    drop_target(fight.state.orders, row);
    fight.state.orders.stage[row] = Progression::returning;
    if (const std::uint32_t cast = fight.state.units.cast[unit];
        cast != no_row && fight.state.casts.automatic[cast]) {
        interrupt(fight, unit);
    }
    run_own_actions(fight, unit, fight.unit_type(unit).behaviour.on_leash);
    return walk_back(fight, row);
}

/// False if the target is lost, and the unit is free to look for another.
bool keep_attacking(Fight& fight, std::uint32_t row) {
    const bool chases = may_chase(fight, row);
    const Refusal too_far = is_leashed(fight, row) ? Refusal::unreachable : Refusal::out_of_range;
    const Refusal refusal =
        chases && has_chased_enough(fight, row) ? too_far : press_attack(fight, row, chases);
    if (refusal == Refusal::unreachable) {
        return give_up(fight, row);
    }
    if (refusal != Refusal::none) {
        drop_target(fight.state.orders, row);
    }
    return refusal == Refusal::none;
}

/// Whether it is doing nothing that matters more.
bool would_turn_on(const Fight& fight, const Candidate& offender) {
    const Orders& orders = fight.state.orders;
    const std::uint32_t unit = offender.chooser;
    const std::uint32_t row = orders.first_of(unit);
    const std::optional<std::uint8_t> slot =
        offender.rank < rank_to_beat(fight, unit) ? attack_slot(fight, unit) : std::nullopt;
    if (!slot) {
        return false;
    }
    const Cast attack = cast_from(fight, unit, *slot);
    return check_target(fight, attack, fight.state.units.id(offender.unit)) == Refusal::none &&
           ((row == no_row ? can_move(fight, unit) : may_chase(fight, row)) ||
            can_strike(fight, attack, offender.unit));
}

} // namespace

std::uint32_t add_own_order(Fight& fight, std::uint32_t unit, Motive motive, Vec2 point) {
    Orders& orders = fight.state.orders;
    const std::uint32_t row = orders.append(unit);
    orders.kind[row] = can_move(fight, unit) ? OrderKind::attack_move : OrderKind::hold;
    orders.motive[row] = motive;
    orders.stage[row] = Progression::begun;
    orders.point.set(row, point);
    orders.post.set(row, point);
    return row;
}

void defend_post(Fight& fight, const Candidate& target) {
    const Units& units = fight.state.units;
    const std::uint32_t unit = target.chooser;
    // A unit comes back only to about where it stood, and its post must not creep with each fight.
    const bool is_at_home =
        distance(units.position[unit], units.home[unit]) <= following_distance(fight, unit) * 2;
    const bool escorts = fight.unit_type(unit).behaviour.escorts && units.is_alive(units.owner[unit]);
    take_target(fight,
                add_own_order(fight, unit, escorts ? Motive::escort : Motive::guard,
                              is_at_home ? units.home[unit] : units.position[unit]),
                target);
}

bool fight_on_the_way(Fight& fight, std::uint32_t row) {
    const Orders& orders = fight.state.orders;
    if (orders.stage[row] == Progression::returning) {
        return walk_back(fight, row);
    }
    const bool had_target = orders.target[row] != no_unit;
    if (had_target && is_time_to_look(fight)) {
        reconsider(fight, row);
    }
    if (had_target && keep_attacking(fight, row)) {
        return true;
    }
    const bool looks = orders.motive[row] == Motive::ordered ||
                       ((had_target || is_time_to_look(fight)) &&
                        fight.unit_type(orders.unit[row]).behaviour.acts_by_itself());
    return looks && look_for_target(fight, row, may_chase(fight, row)) && keep_attacking(fight, row);
}

void run_own_actions(Fight& fight, std::uint32_t unit, const std::vector<Action>& actions) {
    const UnitId id = fight.state.units.id(unit);
    for (const Action& action : actions) {
        start_in_own_cast(fight, action,
                          {.caster = id, .target = id, .level = fight.state.units.level[unit]});
    }
}

void answer_calls_for_help(Fight& fight) {
    list_offenders(fight);
    // A unit's best comes first, and once it has turned on that one it turns on no worse.
    for (const Candidate& offender : fight.scratch.candidates) {
        if (!would_turn_on(fight, offender)) {
            continue;
        }
        if (const std::uint32_t row = fight.state.orders.first_of(offender.chooser); row != no_row) {
            take_target(fight, row, offender);
        } else {
            defend_post(fight, offender);
        }
    }
}

} // namespace lockhit::detail
