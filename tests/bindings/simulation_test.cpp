#include "bindings/tally.hpp"
#include "lockhit/state/simulation.hpp"
#include "support/scratch.hpp"

#include <stdexcept>

namespace lockhit::test {
namespace {

/// The state of a `Tally`, as C++ would keep it.
class TallyTwin final : public Simulation {
public:
    TallyTwin() : Simulation{{.name = "test.tally"}} {}

private:
    void run_tick(std::span<const Command> commands) override {
        for (const Command& command : commands) {
            rows_.push_back({command.bytes()[0], rng_.between(1, 6)});
            sum_ += command.bytes()[0];
        }
    }

    void walk(StateWalker& walker) override {
        walker.value("sum", sum_);
        walker.value("rng", rng_);
        walker.table("row", 64).field("byte", rows_, &Tally::Row::byte);
        walker.table("row", 64).field("roll", rows_, &Tally::Row::roll);
    }

    std::vector<Tally::Row> rows_;
    std::int32_t sum_ = 0;
    Rng rng_;
};

struct TallyMatch {
    TallyMatch() {
        game.create(simulation.out());
        REQUIRE_OK(lockhit_commands_create(commands.out()));
    }

    void step(std::uint8_t byte) const {
        REQUIRE_OK(lockhit_commands_clear(commands));
        add_byte(commands, byte, byte);
        REQUIRE_OK(lockhit_simulation_step(simulation, commands));
    }

    Tally game;
    OwnedSimulation simulation;
    OwnedCommands commands;
};

} // namespace

TEST_CASE("a game made of callbacks has the hash of the same game in C++") {
    const TallyMatch match;
    TallyTwin twin;
    for (std::uint8_t byte = 1; byte < 5; ++byte) {
        CHECK(hash_of(match.simulation) == twin.hash());
        match.step(byte);
        twin.step(std::array{*Command::order(Seat{0}, byte, std::array{byte})});
    }
    std::uint32_t count = 0;
    CHECK_REFUSED(lockhit_world_units(match.simulation, nullptr, 0, &count), LOCKHIT_INVALID, "not a world");
}

TEST_CASE("a saved snapshot brings back C's rows and generator, unless the game refuses it") {
    TallyMatch match;
    match.step(3);
    match.step(4);
    OwnedSnapshot snapshot;
    REQUIRE_OK(lockhit_snapshot_create(match.simulation, snapshot.out()));
    const auto bytes = list<std::uint8_t>(lockhit_snapshot_save, snapshot);
    match.step(5);

    TallyMatch other;
    REQUIRE_OK(lockhit_snapshot_load(bytes.data(), static_cast<std::uint32_t>(bytes.size()), snapshot.out()));
    REQUIRE_OK(lockhit_snapshot_restore_into(snapshot, other.simulation));
    CHECK((other.game.row_count == 2 && other.game.rows[1].byte == 4 && other.game.sum == 7));
    other.step(5);
    CHECK(hash_of(other.simulation) == hash_of(match.simulation));

    match.game.sum = -1;
    REQUIRE_OK(lockhit_snapshot_capture(snapshot, match.simulation));
    CHECK_REFUSED(lockhit_snapshot_restore_into(snapshot, other.simulation), LOCKHIT_CORRUPT,
                  "the sum is negative");
    CHECK(other.game.sum == 12);
    CHECK(lockhit_snapshot_load(bytes.data(), 20, snapshot.out()) == LOCKHIT_CORRUPT);
}

TEST_CASE("a walk that shows something wrongly fails the call that began it, and spoils no snapshot") {
    TallyMatch match;
    match.step(3);
    OwnedSnapshot snapshot;
    REQUIRE_OK(lockhit_snapshot_create(match.simulation, snapshot.out()));
    const std::uint64_t before = hash_of(match.simulation);
    match.game.row_count = 65;
    std::uint64_t hash = 0;
    CHECK_REFUSED(lockhit_simulation_hash(match.simulation, &hash), LOCKHIT_INVALID,
                  "lockhit_walk_column: rows is 65");
    CHECK(lockhit_snapshot_capture(snapshot, match.simulation) == LOCKHIT_INVALID);
    CHECK(ask<std::uint64_t>(lockhit_snapshot_hash, snapshot) == before);
}

TEST_CASE("a tick that a callback fails cannot be built on until a snapshot is restored") {
    TallyMatch match;
    OwnedSnapshot snapshot;
    REQUIRE_OK(lockhit_snapshot_create(match.simulation, snapshot.out()));
    match.game.fails = true;
    CHECK_REFUSED(lockhit_simulation_step(match.simulation, nullptr), LOCKHIT_INVALID, "out of dice");
    match.game.fails = false;
    CHECK_REFUSED(lockhit_simulation_step(match.simulation, nullptr), LOCKHIT_INVALID, "out of dice");
    CHECK_REFUSED(lockhit_snapshot_capture(snapshot, match.simulation), LOCKHIT_INVALID, "out of dice");
    REQUIRE_OK(lockhit_snapshot_restore_into(snapshot, match.simulation));
    match.step(2);
    CHECK(ask<std::uint32_t>(lockhit_simulation_tick, match.simulation) == 1);
}

TEST_CASE("a tick may destroy its own simulation and commands, but not change the commands or step again") {
    struct Saboteur : Tally {
        LockhitCommands* list = nullptr;
    } game;
    REQUIRE_OK(lockhit_commands_create(&game.list));
    add_byte(game.list, 0, 9);
    LockhitSimulationCallbacks callbacks = game.callbacks();
    callbacks.run_tick = [](void* user, LockhitSimulation* simulation, const LockhitCommands* commands) {
        auto& self = static_cast<Saboteur&>(Tally::of(user));
        CHECK_REFUSED(lockhit_commands_clear(self.list), LOCKHIT_INVALID, "cannot be changed");
        CHECK_REFUSED(lockhit_simulation_step(simulation, nullptr), LOCKHIT_INVALID, "its own callbacks");
        lockhit_commands_destroy(self.list);
        lockhit_simulation_destroy(simulation);
        self.run_tick(simulation, commands);
        CHECK(self.releases == 0);
    };
    const LockhitSimulationInfo info = Tally::info();
    REQUIRE_OK(lockhit_simulation_step(ask<LockhitSimulation*>(lockhit_simulation_create, &info, &callbacks),
                                       game.list));
    CHECK((game.sum == 9 && game.releases == 1));
}

TEST_CASE("an exception from a callback that was written in C++ becomes a result") {
    Tally game;
    LockhitSimulationCallbacks callbacks = game.callbacks();
    callbacks.run_tick = [](void*, LockhitSimulation*, const LockhitCommands*) {
        throw std::runtime_error{"oops"};
    };
    const LockhitSimulationInfo info = Tally::info();
    OwnedSimulation simulation;
    REQUIRE_OK(lockhit_simulation_create(&info, &callbacks, simulation.out()));
    CHECK_REFUSED(lockhit_simulation_step(simulation, nullptr), LOCKHIT_INVALID,
                  "lockhit_simulation_step: oops");
}

TEST_CASE("C records its own game, and verifies, pins and plays it through a factory") {
    const Scratch scratch;
    const std::string path = scratch.path("r\xC3\xA9play.lhr").string();
    TallyMatch match;
    std::vector<std::uint64_t> hashes{hash_of(match.simulation)};
    OwnedRecorder recorder;
    REQUIRE_OK(lockhit_recorder_create(path.c_str(), match.simulation, nullptr, recorder.out()));
    for (std::uint8_t byte = 1; byte <= 40; ++byte) {
        match.step(byte);
        REQUIRE_OK(lockhit_recorder_record(recorder, match.commands));
        hashes.push_back(hash_of(match.simulation));
    }
    match.simulation.reset();
    CHECK(match.game.releases == 0);
    REQUIRE_OK(lockhit_recorder_finish(recorder));
    recorder.reset();
    CHECK(match.game.releases == 1);

    LockhitVerifyDef def{sizeof def,     0,       0, &tally_factory, nullptr, &hashes.front(),
                         &hashes.back(), nullptr, 0};
    auto verdict = ask<LockhitVerification>(lockhit_verify, path.c_str(), &def);
    CHECK((verdict.status == LOCKHIT_REPLAY_OK && verdict.hashes_checked == 40 &&
           verdict.final_hash == hashes[40]));
    CHECK((verdict.first_bad_tick == LOCKHIT_NONE && verdict.failed_pin == LOCKHIT_NONE));
    def.final_hash = &hashes[39];
    verdict = ask<LockhitVerification>(lockhit_verify, path.c_str(), &def);
    CHECK((verdict.status == LOCKHIT_REPLAY_DESYNC && verdict.failed_pin == LOCKHIT_PIN_FINAL_HASH));
    CHECK(ask<LockhitVerification>(lockhit_verify, path.c_str(), nullptr).status ==
          LOCKHIT_REPLAY_UNSUPPORTED);
    CHECK_CONTAINS(std::string{lockhit_last_error()}, "test.tally");
    const std::string bytes = scratch.read("r\xC3\xA9play.lhr");
    CHECK(ask<LockhitVerification>(lockhit_verify_bytes, reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                   static_cast<std::uint32_t>(bytes.size() - 1), &def)
              .status == LOCKHIT_REPLAY_INCOMPLETE);

    OwnedPlayer player;
    const auto* played =
        ask<const LockhitSimulation*>(lockhit_player_open, path.c_str(), &tally_factory, player.out());
    REQUIRE_OK(lockhit_player_seek(player, 39));
    CHECK(hash_of(played) == hashes[39]);
    CHECK(ask<LockhitBool>(lockhit_player_step, player) == 1);
    CHECK(ask<LockhitBool>(lockhit_player_step, player) == 0);
    CHECK(hash_of(played) == hashes[40]);
    auto* lent = const_cast<LockhitSimulation*>(played);
    lockhit_simulation_destroy(lent);
    CHECK_REFUSED(lockhit_recorder_create(path.c_str(), lent, nullptr, recorder.out()), LOCKHIT_INVALID,
                  "its replay");
    CHECK_REFUSED(lockhit_simulation_step(lent, nullptr), LOCKHIT_INVALID, "would be a desync");

    // The player lasts until the hash that destroys it is done.
    Tally* made = nullptr;
    const LockhitSimulationFactory noting{sizeof noting, &made, tally_factory.make};
    LockhitReplayPlayer* doomed = nullptr;
    played = ask<const LockhitSimulation*>(lockhit_player_open, path.c_str(), &noting, &doomed);
    made->doomed = doomed;
    CHECK(hash_of(played) == hashes[0]);
}

TEST_CASE("C is told which seat of a relay's tie was right") {
    std::array<LockhitTiedSeat, 2> seats{};
    LockhitVerifyDef def{sizeof def, 0, 0, nullptr, nullptr, nullptr, nullptr, seats.data(), 1};
    const auto verdict =
        ask<LockhitVerification>(lockhit_verify, LOCKHIT_SOURCE_DIR "/tests/golden/tie.lhr", &def);
    CHECK((verdict.status == LOCKHIT_REPLAY_OK && verdict.ticks_unagreed == verdict.ticks - 19));
    CHECK(verdict.tied_seat_count == 2);
    CHECK((seats[0].tick == 20 && seats[0].seat == 0 && seats[0].was_right == 1));
    CHECK(seats[1].tick == 0);
}

TEST_CASE("a factory that runs out of memory leaves a replay unchecked") {
    const LockhitSimulationFactory factory{sizeof factory, nullptr,
                                           [](void*, const LockhitSimulationInfo*, LockhitSimulation**) {
                                               return lockhit_fail(LOCKHIT_OUT_OF_MEMORY, "no room");
                                           }};
    const LockhitVerifyDef def{sizeof def, 0, 0, &factory, nullptr, nullptr, nullptr, nullptr, 0};
    CHECK(ask<LockhitVerification>(lockhit_verify, LOCKHIT_SOURCE_DIR "/tests/golden/tie.lhr", &def).status ==
          LOCKHIT_REPLAY_UNCHECKED);
}

} // namespace lockhit::test
