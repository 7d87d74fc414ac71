#include "cli/verdicts.hpp"
#include "lockhit/combat/order.hpp"
#include "support/replay_edit.hpp"

namespace lockhit::test {
namespace {

nlohmann::json object_from(const Scratch& scratch, const std::string& arguments) {
    return objects_in(run_lockhit(scratch, arguments + " --json").out).at(0);
}

} // namespace

TEST_CASE("verify passes only the match whose rules, start and outcome are expected") {
    const Scratch scratch;
    tiny_replay(scratch, 20);
    const nlohmann::json info = object_from(scratch, "info tiny.lhr");
    const std::string pins = " --expect-start " + info.at("start_hash").get<std::string>() +
                             " --expect-hash " + info.at("final_hash").get<std::string>();
    CHECK(run_lockhit(scratch, "verify tiny.lhr --rules tiny.yaml" + pins).exit_code == 0);
    CHECK(run_lockhit(scratch, "verify tiny.lhr --expect-rules " + info.at("rules_hash").get<std::string>())
              .exit_code == 0);

    const auto failure_of = [&](const std::string& edit, const std::string& flags) {
        REQUIRE(run_shell(scratch, "sed '" + edit +
                                       "' tiny.yaml >cheat.yaml; lockhit run cheat.yaml -o cheat.lhr " +
                                       flags)
                    .exit_code == 0);
        CHECK(run_lockhit(scratch, "verify cheat.lhr").exit_code == 0);
        const Outcome outcome = run_lockhit(scratch, "verify cheat.lhr --json --rules tiny.yaml" + pins);
        CHECK(outcome.exit_code == 1);
        CHECK(objects_in(outcome.out).at(0).at("status") == "desync");
        return objects_in(outcome.out).at(0).at("failed_pin");
    };
    CHECK(failure_of("s/damage: 10/damage: 11/", "--ticks 20") == "rules");
    CHECK(failure_of("s/(1 0)/(9 0)/", "--ticks 20") == "start");
    CHECK(failure_of("", "--ticks 19") == "final_hash");

    scratch.write("wrong.lhr", with_changed_hash(scratch.read("tiny.lhr"), Tick{3}));
    CHECK_CONTAINS(run_lockhit(scratch, "verify ." + pins).out,
                   "\n3 files, 1 ok, 1 desync, 1 failed a pin\n");
}

TEST_CASE("the guide's recipe passes the server's match, and no other") {
    const Scratch scratch;
    if (run_shell(scratch, "jq --version").exit_code != 0) {
        WARN("jq is not installed");
        return;
    }
    const std::string recipe =
        run_shell(scratch, "sed -n '/^last=/,/--result$/p' " LOCKHIT_SOURCE_DIR "/docs/replays.md").out;
    const std::string replay = tiny_replay(scratch, 20);
    const auto exit_code_for = [&](const std::string& servers, const std::string& players) {
        scratch.write("server.lhr", servers);
        scratch.write("player.lhr", players);
        return run_shell(scratch, recipe).exit_code;
    };
    CHECK(exit_code_for(replay, replay) == 0);
    CHECK(exit_code_for(replay, tiny_replay(scratch, 19)) == 1);
    CHECK(exit_code_for(replay.substr(0, 30), replay) != 0);
    const auto golden = [&](const std::string& name) {
        return run_shell(scratch, "cat " LOCKHIT_SOURCE_DIR "/tests/golden/" + name).out;
    };
    CHECK(exit_code_for(golden("tie.lhr"), golden("server.lhr")) == 0);
}

TEST_CASE("a late joiner's or a reconnected player's replay does not pass a pin on the rules alone") {
    const std::string golden =
        "verify --rules " LOCKHIT_SOURCE_DIR "/tests/golden/rules " LOCKHIT_SOURCE_DIR "/tests/golden/";
    CHECK(object_from({}, golden + "server.lhr").at("status") == "ok");
    CHECK(object_from({}, golden + "late-join.lhr").at("failed_pin") == "unproved");
    CHECK(object_from({}, golden + "reconnect.lhr").at("failed_pin") == "unproved");
    CHECK(object_from({}, golden + "server.lhr").at("first_tick") == 0);
    CHECK(object_from({}, golden + "late-join.lhr").at("first_tick") ==
          object_from({}, "info " LOCKHIT_SOURCE_DIR "/tests/golden/late-join.lhr").at("first_tick"));
}

TEST_CASE("every command takes a relay's replay that ends in a tie") {
    const std::string file = " " LOCKHIT_SOURCE_DIR "/tests/golden/tie.lhr";
    const std::string referees = " " LOCKHIT_SOURCE_DIR "/tests/golden/server.lhr";
    const nlohmann::json verdict = object_from({}, "verify --result" + file);
    CHECK(verdict.at("ties").dump() == R"([{"right":[0],"tick":20,"wrong":[1]}])");
    CHECK(verdict.at("ticks_unagreed") == 341);
    CHECK(verdict.at("teams") == object_from({}, "verify --result" + referees).at("teams"));
    CHECK_CONTAINS(run_lockhit("verify" + file).out,
                   "tie at tick 20: seat 0 was right, and seat 1 was wrong");
    CHECK(object_from({}, "info" + file).at("final_hash").is_null());
    CHECK(run_lockhit("view -o page.html" + file).exit_code == 0);
    CHECK(run_lockhit("dump --tick 300" + file).out == run_lockhit("dump --tick 300" + referees).out);
}

TEST_CASE("a replay with a gap is incomplete, and has no totals") {
    const std::string file = " " LOCKHIT_SOURCE_DIR "/tests/golden/reconnect.lhr";
    const nlohmann::json verdict = object_from({}, "verify --result" + file);
    CHECK((verdict.at("gap_after").is_number() && verdict.at("teams").is_null() &&
           verdict.at("final_hash").is_null()));
    for (const std::string command :
         {"verify", "verify --rules " LOCKHIT_SOURCE_DIR "/tests/golden/rules", "info", "desync"}) {
        CHECK(run_lockhit(command + file).exit_code == 3);
    }
}

TEST_CASE("a pin that cannot be read is bad usage, and nothing is verified") {
    for (const char* const pin : {"--expect-hash 12", "--expect-start 0x00000000000001", "--expect-rules ''",
                                  "--rules missing.yaml", "--rules arena --expect-rules 0000000000000001"}) {
        const Outcome outcome =
            run_lockhit(std::string{"verify " LOCKHIT_SOURCE_DIR "/tests/golden/server.lhr "} + pin);
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.out.empty());
    }
}

TEST_CASE("verify prints the result of a match that passes, and of no other") {
    const Scratch scratch;
    scratch.write("duel.yaml", R"(
skills: {jab: {aim: unit, range: 2, autocast: true, cooldown: 1s, actions: {damage: 10}}}
units: {boxer: {health: 100, radius: 0.5, skills: jab}, bag: {health: 30, radius: 0.5}}
scenarios: {bout: {duration: 5s, units: [{unit: boxer, team: 3}, {unit: bag, team: 7, at: (1 0)}]}}
)");
    REQUIRE(run_lockhit(scratch, "run duel.yaml -o duel.lhr").exit_code == 0);
    CHECK(object_from(scratch, "verify duel.lhr --result").at("teams") == nlohmann::json::parse(R"([
        {"team": 3, "kills": 1, "deaths": 0, "damage": "30", "survivors": 1},
        {"team": 7, "kills": 0, "deaths": 1, "damage": "0", "survivors": 0}])"));
    CHECK_CONTAINS(run_lockhit(scratch, "verify duel.lhr --result").out,
                   "\n   3        1        0           30          1\n");
    CHECK(object_from(scratch, "verify duel.lhr --result").at("events_dropped") == 0);
    CHECK(object_from(scratch, "verify duel.lhr --result --rules arena").at("teams").is_null());
}

TEST_CASE("what a team does to its own units is no kill and no damage") {
    const Scratch scratch;
    scratch.write("slip.yaml", R"(
skills: {blast: {autocast: true, cooldown: 9s, actions: [{area: circle radius=5, affects: ally, damage: 30}, {area: circle radius=5, damage: 7}]}}
units: {mage: {health: 100, radius: 0.5, skills: blast}, bag: {health: 30, radius: 0.5}}
scenarios: {a: {duration: 1s, units: [{unit: mage}, {unit: bag}, {unit: bag, team: 1}]}}
)");
    CHECK(object_from(scratch, "run slip.yaml").at("teams") == nlohmann::json::parse(R"([
        {"team": 0, "kills": 0, "deaths": 1, "damage": "7", "survivors": 1},
        {"team": 1, "kills": 0, "deaths": 0, "damage": "0", "survivors": 1}])"));
}

TEST_CASE("a tick that searches or acts past the limit on work is refused, and a higher limit lets it pass") {
    const Scratch scratch;
    // Each makes one kind of work come to 40,000 or more in a tick, beside 12,800 or so for the 200 units.
    for (const std::string action :
         {"{repeat: 1000, emit: noise}",
          "{repeat: 200, area: circle radius=5, affects: ally, requires: stunned, damage: 1}",
          "{repeat: 150, start_carrier: cloud}"}) {
        CAPTURE(action);
        scratch.write("busy.yaml", "skills: {flurry: {actions: " + action + R"(}}
carriers: {cloud: {motion: still, lifetime: 1s, area: circle radius=5, affects: ally, requires: stunned, on_hit: {damage: 1}}}
units: {monk: {health: 1, radius: 0.5, skills: flurry}}
scenarios: {crowd: {duration: 5 ticks, units: [{unit: monk, name: a}, {unit: monk, count: 199, spacing: (0 0)}], commands: {unit: a, cast: flurry}}}
)");
        REQUIRE(run_lockhit(scratch, "run busy.yaml -o busy.lhr").exit_code == 0);
        CHECK(object_from(scratch, "verify busy.lhr").at("status") == "ok");
        const nlohmann::json verdict = object_from(scratch, "verify busy.lhr --max-tick-work 45000");
        CHECK(verdict.at("status") == "unsupported");
        CHECK_CONTAINS(verdict.at("message").dump(), "is past the limit on the work of a tick");
    }
}

TEST_CASE("a small file that asks a tick for a billion searches is refused by default") {
    const Scratch scratch;
    scratch.write("bomb.yaml", R"(
skills: {flurry: {actions: {repeat: 1000, run: b}}}
actions: {b: {repeat: 1000, run: c}, c: {repeat: 1000, area: circle radius=5, affects: ally, requires: stunned, damage: 1}}
units: {monk: {health: 1, radius: 1, skills: flurry}}
scenarios: {a: {max_units: 1000000, bots: false, units: {unit: monk, seat: 0, count: 200, spacing: (0 0)}}}
)");
    REQUIRE(run_lockhit(scratch, "run bomb.yaml --ticks 3 -o bomb.lhr").exit_code == 0);
    scratch.write("bomb.lhr", with_changed_tick(scratch.read("bomb.lhr"), Tick{2}, [](StoredTick& tick) {
                      tick.commands = {to_command(Seat{0}, 1, Order::cast(UnitId{0, 0}, 0))};
                  }));
    const Outcome outcome =
        run_lockhit(scratch, is_sanitized ? "verify bomb.lhr --max-tick-work 1000000" : "verify bomb.lhr");
    CHECK(outcome.exit_code == 2);
    CHECK_CONTAINS(outcome.err, "tick 2 is past the limit");
}

} // namespace lockhit::test
