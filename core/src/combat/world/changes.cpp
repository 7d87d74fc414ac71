#include "lockhit/combat/world.hpp"

#include "base/propagate.hpp"
#include "combat/orders/orders.hpp"
#include "combat/phases/phases.hpp"
#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/carriers/carriers.hpp"
#include "combat/systems/endings.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/growth.hpp"
#include "combat/systems/skills/passives.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "combat/systems/units.hpp"
#include "combat/systems/variables.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"
#include "state/claims.hpp"

// The calls by which a game changes its world.
namespace lockhit {
namespace {

using detail::Fight;
using detail::Moment;

constexpr int max_level = 255;

Result<void> check_level(int level, int least) {
    if (level < least || level > max_level) {
        return Error{"level " + std::to_string(level) + " is outside " + std::to_string(least) + " to " +
                     std::to_string(max_level)};
    }
    return {};
}

Result<void> check_place(const detail::Rules& rules, Vec2 point, const char* name) {
    if (const Result<void> placed = check(Body{point}); !placed) {
        return placed.error().at(name);
    }
    return rules.built_map.is_free({point, {}})
               ? Result<void>{}
               : Error{name + (' ' + to_string(point)) + " is inside a wall"};
}

Result<void> check_def(const detail::Rules& rules, const UnitDef& def) {
    if (detail::number_of(def.type) >= rules.units.size()) {
        return Error{def.type == UnitTypeId::none ? "the unit has no type: was its name found in the rules?"
                                                  : "the unit's type is not one of this ruleset's"};
    }
    LOCKHIT_RETURN_IF_ERROR(check_place(rules, def.position, "the unit's position"));
    if (const Result<void> placed = check(Body{def.patrol.value_or(def.position)}); !placed) {
        return placed.error().at("the unit's patrol");
    }
    if (def.route != RouteId::none && (detail::number_of(def.route) >= rules.routes.size() || def.patrol)) {
        return Error{def.patrol ? "a unit has either a patrol or a route"
                                : "the unit's route is not one of this ruleset's"};
    }
    return check_level(def.level, 1);
}

Result<void> check_moment(const Fight& fight) {
    if (fight.moment == Moment::between_ticks && detail::is_claimed(*fight.world)) {
        return Error{
            "a recorder, a server or a client has the world, so a change between ticks would be a desync: "
            "make it from on_command or end_tick"};
    }
    return {};
}

/// Call after each change by the game. Between ticks, nothing may be carried into the next one but as state.
void settle(Fight& fight, bool may_change_modifiers = true) {
    if (fight.moment == Moment::between_ticks) {
        detail::update_traits(fight);
        detail::end_used_up(fight);
        if (may_change_modifiers) {
            detail::follow_live_modifiers(fight);
        }
        detail::delay_queued(fight);
        fight.turned_away = {};
    }
}

Result<void> check_unit(const Fight& fight, UnitId id) {
    LOCKHIT_RETURN_IF_ERROR(check_moment(fight));
    return fight.state.units.exists(id) ? Result<void>{} : Error{"the unit's id is stale"};
}

/// For a change that takes a table which earlier versions lack.
Result<void> check_version(const Fight& fight) {
    if (!fight.has(detail::Feature::unit_changes)) {
        return Error{"this needs rules of version " +
                         std::to_string(detail::first_version_with(detail::Feature::unit_changes)) +
                         " or later",
                     ErrorCode::unsupported};
    }
    return {};
}

Result<void> check_slot(const Fight& fight, UnitId id, std::uint8_t slot) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(fight, id));
    if (detail::own_content(fight, id.index, slot).skill == SkillId::none) {
        return Error{"the unit has no skill in slot " + std::to_string(slot)};
    }
    return {};
}

/// The same as `settle`, after a change to what a unit's traits follow from.
Result<void> settle_traits(Fight& fight) {
    detail::update_traits(fight);
    settle(fight);
    return {};
}

/// Nothing outside `on_command`.
std::optional<EventKey> take_command_key(Fight& fight) {
    const std::optional<EventKey> key = fight.command_key;
    if (fight.command_key) {
        fight.command_key->ordinal = detail::derive(fight.command_key->ordinal, 5);
    }
    return key;
}

} // namespace

Result<UnitId> World::spawn(const UnitDef& def) {
    LOCKHIT_RETURN_IF_ERROR(check_moment(*fight_));
    LOCKHIT_RETURN_IF_ERROR(check_def(fight_->rules, def));
    const std::optional<UnitId> id = detail::add_unit(*fight_, def);
    if (fight_->ground && fight_->moment == Moment::between_ticks) {
        // So that the next tick moves it out from under any obstacle.
        fight_->state.known_obstacles = 0;
    }
    settle(*fight_, fight_->rules.has_watchful_modifiers);
    if (!id) {
        return Error{"the world holds at most " + std::to_string(fight_->state.capacities.units) + " units",
                     ErrorCode::full};
    }
    return *id;
}

Result<void> World::set_skill_level(UnitId id, std::uint8_t slot, int level) {
    LOCKHIT_RETURN_IF_ERROR(check_slot(*fight_, id, slot));
    LOCKHIT_RETURN_IF_ERROR(check_level(level, 0));
    detail::set_level(*fight_, id.index, slot, static_cast<std::uint8_t>(level));
    if (fight_->has(detail::Feature::tied_passives)) {
        detail::update_traits(*fight_);
    }
    settle(*fight_);
    return {};
}

Result<void> World::set_level(UnitId id, int level) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    LOCKHIT_RETURN_IF_ERROR(check_level(level, 1));
    detail::set_unit_level(*fight_, id.index, static_cast<std::uint8_t>(level));
    return settle_traits(*fight_);
}

Result<void> World::set_team(UnitId id, Team team) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    detail::change_team(*fight_, id.index, team);
    return settle_traits(*fight_);
}

Result<void> World::set_seat(UnitId id, Seat seat) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    fight_->state.units.seat[id.index] = seat;
    return {};
}

Result<void> World::set_heading(UnitId id, Angle heading) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    fight_->state.units.heading[id.index] = heading;
    settle(*fight_, fight_->rules.has_watchful_modifiers);
    return {};
}

Result<void> World::set_base_stat(UnitId id, std::string_view name, std::optional<Amount> value) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    LOCKHIT_RETURN_IF_ERROR(check_version(*fight_));
    const detail::Rules& rules = fight_->rules;
    const std::uint16_t stat = rules.find(detail::NameKind::stat, name);
    if (stat == detail::no_entry) {
        return Error{"the rules have no stat " + in_quotes(name)};
    }
    if ((stat >= detail::settable_stat_count && stat < detail::built_in_stats.size()) ||
        stat == rules.level_stat || rules.variable_of_stat[stat] != detail::no_entry) {
        return Error{in_quotes(name) +
                     " has no base (see max_health, max_resource, set_level and set_variable)"};
    }
    if (value && fight_->unit_type(id.index).obstacle && stat == detail::number_of(detail::Stat::speed)) {
        return Error{"an obstacle cannot move"};
    }
    detail::OwnStats& own = fight_->state.own_stats;
    std::uint32_t row = own.of_stat(id.index, stat);
    if (value) {
        row = row != detail::no_row ? row : own.append(id.index);
        own.stat[row] = rules.stored_number_of(stat);
        own.value[row] = *value;
    } else if (row != detail::no_row) {
        own.end(row);
    }
    fight_->scratch.stale_traits.push_back(id.index);
    return settle_traits(*fight_);
}

Result<void> World::set_variable(UnitId id, std::string_view name, Amount value) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    const detail::Rules& rules = fight_->rules;
    const std::uint16_t variable = rules.find(detail::NameKind::variable, name);
    if (variable == detail::no_entry || rules.variables[variable].of != detail::VariableOf::unit) {
        return Error{"the rules give units no variable " + in_quotes(name)};
    }
    const bool is_set = detail::set_variable(*fight_, variable, id.index, value);
    if (is_set && rules.variables[variable].levels.given()) {
        detail::follow_experience(*fight_, rules.variables[variable], id.index, value);
    }
    const Result<void> settled = settle_traits(*fight_);
    return is_set ? settled : Error{"the pool of memories is full", ErrorCode::full};
}

Result<void> World::set_respawn_point(UnitId id, Vec2 point) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    LOCKHIT_RETURN_IF_ERROR(check_place(fight_->rules, point, "the respawn point"));
    detail::Units& units = fight_->state.units;
    if (units.patrol[id.index] == units.home[id.index]) {
        units.patrol.set(id.index, point);
    }
    units.home.set(id.index, point);
    return {};
}

Result<std::uint8_t> World::grant_skill(UnitId id, SkillId skill, int level) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    LOCKHIT_RETURN_IF_ERROR(check_version(*fight_));
    LOCKHIT_RETURN_IF_ERROR(check_level(level, 1));
    if (detail::number_of(skill) >= fight_->rules.skills.size()) {
        return Error{"the skill is not one of this ruleset's"};
    }
    if (detail::free_slot(*fight_, id.index) == detail::max_skill_slots) {
        return Error{"all 32 of the unit's slots hold a skill", ErrorCode::full};
    }
    const std::uint8_t slot = detail::gain_skill(*fight_, id.index, {skill, static_cast<std::uint8_t>(level)},
                                                 take_command_key(*fight_));
    detail::drop_casts_of(*fight_, id.index, slot);
    LOCKHIT_RETURN_IF_ERROR(settle_traits(*fight_));
    return slot;
}

Result<void> World::remove_skill(UnitId id, std::uint8_t slot) {
    LOCKHIT_RETURN_IF_ERROR(check_slot(*fight_, id, slot));
    detail::lose_skill(*fight_, id.index, slot, take_command_key(*fight_));
    return settle_traits(*fight_);
}

Result<void> World::remove(UnitId id) {
    LOCKHIT_RETURN_IF_ERROR(check_unit(*fight_, id));
    detail::end_unit(*fight_, id.index);
    settle(*fight_);
    if (fight_->moment == Moment::between_ticks) {
        detail::erase_ended_rows(*fight_);
    }
    return {};
}

Result<void> World::remove_carrier(std::uint64_t id) {
    LOCKHIT_RETURN_IF_ERROR(check_moment(*fight_));
    const detail::Carriers& carriers = fight_->state.carriers;
    for (const std::uint32_t row : fight_->lookups.carriers_with(id)) {
        if (carriers.id[row] == id && !carriers.ended[row]) {
            detail::end_carrier(*fight_, row);
            settle(*fight_);
            return {};
        }
    }
    return Error{"no carrier has the id " + std::to_string(id)};
}

Result<void> World::end_match(std::optional<Team> winner) {
    LOCKHIT_RETURN_IF_ERROR(check_moment(*fight_));
    LOCKHIT_RETURN_IF_ERROR(check_version(*fight_));
    const bool had_ended = match_end().has_value();
    detail::end_match(*fight_, winner);
    if (!had_ended && fight_->moment == Moment::between_ticks) {
        detail::report_ending(*fight_);
    }
    return {};
}

Result<void> World::run(std::string_view action, const HookCall& call) {
    Fight& fight = *fight_;
    LOCKHIT_RETURN_IF_ERROR(check_moment(fight));
    const std::uint16_t entry = fight.rules.find(detail::NameKind::action, action);
    if (entry == detail::no_entry) {
        return Error{"there is no action " + in_quotes(action)};
    }
    if (!fight.state.units.exists(call.caster)) {
        return Error{"an action needs a caster that exists"};
    }
    const bool has_skill = detail::number_of(call.skill) < fight.rules.skills.size();
    if (fight.has(detail::Feature::runs_with_no_skill) ? !has_skill && call.skill != SkillId::none
                                                       : !has_skill || fight.rules.skill_slots == 0) {
        return Error{"the action needs a skill of this ruleset's to count as"};
    }
    LOCKHIT_RETURN_IF_ERROR(check_level(call.level, 1));
    const bool started =
        detail::start_in_own_cast(fight, fight.rules.actions[entry], call, take_command_key(fight));
    settle(fight);
    return started ? Result<void>{} : Error{"the pool of casts is full", ErrorCode::full};
}

Refusal World::give(const Order& order) {
    if (!check_moment(*fight_)) {
        return Refusal::between_ticks;
    }
    if (fight_->command_key) {
        // An order for one of the game's own commands takes its turn among the other orders.
        detail::begin_turn(*fight_, order.unit);
    }
    const Refusal refusal = detail::obey(*fight_, order, take_command_key(*fight_));
    settle(*fight_);
    return refusal;
}

Result<void> World::place(UnitId id, Vec2 position, MoveKind kind) {
    if (fight_->moment != Moment::game_moving) {
        return Error{"a unit can be placed only from move_units"};
    }
    if (!fight_->state.units.is_alive(id)) {
        return Error{"the unit is dead, or its id is stale"};
    }
    detail::Units& units = fight_->state.units;
    const Vec2 to = clamp_to_world(position);
    if (kind == MoveKind::walk && units.cast[id.index] == detail::no_row &&
        fight_->has(detail::Feature::blocked_walks)) {
        units.heading[id.index] = detail::heading_to(units.position[id.index], to, units.heading[id.index]);
    }
    detail::set_position(*fight_, id.index, to, kind);
    return {};
}

Rng& World::rng() {
    return check_moment(*fight_) ? fight_->state.rng : fight_->spare_rng;
}

} // namespace lockhit
