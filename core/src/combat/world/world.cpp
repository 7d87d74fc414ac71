#include "lockhit/combat/world.hpp"

#include "base/propagate.hpp"
#include "combat/orders/orders.hpp"
#include "combat/phases/phases.hpp"
#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/passives.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "combat/systems/units.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"
#include "state/claims.hpp"
#include "state/columns.hpp"
#include <cstring>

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

Result<void> check_def(const detail::Rules& rules, const UnitDef& def) {
    if (detail::number_of(def.type) >= rules.units.size()) {
        return Error{def.type == UnitTypeId::none ? "the unit has no type: was its name found in the rules?"
                                                  : "the unit's type is not one of this ruleset's"};
    }
    if (const Result<void> placed = check(Body{def.position}); !placed) {
        return placed.error().at("the unit's position");
    }
    if (const Result<void> placed = check(Body{def.patrol.value_or(def.position)}); !placed) {
        return placed.error().at("the unit's patrol");
    }
    if (!rules.built_map.is_free({def.position, {}})) {
        return Error{"the unit's position " + to_string(def.position) + " is inside a wall"};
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
void settle(Fight& fight) {
    if (fight.moment == Moment::between_ticks) {
        detail::settle_statuses(fight);
        detail::delay_queued(fight);
        fight.turned_away = {};
    }
}

/// The first word of the object is its table of virtual functions, which tells its class with no RTTI.
/// Engines often compile games without that.
const void* class_of(const World* world) {
    const void* table = nullptr;
    std::memcpy(&table, static_cast<const void*>(world), sizeof table);
    return table;
}

/// A world that was moved from has no fight.
void adopt_fight(Fight* fight, World* world) {
    if (fight != nullptr) {
        fight->world = world;
        fight->game = world;
    }
}

} // namespace

World::World(const Ruleset& rules, const WorldDef& def)
    : WorldOverrides{{def.name,
                      def.behaviour_version,
                      rules.ticks_per_second(),
                      {rules.bytes().begin(), rules.bytes().end()}}},
      fight_{std::make_unique<Fight>(rules, def)} {
    adopt_fight(fight_.get(), this);
    fight_->plain_class = class_of(this);
    detail::SimulationAccess::accept_snapshots_of(*this, fight_->rules.earlier_hashes);
}

World::World(World&& other) noexcept
    : WorldOverrides{static_cast<WorldOverrides&&>(other)}, fight_{std::move(other.fight_)} {
    adopt_fight(fight_.get(), this);
}

World& World::operator=(World&& other) noexcept {
    fight_ = std::move(other.fight_);
    adopt_fight(fight_.get(), this);
    WorldOverrides::operator=(std::move(other));
    return *this;
}

World::~World() = default;

void World::run_tick(std::span<const Command> commands) {
    Fight& fight = *fight_;
    fight.now = tick();
    fight.moment = Moment::in_tick;
    fight.work_done = 0;
    fight.trace = trace();
    fight.state.events.clear();
    fight.area_tests.clear();
    fight.warnings.clear();
    fight.unlisted_events.clear();
    fight.loop_work.total = 0;
    fight.loop_work.runaway.reset();
    const detail::State& state = fight.state;
    for (const std::uint32_t rows : {state.units.size(), state.casts.size(), state.delayed.size(),
                                     state.statuses.size(), state.memories.size()}) {
        spend(rows * detail::work_of_a_step);
    }

    if (fight.ground) {
        detail::update_obstacles(fight);
    }
    detail::apply_commands(fight, commands);
    end_phase("apply_commands");
    detail::move_units(fight);
    end_phase("move_units");
    detail::advance_casts(fight);
    end_phase("advance_casts");
    detail::advance_carriers(fight);
    end_phase("advance_carriers");
    detail::advance_statuses(fight);
    end_phase("advance_statuses");
    detail::resolve_hits(fight);
    end_phase("resolve_hits");
    detail::remove_dead(fight);
    end_phase("remove_dead");
    detail::renew_units(fight);
    detail::erase_ended_rows(fight);
    end_phase("renew_units");
    end_tick();
    detail::trace_game_call(fight, "end_tick");
    detail::grant_passives(fight);
    detail::settle_statuses(fight);
    detail::delay_queued(fight);
    detail::report_warnings(fight);
    end_phase("end_tick");

    LOCKHIT_ASSERT(state.check(fight.rules));
    LOCKHIT_ASSERT(detail::is_settled(fight.scratch));
    fight.trace = nullptr;
    fight.scratch.displaced.clear();
    fight.moment = Moment::between_ticks;
}

void World::walk(StateWalker& walker) {
    fight_->state.walk(walker);
    walk_game(walker);
}

Result<void> World::after_restore() {
    LOCKHIT_RETURN_IF_ERROR(fight_->state.check(fight_->rules));
    if (detail::SimulationAccess::restore_room(*this).migrates) {
        // The earlier version's defaults were small.
        for (const detail::Pool& pool : detail::pools) {
            std::uint32_t& capacity = fight_->state.capacities.*pool.capacity;
            capacity = std::max(capacity, fight_->own_capacities.*pool.capacity);
        }
    }
    fight_->now = tick();
    detail::rebuild_caches(*fight_);
    return after_game_restore();
}

bool World::has_anothers_name() const {
    return info().name == WorldDef{}.name && class_of(this) != fight_->plain_class;
}

Result<UnitId> World::spawn(const UnitDef& def) {
    LOCKHIT_RETURN_IF_ERROR(check_moment(*fight_));
    LOCKHIT_RETURN_IF_ERROR(check_def(fight_->rules, def));
    const std::optional<UnitId> id = detail::add_unit(*fight_, def);
    if (fight_->ground && fight_->moment == Moment::between_ticks) {
        // So that the next tick moves it out from under any obstacle.
        fight_->state.known_obstacles = 0;
    }
    settle(*fight_);
    if (!id) {
        return Error{"the world holds at most " + std::to_string(fight_->state.capacities.units) + " units",
                     ErrorCode::full};
    }
    return *id;
}

Result<void> World::set_skill_level(UnitId id, std::uint8_t slot, int level) {
    LOCKHIT_RETURN_IF_ERROR(check_moment(*fight_));
    const detail::Units& units = fight_->state.units;
    if (!units.exists(id) || slot >= fight_->unit_type(id.index).skills.size()) {
        return Error{units.exists(id) ? "the unit has no skill in slot " + std::to_string(slot)
                                      : "the unit's id is stale"};
    }
    LOCKHIT_RETURN_IF_ERROR(check_level(level, 0));
    detail::set_level(*fight_, id.index, slot, static_cast<std::uint8_t>(level));
    if (fight_->has(detail::Feature::tied_passives)) {
        detail::update_traits(*fight_);
    }
    settle(*fight_);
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
    const bool started = detail::start_for_game(fight, fight.rules.actions[entry], call);
    settle(fight);
    return started ? Result<void>{} : Error{"the pool of casts is full", ErrorCode::full};
}

Refusal World::give(const Order& order) {
    if (!check_moment(*fight_)) {
        return Refusal::between_ticks;
    }
    const Refusal refusal = detail::obey(*fight_, order, std::nullopt);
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

Result<std::unique_ptr<Simulation>> make_world(const SimulationInfo& info) {
    const WorldDef plain;
    if (info.name != plain.name || info.behaviour_version != plain.behaviour_version) {
        return Error{"this needs the simulation " + in_quotes(info.name) + " version " +
                         std::to_string(info.behaviour_version) + ", and this build has only " +
                         in_quotes(plain.name) + " version " + std::to_string(plain.behaviour_version),
                     ErrorCode::unsupported};
    }
    const Result<Ruleset> rules = Ruleset::load(info.rules);
    if (!rules) {
        return rules.error();
    }
    return std::unique_ptr<Simulation>{std::make_unique<World>(*rules)};
}

} // namespace lockhit
