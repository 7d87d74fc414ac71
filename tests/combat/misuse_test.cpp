#include "combat/walled_game.hpp"

#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/replay/recorder.hpp"

#include <sstream>

namespace lockhit::test {
namespace {

constexpr const char* strike = "actions: {strike: {damage: amount}}";

/// Whether each way of changing the world between ticks is refused, with the state left as it was.
bool refuses_changes(WalledGame& game) {
    const std::uint64_t before = game.hash();
    const Result<UnitId> spawned = game.spawn({game.rules().find_unit_type("dummy")});
    static_cast<void>(game.rng().next());
    return spawned.error().message.find("between ticks") != std::string::npos &&
           !game.set_skill_level({0, 0}, 0, 2) && !game.run("strike", {.caster = {0, 0}}) &&
           game.give(Order::move({0, 0}, xy(1, 1))) == Refusal::between_ticks && game.hash() == before;
}

} // namespace

TEST_CASE("a change between ticks is refused for as long as a recorder, a server or a client has the world") {
    const auto thinks = [](WalledGame& game) { CHECK(game.spawn({game.rules().find_unit_type("dummy")})); };
    Trial t{{unaimed("heal: 1")}, strike, walled({}, thinks)};
    Trial predicted{{unaimed("heal: 1")}, strike, walled()};
    WalledGame& game = game_of(t);
    std::ostringstream file;
    Recorder recorder = Recorder::create(file, game).or_throw();
    CHECK(refuses_changes(game));
    CHECK(t.run_to(1).world().units().size() == 2);
    REQUIRE(recorder.finish());
    CHECK_FALSE(refuses_changes(game));

    SimulatedNetwork network{1};
    {
        const Server server = Server::referee({.seat_tokens = {"token"}}, network.server(), game).or_throw();
        CHECK(refuses_changes(game));
    }
    {
        ClientDef def{.seat = Seat{0}, .token = "token"};
        def.predicted = &predicted.world();
        const Client client = Client::create(def, network.connect({}), game).or_throw();
        CHECK(refuses_changes(game));
        CHECK(refuses_changes(game_of(predicted)));
    }
    CHECK_FALSE(refuses_changes(game));
}

TEST_CASE("a recorder refuses a derived world that has kept the default name") {
    Trial t{{unaimed("heal: 1")}};
    std::ostringstream file;
    CHECK_CONTAINS(Recorder::create(file, WalledGame{t.world().rules()}).error().message,
                   "a name of its own");
    CHECK(file.str().empty());
    CHECK(Recorder::create(file, WalledGame{t.world().rules(), {.name = "mine"}}));
    const World moved = std::move(t.world());
    CHECK(Recorder::create(file, moved));
}

TEST_CASE("carriers and events have ids of their own even when a command's number repeats") {
    Trial t{{unaimed("start_carrier: c")}, "carriers: {c: {motion: still}}"};
    t.ally(1, 0, "hero");
    for (std::uint32_t tick = 1; tick <= 2; ++tick) {
        t.at(tick);
        for (const int unit : {0, 0, 1}) {
            t.send(to_command(Seat{0}, 7, Order::cast(t.id(unit), 0)));
        }
    }
    std::set<std::uint64_t> ids;
    for (const CarrierView& carrier : t.run_to(2).world().carriers()) {
        ids.insert(carrier.id);
    }
    CHECK(ids.size() == 6);
}

TEST_CASE("the game runs an action with no skill, even in rules that have none") {
    Trial t{{}, strike};
    t.enemy(1, 0);
    REQUIRE(t.world().run("strike", {.caster = t.id(0), .target = t.id(1), .amount = 1000_amt}));
    CHECK(t.run_to(1).log(Kind::death) == "1:u1 by u0");
    CHECK(t.events(Kind::damage).at(0).skill == SkillId::none);
    CHECK_FALSE(t.world().run("strike", {.caster = t.id(0), .skill = SkillId{3}}));
}

TEST_CASE("the game's clip has its say on a summon's place") {
    struct FencedGame : World {
        using World::World;
        [[nodiscard]] Vec2 clip(UnitId id, Vec2 from, Vec2 to, MoveKind /*kind*/) const override {
            CHECK(from == Vec2{});
            return {std::min(to.x, 5_fx - unit(id)->body.radius), to.y};
        }
    };
    Trial t{{at_point("spawn: orb")}, "", {.make = [](const Ruleset& rules, const WorldDef& def) {
                return std::make_unique<FencedGame>(rules, def);
            }}};
    CHECK(t.cast(0, 0, 9, 2).run_to(3).place(1) == "(4 2)");
    CHECK(t.events(Kind::spawn).at(0).point == xy(4, 2));
}

TEST_CASE("a unit that a wall stops gives up its goal, says so, and attacks") {
    const std::string attack =
        "{autocast: true, aim: unit, range: 2, wind_up: 2 ticks, cooldown: 9s, actions: {damage: 5}}";
    Trial t{{attack}, "", walled()};
    t.enemy(5, 2).move(0, 9, 0).run_to(12);
    CHECK(t.log(Kind::walk_blocked) == "6:u0=game");
    CHECK_FALSE(t.view(0).goal);
    CHECK(t.damage() == "8:u1=5");

    // Sliding along the wall, it gets ever nearer to (5 4).
    Trial sliding{{attack}, "", walled()};
    CHECK_FALSE(sliding.move(0, 9, 4).run_to(30).view(0).goal);
    CHECK(sliding.view(0).body.position.y > 3.5_fx);
}

TEST_CASE("a patrol turns back at a wall") {
    Trial t{{unaimed("heal: 1")}, "", walled()};
    t.add({.type = t.world().rules().find_unit_type("dummy"), .patrol = xy(9, 0)});
    CHECK(t.run_to(9).place(1) == "(2 0)");
}

TEST_CASE("a unit that is held in place attacks in spite of its move order") {
    Trial t{{"{autocast: true, aim: unit, range: 2, wind_up: 2 ticks, cooldown: 9s, actions: {damage: 5}}",
             unaimed("add_status: s")},
            "statuses: {s: {tags: rooted}}"};
    CHECK(t.enemy(1, 1).move(0, 9, 0).cast(0, 1).run_to(5).damage() == "4:u1=5");
}

TEST_CASE("a unit that the game walks turns that way, and one that it shoves does not") {
    const auto moves = [](WalledGame& game) {
        CHECK(game.place({0, 0}, game.unit({0, 0})->body.position + xy(0, 1)));
        CHECK(game.place({1, 0}, game.unit({1, 0})->body.position + xy(0, 1), MoveKind::displacement));
    };
    Trial t{{unaimed("heal: 1")}, "", walled(moves)};
    CHECK(t.ally(1, 0).run_to(2).view(0).heading == Angle{90_deg});
    CHECK(t.view(1).heading == Angle{});
}

} // namespace lockhit::test
