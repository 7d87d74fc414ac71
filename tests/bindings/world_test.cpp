#include "bindings/handles.hpp"
#include "lockhit/combat/event.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>
#include <set>

namespace lockhit::test {
namespace {

/// A game's side of a world, which notes what it was asked.
struct Keeper {
    std::int32_t gold = 0;
    int releases = 0;
    std::vector<LockhitResult> attempts;

    static Keeper& of(void* user) { return *static_cast<Keeper*>(user); }
    static Keeper& in(const LockhitWorld* world) { return of(ask<void*>(lockhit_world_user, world)); }

    LockhitWorldCallbacks callbacks = [this] {
        auto table = sized<LockhitWorldCallbacks>();
        table.user = this;
        table.release = [](void* user) { ++of(user).releases; };
        return table;
    }();
    LockhitWorldDef def = [this] {
        auto named = sized<LockhitWorldDef>();
        named.name = "test.kept";
        named.callbacks = &callbacks;
        return named;
    }();
};

template <class Enum>
void check_constants(const std::set<std::string>& pinned, const std::string& prefix, Enum last) {
    for (int value = 0; value <= static_cast<int>(last); ++value) {
        std::string name{to_string(static_cast<Enum>(value))};
        std::transform(name.begin(), name.end(), name.begin(),
                       [](char c) { return static_cast<char>(std::toupper(c)); });
        std::string line = "constant " + prefix;
        line += name + ' ' + std::to_string(value);
        CAPTURE(line);
        CHECK(pinned.count(line) == 1);
    }
}

} // namespace

TEST_CASE("C numbers events, limits and refusals as C++ does") {
    std::ifstream file{LOCKHIT_SOURCE_DIR "/tests/bindings/interface.txt"};
    std::set<std::string> pinned;
    for (std::string line; std::getline(file, line);) {
        pinned.insert(line);
    }
    check_constants(pinned, "LOCKHIT_EVENT_", EventKind::match_ended);
    check_constants(pinned, "LOCKHIT_LIMIT_", Limit::trigger_depth);
    check_constants(pinned, "LOCKHIT_REFUSAL_", Refusal::vetoed);
}

TEST_CASE("a unit whose def names no seat belongs to nobody, and its id sorts after those of lower slots") {
    const Skirmish fight;
    auto def = sized<LockhitUnitDef>();
    def.type = fight.knight.type;
    const auto unit = ask<LockhitUnitId>(lockhit_world_spawn, fight.world, &def);
    CHECK(fight.view(unit).seat == LOCKHIT_NO_SEAT);
    const LockhitUnitId later_generation_of_far = fight.far + 1;
    CHECK(LOCKHIT_UNIT_INDEX(later_generation_of_far) == 2);
    CHECK(later_generation_of_far < unit);
}

TEST_CASE("C sees a cast beforehand, and its events, statuses and carriers afterwards") {
    const Skirmish fight;
    CHECK(list<LockhitUnitId>(lockhit_world_units, fight.world) ==
          std::vector{fight.hero, fight.near, fight.far});
    CHECK(LOCKHIT_UNIT_INDEX(fight.far) == 2);
    CHECK(list<LockhitUnitId>(lockhit_world_preview_hits, fight.world, &fight.cast) ==
          std::vector{fight.near, fight.far});
    CHECK(list<LockhitOutlinePoint>(lockhit_world_preview_outline, fight.world, &fight.cast).size() > 3);
    CHECK(ask<LockhitAmount>(lockhit_world_stat, fight.world, fight.hero, "power") == whole(40));

    fight.step(&fight.cast);
    std::vector<LockhitUnitId> damaged;
    std::uint64_t started = 0;
    for (const LockhitEvent& event : list<LockhitEvent>(lockhit_world_events, fight.world)) {
        if (event.kind == LOCKHIT_EVENT_DAMAGE) {
            CHECK((event.source == fight.hero && event.amount == whole(30) &&
                   event.carrier == LOCKHIT_NO_ENTRY));
            CHECK(text(lockhit_ruleset_name_of, fight.rules, LOCKHIT_ENTRY_SKILL, event.skill) == "cleave");
            CHECK(event.detail == LOCKHIT_NO_ENTRY);
            damaged.push_back(event.target);
        } else if (event.kind == LOCKHIT_EVENT_STATUS_ADDED) {
            CHECK(text(lockhit_ruleset_name_of, fight.rules, LOCKHIT_ENTRY_STATUS, event.detail) == "dazed");
        } else if (event.kind == LOCKHIT_EVENT_CARRIER_STARTED) {
            started = event.carrier_id;
        }
    }
    CHECK(damaged == std::vector{fight.near, fight.far});

    const LockhitUnitView far = fight.view(fight.far);
    CHECK((far.id == fight.far && far.health == whole(70) && far.max_health == whole(100)));
    CHECK((far.team == 1 && far.seat == 1 && far.alive == 1 && far.casting == 0 && far.has_goal == 0));
    CHECK((far.body.position.x == whole(3) && far.body.radius == LOCKHIT_ONE / 2));
    CHECK(ask<LockhitBool>(lockhit_world_has_tag, fight.world, fight.far, "dizzy") == 1);
    CHECK(ask<LockhitBool>(lockhit_world_has_tag, fight.world, fight.hero, "dizzy") == 0);
    const LockhitStatusView dazed =
        list<LockhitStatusView>(lockhit_world_statuses, fight.world, fight.far).at(0);
    CHECK((dazed.source == fight.hero && dazed.stacks == 1 && dazed.ends_at == 31));
    const auto skill = ask<LockhitSkillView>(lockhit_world_skill, fight.world, fight.hero, 0U);
    CHECK((skill.aim == LOCKHIT_AIM_DIRECTION && skill.level == 1 && skill.charges == 0 &&
           skill.recharged_at == 31));
    CHECK(ask<std::uint32_t>(lockhit_world_check, fight.world, &fight.cast) == LOCKHIT_REFUSAL_COOLING_DOWN);
    const LockhitCarrierView carrier = list<LockhitCarrierView>(lockhit_world_carriers, fight.world).at(0);
    CHECK((carrier.caster == fight.hero && carrier.id == started && started != 0));
    // A ring has two loops.
    CHECK(list<LockhitOutlinePoint>(lockhit_world_carrier_outlines, fight.world).back().loop == 1);
}

TEST_CASE("C verifies a plain world's replay with no factory, within a limit on a tick's work") {
    const char* path = LOCKHIT_SOURCE_DIR "/tests/golden/server.lhr";
    auto def = sized<LockhitVerifyDef>();
    CHECK(ask<LockhitVerification>(lockhit_verify, path, &def).status == LOCKHIT_REPLAY_OK);
    CHECK(ask<LockhitVerification>(lockhit_verify, LOCKHIT_SOURCE_DIR "/missing.lhr", &def).unreadable == 1);
    CHECK(ask<LockhitVerification>(lockhit_verify, LOCKHIT_SOURCE_DIR "/README.md", &def).unreadable == 0);
    def.max_tick_work = 1;
    CHECK(ask<LockhitVerification>(lockhit_verify, path, &def).status == LOCKHIT_REPLAY_UNSUPPORTED);
}

TEST_CASE("each kind of hook reaches C, may do only what its kind may, and is released with the last world") {
    constexpr std::string_view yaml = R"(
skills:
  a:
    aim: point
    range: 9
    actions:
      area: circle radius=9
      select_hook: mine
      effects: {if: condition(mine), damage: {amount: value(mine), type: cut}, else: {hook: {name: mine, amount: 7}}}
actions:
  strike: {damage: amount}
damage_types:
  cut: {resistance: 50%, formula_hook: mine}
units:
  knight: {health: 100, radius: 0.5, skills: a}
)";
    Keeper keeper;
    int hook_releases = 0;
    const LockhitHook hook{
        sizeof hook,
        "mine",
        &hook_releases,
        [](void* user) { ++*static_cast<int*>(user); },
        [](void*, const LockhitWorld*, const LockhitHookCall* call) -> LockhitBool {
            return LOCKHIT_UNIT_INDEX(call->target) == 1 ? 1 : 0;
        },
        [](void*, const LockhitWorld* world, const LockhitHookCall* call) -> LockhitAmount {
            Keeper::in(world).attempts.push_back(
                lockhit_world_run(const_cast<LockhitWorld*>(world), "strike", call));
            return whole(20) + call->point.x;
        },
        [](void*, const LockhitWorld*, const LockhitHookCall*, LockhitUnitId* units, std::uint32_t count) {
            return static_cast<std::uint32_t>(
                std::remove_if(units, units + count,
                               [](LockhitUnitId id) { return LOCKHIT_UNIT_INDEX(id) == 3; }) -
                units);
        },
        [](void*, LockhitWorld* world, const LockhitHookCall* call) {
            Keeper::in(world).attempts.push_back(lockhit_world_run(world, "strike", call));
            Keeper::in(world).attempts.push_back(lockhit_simulation_step(world, nullptr));
        },
        [](void*, const LockhitWorld*, const LockhitHookCall* call) { return call->amount - whole(3); }};
    const LockhitLoadOptions options{sizeof options, 1, &hook, nullptr, 0, 0};

    OwnedRules broken;
    const LockhitRulesSource nonsense = source_of("skills: {a: {aim: up}}");
    CHECK_REFUSED(lockhit_ruleset_parse(&nonsense, 1, &options, broken.out()), LOCKHIT_INVALID,
                  "rules.yaml:1");
    CHECK(hook_releases == 0);

    Skirmish fight{yaml, &options, &keeper.def};
    const auto spared = ask<LockhitUnitId>(lockhit_world_spawn, fight.world, &fight.knight);
    fight.rules.reset();
    fight.step(&fight.cast);
    // (20 + 4) / 2 - 3 for the one, and the effect's 7 for the other.
    CHECK(fight.view(fight.near).health == whole(91));
    CHECK(fight.view(fight.far).health == whole(93));
    CHECK(fight.view(spared).health == whole(100));
    CHECK(keeper.attempts == std::vector<LockhitResult>{LOCKHIT_INVALID, LOCKHIT_OK, LOCKHIT_INVALID});
    CHECK((hook_releases == 0 && keeper.releases == 0));
    fight.world.reset();
    CHECK((hook_releases == 1 && keeper.releases == 1));
}

TEST_CASE("a game in C adds state, commands, movement, walls and alliances to a world") {
    Keeper keeper;
    keeper.callbacks.walk = [](void* user, LockhitWalker* walker) {
        lockhit_walk_value(walker, "gold", LOCKHIT_TYPE_I32, &Keeper::of(user).gold);
    };
    keeper.callbacks.on_command = [](void* user, LockhitWorld*,
                                     const LockhitCommand* command) -> LockhitBool {
        Keeper::of(user).gold += command->bytes[1];
        return 1;
    };
    keeper.callbacks.move_units = [](void*, LockhitWorld* world) {
        const LockhitVec2 place{whole(1), 0};
        REQUIRE_OK(lockhit_world_place(world, list<LockhitUnitId>(lockhit_world_units, world)[2], &place,
                                       LOCKHIT_MOVE_TELEPORT));
    };
    keeper.callbacks.clip = [](void*, const LockhitWorld*, LockhitUnitId, const LockhitVec2*, LockhitVec2* to,
                               std::uint32_t) { to->y = std::min(to->y, LOCKHIT_ONE / 4); };
    keeper.callbacks.relation = [](void*, const LockhitWorld*, std::uint32_t,
                                   std::uint32_t) -> std::uint32_t { return LOCKHIT_RELATION_ALLY; };
    keeper.callbacks.end_tick = [](void* user, LockhitWorld*) { Keeper::of(user).gold += 100; };

    OwnedSimulation unnamed;
    LockhitWorldDef plain = keeper.def;
    plain.name = nullptr;
    const Skirmish fight{Skirmish::plain_rules, nullptr, &keeper.def};
    CHECK_REFUSED(lockhit_world_create(fight.rules, &plain, unnamed.out()), LOCKHIT_INVALID,
                  "a name of its own");

    fight.step(&fight.cast);
    CHECK(fight.view(fight.near).health == whole(100));
    CHECK(fight.view(fight.far).body.position.x == whole(1));
    LockhitOrder walk = fight.cast;
    walk.kind = LOCKHIT_ORDER_MOVE;
    walk.point = {0, whole(9)};
    fight.step(&walk);
    CHECK(fight.view(fight.hero).body.position.y == LOCKHIT_ONE / 4);

    const std::array<std::uint8_t, 2> bytes{128, 5};
    const LockhitCommand purchase{sizeof purchase, LOCKHIT_COMMAND_ORDER, 0, 1, bytes.data(), 2};
    REQUIRE_OK(lockhit_commands_add(fight.commands, &purchase));
    REQUIRE_OK(lockhit_simulation_step(fight.world, fight.commands));
    OwnedSnapshot snapshot;
    REQUIRE_OK(lockhit_snapshot_create(fight.world, snapshot.out()));
    CHECK_CONTAINS(text(lockhit_snapshot_dump, snapshot), "\ngold = 305\n");
    CHECK(keeper.releases == 0);
}

} // namespace lockhit::test
