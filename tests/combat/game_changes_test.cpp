#include "combat/trial.hpp"

#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/state/dump.hpp"

namespace lockhit::test {
namespace {

struct Hero {
    Amount rage{};
    Vec2 mark{};
    UnitId rival{};
};

/// A game whose code each test supplies. A command of its own is one byte.
class ScriptedGame final : public World {
public:
    struct Script {
        std::function<void(ScriptedGame&)> on_command{};
        std::function<void(ScriptedGame&)> end_tick{};
        std::function<std::uint32_t(Order&)> review{};
        std::function<Vec2(const ScriptedGame&, Vec2 from, Vec2 to)> clip{};
    };

    ScriptedGame(const Ruleset& rules, const WorldDef& def, Script script)
        : World{rules, def}, script_{std::move(script)} {}

    using World::give;

    UnitData<Hero> heroes;

private:
    bool on_command(const Command& /*command*/) override {
        script_.on_command(*this);
        return true;
    }
    void end_tick() override {
        if (script_.end_tick) {
            script_.end_tick(*this);
        }
    }
    [[nodiscard]] std::uint32_t review_order(Seat /*seat*/, Order& order) const override {
        return script_.review ? script_.review(order) : 0;
    }
    [[nodiscard]] Vec2 clip(UnitId /*unit*/, Vec2 from, Vec2 to, MoveKind /*kind*/) const override {
        return script_.clip ? script_.clip(*this, from, to) : to;
    }
    void walk_game(StateWalker& walker) override {
        const auto table = heroes.walk(walker, "hero");
        table.field("rage", &Hero::rage);
        table.field("mark", &Hero::mark);
        table.field("rival", &Hero::rival);
    }

    Script script_;
};

TrialOptions scripted(const ScriptedGame::Script& script, const char* type = "hero") {
    return {.type = type, .make = [script](const Ruleset& rules, const WorldDef& def) {
                return std::make_unique<ScriptedGame>(rules, def, script);
            }};
}

/// The game acts once, as tick 2 ends.
TrialOptions in_tick_2(const std::function<void(ScriptedGame&)>& act, const char* type = "hero") {
    return scripted({.end_tick =
                         [act](ScriptedGame& game) {
                             if (game.tick() == Tick{2}) {
                                 act(game);
                             }
                         }},
                    type);
}

const Command own_command = Command::order(Seat{3}, 77, std::array{first_game_command}).or_throw();
constexpr UnitId subject{0, 0};
constexpr UnitId bystander{1, 0};

const std::string banner_rules =
    R"(carriers: {banner: {motion: attached, area: circle radius=5, affects: ally, holds: bold}}
statuses: {bold: {modifiers: {armour: 1}}})";

} // namespace

TEST_CASE("a game sets a unit's level, seat, heading, base stats, variable and respawn point") {
    Trial t{{unaimed("damage: 9999, anchor: caster"), always("tough")},
            "variables: {gold: {}}\nstatuses: {tough: {modifiers: {armour: {percent: 50%}}}}",
            in_tick_2(
                [](ScriptedGame& game) {
                    CHECK((game.set_level(subject, 2) && game.set_seat(subject, Seat{4}) &&
                           game.set_heading(subject, 90_deg)));
                    CHECK((game.set_base_stat(subject, "armour", 10_amt) &&
                           game.set_base_stat(subject, "max_health", 50_amt)));
                    CHECK((game.set_variable(subject, "gold", 7_amt) &&
                           game.set_respawn_point(subject, xy(3, 4))));
                },
                "revenant")};
    t.run_to(2);
    CHECK((t.stat(0, "power") == 20 && t.stat(0, "armour") == 15 && t.health(0) == 50 &&
           t.stat(0, "gold") == 7));
    CHECK((t.view(0).seat == Seat{4} && t.view(0).heading == Angle{90_deg}));
    t.cast(0, 0).run_to(9);
    CHECK((t.place(0) == "(3 4)" && t.health(0) == 50));
    CHECK(t.world().set_base_stat(subject, "armour", std::nullopt));
    CHECK(t.run_to(10).stat(0, "armour") == 150);
}

TEST_CASE("a unit that changes its team takes its aura with it, and drops its orders") {
    Trial t{{unaimed("start_carrier: banner", "passive: true")},
            banner_rules,
            in_tick_2([](ScriptedGame& game) { CHECK(game.set_team(subject, Team{1})); })};
    t.ally(1, 0).enemy(-1, 0).give(Order::hold(subject)).run_to(2);
    CHECK((t.stat(1, "armour") == 101 && t.stat(2, "armour") == 100));
    t.run_to(3);
    CHECK((t.stat(1, "armour") == 100 && t.stat(2, "armour") == 101 && !t.view(0).order));
}

TEST_CASE("a game grants a skill, sets its level and takes it away with all that it made") {
    Trial t{{unaimed("emit: own")},
            banner_rules + "\nskills: {rally: {passive_actions: {start_carrier: banner}, actions: {emit: "
                           "{signal: s, amount: 1|2|3}}}}"};
    World& world = t.ally(1, 0).world();
    CHECK(world.grant_skill(subject, world.rules().find_skill("rally"), 2).or_throw() == 1);
    CHECK(t.cast(0, 1).run_to(1).stat(1, "armour") == 101);
    CHECK(world.set_skill_level(subject, 1, 3));
    CHECK(t.cast(0, 1).run_to(2).log(Kind::signal) == "1:s=2 2:s=3");
    CHECK((world.remove_skill(subject, 1) && world.remove_skill(subject, 0)));
    CHECK(t.cast(0, 1).cast(0, 0).run_to(3).refusals() == "3:no_such_skill 3:no_such_skill");
    CHECK((t.stat(1, "armour") == 100 && world.carriers().empty()));
}

TEST_CASE("a unit that the game removes is gone for good, whenever in the tick that is") {
    const auto remove = [](World& world) { CHECK(world.remove(bystander)); };
    const int when = GENERATE(0, 1, 2);
    TrialOptions options = when == 0 ? in_tick_2(remove) : scripted({.on_command = remove});
    options.hooks.effects["oust"] = [remove](World& world, const HookCall&) { remove(world); };
    Trial t{{at_unit("add_status: s, push: {distance: 9, speed: 1}"),
             at_unit("heal: 1, hook: oust, damage: 5000")},
            "statuses: {s: {on_death: {emit: died}}}",
            options};
    t.enemy(2, 0, "revenant").cast(0, 0, 1).give(Order::hold(bystander)).at(2);
    when == 2 ? t.cast(0, 1, 1) : (when == 1 ? t.send(own_command) : t);
    CHECK_FALSE(t.run_to(2).view(1).alive);
    CHECK(t.run_to(20).log(Kind::death) == "2:u1 by nobody");
    CHECK((!t.world().unit(bystander) && t.log(Kind::signal).empty()));
}

TEST_CASE("a game cuts a carrier off, and ends the match") {
    Trial t{{unaimed("start_carrier: zone")},
            "carriers: {zone: {motion: still, on_end: {emit: s}}}",
            in_tick_2([](ScriptedGame& game) {
                const std::uint64_t id = game.carriers().at(0).id;
                CHECK((game.remove_carrier(id) && !game.remove_carrier(id) && game.end_match(Team{5})));
            })};
    t.cast(0, 0).run_to(4);
    CHECK((t.log(Kind::carrier_ended) == "2:(0 0)" && t.log(Kind::signal).empty() &&
           t.log(Kind::match_ended) == "2:end"));
    CHECK(t.world().match_end().value_or(MatchEnd{}).winner == Team{5});
}

TEST_CASE("a change that makes no sense is refused with its cause") {
    Trial t{{}, "walls: {rock: circle radius=1 at=(5 5)}"};
    World& world = t.world();
    const std::uint64_t hash = world.hash();
    CHECK_CONTAINS(world.set_level(bystander, 2).error().message, "stale");
    CHECK_CONTAINS(world.set_level(subject, 0).error().message, "outside 1 to 255");
    CHECK_CONTAINS(world.set_base_stat(subject, "health", 1_amt).error().message, "has no base");
    CHECK_CONTAINS(world.set_base_stat(subject, "luck", 1_amt).error().message, "no stat \"luck\"");
    CHECK_CONTAINS(world.set_variable(subject, "gold", 1_amt).error().message, "no variable \"gold\"");
    CHECK_CONTAINS(world.set_respawn_point(subject, xy(5, 5)).error().message, "inside a wall");
    CHECK_CONTAINS(world.grant_skill(subject, SkillId::none).error().message, "not one of this ruleset's");
    CHECK_CONTAINS(world.remove_skill(subject, 3).error().message, "no skill in slot 3");
    CHECK(world.hash() == hash);
    CHECK(Trial{{}, "combat_version: 1"}.world().end_match({}).error().code == ErrorCode::unsupported);
}

TEST_CASE("a game vetoes an order with a reason of its own and rewrites another, for check too") {
    Trial t{{unaimed("emit: s")}, {}, scripted({.review = [](Order& order) {
                order.point.x = std::min(order.point.x, 3_fx);
                return order.kind == OrderKind::cast ? 41U : 0U;
            }})};
    CHECK(t.world().check(Order::cast(subject, 0)) == Refusal::vetoed);
    t.cast(0, 0).move(0, 9, 0).run_to(9);
    CHECK((t.refusals() == "1:vetoed" && t.events(Kind::command_dropped).at(0).amount == 41_amt &&
           t.place(0) == "(3 0)"));
}

TEST_CASE("what a game gives for a command of its own has that command's key") {
    Trial t{
        {unaimed("emit: s")}, "actions: {ping: {emit: s}}", scripted({.on_command = [](ScriptedGame& game) {
            CHECK(game.give(Order::cast(subject, 0)) == Refusal::none);
            CHECK(game.give(Order::cast(subject, 0)) == Refusal::none);
            CHECK(game.run("ping", {subject}));
        }})};
    const std::vector<Event> signals = t.send(own_command).run_to(1).events(Kind::signal);
    REQUIRE(signals.size() == 3);
    for (const Event& signal : signals) {
        CHECK((signal.key.seat == Seat{3} && signal.key.number == 77));
    }
}

TEST_CASE("orders that a game gives for its commands see each other's units as they were before") {
    Trial t{{at_unit("damage: 5", "cost: 10, target_if: target.resource == 100")},
            "",
            scripted({.on_command = [](ScriptedGame& game) {
                CHECK(game.give(Order::cast(subject, 0, bystander)) == Refusal::none);
                CHECK(game.give(Order::cast(bystander, 0, subject)) == Refusal::none);
            }})};
    CHECK(t.enemy(3, 0, "hero").send(own_command).run_to(1).damage() == "1:u0=5 1:u1=5");
}

TEST_CASE("a game finds living units by area and by nearness") {
    Trial t{{}};
    t.enemy(9, 0, "giant").enemy(7, 0).enemy(0, 9).ally(3, 0);
    CHECK(t.world().remove(t.id(4)));
    std::vector<UnitId> found;
    t.world().find_units(Rect{.length = 7_fx, .width = 1_fx}, {xy(1, 0)}, found);
    CHECK(found == std::vector{t.id(1), t.id(2)});
    t.world().find_nearest({}, 8_amt, 9, found);
    CHECK(found == std::vector{t.id(0), t.id(1), t.id(2)});
}

TEST_CASE("a search from clip finds units where they stood as the tick began, whatever was asked before") {
    Trial t{{}, {}, scripted({.clip = [](const ScriptedGame& game, Vec2 from, Vec2 to) {
                std::vector<UnitId> found;
                game.find_nearest(to, {}, 2, found);
                return found.empty() ? to : from;
            }})};
    std::vector<UnitId> found;
    t.ally(-1, 0).world().find_nearest({}, {}, 1, found);
    CHECK(t.move(0, 5, 0).move(1, 5, 0).run_to(1).place(1) == "(-1 0)");
}

TEST_CASE(
    "a game's rows go with their units, hold points and ids, and start afresh in a slot that is used again") {
    Trial t{{}, {}, in_tick_2([](ScriptedGame& game) {
                game.heroes.edit(bystander) = {5_amt, xy(1, 2), subject};
            })};
    auto& game = static_cast<ScriptedGame&>(t.ally(1, 0).run_to(3).world());
    std::string text;
    dump(Snapshot{game}, [&text](const Field& field) { text += field.path + " = " + field.value + '\n'; });
    for (const char* line : {"hero[1].rage = 5\n", "hero[1].mark_y = 2\n", "hero[1].rival = 0\n",
                             "hero[1].rival_generation = 0\n"}) {
        CHECK_CONTAINS(text, line);
    }
    CHECK(game.remove(bystander));
    const UnitId heir = t.run_to(5).world().spawn({UnitTypeId{0}}).or_throw();
    REQUIRE(heir == UnitId{1, 1});
    CHECK(game.heroes.get(heir).rage == 0_amt);
    game.heroes.edit(heir).rage += 1_amt;
    game.heroes.edit(bystander).rage = 9_amt;
    game.heroes.edit(no_unit).rage = 9_amt;
    CHECK((game.heroes.get(heir).rage == 1_amt && game.heroes.get(bystander).rage == 0_amt));
}

TEST_CASE("a game's data is in the rules' hash, and comes back from their binary form") {
    const Ruleset plain = Trial{{}}.world().rules();
    const std::vector<std::uint8_t> loot{1, 2, 3};
    const Ruleset with_loot = plain.with_game_data(loot).or_throw();
    CHECK(with_loot.hash() != plain.hash());
    CHECK(World{with_loot}.rules_hash() == with_loot.hash());
    CHECK(with_loot.with_game_data({})->hash() == plain.hash());
    const Ruleset loaded = Ruleset::load(with_loot.bytes()).or_throw();
    CHECK(std::vector(loaded.game_data().begin(), loaded.game_data().end()) == loot);
    CHECK_FALSE(Ruleset::load(with_loot.bytes().first(with_loot.bytes().size() - 1)));
    World other{plain};
    CHECK_FALSE(Snapshot{World{with_loot}}.restore_into(other));
}

TEST_CASE("a client whose game has other data is refused as it joins") {
    const Ruleset plain = Trial{{}}.world().rules();
    World truth{plain.with_game_data(std::array<std::uint8_t, 1>{1}).or_throw()};
    World modded{plain.with_game_data(std::array<std::uint8_t, 1>{2}).or_throw()};
    SimulatedNetwork network{1};
    Server server = Server::referee({.seat_tokens = {"a"}}, network.server(), truth).or_throw();
    Client client = Client::create({.seat = Seat{0}, .token = "a"}, network.connect({}), modded).or_throw();
    for (int step = 0; step < 20; ++step, network.advance(Microseconds::milliseconds(10))) {
        server.update(network.now());
        client.update(network.now());
    }
    CHECK(client.status() == ClientStatus::failed);
    CHECK_CONTAINS(client.error().message, "rules");
}

} // namespace lockhit::test
