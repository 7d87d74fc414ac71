#include "state/simulations.hpp"
#include "support/catch.hpp"
#include "support/replay_edit.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// A snapshot's bytes without their checksum.
std::string unsealed(const Simulation& simulation) {
    const std::vector<std::uint8_t> saved = Snapshot{simulation}.save();
    return {saved.begin(), saved.end() - 8};
}

Result<Snapshot> load_sealed(const std::string& body) {
    std::string bytes;
    append_sealed(bytes, body);
    return Snapshot::load(std::vector<std::uint8_t>{bytes.begin(), bytes.end()});
}

std::string short_text(const std::string& text) {
    return bytes_of(text.size(), 1) + text;
}

std::string column_head(const std::string& table, const std::string& name, std::uint8_t type,
                        std::uint32_t rows) {
    return short_text(table) + short_text(name) + bytes_of(type, 1) + bytes_of(0, 1) + bytes_of(rows, 4);
}

/// The start of a snapshot of `Shown` at tick 0.
std::string shown_start() {
    return "LHSS" + bytes_of(1, 4) + short_text("shown") + bytes_of(1, 4) + bytes_of(XXH3_64bits("", 0), 8) +
           column_head("", "tick", 2, 1) + bytes_of(0, 4);
}

Herd herd_of_two() {
    Herd herd;
    herd.animals = {{Mood::angry, {1_fx, 0_fx}, true, 30}, {.weight = 12}};
    herd.weight = 42;
    return herd;
}

/// Restores `from` into `into`, which must refuse it and stay as it was. Gives the message.
std::string refusal(const Simulation& from, Simulation& into) {
    const std::string before = unsealed(into);
    const Result<void> restored = Snapshot{from}.restore_into(into);
    CHECK(!restored);
    CHECK(unsealed(into) == before);
    return restored.error().message;
}

} // namespace

TEST_CASE("a snapshot has the bytes that the format documents") {
    std::vector<Mood> moods{Mood::angry, Mood::calm};
    const Shown simulation{
        [&moods](StateWalker& walker) { walker.table("unit", 9).column("mood", moods, mood_labels); }};
    std::string expected;
    append_sealed(expected, shown_start() + short_text("unit") + short_text("mood") + bytes_of(0, 1) + '\2' +
                                short_text("calm") + short_text("angry") + bytes_of(2, 4) + bytes_of(1, 2));
    CHECK(Snapshot{simulation}.save() == std::vector<std::uint8_t>{expected.begin(), expected.end()});
}

TEST_CASE("restoring into a fresh object at every tick equals never having stopped") {
    Herd steady;
    Herd restarted;
    Snapshot snapshot{restarted};
    int grew = 0;
    int shrank = 0;
    for (std::uint32_t tick = 1; tick <= 100; ++tick) {
        const std::size_t animals = steady.animals.size();
        steady.step({});
        grew += steady.animals.size() > animals ? 1 : 0;
        shrank += steady.animals.size() < animals ? 1 : 0;

        restarted.step({});
        snapshot.capture(restarted);
        restarted = Herd{};
        const Result<Snapshot> loaded = Snapshot::load(snapshot.save());
        REQUIRE(loaded);
        REQUIRE(loaded->restore_into(restarted));
        REQUIRE(loaded->tick() == Tick{tick});
        REQUIRE(restarted.tick() == Tick{tick});
        REQUIRE(restarted.hash() == steady.hash());
        REQUIRE(restarted.weight == steady.weight);
    }
    CHECK(grew > 10);
    CHECK(shrank > 10);
}

TEST_CASE("rolling back shrinks a table to what it was") {
    Herd herd = herd_of_two();
    REQUIRE(Snapshot{Herd{}}.restore_into(herd));
    CHECK(herd.animals.empty());
    CHECK(herd.weight == 0);
}

TEST_CASE("a snapshot of another simulation, version or rules is unsupported") {
    const auto nothing = [](StateWalker&) {};
    Shown ours{nothing};
    ours.step({});
    for (const SimulationInfo& info : std::vector<SimulationInfo>{
             {.name = "other"}, {.name = "shown", .behaviour_version = 2}, {.name = "shown", .rules = {0}}}) {
        CHECK_CONTAINS(refusal(Shown{nothing, info}, ours), "not of \"shown\" version 1");
        CHECK(Snapshot{Shown{nothing, info}}.restore_into(ours).error().code == ErrorCode::unsupported);
    }
}

TEST_CASE("a snapshot whose columns do not fit is refused, and changes nothing") {
    std::vector<Mood> moods{Mood::calm};
    std::vector<std::uint8_t> ages{4};
    std::array<std::uint8_t, 2> scores{5, 6};
    Shown ours{[&](StateWalker& walker) {
        walker.table("unit", 2).column("mood", moods, mood_labels);
        walker.table("team", 9).column("score", scores);
        walker.table("unit", 2).column("age", ages);
    }};
    using Values = std::vector<std::uint8_t>;
    const auto misfit = [&ours](std::vector<Values> columns, std::string_view last_name = "age") {
        const Shown theirs{[&](StateWalker& walker) {
            for (std::size_t i = 0; i < columns.size(); ++i) {
                const std::array<std::string_view, 4> names{"mood", "score", last_name, "luck"};
                walker.table(i == 1 ? "team" : "unit", 9).column(names[i], columns[i]);
            }
        }};
        return refusal(theirs, ours);
    };
    CHECK_CONTAINS(misfit({{1}, {0, 0}}), "lacks the column \"unit.age\"");
    CHECK_CONTAINS(misfit({{1}, {0, 0}, {0}, {0}}), "extra column, \"unit.luck\"");
    CHECK_CONTAINS(misfit({{1}, {0, 0}, {0}}, "size"), "\"unit.size\" in place of \"unit.age\"");
    CHECK_CONTAINS(misfit({{2}, {0, 0}, {0}}), "unknown value in unit[0].mood");
    CHECK_CONTAINS(misfit({{1, 1, 1}, {0, 0}, {0, 0, 0}}), "3 rows in the column \"unit.mood\"");
    CHECK_CONTAINS(misfit({{1}, {0}, {0}}), "1 rows in the column \"team.score\"");
    CHECK_CONTAINS(misfit({{1}, {0, 0, 0}, {0}}), "3 rows in the column \"team.score\"");
    CHECK_CONTAINS(misfit({{1, 1}, {0, 0}, {0}}), "\"unit.age\", which is not the length of its table");

    std::vector<std::int8_t> retyped{0};
    const Shown theirs{[&](StateWalker& walker) { walker.table("unit", 2).column("mood", retyped); }};
    CHECK_CONTAINS(refusal(theirs, ours), "another type in the column \"unit.mood\"");
}

TEST_CASE("a state that the simulation refuses is taken back, caches and all") {
    Herd ours = herd_of_two();
    Herd theirs;
    theirs.step({});
    theirs.animals = {{.weight = -5}};
    CHECK_CONTAINS(refusal(theirs, ours), "weight is impossible");
    CHECK(ours.weight == 42);
}

TEST_CASE("a rollback ends in its fallback only if the simulation refuses the state") {
    Herd ours = herd_of_two();
    const Snapshot fallback{ours};
    Herd theirs;
    theirs.animals = {{.weight = 7}};
    REQUIRE(Snapshot{theirs}.restore_into(ours, fallback));
    CHECK(ours.weight == 7);

    CHECK_FALSE(Snapshot{Shown{[](StateWalker&) {}}}.restore_into(ours, fallback));
    CHECK(ours.weight == 7);

    theirs.animals = {{.weight = -5}};
    CHECK_CONTAINS(Snapshot{theirs}.restore_into(ours, fallback).error().message, "weight is impossible");
    CHECK(ours.hash() == fallback.hash());
    CHECK(ours.weight == 42);
}

TEST_CASE("a fallback that cannot serve is done without, or else is named in the error") {
    Herd ours = herd_of_two();
    Herd theirs;
    theirs.animals = {{.weight = -5}};
    const Snapshot bad{theirs};
    CHECK_FALSE(bad.restore_into(ours, bad));
    CHECK(ours.weight == 42);
    CHECK_FALSE(bad.restore_into(ours, Snapshot{Shown{[](StateWalker&) {}}}));
    CHECK(ours.weight == 42);
    CHECK_CONTAINS(bad.restore_into(ours, Snapshot{theirs}).error().message,
                   "so was the state to fall back on");
}

TEST_CASE("a walk that changes course with its values is refused, not overrun") {
    const auto wayward = [](bool wide, bool always_narrow) {
        return [=, narrow = std::uint8_t{1}, broad = std::uint64_t{2}](StateWalker& walker) mutable {
            walker.value("wide", wide);
            wide && !always_narrow ? walker.value("size", broad) : walker.value("size", narrow);
        };
    };
    Shown ours{wayward(false, false)};
    CHECK_CONTAINS(refusal(Shown{wayward(true, true)}, ours), "same columns every time");
}

TEST_CASE("a generator of all zeros, which cannot be restored as it is, is refused") {
    Rng rng{5};
    Rng::State zeros{};
    Shown ours{[&rng](StateWalker& walker) { walker.value("rng", rng); }};
    const Shown theirs{[&zeros](StateWalker& walker) { walker.table("rng", 4).column("word", zeros); }};
    CHECK_CONTAINS(refusal(theirs, ours), "all zeros");
}

TEST_CASE("a snapshot cut or changed at any byte is corrupt") {
    const std::vector<std::uint8_t> saved = Snapshot{herd_of_two()}.save();
    for (std::size_t at = 0; at < saved.size(); ++at) {
        CAPTURE(at);
        std::vector<std::uint8_t> changed = saved;
        changed[at] ^= 1;
        REQUIRE(Snapshot::load(changed).error().code == ErrorCode::corrupt);
        REQUIRE(Snapshot::load(std::span{saved}.first(at)).error().code == ErrorCode::corrupt);
    }
}

TEST_CASE(
    "with its checksum made good, a cut snapshot is refused and a changed one is refused or taken whole") {
    const std::string body = unsealed(herd_of_two());
    const std::string untouched = unsealed(Herd{});
    const auto is_taken = [&untouched](const std::string& bytes) {
        Herd herd;
        const Result<Snapshot> loaded = load_sealed(bytes);
        if (loaded) {
            REQUIRE(dumped(*loaded).substr(0, 7) == "tick = ");
        }
        const bool taken = loaded && loaded->restore_into(herd);
        REQUIRE((taken ? herd.hash() == loaded->hash() : unsealed(herd) == untouched));
        herd.step({});
        return taken;
    };
    int taken = 0;
    for (std::size_t at = 0; at < body.size(); ++at) {
        CAPTURE(at);
        REQUIRE(!is_taken(body.substr(0, at)));
        for (const int flipped : {0x01, 0x02, 0x80, 0xFF}) {
            std::string changed = body;
            changed[at] = static_cast<char>(changed[at] ^ flipped);
            taken += is_taken(changed) ? 1 : 0;
        }
    }
    // Any value will do in the tick's 4 bytes, the generator's 32 and the places' 8.
    CHECK(taken >= 4 * (4 + 32 + 8));
}

TEST_CASE("values that a type never holds, and counts past the bytes, are refused on loading") {
    const auto fault = [](const std::string& columns) {
        return load_sealed(shown_start() + columns).error().message;
    };
    CHECK(fault(column_head("", "flag", 8, 1) + '\1').empty());
    CHECK_CONTAINS(fault(column_head("", "flag", 8, 1) + '\2'), "flag is not a value of its type");
    CHECK_CONTAINS(fault(column_head("u", "x", 9, 1) + bytes_of(1U << 31, 4)), "u[0].x is not a value");
    CHECK_CONTAINS(fault(column_head("u", "x", 10, 1) + bytes_of(1ULL << 63, 8)), "u[0].x is not a value");
    CHECK_CONTAINS(fault(column_head("", "lone", 0, 0)), "not a single value");
    CHECK_CONTAINS(fault(column_head("u", "x", 14, 0)), "malformed");
    CHECK_CONTAINS(fault(column_head("u", "x", 3, 1U << 29)), "malformed");
    std::string many;
    for (int column = 0; column < 100'000; ++column) {
        many += column_head("u", "x", 0, 0);
    }
    CHECK_CONTAINS(fault(many), "too many columns");
}

TEST_CASE("a snapshot of a newer format is unsupported") {
    const Error error = load_sealed(shown_start().replace(4, 1, "\2")).error();
    CHECK(error.code == ErrorCode::unsupported);
    CHECK_CONTAINS(error.message, "format 2");
}
