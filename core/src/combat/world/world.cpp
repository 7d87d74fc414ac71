#include "lockhit/combat/world.hpp"

#include "base/propagate.hpp"
#include "combat/phases/phases.hpp"
#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/endings.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/skills/passives.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/units.hpp"
#include "lockhit/base/text.hpp"
#include "state/columns.hpp"
#include <cstring>

namespace lockhit {
namespace {

using detail::Fight;
using detail::Moment;

constexpr std::string_view world_base = "World";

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
    if (rules.game_data().empty()) {
        detail::SimulationAccess::accept_snapshots_of(*this, fight_->rules.earlier_hashes);
    }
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
    fight.watch.clear();
    fight.warnings.clear();
    fight.unlisted_events.clear();
    fight.loop_work.total = 0;
    fight.loop_work.runaway.reset();
    const detail::State& state = fight.state;
    for (const std::uint32_t rows : {state.units.size(), state.casts.size(), state.delayed.size(),
                                     state.statuses.size(), state.memories.size()}) {
        spend(rows * detail::work_of_a_step);
    }

    if (fight.previous_poses) {
        fight.previous_poses->begin_tick(state.units);
    }
    if (fight.ground) {
        detail::update_obstacles(fight);
    }
    detail::apply_commands(fight, commands);
    end_phase("apply_commands");
    detail::follow_orders(fight);
    end_phase("follow_orders");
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
    detail::update_traits(fight);
    detail::end_used_up(fight);
    detail::follow_live_modifiers(fight);
    detail::delay_queued(fight);
    if (fight.has_loose_ends) {
        detail::erase_ended_rows(fight);
    }
    detail::report_ending(fight);
    detail::report_warnings(fight);
    end_phase("end_tick");

    LOCKHIT_ASSERT(state.check(fight.rules));
    LOCKHIT_ASSERT(detail::is_settled(fight.scratch));
    if (fight.previous_poses) {
        fight.previous_poses->end_tick();
    }
    fight.trace = nullptr;
    fight.scratch.displaced.clear();
    fight.moment = Moment::between_ticks;
}

void World::walk(StateWalker& walker) {
    fight_->state.walk(walker);
    walk_game(walker);
}

Result<void> World::after_restore() {
    if (!detail::SimulationAccess::restore_room(*this).is_vouched_for) {
        fight_->is_unsound = true;
        LOCKHIT_RETURN_IF_ERROR(fight_->state.check(fight_->rules));
    }
    LOCKHIT_ASSERT(fight_->state.check(fight_->rules));
    fight_->is_unsound = false;
    if (detail::SimulationAccess::restore_room(*this).migrates) {
        // The earlier version's defaults were small.
        for (const detail::Pool& pool : detail::pools) {
            std::uint32_t& capacity = fight_->state.capacities.*pool.capacity;
            capacity = std::max(capacity, fight_->own_capacities.*pool.capacity);
        }
    }
    fight_->now = tick();
    detail::rebuild_caches(*fight_);
    if (fight_->previous_poses) {
        fight_->previous_poses->forget();
    }
    return after_game_restore();
}

bool World::has_anothers_name() const {
    return info().name == WorldDef{}.name && class_of(this) != fight_->plain_class;
}

bool World::vouches_for_its_state() const {
    return fight_->moment == Moment::between_ticks && !fight_->is_unsound;
}

bool World::takes_any_vouched_state() const {
    return class_of(this) == fight_->plain_class;
}

std::string_view World::library_base() const {
    return world_base;
}

World* as_world(Simulation& simulation) {
    return detail::SimulationAccess::library_base(simulation) == world_base ? static_cast<World*>(&simulation)
                                                                            : nullptr;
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
