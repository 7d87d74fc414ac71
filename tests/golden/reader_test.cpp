#include "lockhit/replay/reader.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/replay_edit.hpp"

#include <array>

namespace lockhit::test {
namespace {

/// What read_replay.py should print for a whole replay.
std::string listing_of(const std::filesystem::path& file) {
    Reader reader = Reader::open(file).or_throw();
    const auto line = [&reader](const char* word, std::uint64_t hash) {
        return word + std::to_string(count(reader.tick())) + ' ' +
               (hash == unagreed_hash ? "unagreed" : hash_text(hash)) + '\n';
    };
    std::string lines = line("start ", reader.header().start_hash);
    while (const std::optional<RecordedTick> tick = reader.next().or_throw()) {
        for (const Command& command : tick->commands) {
            constexpr std::array kinds{" order ", " seat_joined ", " seat_left "};
            lines += "command " + std::to_string(static_cast<int>(command.seat())) + ' ' +
                     std::to_string(command.number()) + kinds.at(static_cast<std::size_t>(command.kind()));
            for (const std::uint8_t byte : command.bytes()) {
                lines += hash_text(byte).substr(14);
            }
            lines += command.bytes().empty() ? "-\n" : "\n";
        }
        lines += line(tick->resume != nullptr ? "resume " : "tick ", tick->hash);
    }
    return lines + line("end ", reader.final_hash().value());
}

Outcome read_in_python(const Scratch& scratch, const std::string& file) {
    return run_shell(scratch, "'" LOCKHIT_PYTHON "' -B '" LOCKHIT_SOURCE_DIR
                              "/tests/golden/read_replay.py' '" +
                                  file + "'");
}

} // namespace

TEST_CASE("a reader written from the format's doc lists every golden replay as the library does") {
    int replays = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{LOCKHIT_SOURCE_DIR "/tests/golden"}) {
        if (file.path().extension() == ".lhr") {
            const Outcome read = read_in_python(Scratch{}, file.path().string());
            CAPTURE(file.path().string(), read.err);
            CHECK(read.exit_code == 0);
            CHECK((read.out == listing_of(file.path())));
            ++replays;
        }
    }
    CHECK(replays >= 7);
}

TEST_CASE("that reader tells a cut replay from a damaged one") {
    const Scratch scratch;
    std::filesystem::copy_file(LOCKHIT_SOURCE_DIR "/tests/golden/server.lhr", scratch.path("bad.lhr"));
    std::string bytes = scratch.read("bad.lhr");
    scratch.write("cut.lhr", std::string_view{bytes}.substr(0, bytes.size() / 2));
    bytes[bytes.size() / 2] ^= 1;
    scratch.write("bad.lhr", bytes);
    CHECK(read_in_python(scratch, "cut.lhr").exit_code == 3);
    CHECK(read_in_python(scratch, "bad.lhr").exit_code == 2);
}

TEST_CASE("that reader passes over an optional chunk, and over no other that it does not know") {
    const Scratch scratch;
    std::filesystem::copy_file(LOCKHIT_SOURCE_DIR "/tests/golden/server.lhr", scratch.path("plain.lhr"));
    ReplayParts parts{scratch.read("plain.lhr")};
    const auto added = parts.chunks.insert(parts.chunks.end() - 1, {0x8000'0000, "any bytes"});
    scratch.write("optional.lhr", parts.sealed());
    --added->type;
    scratch.write("unknown.lhr", parts.sealed());
    CHECK((read_in_python(scratch, "optional.lhr").out == listing_of(scratch.path("plain.lhr"))));
    CHECK(read_in_python(scratch, "unknown.lhr").exit_code == 2);
}

} // namespace lockhit::test
