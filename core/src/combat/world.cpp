#include "lockhit/combat/world.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/casting.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/orders.hpp"
#include "combat/fight/units.hpp"
#include "combat/fight/watch.hpp"
#include "combat/phases/phases.hpp"
#include "lockhit/base/text.hpp"

namespace lockhit {
namespace {

using detail::Fight;
using detail::Moment;

constexpr int max_level = 255;

Capacities with_defaults(Capacities asked) {
    asked.units = std::min(asked.units, detail::max_units);
    const auto settle = [base = std::max(asked.units, 256U)](std::uint32_t& capacity,
                                                             std::uint32_t for_each_unit) {
        capacity = std::min(capacity != 0 ? capacity : base * for_each_unit, detail::max_pool_rows);
    };
    settle(asked.casts, 32);
    settle(asked.carriers, 8);
    settle(asked.statuses, 16);
    settle(asked.delayed_actions, 16);
    settle(asked.displacements, 4);
    settle(asked.memories, 64);
    settle(asked.hits, 64);
    settle(asked.events, 64);
    return asked;
}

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

} // namespace

World::World(const Ruleset& rules, const WorldDef& def)
    : Simulation{{def.name,
                  def.behaviour_version,
                  rules.ticks_per_second(),
                  {rules.bytes().begin(), rules.bytes().end()}}},
      fight_{std::make_unique<Fight>(rules)} {
    fight_->game = this;
    detail::State& state = fight_->state;
    state.capacities = with_defaults(def.capacities);
    state.rng = Rng{def.seed};
    for (std::size_t slot = 0; slot < fight_->rules.skill_slots; ++slot) {
        const std::string name = "skill" + std::to_string(slot);
        state.units.slots.push_back({name + "_level", name + "_recharged_at"});
    }
}

World::World(World&& other) noexcept
    : Simulation{static_cast<Simulation&&>(other)}, fight_{std::move(other.fight_)} {
    if (fight_) {
        fight_->game = this;
    }
}

World& World::operator=(World&& other) noexcept {
    fight_ = std::move(other.fight_);
    if (fight_) {
        fight_->game = this;
    }
    Simulation::operator=(std::move(other));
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
    for (const std::size_t rows :
         {std::size_t{fight.state.units.size()}, fight.state.casts.size(), fight.state.delayed.size(),
          fight.state.statuses.size(), fight.state.ledger.notes.size()}) {
        spend(static_cast<std::uint32_t>(rows) * detail::work_of_a_step);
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
    detail::tidy(fight);
    end_phase("renew_units");
    end_tick();
    detail::note_game_call(fight, "end_tick");
    detail::postpone_queued(fight);
    detail::report_limits(fight);
    end_phase("end_tick");

    fight.trace = nullptr;
    fight.scratch.displaced.clear();
    fight.moment = Moment::between_ticks;
}

void World::walk(StateWalker& walker) {
    detail::walk_state(fight_->state, walker);
    walk_game(walker);
}

Result<void> World::after_restore() {
    if (Result<void> checked = detail::check_state(fight_->state, fight_->rules); !checked) {
        return checked;
    }
    fight_->now = tick();
    detail::derive_all(*fight_);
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
    if (!units.exists(id) || slot >= fight_->type_of(id.index).skills.size()) {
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
        detail::postpone_queued(fight);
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
