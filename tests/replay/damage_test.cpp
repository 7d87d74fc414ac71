#include "replay/toy_match.hpp"

#include <cerrno>

using namespace lockhit;
using namespace lockhit::test;

namespace {

void check_corrupt(const std::string& replay, const std::string& cause) {
    const Verification verification = verify_bytes(replay);
    CHECK(verification.status == ReplayStatus::corrupt);
    CHECK(!verification.unreadable);
    CHECK_CONTAINS(verification.message, cause);
}

/// The usual toy replay with `bytes` written over part of a chunk, and good checksums.
std::string overwritten(std::size_t chunk, std::size_t at, const std::string& bytes) {
    ReplayParts parts{toy_replay()};
    parts.chunks[chunk].payload.replace(at, bytes.size(), bytes);
    return parts.sealed();
}

} // namespace

TEST_CASE("a replay cut at any byte is incomplete, and its whole chunks verify") {
    const std::string replay = toy_replay();
    const ReplayParts parts{replay};
    for (std::size_t size = 0; size < replay.size(); ++size) {
        CAPTURE(size);
        const Verification verification = verify_bytes(replay.substr(0, size));
        const std::uint32_t ticks = parts.ticks_within(size);
        REQUIRE(verification.status == ReplayStatus::incomplete);
        REQUIRE(verification.ticks == ticks);
        REQUIRE(verification.hashes_checked == ticks);
        REQUIRE(verification.final_hash ==
                (size < parts.chunks[0].end ? std::nullopt : std::optional{toy_at(ticks).hash()}));
    }
}

TEST_CASE("a replay with any byte changed is corrupt, at an offset in that byte's chunk") {
    const std::string replay = toy_replay();
    const ReplayParts parts{replay};
    for (std::size_t at = 0; at < replay.size(); ++at) {
        const std::size_t offset = parts.place_of_damage(at);
        for (const int flipped : {0x01, 0x80, 0xFF}) {
            CAPTURE(at, flipped);
            std::string damaged = replay;
            damaged[at] = static_cast<char>(damaged[at] ^ flipped);
            const Verification verification = verify_bytes(damaged);
            REQUIRE(verification.status == ReplayStatus::corrupt);
            REQUIRE(verification.hashes_checked == parts.ticks_within(at));
            REQUIRE(std::stoul(verification.message.substr(verification.message.find("at byte ") + 8)) ==
                    offset);
        }
    }
}

TEST_CASE("a chunk that is dropped, repeated or swapped is corrupt, even with the checksums made good") {
    const std::string replay = toy_replay();
    const ReplayParts parts{replay};
    const std::vector<std::vector<std::size_t>> orders{
        {1, 2, 3, 4},       {0, 2, 3, 4},       {0, 1, 3, 4},       {0, 1, 2, 4},
        {0, 0, 1, 2, 3, 4}, {0, 1, 1, 2, 3, 4}, {0, 1, 2, 3, 3, 4}, {0, 1, 2, 3, 4, 4},
        {1, 0, 2, 3, 4},    {0, 2, 1, 3, 4},    {0, 1, 3, 2, 4},    {0, 1, 2, 4, 3}};
    for (const std::vector<std::size_t>& order : orders) {
        CAPTURE(order);
        std::string moved = replay.substr(0, 20);
        ReplayParts resealed{moved};
        for (const std::size_t index : order) {
            const ReplayParts::Chunk& chunk = parts.chunks[index];
            moved += replay.substr(chunk.begin, chunk.end - chunk.begin);
            resealed.chunks.push_back(chunk);
        }
        CHECK(verify_bytes(moved).status == ReplayStatus::corrupt);
        CHECK(verify_bytes(resealed.sealed()).status == ReplayStatus::corrupt);
    }
}

TEST_CASE("a sound chunk from another replay is corrupt, not a desync") {
    const std::string replay = toy_replay();
    const std::string other = with_changed_hash(with_changed_hash(replay, Tick{1}), Tick{6});
    const std::size_t seam = ReplayParts{replay}.chunks[1].end;
    check_corrupt(replay.substr(0, seam) + other.substr(seam), "at byte " + std::to_string(seam));
}

TEST_CASE("bytes after the end chunk are corrupt") {
    check_corrupt(toy_replay() + '\0',
                  "byte " + std::to_string(toy_replay().size()) + ": there are bytes after");
}

TEST_CASE("a file that is not a replay, or was copied as text, is named as such") {
    check_corrupt("x", "not a lockhit replay");
    check_corrupt("\x89PNG\r\n\x1a\n and a picture", "not a lockhit replay");
    check_corrupt(toy_replay().erase(4, 1), "as text");
    check_corrupt(toy_replay().insert(5, "\r"), "as text");
    check_corrupt(toy_replay().replace(0, 1, "\x09"), "as text");
}

TEST_CASE("a newer format is unsupported, and an unknown chunk is corrupt") {
    ReplayParts parts{toy_replay()};
    parts.chunks[2].type = 7;
    check_corrupt(parts.sealed(), "type 7");

    parts.format = 3;
    const Verification newer = verify_bytes(parts.sealed());
    CHECK(newer.status == ReplayStatus::unsupported);
    CHECK(newer.message == "the replay has format 3, and this build reads formats 1 to 2");
}

TEST_CASE("an optional chunk is passed over between the header and the end, under the same checksums") {
    const auto with_optional_at = [](std::ptrdiff_t place, std::uint32_t type = 0x8000'0002) {
        ReplayParts parts{toy_replay()};
        parts.chunks.insert(parts.chunks.begin() + place, {type, "any bytes"});
        return parts.sealed();
    };
    for (const std::ptrdiff_t place : {1, 2, 4}) {
        const std::string replay = with_optional_at(place);
        CHECK(verify_bytes(replay).status == ReplayStatus::ok);
        CHECK(verify_bytes(replay).final_hash == toy_at(10).hash());
        check_corrupt(std::string{replay}.replace(replay.find("any bytes"), 1, "A"), "checksum");
        const ReplayParts::Chunk chunk = ReplayParts{replay}.chunks.at(static_cast<std::size_t>(place));
        check_corrupt(replay.substr(0, chunk.begin) + replay.substr(chunk.end), "checksum");
    }
    check_corrupt(with_optional_at(0), "the first chunk is not a header");
    check_corrupt(with_optional_at(5), "bytes after the end chunk");
    check_corrupt(with_optional_at(1, 0x7FFF'FFFF), "type 2147483647");
}

TEST_CASE("sizes and counts past their limits, or past the bytes left, are refused") {
    std::string endless = toy_replay().substr(0, 20);
    append_sealed(endless, bytes_of(1, 4) + bytes_of(UINT32_MAX, 4));
    check_corrupt(endless, "claims 4294967295 bytes, and the limit is 67108864");

    const std::string huge = bytes_of(UINT32_MAX, 4);
    const std::size_t key = ReplayParts{toy_replay()}.chunks[0].payload.find("map");
    check_corrupt(overwritten(0, 1, huge), "bytes of a name, and the limit is 256");
    check_corrupt(overwritten(0, 12, bytes_of(0, 4)), "0 ticks a second");
    check_corrupt(overwritten(0, 16, huge), "bytes of rules, and the limit");
    check_corrupt(overwritten(0, 21, bytes_of(60'000'000, 4)), "bytes of snapshot, more than it holds");
    check_corrupt(overwritten(0, key - 8, huge), "entries of metadata, and the limit is 256");
    check_corrupt(overwritten(0, key + 3, huge), "metadata value, and the limit is 65536");
    check_corrupt(overwritten(1, 5, huge), "ticks, and the limit is 1000");
    check_corrupt(overwritten(1, 5, bytes_of(1000, 4)), "1000 ticks, more than it holds");
    check_corrupt(overwritten(1, 5, bytes_of(0, 4)), "is empty");
    check_corrupt(overwritten(1, 9, bytes_of(16'001, 2)), "commands, and the limit is 16000");
    check_corrupt(overwritten(1, 17, bytes_of(1025, 2)), "command, and the limit is 1024");
    check_corrupt(overwritten(4, 13, huge), "keyframes");
}

TEST_CASE("a header whose rules or tick rate are not its simulation's is corrupt") {
    check_corrupt(overwritten(0, 20, "\2"), "rules are not those of its starting state");
    const auto make_usual = [](const SimulationInfo&) { return Toy::make(Toy::usual_info()); };
    CHECK(verify_bytes(overwritten(0, 12, "\5"), make_usual).message ==
          "the header claims 5 ticks a second, and its simulation runs 4");
}

TEST_CASE("what cereal would load silently is refused") {
    check_corrupt(overwritten(1, 0, bytes_of(0, 1)), "little-endian flag");
    check_corrupt(overwritten(1, 0, "\2"), "little-endian flag");
    check_corrupt(overwritten(1, 11, "\3"), "unknown kind of command");
    check_corrupt(overwritten(1, 11, "\1"), "command, and the limit is 0");
}

TEST_CASE("a payload of any other length is corrupt, even with the checksums made good") {
    const ReplayParts parts{toy_replay()};
    for (std::size_t chunk = 0; chunk < parts.chunks.size(); ++chunk) {
        const std::size_t length = parts.chunks[chunk].payload.size();
        for (std::size_t size = 0; size <= length + 1; ++size) {
            CAPTURE(chunk, size);
            ReplayParts resized = parts;
            resized.chunks[chunk].payload.resize(size);
            REQUIRE(verify_bytes(resized.sealed()).status ==
                    (size == length ? ReplayStatus::ok : ReplayStatus::corrupt));
        }
    }
}

TEST_CASE("a byte changed under good checksums either fails or leaves the outcome as it was") {
    const ReplayParts parts{toy_replay()};
    for (std::size_t chunk = 0; chunk < parts.chunks.size(); ++chunk) {
        for (std::size_t at = 0; at < parts.chunks[chunk].payload.size(); ++at) {
            CAPTURE(chunk, at);
            ReplayParts changed = parts;
            changed.chunks[chunk].payload[at] ^= 0x41;
            const Verification verification = verify_bytes(changed.sealed());
            REQUIRE(verification.status != ReplayStatus::incomplete);
            REQUIRE(verification.message.find("exception") == std::string::npos);
            REQUIRE(
                (verification.status != ReplayStatus::ok || verification.final_hash == toy_at(10).hash()));
        }
    }
}

TEST_CASE("a reader's error is given again by later calls") {
    std::istringstream stream{overwritten(1, 5, bytes_of(0, 4))};
    Reader reader = *Reader::open(stream);
    CHECK_CONTAINS(reader.next().error().message, "is empty");
    CHECK_CONTAINS(reader.next().error().message, "is empty");
}

TEST_CASE("a stream that throws at its end reads like any other") {
    for (const std::size_t cut : {0U, 1U}) {
        std::istringstream stream{toy_replay().substr(0, toy_replay().size() - cut)};
        stream.exceptions(std::ios::failbit | std::ios::eofbit);
        CHECK(verify(Reader::open(stream), Toy::make).status ==
              (cut == 0 ? ReplayStatus::ok : ReplayStatus::incomplete));
    }
}

TEST_CASE("a folder, a missing file or a broken stream is an io error with its cause") {
    const std::filesystem::path folder = std::filesystem::temp_directory_path();
    const std::filesystem::path missing = folder / "lockhit-no-such-folder" / "match.lhr";
    CHECK(Reader::open(folder).error().code == ErrorCode::io);
    CHECK_CONTAINS(Reader::open(folder).error().message, std::generic_category().message(EISDIR));
    CHECK(Reader::open(missing).error().code == ErrorCode::io);
    CHECK_CONTAINS(verify(missing, Toy::make).message, std::generic_category().message(ENOENT));
    CHECK(verify(missing, Toy::make).status == ReplayStatus::unchecked);
    CHECK(verify(missing, Toy::make).unreadable);

    std::istream broken{nullptr};
    CHECK(Reader::open(broken).error().code == ErrorCode::io);
}

TEST_CASE("a failed read that a stream reports as its end is no cut") {
    struct FailingDisk : std::stringbuf {
        using std::stringbuf::stringbuf;
        int_type underflow() override {
            errno = EIO;
            return traits_type::eof();
        }
    };
    const std::string replay = toy_replay();
    FailingDisk disk{replay.substr(0, replay.size() - 60)};
    std::istream stream{&disk};
    const Verification verdict = verify(Reader::open(stream), Toy::make);
    CHECK(verdict.status == ReplayStatus::unchecked);
    CHECK(verdict.unreadable);
}
