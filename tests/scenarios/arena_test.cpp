#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "match.hpp"
#include "support/replay_edit.hpp"

#include <map>
#include <set>
#include <sstream>

using namespace lockhit;
using test::BotMatch;

namespace {

struct RecordedArena {
    std::string replay;
    /// Each tick in which an order began a cast, with that order's seat.
    std::map<Tick, Seat> casts;
};

RecordedArena record_arena(int ticks) {
    BotMatch match{{"arena"}};
    RecordedArena recorded;
    std::ostringstream file;
    Recorder recorder = test::required(Recorder::create(file, match.world));
    for (int tick = 0; tick < ticks; ++tick) {
        const std::span<const Command> commands = match.step();
        REQUIRE(recorder.record(commands, match.world));
        for (const Event& event : match.world.events()) {
            if (event.kind == EventKind::cast_started && event.key.seat != no_seat) {
                recorded.casts[match.world.tick()] = event.key.seat;
            }
        }
    }
    REQUIRE(recorder.finish());
    recorded.replay = file.str();
    return recorded;
}

Verification verify_bytes(const std::string& replay) {
    std::istringstream file{replay};
    return verify(Reader::open(file), make_world);
}

} // namespace

TEST_CASE("arena seats ten distinct heroes, five a side, among about 200 units") {
    const BotMatch match{{"arena"}};
    std::map<Team, std::set<UnitTypeId>> heroes;
    std::set<UnitTypeId> all_heroes;
    for (const UnitId id : match.world.units()) {
        if (const UnitView unit = *match.world.unit(id); unit.seat != no_seat) {
            heroes[unit.team].insert(unit.type);
            all_heroes.insert(unit.type);
        }
    }
    CHECK(match.world.units().size() == 202);
    CHECK(scenarios::seats_of(match.setup.scenario).size() == 10);
    CHECK(heroes[Team{0}].size() == 5);
    CHECK(heroes[Team{1}].size() == 5);
    CHECK(all_heroes.size() == 10);
    CHECK(match.setup.rules.ticks_per_second() == 30);
}

TEST_CASE("in arena every archetype and every kind of shape lands, and both sides die and respawn") {
    BotMatch match{{"arena"}};
    std::set<std::string_view> hit_with;
    std::set<std::string_view> landed;
    std::map<Team, int> deaths;
    std::map<Team, int> respawns;
    std::map<Seat, int> commands;
    for (int tick = 0; tick < 3600; ++tick) {
        for (const Command& command : match.step()) {
            ++commands[command.seat()];
        }
        for (const Event& event : match.world.events()) {
            const std::string_view skill = match.setup.rules.name_of(event.skill);
            if (event.kind == EventKind::hit) {
                hit_with.insert(skill);
            } else if (event.kind == EventKind::damage || event.kind == EventKind::heal ||
                       event.kind == EventKind::status_added) {
                landed.insert(skill);
            } else if (event.kind == EventKind::death || event.kind == EventKind::spawn) {
                ++(event.kind == EventKind::death ? deaths : respawns)[match.world.unit(event.target)->team];
            } else if (event.kind == EventKind::limit_reached) {
                FAIL("arena filled the pool of " << to_string(event.limit()));
            }
        }
    }

    const std::map<std::string_view, std::string_view> skill_by_shape{
        {"range", "hammer_blow"},
        {"circle", "sunfall"},
        {"ring", "shockwave"},
        {"sector", "cleave"},
        {"rect", "tide"},
        {"box", "snare"},
        {"capsule", "searing_sweep"},
        {"triangle", "earth_spikes"},
        {"polygon", "blade_dance"},
        {"union with ring sectors", "judgement"}};
    for (const auto& [shape, skill] : skill_by_shape) {
        INFO(shape);
        CHECK(hit_with.count(skill) == 1);
    }
    // The 25 archetypes, the swing that cleaves, and the two plain attacks.
    CHECK(landed.size() == 28);
    for (const Team team : {Team{0}, Team{1}}) {
        CHECK(deaths[team] > 50);
        CHECK(respawns[team] > 50);
    }
    REQUIRE(commands.size() == 10);
    for (const auto& [seat, sent] : commands) {
        CHECK(sent == 5 * 120);
    }
}

TEST_CASE("one seed gives the same hashes in a second match, and another seed does not") {
    const std::vector<std::uint64_t> first = BotMatch{{.source = "arena", .seed = 5}}.hashes_of(600);
    CHECK(BotMatch{{.source = "arena", .seed = 5}}.hashes_of(600) == first);

    // The fight itself differs, and not just the generator's state.
    BotMatch same{{.source = "arena", .seed = 5}};
    BotMatch other{{.source = "arena", .seed = 6}};
    CHECK(other.hashes_of(600).back() != same.hashes_of(600).back());
    CHECK(other.world.unit({0, 0})->body.position != same.world.unit({0, 0})->body.position);
}

TEST_CASE("restoring arena into a fresh world at any tick changes nothing") {
    BotMatch match{{"arena"}};
    // By then heroes have met, and units have died and come back.
    for (int tick = 0; tick < 750; ++tick) {
        World fresh{match.setup.rules};
        REQUIRE(test::required(Snapshot::load(Snapshot{match.world}.save())).restore_into(fresh));
        fresh.step(match.step());
        REQUIRE(fresh.hash() == match.world.hash());
    }
}

TEST_CASE("a recorded arena verifies, and fails at exactly the tick whose hash or command was altered") {
    const RecordedArena recorded = record_arena(240);
    const Verification whole = verify_bytes(recorded.replay);
    CHECK(whole.status == ReplayStatus::ok);
    CHECK(whole.hashes_checked == 240);

    const auto fails_at = [](const std::string& replay, Tick tick) {
        const Verification verdict = verify_bytes(replay);
        return verdict.status == ReplayStatus::desync && verdict.first_bad_tick == tick;
    };
    for (const std::uint32_t tick : {1U, 2U, 29U, 30U, 31U, 60U, 137U, 239U, 240U}) {
        CHECK(fails_at(test::with_changed_hash(recorded.replay, Tick{tick}), Tick{tick}));
    }

    REQUIRE(recorded.casts.size() >= 5);
    for (const auto& cast : recorded.casts) {
        const auto drop_order = [&cast](test::StoredTick& stored) {
            std::erase_if(stored.commands,
                          [&cast](const Command& command) { return command.seat() == cast.second; });
        };
        CHECK(fails_at(test::with_changed_tick(recorded.replay, cast.first, drop_order), cast.first));
    }

    // Nobody is in range at the start, so this order is a move. Its goal shifts by one step.
    const auto nudge_goal = [](test::StoredTick& stored) {
        Command& move = stored.commands.at(0);
        std::vector<std::uint8_t> bytes{move.bytes().begin(), move.bytes().end()};
        REQUIRE(bytes.at(0) == 1);
        bytes.at(3) ^= 1;
        move = *Command::order(move.seat(), move.number(), bytes);
    };
    CHECK(fails_at(test::with_changed_tick(recorded.replay, Tick{3}, nudge_goal), Tick{3}));
}

TEST_CASE("the built-in arena and battle know the rules of their golden replays as their earlier ones") {
    for (const std::string name : {"arena", "battle"}) {
        const Reader golden = Reader::open(LOCKHIT_SOURCE_DIR "/tests/golden/" + name + ".lhr").or_throw();
        CAPTURE(name);
        CHECK(Ruleset::load(golden.header().simulation.rules).or_throw().hash() ==
              scenarios::hashes_of_built_in(name).or_throw().back());
    }
}
