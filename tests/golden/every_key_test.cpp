#include "golden_game.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/rules/load.hpp"
#include "lockhit/state/dump.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <map>
#include <set>

// The fight of game/rules.yaml, whose comments work out the numbers here.
namespace lockhit::test {
namespace {

const std::string game_folder = LOCKHIT_SOURCE_DIR "/tests/golden/game/";

RulesFiles game_files() {
    return load_rules({game_folder + "rules.yaml"}, {GoldenGame::hooks()}).or_throw();
}

/// The recorded commands, played from some state of the replay to its end.
struct Playback {
    explicit Playback(const Snapshot& from) {
        from.restore_into(game).or_throw();
        Reader reader = Reader::open(game_folder + "game.lhr").or_throw();
        while (const std::optional<RecordedTick> tick = reader.next().or_throw()) {
            if (reader.tick() > from.tick()) {
                game.step(tick->commands);
                events.insert(events.end(), game.events().begin(), game.events().end());
            }
        }
        recorded_hash = reader.final_hash().value();
    }
    Playback() : Playback{Reader::open(game_folder + "game.lhr").or_throw().header().start} {}

    /// What a skill did in all, to the nearest whole number: its damage to each row of units, and its
    /// signals.
    [[nodiscard]] std::string sums_of(const char* skill) const {
        std::map<std::string, Amount> sums;
        for (const Event& event : events) {
            if (event.skill != files.rules.find_skill(skill)) {
                continue;
            }
            if (event.kind == EventKind::damage) {
                const std::string& name = files.scenarios.at(0).units.at(event.target.index).name;
                sums[name.substr(0, name.find('['))] += event.amount;
            } else if (event.kind == EventKind::signal) {
                sums[std::string{files.rules.name_of(event.signal())}] += event.amount;
            }
        }
        // Only the hashes pin what the generator decides.
        sums.erase("luck");
        std::string text;
        for (const auto& [name, sum] : sums) {
            text.append(text.empty() ? "" : " ").append(name).append("=").append(std::to_string(sum.round()));
        }
        return text;
    }

    [[nodiscard]] UnitView unit(const char* name) const {
        const std::vector<PlacedUnit>& units = files.scenarios.at(0).units;
        const auto found = std::find_if(units.begin(), units.end(),
                                        [name](const PlacedUnit& each) { return each.name == name; });
        return game.unit({static_cast<std::uint32_t>(found - units.begin())}).value();
    }

    RulesFiles files = game_files();
    GoldenGame game{files.rules};
    std::vector<Event> events;
    std::uint64_t recorded_hash = 0;
};

} // namespace

TEST_CASE("the golden game's rules file gives the rules, the start and the commands of its replay") {
    const RulesFiles files = game_files();
    const Scenario& scenario = files.scenarios.at(0);
    GoldenGame game{files.rules, {scenario.seed, scenario.capacities}};
    REQUIRE(spawn_units(game, scenario));
    const std::uint64_t start = game.hash();
    while (game.tick() < Tick{scenario.ticks}) {
        game.step(scripted_commands(scenario, game.tick() + 1));
    }
    const Verification verdict = verify(game_folder + "game.lhr", GoldenGame::make,
                                        {.pins = {files.rules.hash(), start, game.hash()}});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 40);
}

TEST_CASE("each skill of the golden game does what its keys say") {
    const Playback played;
    for (const auto& [skill, sums] : std::vector<std::pair<const char*, std::string>>{
             {"figures", "a=425 b=106 c=404"},
             {"selections", "a=5 b=12 c=68"},
             {"filters", "a=232 b=180 c=24 friend=1 h=1 stranger=2"},
             {"picky", "friend=1"},
             {"timeline", "a=512 b=425 c=38"},
             {"memories", "a=182 b=240 c=30"},
             {"formulas", "c=640"},
             {"mitigation", "a=59 broken=79 ended=1 missing=50 raised=50 shield=50"},
             {"stacking", "extended=10 refreshed=8 replaced=5 separated=6"},
             {"brand", "burn=19"},
             {"vigil", "after=20 before=20 cast=2 death=70 kill=500 landed=500 overkill=20 resisted=10"},
             {"slay", "b=500 slain=1"},
             {"assault", "knight=120"},
             {"pray", "health=308 monk=80 most=704 regen=80 resource=102"},
             {"rest", "rested=2"},
             {"zap", "a=5"},
             {"volley", "a=15 b=338 c=200 flown=5 h=3"},
             {"sieves", "a=110 b=44 c=5 h=2"},
             {"blades", "a=3 entered=3 left=3 spent=2"},
             {"hunt", "arrived=1 b=500 h=1000 tugged=5"},
             {"chain", "a=20 b=10 echoed=6"},
             {"focus", "beat=27 glow=22"},
             {"poke", "a=1 choir=2"}}) {
        CAPTURE(skill);
        CHECK(played.sums_of(skill) == sums);
    }
    CHECK(played.unit("knight").alive);
}

TEST_CASE("the golden game moves and holds its units, and drops orders, as its keys say") {
    const Playback played;
    for (const auto& [name, place] :
         std::vector<std::pair<const char*, std::string>>{{"a[12]", "2,241"},
                                                          {"b[12]", "5,240"},
                                                          {"c[12]", "8,240"},
                                                          {"h[12]", "-3,240"},
                                                          {"h[13]", "6,260"},
                                                          {"c[13]", "0,260"},
                                                          {"bird", "0,66"},
                                                          {"choir[6]", "12,-40"},
                                                          {"choir[7]", "14,-40"},
                                                          {"choir[8]", "16,-45"}}) {
        CHECK(to_string(played.unit(name).body.position) == place);
    }
    std::map<Refusal, int> refusals;
    for (const Event& event : played.events) {
        if (event.kind == EventKind::command_dropped) {
            ++refusals[event.refusal()];
        }
    }
    // Blocked are the knight, who is not mortal, and the three whom the hex reaches.
    CHECK(refusals == std::map<Refusal, int>{{Refusal::out_of_range, 2},
                                             {Refusal::bad_target, 3},
                                             {Refusal::cooling_down, 1},
                                             {Refusal::cannot_pay, 1},
                                             {Refusal::blocked, 4}});
}

TEST_CASE("the golden game's snapshot has rows in every table, and plays on to the replay's end") {
    std::ifstream file{game_folder + "game.snapshot", std::ios::binary};
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
    const Snapshot state = Snapshot::load(bytes).or_throw();
    std::set<std::string> tables;
    dump(state, [&tables](const Field& field) {
        if (const std::size_t end = field.path.find('['); end != std::string::npos) {
            tables.insert(field.path.substr(0, end));
        }
    });
    CHECK(tables == std::set<std::string>{"rng", "unit", "cast", "delayed", "carrier", "status",
                                          "displacement", "memory", "event", "carrier_event"});
    CHECK(state.tick() == Tick{4});
    const Playback played{state};
    CHECK(played.game.hash() == played.recorded_hash);
}

} // namespace lockhit::test
