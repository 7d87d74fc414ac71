#include "state/hash_update.hpp"
#include "state/simulations.hpp"
#include "support/catch.hpp"
#include "support/replay_edit.hpp"

#include <numeric>

using namespace lockhit;
using namespace lockhit::test;

namespace {

struct EveryType {
    std::uint8_t u8 = 0;
    std::uint16_t u16 = 0;
    std::uint32_t u32 = 0;
    std::uint64_t u64 = 0;
    std::int8_t i8 = 0;
    std::int16_t i16 = 0;
    std::int32_t i32 = 0;
    std::int64_t i64 = 0;
    bool flag = false;
    Fixed fixed{};
    Amount amount{};
    Ratio ratio{};
    Wide wide{};
    Angle angle{};
    Mood mood{};

    void operator()(StateWalker& walker) {
        walker.value("u8", u8);
        walker.value("u16", u16);
        walker.value("u32", u32);
        walker.value("u64", u64);
        walker.value("i8", i8);
        walker.value("i16", i16);
        walker.value("i32", i32);
        walker.value("i64", i64);
        walker.value("flag", flag);
        walker.value("fixed", fixed);
        walker.value("amount", amount);
        walker.value("ratio", ratio);
        walker.value("wide", wide);
        walker.value("angle", angle);
        walker.value("mood", mood, mood_labels);
    }
};

EveryType filled() {
    return {200,
            0x1234,
            0x89AB'CDEF,
            UINT64_MAX,
            -128,
            -2,
            -3,
            INT64_MIN,
            true,
            -1.5_fx,
            1'000'000'000'000_amt,
            35_pct,
            Wide::from_raw(3LL << 31),
            90_deg,
            Mood::angry};
}

std::string lone(std::int64_t value, std::size_t width) {
    return bytes_of(1, 4) + bytes_of(static_cast<std::uint64_t>(value), width);
}

std::uint64_t xxh3(const std::string& bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace

TEST_CASE("the hash is XXH3 over each column's row count and little-endian values, the tick first") {
    Shown simulation{filled()};
    simulation.step({});
    simulation.step({});
    const std::string bytes = lone(2, 4) + lone(200, 1) + lone(0x1234, 2) + lone(0x89AB'CDEF, 4) +
                              lone(-1, 8) + lone(-128, 1) + lone(-2, 2) + lone(-3, 4) + lone(INT64_MIN, 8) +
                              lone(1, 1) + lone(-98'304, 4) + lone(1'000'000'000'000 * 65'536, 8) +
                              lone(350'000, 8) + lone(3LL << 31, 8) + lone(1 << 30, 4) + lone(1, 1);
    CHECK(simulation.hash() == xxh3(bytes));
    CHECK(Snapshot{simulation}.hash() == xxh3(bytes));
}

TEST_CASE("columns of any length hash the same as whole vectors and as fields of structs") {
    struct Row {
        std::uint8_t small;
        std::uint64_t large;
    };
    // The hasher gathers 4,096 bytes at a time, so these lengths lie either side of its seams.
    for (const std::size_t size : {0U, 1U, 453U, 454U, 511U, 512U, 513U, 4083U, 4084U, 4095U, 4096U, 9001U}) {
        CAPTURE(size);
        std::vector<Row> rows;
        std::vector<std::uint8_t> smalls;
        std::vector<std::uint64_t> larges;
        std::string small_bytes = bytes_of(size, 4);
        std::string large_bytes = bytes_of(size, 4);
        for (std::uint64_t i = 0; i < size; ++i) {
            rows.push_back({static_cast<std::uint8_t>(i * 7), i * 0x0123'4567'89AB'CDEF});
            smalls.push_back(rows.back().small);
            larges.push_back(rows.back().large);
            small_bytes += bytes_of(smalls.back(), 1);
            large_bytes += bytes_of(larges.back(), 8);
        }
        const Shown structs{[&](StateWalker& walker) {
            walker.table("row", size).field("small", rows, &Row::small);
            walker.table("row", size).field("large", rows, &Row::large);
        }};
        const Shown vectors{[&](StateWalker& walker) {
            walker.table("row", size).column("small", smalls);
            walker.table("row", size).column("large", larges);
        }};
        const std::uint64_t expected = xxh3(lone(0, 4).append(small_bytes).append(large_bytes));
        CHECK(structs.hash() == expected);
        CHECK(vectors.hash() == expected);
        CHECK(Snapshot{structs}.hash() == expected);
    }
}

TEST_CASE("XXH3 gives one hash on every kind of vector that this processor has") {
    Rng rng{1};
    std::string bytes(9'000, ' ');
    std::generate(bytes.begin(), bytes.end(), [&rng] { return static_cast<char>(rng.next()); });
    for (const detail::HashUpdate update : detail::supported_hash_updates()) {
        XXH3_state_t state{};
        XXH3_64bits_reset(&state);
        for (std::size_t done = 0, size = 1; done < bytes.size(); done += size, size *= 3) {
            update(&state, &bytes[done], std::min(size, bytes.size() - done));
            CHECK(XXH3_64bits_digest(&state) == xxh3(bytes.substr(0, done + size)));
        }
    }
}

TEST_CASE("a generator is hashed and dumped as its four words") {
    Rng rng{Rng::State{1, 2, 3, 4}};
    const Shown simulation{[&rng](StateWalker& walker) { walker.value("luck", rng); }};
    CHECK(simulation.hash() == xxh3(lone(0, 4) + bytes_of(4, 4) + bytes_of(1, 8) + bytes_of(2, 8) +
                                    bytes_of(3, 8) + bytes_of(4, 8)));
    CHECK(dumped(Snapshot{simulation}) ==
          "tick = 0\nluck[0].word = 1\nluck[1].word = 2\nluck[2].word = 3\nluck[3].word = 4\n");
}

TEST_CASE("every type of column survives saving and restoring, and is dumped in its own units") {
    const Result<Snapshot> loaded = Snapshot::load(Snapshot{Shown{filled()}}.save());
    REQUIRE(loaded);
    Shown fresh{EveryType{}};
    REQUIRE(loaded->restore_into(fresh));
    CHECK(dumped(Snapshot{fresh}) == "tick = 0\nu8 = 200\nu16 = 4660\nu32 = 2309737967\n"
                                     "u64 = 18446744073709551615\ni8 = -128\ni16 = -2\ni32 = -3\n"
                                     "i64 = -9223372036854775808\nflag = true\nfixed = -1.5\n"
                                     "amount = 1000000000000\nratio = 0.35\nwide = 1.5\nangle = 90\n"
                                     "mood = angry\n");
}

TEST_CASE("a table is dumped row by row, with names that are safe to print") {
    std::array<std::int16_t, 2> x{-1, 2};
    std::array<Mood, 2> moods{Mood::angry, static_cast<Mood>(9)};
    std::vector<std::uint8_t> none;
    const Shown simulation{[&](StateWalker& walker) {
        walker.table("unit", 2).column("x", x);
        walker.table("unit", 2).column("mo\x1b", moods, mood_labels);
        walker.table("shot", 2).column("age", none);
    }};
    CHECK(dumped(Snapshot{simulation}) ==
          "tick = 0\nunit[0].x = -1\nunit[0].mo\\x1b = angry\nunit[1].x = 2\nunit[1].mo\\x1b = 9\n");
}

TEST_CASE("a diff names each field that differs, with both values") {
    Herd herd;
    herd.animals = {{.weight = 5}, {.place = {2_fx, 0_fx}}};
    const Snapshot before{herd};
    herd.animals[0].mood = Mood::angry;
    herd.animals[1].place.x += Fixed::from_raw(1);
    using Differences = std::vector<FieldDifference>;
    const Differences changed{{"animal[0].mood", "calm", "angry"}, {"animal[1].x", "2", "2.00002"}};
    CHECK(diff(before, before).empty());
    CHECK(diff(before, Snapshot{herd}) == changed);
    CHECK(diff(before, Snapshot{herd}, 1) == Differences{changed[0]});

    herd.animals = {{.weight = 5}};
    CHECK(diff(before, Snapshot{herd}) == Differences{{"animal[1].mood", "calm", "absent"},
                                                      {"animal[1].x", "2", "absent"},
                                                      {"animal[1].fed", "false", "absent"},
                                                      {"animal[1].weight", "0", "absent"}});
}

TEST_CASE("a diff matches columns by name, and reports those that one side lacks or types otherwise") {
    std::uint8_t byte = 255;
    std::int8_t signed_byte = -1;
    const Shown ours{[&](StateWalker& walker) {
        walker.value("old", byte);
        walker.value("kept", byte);
        walker.value("retyped", byte);
    }};
    const Shown theirs{[&](StateWalker& walker) {
        walker.value("retyped", signed_byte);
        walker.value("new", byte);
        walker.value("kept", byte);
    }};
    CHECK(diff(Snapshot{ours}, Snapshot{theirs}) == std::vector<FieldDifference>{{"old", "255", "absent"},
                                                                                 {"retyped", "255", "-1"},
                                                                                 {"new", "absent", "255"}});
}

TEST_CASE("an order keeps its bytes up to the limit, and is refused past it") {
    for (const std::size_t size : {0U, 1U, 32U, 33U, 1024U}) {
        std::vector<std::uint8_t> bytes(size);
        std::iota(bytes.begin(), bytes.end(), std::uint8_t{1});
        const Command command = *Command::order(Seat{3}, 9, bytes);
        CHECK(command.kind() == CommandKind::order);
        CHECK(command.seat() == Seat{3});
        CHECK(command.number() == 9);
        CHECK(std::equal(bytes.begin(), bytes.end(), command.bytes().begin(), command.bytes().end()));
        CHECK(command == *Command::order(Seat{3}, 9, bytes));
        bytes.push_back(0);
        if (size < 1024) {
            CHECK(command != *Command::order(Seat{3}, 9, bytes));
        } else {
            CHECK_CONTAINS(Command::order(Seat{3}, 9, bytes).error().message, "at most 1024 bytes, not 1025");
        }
    }
}

TEST_CASE("ticks stop at the last one, and hashes print as sixteen digits") {
    CHECK(Tick{5} + 2 == Tick{7});
    CHECK(Tick{UINT32_MAX - 1} + 2 == Tick{UINT32_MAX});
    CHECK(hash_text(0x00AB'0000'0000'001F) == "00ab00000000001f");
}
