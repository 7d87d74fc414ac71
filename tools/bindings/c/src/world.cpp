#include "world.hpp"

#include "commands.hpp"

namespace lockhit::c {

CallbackWorld::CallbackWorld(const Ruleset& rules, const WorldDef& def,
                             const LockhitWorldCallbacks& callbacks)
    : World{rules, def}, game_{callbacks} {
    game_.adopt();
}

UnitView CallbackWorld::view_of(UnitId id) const {
    const std::optional<UnitView> view = unit(id);
    if (!view) {
        throw Failure{LOCKHIT_STALE_UNIT, id == no_unit
                                              ? "no unit was given"
                                              : "there is no unit[" + std::to_string(id.index) +
                                                    "] of generation " + std::to_string(id.generation)};
    }
    return *view;
}

void CallbackWorld::walk_game(StateWalker& walker) {
    show(game_.walk, game_.user, walker);
}

Result<void> CallbackWorld::after_game_restore() {
    return ask_after_restore(game_.after_restore, game_.user);
}

bool CallbackWorld::on_command(const Command& command) {
    const LockhitCommand given = to_c(command);
    const auto call = calling(Inside::changing);
    return game_.on_command != nullptr && game_.on_command(game_.user, this, &given) != 0;
}

std::uint32_t CallbackWorld::review_order(Seat seat, Order& order) const {
    if (game_.review_order == nullptr) {
        return 0;
    }
    LockhitOrder shown = order_to_c(order);
    const auto call = calling(Inside::reading);
    const std::uint32_t reason =
        game_.review_order(game_.user, this, static_cast<std::uint32_t>(seat), &shown);
    shown.size = sizeof shown;
    try {
        order = read_order(&shown);
    } catch (const Failure&) {
        // The value may follow from what a player sent, so it must not fail the tick. No order has this kind.
        order.kind = OrderKind{UINT8_MAX};
    }
    return reason;
}

void CallbackWorld::move_units() {
    if (game_.move_units != nullptr) {
        const auto call = calling(Inside::changing);
        game_.move_units(game_.user, this);
    }
}

Vec2 CallbackWorld::clip(UnitId id, Vec2 from, Vec2 to, MoveKind kind) const {
    if (game_.clip == nullptr) {
        return to;
    }
    const LockhitVec2 start = to_c(from);
    LockhitVec2 end = to_c(to);
    const auto call = calling(Inside::reading);
    game_.clip(game_.user, this, to_c(id), &start, &end, static_cast<std::uint32_t>(kind));
    return {Fixed::from_raw(end.x), Fixed::from_raw(end.y)};
}

bool CallbackWorld::can_see(Vec2 from, UnitId target) const {
    const LockhitVec2 eye = to_c(from);
    const auto call = calling(Inside::reading);
    return game_.can_see == nullptr || game_.can_see(game_.user, this, &eye, to_c(target)) != 0;
}

Relation CallbackWorld::relation(Team caster, Team other) const {
    if (game_.relation == nullptr) {
        return caster == other ? Relation::ally : Relation::enemy;
    }
    const auto call = calling(Inside::reading);
    const std::uint32_t answer = game_.relation(game_.user, this, static_cast<std::uint32_t>(caster),
                                                static_cast<std::uint32_t>(other));
    return static_cast<Relation>(std::min<std::uint32_t>(answer, LOCKHIT_RELATION_NEUTRAL));
}

void CallbackWorld::end_tick() {
    if (game_.end_tick != nullptr) {
        const auto call = calling(Inside::changing);
        game_.end_tick(game_.user, this);
    }
}

const CallbackWorld& read_world(const LockhitWorld* world) {
    if (!need(world, "world").is_world()) {
        refuse("the simulation is not a world");
    }
    return static_cast<const CallbackWorld&>(*world);
}

Hold<CallbackWorld> change_world(LockhitWorld* world) {
    if (read_world(world).inside == LockhitSimulation::Inside::reading) {
        refuse("this callback may look at the world, but not change it");
    }
    refuse_if_claimed(*world);
    return Hold{static_cast<CallbackWorld*>(world)};
}

} // namespace lockhit::c

using namespace lockhit;
using namespace lockhit::c;

namespace {

WorldDef read_world_def(const LockhitWorldDef& given) {
    const auto pool = [](std::uint32_t size, const char* name) {
        return within<std::uint32_t>(size, name, 0, 1 << 24);
    };
    WorldDef def{.seed = given.seed,
                 .capacities = {.units = within<std::uint32_t>(given.max_units, "def.max_units", 0, 1 << 20),
                                .casts = pool(given.max_casts, "def.max_casts"),
                                .carriers = pool(given.max_carriers, "def.max_carriers"),
                                .statuses = pool(given.max_statuses, "def.max_statuses"),
                                .delayed_actions = pool(given.max_delayed_actions, "def.max_delayed_actions"),
                                .displacements = pool(given.max_displacements, "def.max_displacements"),
                                .memories = pool(given.max_memories, "def.max_memories"),
                                .hits = pool(given.max_hits_per_tick, "def.max_hits_per_tick"),
                                .events = pool(given.max_events_per_tick, "def.max_events_per_tick")}};

    set_unless_zero(def.behaviour_version, given.behaviour_version);
    if (given.name != nullptr) {
        def.name = given.name;
    }
    return def;
}

} // namespace

LockhitResult lockhit_world_create(const LockhitRuleset* rules, const LockhitWorldDef* def,
                                   LockhitWorld** world) {
    return guarded(__func__, [&] {
        LockhitWorld*& handle = need(world, "world");
        const LockhitWorldDef given = read_optional_struct(def, "def");
        const LockhitWorldCallbacks game = read_optional_struct(given.callbacks, "def.callbacks");
        const WorldDef settings = read_world_def(given);
        const bool has_own_rules = game.walk != nullptr || game.on_command != nullptr ||
                                   game.move_units != nullptr || game.clip != nullptr ||
                                   game.can_see != nullptr || game.relation != nullptr ||
                                   game.end_tick != nullptr || game.review_order != nullptr;
        if (has_own_rules && settings.name == WorldDef{}.name) {
            refuse("a world with callbacks needs a name of its own, or its replays would pass for a plain "
                   "one's");
        }
        auto* const made = new CallbackWorld{need(rules, "rules").rules, settings, game};
        made->scenarios = rules->scenarios;
        handle = made;
    });
}
