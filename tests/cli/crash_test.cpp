#include "cli/verdicts.hpp"
#include "lockhit/combat/world.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "support/replay_edit.hpp"
#include "support/toy.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace lockhit::test {
namespace {

/// Holds this process to 256 MB of addresses while it lasts, unless it is sanitized.
class MemoryCap {
public:
    MemoryCap() {
        REQUIRE(getrlimit(RLIMIT_AS, &before_) == 0);
        const rlimit capped{is_sanitized ? before_.rlim_cur : 256'000'000, before_.rlim_max};
        REQUIRE(setrlimit(RLIMIT_AS, &capped) == 0);
    }
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;
    ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};

/// Each byte, but fewer where that would be slow.
constexpr std::size_t byte_stride = is_sanitized ? 13 : 1;

[[noreturn]] void record_until_killed(const std::filesystem::path& path,
                                      std::atomic<std::uint32_t>& recorded) {
    // It must not outlive a test that fails before killing it.
    alarm(10);
    Toy toy;
    const std::vector<Command> commands{*Command::order(Seat{1}, 0, std::vector<std::uint8_t>(100, 1))};
    Result<Recorder> recorder = Recorder::create(path, toy, {}, {.keyframe_seconds = 2});
    for (toy.step(commands); recorder && recorder->record(commands, toy); toy.step(commands)) {
        recorded = count(toy.tick());
    }
    _exit(1);
}

} // namespace

TEST_CASE("a world's replay cut at any byte is incomplete up to the cut, within 256 MB") {
    const std::string replay = tiny_replay({}, 63);
    const ReplayParts parts{replay};
    REQUIRE(parts.chunks.at(31).type == ReplayParts::keyframe_type);
    const MemoryCap cap;
    for (std::size_t size = 0; size < replay.size(); size += byte_stride) {
        CAPTURE(size);
        const Verification verdict = verify(ReplaySource::bytes("cut", replay.substr(0, size)), make_world);
        REQUIRE(verdict.status == ReplayStatus::incomplete);
        REQUIRE(verdict.ticks == parts.ticks_within(size));
        REQUIRE(verdict.hashes_checked == verdict.ticks);
    }
}

TEST_CASE("a world's replay with any byte changed is corrupt at that byte's block, within 256 MB") {
    const std::string replay = tiny_replay({}, 63);
    const ReplayParts parts{replay};
    const MemoryCap cap;
    Rng rng{5};
    for (std::size_t at = 0; at < replay.size(); at += byte_stride) {
        std::string damaged = replay;
        damaged[at] = static_cast<char>(damaged[at] ^ rng.between(1, 255));
        const Verification verdict = verify(ReplaySource::bytes("damaged", damaged), make_world);
        CAPTURE(at, verdict.message);
        REQUIRE(verdict.status == ReplayStatus::corrupt);
        REQUIRE(verdict.hashes_checked == parts.ticks_within(at));
        REQUIRE(std::stoul(verdict.message.substr(verdict.message.find("at byte ") + 8)) ==
                parts.place_of_damage(at));
    }
}

TEST_CASE("a recorder that is killed at any moment leaves a prefix that verifies, and loses under a second") {
    const Scratch scratch;
    void* const shared = mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(shared != MAP_FAILED);
    Rng rng{9};
    for (int round = 0; round < 50; ++round) {
        std::atomic<std::uint32_t>& recorded = *new (shared) std::atomic<std::uint32_t>{0};
        const pid_t child = fork();
        REQUIRE(child != -1);
        if (child == 0) {
            record_until_killed(scratch.path("a.lhr"), recorded);
        }
        for (int wait = 0; recorded == 0 && wait < 50'000; ++wait) {
            usleep(100);
        }
        usleep(static_cast<useconds_t>(rng.below(3000)));
        int status = 0;
        REQUIRE(kill(child, SIGKILL) == 0);
        REQUIRE(waitpid(child, &status, 0) == child);
        REQUIRE(WIFSIGNALED(status));

        const Verification verdict = verify(scratch.path("a.lhr"), Toy::make);
        CAPTURE(round, recorded.load(), verdict.message);
        REQUIRE(verdict.status == ReplayStatus::incomplete);
        REQUIRE(verdict.hashes_checked == verdict.ticks);
        REQUIRE(verdict.ticks + Toy::usual_info().ticks_per_second > recorded);
    }
    munmap(shared, 4096);
}

TEST_CASE("a disk that fills is an error that leaves a readable prefix, and the match goes on") {
    const Scratch scratch;
    REQUIRE(run_lockhit(scratch, "run battle --units 2 --ticks 0 -o empty.lhr").exit_code == 0);
    const std::size_t header_bytes = scratch.read("empty.lhr").size();
    // A shell counts in blocks of 512 bytes or of 1,024.
    const std::string small_disk = "ulimit -f " + std::to_string(header_bytes / 512 + 2) + "; lockhit ";
    for (const std::string play :
         {"run battle --units 2 --ticks 900 --json", "match battle --units 2 --ticks 900 --json"}) {
        CAPTURE(play);
        const bool is_run = play.starts_with("run");
        const Outcome full = run_shell(scratch, small_disk + play + (is_run ? " -o server.lhr" : " -o ."));
        CHECK(full.exit_code == 2);
        CHECK_CONTAINS(full.err, "server.lhr: File too large");
        CHECK(objects_in(full.out).at(0).at("final_hash") ==
              objects_in(run_lockhit(play).out).at(0).at("final_hash"));

        const nlohmann::json verdict = objects_in(run_lockhit(scratch, "verify server.lhr --json").out).at(0);
        CHECK(verdict.at("status") == "incomplete");
        CHECK(verdict.at("hashes_checked") > 0);
    }
}

} // namespace lockhit::test
