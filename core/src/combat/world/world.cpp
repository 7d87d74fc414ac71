#include "lockhit/combat/world.hpp"

#include "combat/orders/orders.hpp"
#include "combat/phases/phases.hpp"
#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/casting.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/units.hpp"
#include "lockhit/base/text.hpp"
#include "state/columns.hpp"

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
    return check_level(def.level, 1);
}

/// Outside a tick there is no event to tell of a full pool, so nothing may be carried into the next one.
void forget_limits_between_ticks(Fight& fight) {
    if (fight.moment == Moment::between_ticks) {
        fight.turned_away = {};
    }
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
    const detail::State& state = fight.state;
    for (const std::uint32_t rows : {state.units.size(), state.casts.size(), state.delayed.size(),
                                     state.statuses.size(), state.memories.size()}) {
        spend(rows * detail::work_of_a_step);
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
    detail::delay_queued(fight);
    detail::report_limits(fight);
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
    if (Result<void> checked = fight_->state.check(fight_->rules); !checked) {
        return checked;
    }
    fight_->now = tick();
    detail::rebuild_caches(*fight_);
    return after_game_restore();
}

Result<UnitId> World::spawn(const UnitDef& def) {
    if (const Result<void> checked = check_def(fight_->rules, def); !checked) {
        return checked.error();
    }
    const std::optional<UnitId> id = detail::add_unit(*fight_, def);
    forget_limits_between_ticks(*fight_);
    if (!id) {
        return Error{"the world holds at most " + std::to_string(fight_->state.capacities.units) + " units",
                     ErrorCode::full};
    }
    return *id;
}

Result<void> World::set_skill_level(UnitId id, std::uint8_t slot, int level) {
    detail::Units& units = fight_->state.units;
    if (!units.exists(id) || slot >= fight_->unit_type(id.index).skills.size()) {
        return Error{units.exists(id) ? "the unit has no skill in slot " + std::to_string(slot)
                                      : "the unit's id is stale"};
    }
    if (Result<void> checked = check_level(level, 0); !checked) {
        return checked;
    }
    detail::set_level(*fight_, id.index, slot, static_cast<std::uint8_t>(level));
    forget_limits_between_ticks(*fight_);
    return {};
}

Result<void> World::run(std::string_view action, const HookCall& call) {
    Fight& fight = *fight_;
    const std::uint16_t entry = fight.rules.find(detail::NameKind::action, action);
    if (entry == detail::no_entry) {
        return Error{"there is no action " + in_quotes(action)};
    }
    if (!fight.state.units.exists(call.caster) ||
        detail::number_of(call.skill) >= fight.rules.skills.size() || fight.rules.skill_slots == 0) {
        return Error{"an action needs a caster that exists, and a skill of this ruleset's to count as"};
    }
    if (Result<void> checked = check_level(call.level, 1); !checked) {
        return checked;
    }
    const bool started = detail::start_for_game(fight, fight.rules.actions[entry], call);
    if (fight.moment == Moment::between_ticks) {
        detail::delay_queued(fight);
    }
    forget_limits_between_ticks(fight);
    return started ? Result<void>{} : Error{"the pool of casts is full", ErrorCode::full};
}

Refusal World::give(const Order& order) {
    const Refusal refusal = detail::obey(*fight_, order, std::nullopt);
    forget_limits_between_ticks(*fight_);
    return refusal;
}

Result<void> World::place(UnitId id, Vec2 position, MoveKind kind) {
    if (fight_->moment != Moment::game_moving) {
        return Error{"a unit can be placed only from move_units"};
    }
    if (!fight_->state.units.is_alive(id)) {
        return Error{"the unit is dead, or its id is stale"};
    }
    detail::set_position(*fight_, id.index, clamp_to_world(position), kind);
    return {};
}

Rng& World::rng() {
    return fight_->state.rng;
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
