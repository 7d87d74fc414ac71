// A game with its own columns, its own wall and its own effect, and with lockhit's tools for its replays.
//
//   example-walled_game                                   records walled.lhr, and verifies it
//   example-walled_game bug                               records bug.lhr, in which gold changes outside a
//   tick example-walled_game view walled.lhr -o walled.html
#include <lockhit/cli/replay_tools.hpp>
#include <lockhit/combat/world.hpp>
#include <lockhit/math/decimal.hpp>
#include <lockhit/math/literals.hpp>
#include <lockhit/replay/recorder.hpp>
#include <lockhit/replay/verify.hpp>
#include <lockhit/rules/load.hpp>

#include <algorithm>
#include <array>
#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

constexpr std::string_view rules_text = R"(
skills:
  mug:
    aim: unit
    range: 3
    actions:
      - push: {distance: 20, speed: 30}
        hook: {name: pickpocket, amount: 25}
units:
  thief: {health: 100, radius: 0.5, speed: 6, skills: mug}
)";

class WalledGame final : public World {
public:
    static constexpr std::string_view name = "example.walled";
    /// Nobody passes x = 10.
    static constexpr Fixed wall = 10_fx;

    explicit WalledGame(const Ruleset& rules) : World{rules, {.name = std::string{name}}} {}

    static Hooks hooks() {
        Hooks hooks;
        hooks.effects["pickpocket"] = [](World& world, const HookCall& call) {
            static_cast<WalledGame&>(world).steal(call.caster, call.target, call.amount);
        };
        return hooks;
    }

    [[nodiscard]] Amount gold_of(Team team) const {
        return gold_[static_cast<std::size_t>(team) % gold_.size()];
    }

    /// Called between ticks, this is a desync: no command tells a replay or another machine of it.
    void tip(Team team) { gold_[static_cast<std::size_t>(team) % gold_.size()] += 1_amt; }

private:
    struct Thief {
        Amount loot;
    };

    void steal(UnitId thief, UnitId victim, Amount wanted) {
        const std::optional<UnitView> taker = unit(thief);
        const std::optional<UnitView> giver = unit(victim);
        if (taker && giver) {
            const Amount taken = std::min(wanted, gold_of(giver->team));
            gold_[static_cast<std::size_t>(giver->team) % gold_.size()] -= taken;
            gold_[static_cast<std::size_t>(taker->team) % gold_.size()] += taken;
            thieves_.edit(thief).loot += taken;
        }
    }

    void walk_game(StateWalker& walker) override {
        walker.table("team", gold_.size()).column("gold", gold_);
        thieves_.walk(walker, "thief").field("loot", &Thief::loot);
    }

    [[nodiscard]] Vec2 clip(UnitId id, Vec2 /*from*/, Vec2 to, MoveKind /*kind*/) const override {
        return {std::min(to.x, wall - unit(id)->body.radius), to.y};
    }

    std::array<Amount, 2> gold_{100_amt, 100_amt};
    UnitData<Thief> thieves_;
};

/// Tells the tools how to make this game from what a replay holds.
Result<std::unique_ptr<Simulation>> make_walled_game(const SimulationInfo& info) {
    if (info.name != WalledGame::name) {
        return Error{"this is not a replay of the walled game", ErrorCode::unsupported};
    }
    const Result<Ruleset> rules = Ruleset::load(info.rules, WalledGame::hooks());
    if (!rules) {
        return rules.error();
    }
    return std::unique_ptr<Simulation>{std::make_unique<WalledGame>(*rules)};
}

/// One thief mugs the other, and then walks at the wall.
Result<void> play(WalledGame& game, const char* replay, bool has_bug) {
    const UnitTypeId thief = game.rules().find_unit_type("thief");
    const Result<UnitId> mugger = game.spawn({thief, Team{0}, Seat{0}});
    const Result<UnitId> victim = game.spawn({thief, Team{1}, Seat{1}, {2_fx, 0_fx}});
    Result<Recorder> recorder = Recorder::create(replay, game, {}, {.keyframe_seconds = 1, .replace = true});
    if (!mugger || !victim || !recorder) {
        return Error{"the match could not start"};
    }
    std::vector<Command> commands{to_command(Seat{0}, 0, Order::cast(*mugger, 0, *victim)),
                                  to_command(Seat{0}, 1, Order::move(*mugger, {50_fx, 0_fx}))};
    for (; game.tick() < Tick{90}; commands.clear()) {
        if (has_bug && game.tick() == Tick{45}) {
            game.tip(Team{1});
        }
        game.step(commands);
        if (Result<void> recorded = recorder->record(commands, game); !recorded) {
            return recorded;
        }
    }
    return recorder->finish();
}

} // namespace

int main(int argc, char** argv) {
    const bool has_bug = argc == 2 && std::string_view{argv[1]} == "bug";
    if (argc > 1 && !has_bug) {
        return run_replay_tools(argc, argv, make_walled_game);
    }
    const std::array sources{RulesSource{"rules.yaml", rules_text}};
    const Result<RulesFiles> files = parse_rules(sources, {.hooks = WalledGame::hooks()});
    if (!files) {
        std::cerr << files.error().message << '\n';
        return 1;
    }
    WalledGame game{files->rules};
    const char* const replay = has_bug ? "bug.lhr" : "walled.lhr";
    if (const Result<void> played = play(game, replay, has_bug); !played) {
        std::cerr << played.error().message << '\n';
        return 1;
    }
    const Verification verdict = verify(Reader::open(replay), make_walled_game);
    std::cout << to_string(verdict.status) << ", " << verdict.hashes_checked << " hashes checked\n";

    bool as_expected = verdict.status == ReplayStatus::ok && game.gold_of(Team{0}) == 125_amt;
    for (const UnitId id : game.units()) {
        const UnitView unit = *game.unit(id);
        std::cout << "at " << to_string(unit.body.position) << " with " << to_string(game.gold_of(unit.team))
                  << " gold\n";
        as_expected = as_expected && unit.body.position.x == 9.5_fx;
    }
    return as_expected ? 0 : 1;
}
