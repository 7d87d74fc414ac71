#include "golden_game.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>
#include <sstream>

namespace lockhit::test {
namespace {

const std::filesystem::path golden_folder = LOCKHIT_SOURCE_DIR "/tests/golden";

/// What happens when a replay's commands are played.
struct Story {
    std::size_t units_at_start = 0;
    std::uint32_t ticks = 0;
    std::size_t commands = 0;
    std::map<EventKind, int> events;
    std::map<Team, int> deaths;
    /// Those that changed a unit, and those that the units have.
    std::set<std::string> skills_felt;
    std::set<std::string> skills_held;
};

Story story_of(const char* name) {
    Result<Reader> reader = Reader::open(golden_folder / name);
    REQUIRE(reader.error().message.empty());
    const Result<std::unique_ptr<Simulation>> made = make_world(reader->header().simulation);
    REQUIRE(made.error().message.empty());
    auto& world = static_cast<World&>(**made);
    REQUIRE(reader->header().start.restore_into(world).error().message.empty());

    Story story;
    story.units_at_start = world.units().size();
    for (const UnitId id : world.units()) {
        for (const SkillId skill : world.rules().skills_of(world.unit(id)->type)) {
            story.skills_held.emplace(world.rules().name_of(skill));
        }
    }
    for (auto next = reader->next(); next && *next; next = reader->next()) {
        std::map<UnitId, Team> teams;
        for (const UnitId id : world.units()) {
            teams[id] = world.unit(id)->team;
        }
        world.step((*next)->commands);
        ++story.ticks;
        story.commands += (*next)->commands.size();
        for (const Event& event : world.events()) {
            ++story.events[event.kind];
            if (event.kind == EventKind::damage || event.kind == EventKind::heal ||
                event.kind == EventKind::status_added) {
                story.skills_felt.emplace(world.rules().name_of(event.skill));
            }
            if (event.kind == EventKind::death && teams.contains(event.target)) {
                ++story.deaths[teams[event.target]];
            }
        }
    }
    return story;
}

/// A later release of the golden game, whose version 2 has one more column. `always` forgets to ask for the
/// version.
class WorldWithMorale final : public GoldenGame {
public:
    WorldWithMorale(const SimulationInfo& info, bool always)
        : GoldenGame{*Ruleset::load(info.rules, hooks()), {.behaviour_version = info.behaviour_version}},
          always_{always} {}

private:
    void end_tick() override { morale_ += static_cast<std::uint32_t>(events().size()); }
    void walk_game(StateWalker& walker) override {
        GoldenGame::walk_game(walker);
        if (always_ || info().behaviour_version >= 2) {
            walker.value("morale", morale_);
        }
    }

    bool always_;
    std::uint32_t morale_ = 0;
};

} // namespace

TEST_CASE("the golden relay's file ends where its referee's does, and seat 1 was wrong in its tie") {
    const Verification verdict = verify(golden_folder / "tie.lhr", make_world);
    CHECK(verdict.hashes_checked == 19);
    CHECK(verdict.final_hash == verify(golden_folder / "server.lhr", make_world).final_hash.value_or(0));
    REQUIRE(verdict.ties.size() == 1);
    CHECK(verdict.ties[0].wrong == std::vector{Seat{1}});
}

TEST_CASE("every golden replay verifies, on every tick") {
    INFO("A golden file is never made again. docs/contributing.md says how to change a result.");
    int replays = 0;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator{golden_folder}) {
        if (file.path().extension() == ".lhr") {
            const Verification verdict = verify(file.path(), make_world);
            CAPTURE(file.path().string(), verdict.message);
            CHECK(verdict.status ==
                  (file.path().filename() == "reconnect.lhr" ? ReplayStatus::incomplete : ReplayStatus::ok));
            CHECK(verdict.hashes_checked + verdict.ticks_unagreed == verdict.ticks);
            ++replays;
        }
    }
    CHECK(replays >= 5);
}

TEST_CASE("the golden arena is a minute of ten busy seats, with deaths on both sides") {
    Story story = story_of("arena.lhr");
    CHECK(story.ticks == 60 * 30);
    CHECK(story.commands == 60 * 10 * 5);
    CHECK(story.deaths[Team{0}] >= 20);
    CHECK(story.deaths[Team{1}] >= 20);
    for (const EventKind kind :
         {EventKind::carrier_started, EventKind::status_added, EventKind::absorbed, EventKind::heal,
          EventKind::displaced, EventKind::command_dropped, EventKind::spawn}) {
        CAPTURE(std::string{to_string(kind)});
        CHECK(story.events[kind] > 0);
    }
}

TEST_CASE("each of the cookbook's 25 kinds of skill, and the three plain attacks, reach a unit in the golden "
          "arena") {
    const Story story = story_of("arena.lhr");
    CHECK(story.skills_held.size() == 25 + 3);
    CHECK(story.skills_felt == story.skills_held);
}

TEST_CASE("a simulation that gains a column in a new behaviour version still verifies its older replays") {
    const auto factory = [](bool always) {
        return [always](const SimulationInfo& info) {
            return Result<std::unique_ptr<Simulation>>{std::make_unique<WorldWithMorale>(info, always)};
        };
    };
    const std::filesystem::path older = golden_folder / "game/game.lhr";
    CHECK(verify(older, factory(false)).status == ReplayStatus::ok);
    CHECK_CONTAINS(verify(older, factory(true)).message, "lacks the column \"morale\"");

    SimulationInfo info = Reader::open(older)->header().simulation;
    info.behaviour_version = 2;
    WorldWithMorale world{info, false};
    std::ostringstream stream;
    Recorder recorder = *Recorder::create(stream, world);
    world.step({});
    REQUIRE((recorder.record({}, world) && recorder.finish()));
    CHECK_CONTAINS(stream.str(), "morale");
    const ReplaySource newer = ReplaySource::bytes("newer", stream.str());
    CHECK(verify(newer, factory(false)).status == ReplayStatus::ok);
    CHECK(verify(newer, GoldenGame::make).status == ReplayStatus::unsupported);
}

TEST_CASE("the golden battle is 300 units, which land more hits than there are ticks") {
    Story story = story_of("battle.lhr");
    CHECK(story.units_at_start == 300);
    CHECK(story.ticks == 300);
    CHECK(story.events[EventKind::hit] > 300);
    CHECK(story.deaths[Team{0}] >= 20);
    CHECK(story.deaths[Team{1}] >= 20);
}

} // namespace lockhit::test
