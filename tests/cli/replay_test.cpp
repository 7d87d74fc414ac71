#include "lockhit/combat/world.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/summary.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/replay_edit.hpp"
#include "support/toy.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::test {
namespace {

/// Three seconds of arena, and the same file with each kind of fault.
struct ReplayFiles : Scratch {
    ReplayFiles() {
        final_hash = nlohmann::json::parse(
            run_lockhit(*this, "run arena --ticks 90 -o good.lhr --json").out)["final_hash"];
        const std::string good = read("good.lhr");
        const std::size_t second_chunk_end = ReplayParts{good}.chunks.at(2).end;
        write("desync.lhr", with_changed_hash(good, Tick{41}));
        write("cut.lhr", good.substr(0, second_chunk_end + 5));
        write("damaged.lhr", std::string{good}.replace(second_chunk_end + 20, 4, "oops"));
        REQUIRE(Recorder::create(path("toy.lhr"), Toy{}, {{"map", "\x1b[2J"}})->finish());
    }

    [[nodiscard]] int exit_code_of(const std::string& arguments) const {
        return run_lockhit(*this, arguments).exit_code;
    }

    std::string final_hash;
};

} // namespace

TEST_CASE("verify checks every hash of a recorded run, and ends on the run's own") {
    const ReplayFiles files;
    const Outcome outcome = run_lockhit(files, "verify good.lhr");
    CHECK(outcome.exit_code == 0);
    CHECK(outcome.out == "good.lhr: ok, 90 ticks, 90 hashes checked, final hash " + files.final_hash + '\n');
    CHECK(outcome.err.empty());
}

TEST_CASE("verify gives each file its status and counts, in order, with any number of jobs") {
    const ReplayFiles files;
    const Outcome outcome = run_lockhit(files, "verify . missing.lhr --json --jobs 4");
    CHECK(outcome.out == run_lockhit(files, "verify . missing.lhr --json --jobs 1").out);
    std::istringstream lines{outcome.out};
    std::string verdicts;
    for (std::string line; std::getline(lines, line);) {
        const nlohmann::json json = nlohmann::json::parse(line);
        for (const char* key : {"file", "status", "ticks", "hashes_checked", "first_bad_tick"}) {
            verdicts += json.at(key).dump() + ' ';
        }
        verdicts += json.at("final_hash").is_null() ? "-\n" : "hash\n";
    }
    CHECK(verdicts == R"("./cut.lhr" "incomplete" 60 60 null hash
"./damaged.lhr" "corrupt" 60 60 null -
"./desync.lhr" "desync" 90 41 41 -
"./good.lhr" "ok" 90 90 null hash
"./toy.lhr" "unsupported" 0 0 null -
"missing.lhr" "unchecked" 0 0 null -
)");
    CHECK_CONTAINS(outcome.err, "./damaged.lhr: damaged at byte");
    CHECK_CONTAINS(outcome.err, "missing.lhr: cannot open it");
    CHECK_CONTAINS(run_lockhit(files, "verify .").out,
                   "\n5 files, 1 ok, 1 desync, 1 incomplete, 1 corrupt, 1 unsupported\n");
}

TEST_CASE("over several files a desync outranks an unusable one, which outranks a cut") {
    const ReplayFiles files;
    CHECK(files.exit_code_of("verify good.lhr cut.lhr") == 3);
    CHECK(files.exit_code_of("verify damaged.lhr cut.lhr") == 2);
    CHECK(files.exit_code_of("verify cut.lhr toy.lhr") == 2);
    CHECK(files.exit_code_of("verify damaged.lhr desync.lhr cut.lhr") == 1);
}

TEST_CASE("verify never passes for having found nothing to check") {
    CHECK(run_lockhit("verify").exit_code == 2);
    CHECK(run_lockhit("verify . --jobs 0").exit_code == 2);
    CHECK(run_lockhit("verify .").exit_code == 2);
    CHECK_CONTAINS(run_lockhit("verify .").err, "the folder has no .lhr file");
}

TEST_CASE("info sums up a replay of any simulation, and says where it stops") {
    const ReplayFiles files;
    const Outcome good = run_lockhit(files, "info good.lhr");
    CHECK(good.exit_code == 0);
    CHECK_CONTAINS(good.out, "ticks       90, from 0 to 90\nlength      0:03.0 at 30 ticks a second\n");
    // Ten seats, five a second.
    CHECK_CONTAINS(good.out, "commands    150\n");
    CHECK_CONTAINS(good.out, "final hash  " + files.final_hash);

    const Outcome cut = run_lockhit(files, "info cut.lhr --json");
    CHECK(cut.exit_code == 3);
    CHECK(nlohmann::json::parse(cut.out).at("ticks") == 60);
    CHECK(files.exit_code_of("info damaged.lhr") == 2);

    const Outcome toy = run_lockhit(files, "info toy.lhr");
    CHECK_CONTAINS(toy.out, "rules       " + hash_text(XXH3_64bits("\1", 1)));
    CHECK_CONTAINS(toy.out, "map = \\x1b[2J");
}

TEST_CASE("info gives every file the same keys, and names its fault as verify does") {
    const ReplayFiles files;
    files.write("stub.lhr", files.read("good.lhr").substr(0, 100));
    const auto keys_of = [](const nlohmann::json& object) {
        std::string keys;
        for (const auto& item : object.items()) {
            keys += item.key() + ' ';
        }
        return keys;
    };
    const std::string keys = keys_of(nlohmann::json::parse(run_lockhit(files, "info good.lhr --json").out));
    for (const std::string file : {"good.lhr", "cut.lhr", "stub.lhr", "damaged.lhr", "missing.lhr"}) {
        CAPTURE(file);
        const Outcome info = run_lockhit(files, "info --json " + file);
        const Outcome verified = run_lockhit(files, "verify --json " + file);
        const nlohmann::json object = nlohmann::json::parse(info.out);
        CHECK(info.exit_code == verified.exit_code);
        CHECK(keys_of(object) == keys);
        CHECK(object.at("unreadable") == (file == "missing.lhr"));
        for (const char* const key : {"status", "message", "ticks", "unreadable"}) {
            CHECK(object.at(key) == nlohmann::json::parse(verified.out).at(key));
        }
    }
    for (const char* const command :
         {"desync stub.lhr", "desync stub.lhr good.lhr", "view stub.lhr good.lhr -o a.html"}) {
        CHECK(files.exit_code_of(command) == 3);
    }
}

TEST_CASE("dump prints the state at a tick, and says when that may not be the recorded one") {
    const ReplayFiles files;
    const Outcome good = run_lockhit(files, "dump good.lhr --tick 50");
    CHECK(good.exit_code == 0);
    CHECK(good.out.starts_with("tick = 50\n"));
    CHECK_CONTAINS(good.out, "\nunit[17].health = ");
    CHECK(run_lockhit(files, "dump cut.lhr --tick 50").out == good.out);
    CHECK(run_lockhit(files, "dump good.lhr --tick 0 --json")
              .out.starts_with("{\"path\":\"tick\",\"value\":\"0\"}\n"));

    const Outcome desync = run_lockhit(files, "dump desync.lhr --tick 50");
    CHECK(desync.exit_code == 1);
    CHECK_CONTAINS(desync.err, "desync at tick 41");

    const Outcome outside = run_lockhit(files, "dump good.lhr --tick 91");
    CHECK(outside.exit_code == 2);
    CHECK(outside.out.empty());
    CHECK_CONTAINS(outside.err, "good.lhr: tick 91 is outside the replay, which holds ticks 0 to 90");
}

TEST_CASE("view shows a cut file up to its cut, finds a desync past its range, and refuses damage") {
    const ReplayFiles files;
    const Outcome cut = run_lockhit(files, "view cut.lhr -o cut.html");
    CHECK(cut.exit_code == 3);
    CHECK_CONTAINS(cut.out, "every hash matches, but the file stops early");
    CHECK_CONTAINS(run_lockhit(files, "view good.lhr cut.lhr -o page.html").out,
                   "one of the files stops early");
    CHECK_CONTAINS(run_lockhit(files, "view cut.lhr --to 61 -o page.html").err, "holds ticks 0 to 60");
    CHECK_CONTAINS(run_lockhit(files, "view desync.lhr --to 20 -o page.html").out, "desync at tick 41");
    CHECK(files.exit_code_of("view damaged.lhr --to 20 -o page.html") == 2);
    CHECK(files.exit_code_of("view " LOCKHIT_SOURCE_DIR
                             "/tests/golden/reconnect.lhr --from 200 -o page.html") == 3);
}

TEST_CASE("half an hour of arena takes at most 3 MB, and a seek simulates under 30 seconds of it") {
    struct CountingWorld : World {
        using World::World;
        void end_tick() override { ++ticks_run; }
        std::uint32_t ticks_run = 0;
    };
    const auto make = [](const SimulationInfo& info) -> Result<std::unique_ptr<Simulation>> {
        return std::unique_ptr<Simulation>{std::make_unique<CountingWorld>(*Ruleset::load(info.rules))};
    };
    const Scratch scratch;
    const std::uint32_t ticks = is_sanitized ? 1'000 : 54'000;
    REQUIRE(run_lockhit(scratch, "run arena -o a.lhr --ticks " + std::to_string(ticks)).exit_code == 0);
    CHECK(scratch.read("a.lhr").size() <= 3'000'000);

    Reader reader = *Reader::open(scratch.path("a.lhr"));
    std::uint32_t keyframes = 0;
    reader.on_keyframe(
        [&keyframes](const Snapshot& state) { CHECK(count(state.tick()) == ++keyframes * 900); });
    CHECK(!summary_of(reader).fault);
    CHECK(keyframes == ticks / 900);

    ReplayPlayer player = *ReplayPlayer::open(ReplaySource::file(scratch.path("a.lhr")), make);
    auto& world = static_cast<CountingWorld&>(player.simulation());
    for (const std::uint32_t tick : {ticks - 1, 17U, ticks, ticks / 3}) {
        world.ticks_run = 0;
        REQUIRE(player.seek(Tick{tick}));
        CHECK(world.tick() == Tick{tick});
        CHECK(world.ticks_run <= tick % 900);
        CHECK(!player.first_bad_tick());
    }
}

} // namespace lockhit::test
