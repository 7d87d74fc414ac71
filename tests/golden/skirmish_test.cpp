#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/player.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/rules/load.hpp"
#include "support/catch.hpp"

#include <fstream>

// One small match of 360 ticks, as rules files, as each participant's replay and as a snapshot.
namespace lockhit::test {
namespace {

const std::string skirmish_folder = LOCKHIT_SOURCE_DIR "/tests/golden/";

RulesFiles skirmish_rules(std::uint32_t version = 1) {
    Result<RulesFiles> files = load_rules({skirmish_folder + "rules"}, {.default_combat_version = version});
    REQUIRE(files.error().message.empty());
    return std::move(*files);
}

/// The state in which the server's replay has a tick.
std::uint64_t servers_hash_at(Tick tick) {
    ReplayPlayer player = *ReplayPlayer::open(ReplaySource::file(skirmish_folder + "server.lhr"), make_world);
    REQUIRE(player.seek(tick));
    return player.simulation().hash();
}

} // namespace

TEST_CASE("the golden rules files give the rules and the start of the golden server's replay") {
    const RulesFiles files = skirmish_rules();
    const Pins pins{files.rules.hash(), start_world(files.rules, files.scenarios.at(0))->hash()};
    const Verification verdict = verify(skirmish_folder + "server.lhr", make_world, {.pins = pins});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 360);
}

TEST_CASE("the golden late joiner starts from the server's state, and ends in it") {
    const Tick joined = Reader::open(skirmish_folder + "late-join.lhr")->tick();
    CHECK(joined >= Tick{60});
    const Pins pins{.start_hash = servers_hash_at(joined), .final_hash = servers_hash_at(Tick{360})};
    const Verification verdict = verify(skirmish_folder + "late-join.lhr", make_world, {.pins = pins});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 360 - count(joined));
}

TEST_CASE(
    "the golden player who reconnects skips the three seconds without a link, and ends as the server does") {
    const Verification verdict = verify(skirmish_folder + "reconnect.lhr", make_world);
    CHECK(verdict.resumes == 1);
    CHECK(verdict.ticks_skipped >= 90);
    CHECK(verdict.ticks + verdict.ticks_skipped == 360);
    ReplayPlayer player =
        ReplayPlayer::open(ReplaySource::file(skirmish_folder + "reconnect.lhr"), make_world).or_throw();
    REQUIRE(player.seek(Tick{360}));
    CHECK(player.simulation().hash() == servers_hash_at(Tick{360}));
}

TEST_CASE("the golden snapshot is the server's last state, and restores into a world of the golden rules") {
    std::ifstream file{skirmish_folder + "server.snapshot", std::ios::binary};
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
    const Result<Snapshot> state = Snapshot::load(bytes);
    World world{skirmish_rules().rules};
    REQUIRE((state ? state->restore_into(world) : state.error()).error().message.empty());
    CHECK(world.tick() == Tick{360});
    CHECK(world.units().size() == 6);
    CHECK(world.hash() == servers_hash_at(Tick{360}));

    World newest{skirmish_rules(0).rules};
    REQUIRE(state->restore_into(newest).error().message.empty());
    for (const UnitId id : world.units()) {
        CHECK(newest.unit(id).value().health == world.unit(id)->health);
        CHECK(newest.unit(id).value().body.position == world.unit(id)->body.position);
    }
    // It has the newest version's room, and not the 1,024 units that it was stored with.
    for (int more = 0; more < 1100; ++more) {
        REQUIRE(newest.spawn({UnitTypeId{0}}));
    }
    newest.step({});
}

TEST_CASE("the golden desync is found at its tick, and explained by its field") {
    const std::string wrong = skirmish_folder + "desync/seat1.lhr";
    CHECK(verify(wrong, make_world).first_bad_tick == Tick{2});
    CHECK(verify(skirmish_folder + "desync/server.lhr", make_world).status == ReplayStatus::ok);

    const std::vector files{ReplaySource::file(wrong),
                            ReplaySource::file(skirmish_folder + "desync/server.lhr")};
    for (const std::size_t taken : {1U, 2U}) {
        const Result<DesyncFinding> finding = explain_desync(std::span{files}.first(taken), make_world);
        REQUIRE((finding && finding->desync));
        CHECK(finding->desync->tick == Tick{2});
        CHECK(finding->desync->seat == Seat{1});
        // A mage has 300 health, and no skill lands as early as this.
        CHECK(finding->desync->fields == std::vector<FieldDifference>{{"unit[0].health", "300", "275"}});
    }
}

} // namespace lockhit::test
