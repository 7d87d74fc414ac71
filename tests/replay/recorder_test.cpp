#include "lockhit/replay/summary.hpp"
#include "replay/toy_match.hpp"

#include <cerrno>
#include <random>

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// Takes so many bytes and then fails as a full disk does. Only flushed bytes count as stored.
class SmallDisk final : public std::streambuf {
public:
    explicit SmallDisk(std::size_t bytes) : room{bytes} {}

    std::size_t room;
    std::string stored;

private:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        unflushed_.append(bytes, static_cast<std::size_t>(size));
        return size;
    }

    int sync() override {
        const std::string arriving = std::exchange(unflushed_, {});
        const std::size_t fitting = std::min(arriving.size(), room - stored.size());
        stored += arriving.substr(0, fitting);
        errno = fitting == arriving.size() ? 0 : ENOSPC;
        return fitting == arriving.size() ? 0 : -1;
    }

    std::string unflushed_;
};

struct ScratchReplay {
    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("lockhit-" + std::to_string(std::random_device{}()) + ".lhr");
    ~ScratchReplay() {
        std::error_code unused;
        std::filesystem::remove(path, unused);
    }
};

std::string counted(const std::string& bytes) {
    return bytes_of(bytes.size(), 4) + bytes;
}

} // namespace

TEST_CASE("a replay has the bytes that the format documents") {
    const std::vector<std::uint8_t> start = Snapshot{toy_at(2)}.save();
    const std::string hash = bytes_of(toy_at(3).hash(), 8);
    const std::string one = bytes_of(1, 4);
    const std::string three = bytes_of(3, 4);
    const std::string order = bytes_of(0, 1) + '\2' + three + bytes_of(3, 2) + "\1\1\1";
    const std::string join = "\1\5" + three + bytes_of(0, 2);

    const std::string header = '\1' + counted("toy") + one + bytes_of(4, 4) + counted("\1") +
                               counted({start.begin(), start.end()}) + bytes_of(toy_at(2).hash(), 8) + one +
                               counted("map") + counted("dunes");
    ReplayParts expected{"\x89LHR\r\n\x1a\n" + bytes_of(2, 4)};
    expected.chunks = {{1, header},
                       {2, '\1' + three + one + bytes_of(2, 2) + order + join + hash},
                       {6, '\1' + one + hash + bytes_of(0, 4)}};
    CHECK(toy_replay(2, 3) == expected.sealed());
}

TEST_CASE("a reader gives back the header, commands and hashes that were recorded") {
    Toy toy;
    const Metadata metadata{{"z", "last first"}, {"", std::string{"\0\xff", 2}}, {"z", "again"}};
    const std::vector<std::vector<Command>> ticks{
        {},
        {*Command::order(Seat{254}, UINT32_MAX, std::vector<std::uint8_t>(max_command_bytes, 9)), Command{}},
        std::vector<Command>(16'000, Command{CommandKind::seat_left, Seat{1}, 2}),
        toy_commands(3),
        {}};
    std::vector<std::uint64_t> hashes;
    std::stringstream stream;
    Result<Recorder> recorder = Recorder::create(stream, toy, metadata);
    REQUIRE(recorder);
    for (const std::vector<Command>& commands : ticks) {
        toy.step(commands);
        hashes.push_back(toy.hash());
        REQUIRE(recorder->record(commands, toy));
    }
    REQUIRE(recorder->finish());

    Result<Reader> reader = Reader::open(stream);
    REQUIRE(reader);
    CHECK(reader->header().simulation.name == "toy");
    CHECK(reader->header().simulation.ticks_per_second == 4);
    CHECK(reader->header().start_hash == Toy{}.hash());
    CHECK(reader->header().metadata == metadata);
    for (std::uint32_t i = 0; i < ticks.size(); ++i) {
        const auto next = reader->next();
        REQUIRE(next);
        const RecordedTick recorded = next->value_or(RecordedTick{});
        CHECK(recorded.tick == Tick{i + 1});
        CHECK(
            std::equal(ticks[i].begin(), ticks[i].end(), recorded.commands.begin(), recorded.commands.end()));
        CHECK(recorded.hash == hashes[i]);
    }
    for (int call = 0; call < 2; ++call) {
        const auto end = reader->next();
        CHECK((end && !*end));
    }
    CHECK(reader->final_hash() == toy.hash());
}

TEST_CASE("a summary counts ticks and commands, and says where a replay stops") {
    std::istringstream whole{toy_replay(2, 10)};
    Reader reader = *Reader::open(whole);
    const ReplaySummary summary = summary_of(reader);
    CHECK(summary.last_tick == Tick{10});
    CHECK(summary.commands == 8 + 2);
    CHECK(summary.last_hash == toy_at(10).hash());
    CHECK(!summary.fault);

    std::istringstream cut{whole.str().substr(0, ReplayParts{whole.str()}.chunks[1].end - 1)};
    reader = *Reader::open(cut);
    const ReplaySummary short_summary = summary_of(reader);
    CHECK(short_summary.last_tick == Tick{2});
    CHECK(short_summary.last_hash == toy_at(2).hash());
    CHECK(short_summary.fault.value_or(Error{}).code == ErrorCode::incomplete);
}

TEST_CASE("each whole second of play is flushed as it ends") {
    SmallDisk disk{SIZE_MAX};
    std::ostream stream{&disk};
    Toy toy;
    Recorder recorder = *Recorder::create(stream, toy);
    for (std::uint32_t tick = 1; tick <= 9; ++tick) {
        REQUIRE(play_tick(toy, recorder));
        CHECK(verify_bytes(disk.stored).hashes_checked == tick / 4 * 4);
    }
}

TEST_CASE("a recorder that is dropped unfinished keeps its ticks and leaves the file incomplete") {
    const ScratchReplay file;
    Toy toy;
    {
        Recorder recorder = *Recorder::create(file.path, toy);
        REQUIRE(play_tick(toy, recorder));
    }
    const Verification verification = verify(file.path, Toy::make);
    CHECK(verification.status == ReplayStatus::incomplete);
    CHECK(verification.hashes_checked == 1);
}

TEST_CASE("a tick that cannot be recorded is refused, and the replay stays sound") {
    std::ostringstream stream;
    Toy toy;
    Recorder recorder = *Recorder::create(stream, toy);
    Toy other{{.name = "toy", .rules = {2}}};
    other.step({});
    CHECK_CONTAINS(recorder.record({}, toy).error().message, "tick 0: the replay is at tick 0");
    CHECK_CONTAINS(recorder.record({}, toy_at(2)).error().message, "tick 2: the replay is at tick 0");
    CHECK_CONTAINS(recorder.record({}, other).error().message, "other rules");
    CHECK_CONTAINS(recorder.record(std::vector<Command>(16'001), toy_at(1)).error().message,
                   "16001 commands");
    const std::vector<Command> strange{Command{static_cast<CommandKind>(3), Seat{0}, 0}};
    CHECK_CONTAINS(recorder.record(strange, toy_at(1)).error().message, "unknown kind");

    REQUIRE(play_tick(toy, recorder));
    REQUIRE(recorder.finish());
    CHECK(recorder.finish());
    CHECK_CONTAINS(play_tick(toy, recorder).error().message, "finished");
    CHECK(verify_bytes(stream.str()).status == ReplayStatus::ok);
    CHECK(verify_bytes(stream.str()).ticks == 1);
}

TEST_CASE("a header at its limits is read back, and one past them makes no file") {
    Metadata fullest(256);
    fullest[0] = {std::string(256, 'k'), std::string(65'536, 'v')};
    std::stringstream stream;
    REQUIRE(
        Recorder::create(stream, Toy{{.name = std::string(256, 'n'), .ticks_per_second = 1000}}, fullest));
    const Result<Reader> reader = Reader::open(stream);
    REQUIRE(reader);
    CHECK(reader->header().metadata == fullest);

    const ScratchReplay file;
    const auto refusal = [&file](const SimulationInfo& info, const Metadata& metadata) {
        return Recorder::create(file.path, Toy{info}, metadata).error().message;
    };
    CHECK_CONTAINS(refusal({}, Metadata(257)), "256 entries of metadata, not 257");
    CHECK_CONTAINS(refusal({}, {{std::string(257, 'k'), ""}}), "key, not 257");
    CHECK_CONTAINS(refusal({}, {{"k", std::string(65'537, 'v')}}), "value, not 65537");
    CHECK_CONTAINS(refusal({.name = std::string(257, 'n')}, {}), "name, not 257");
    CHECK_CONTAINS(refusal({.ticks_per_second = 0}, {}), "a second, not 0");
    CHECK_CONTAINS(refusal({.ticks_per_second = 1001}, {}), "a second, not 1001");
    CHECK(!std::filesystem::exists(file.path));
}

TEST_CASE("a disk that fills at any byte gives a lasting error and leaves a prefix of the replay") {
    const std::string whole = toy_replay();
    const std::string cause = std::generic_category().message(ENOSPC);
    for (std::size_t room = 0; room < whole.size(); ++room) {
        CAPTURE(room);
        SmallDisk disk{room};
        std::ostream stream{&disk};
        Toy toy;
        Result<Recorder> recorder = Recorder::create(stream, toy, {{"map", "dunes"}});
        Result<void> outcome = recorder ? Result<void>{} : recorder.error();
        while (outcome && toy.tick() < Tick{10}) {
            outcome = play_tick(toy, *recorder);
        }
        if (outcome) {
            outcome = recorder->finish();
        }
        REQUIRE(outcome.error().code == ErrorCode::io);
        REQUIRE(outcome.error().message == "cannot write the replay: " + cause);

        disk.room = SIZE_MAX;
        stream.clear();
        if (recorder) {
            REQUIRE(play_tick(toy, *recorder).error().message == outcome.error().message);
            REQUIRE(recorder->finish().error().message == outcome.error().message);
        }
        recorder = Error{};
        REQUIRE(disk.stored == whole.substr(0, room));
    }
}

TEST_CASE("a stream that throws on a failed write gives an error") {
    SmallDisk disk{10};
    std::ostream stream{&disk};
    stream.exceptions(std::ios::badbit);
    CHECK(Recorder::create(stream, Toy{}).error().code == ErrorCode::io);
}

TEST_CASE("a file that cannot be made or written is named with the cause") {
    const ScratchReplay missing;
    const Error error = Recorder::create(missing.path / "match.lhr", Toy{}).error();
    CHECK(error.code == ErrorCode::io);
    CHECK_CONTAINS(error.message, "match.lhr: " + std::generic_category().message(ENOENT));
#ifdef __linux__
    CHECK(Recorder::create("/dev/full", Toy{}).error().message ==
          "cannot write /dev/full: No space left on device");
#endif
}

TEST_CASE("half an hour of ten seats at five commands a second takes under 2.4 MB") {
    Toy toy{{.name = "toy", .ticks_per_second = 30, .rules = {1}}};
    const std::vector<Command> ten(10, *Command::order(Seat{1}, 0, std::vector<std::uint8_t>(11, 1)));
    std::ostringstream stream;
    Recorder recorder = *Recorder::create(stream, toy);
    for (int tick = 0; tick < 54'000; ++tick) {
        const auto commands = std::span{ten}.first(tick % 6 == 0 ? 10 : 0);
        toy.step(commands);
        static_cast<void>(recorder.record(commands, toy));
    }
    REQUIRE(recorder.finish());
    CHECK(toy.total == 90'000 * 11);
    CHECK(stream.str().size() < 2'400'000);
    CHECK(verify_bytes(stream.str()).hashes_checked == 54'000);
}

TEST_CASE("a simulation with more rows than its table's capacity is refused before the match") {
    Toy toy;
    toy.step(std::vector<Command>(256, Command{CommandKind::seat_joined, Seat{0}, 0}));
    std::ostringstream stream;
    const Result<Recorder> recorder = Recorder::create(stream, toy);
    CHECK_CONTAINS(recorder.error().message, "256 rows in the column \"seat.number\"");
    CHECK(stream.str().empty());
}
