#include "cli/verdicts.hpp"
#include "lockhit/replay/recorder.hpp"
#include "support/toy.hpp"

namespace lockhit::test {
namespace {

std::string copy_of_a_servers_replay(const Scratch& scratch, const std::string& name) {
    std::filesystem::copy_file(LOCKHIT_SOURCE_DIR "/tests/golden/server.lhr", scratch.path(name));
    return scratch.read(name);
}

} // namespace

TEST_CASE("run and match set another's replay aside, and replace their own") {
    for (const char* const line : {"run arena --ticks 3 -o server.lhr", "match arena --ticks 3 -o ."}) {
        CAPTURE(line);
        const Scratch scratch;
        const std::string earlier = copy_of_a_servers_replay(scratch, "server.lhr");
        const Outcome first = run_lockhit(scratch, line);
        CHECK(first.exit_code == 0);
        CHECK_CONTAINS(first.err, "server.1.lhr");
        const Outcome second = run_lockhit(scratch, line);
        CHECK((second.exit_code == 0 && second.err.empty()));
        CHECK((scratch.read("server.1.lhr") == earlier));
        CHECK(!std::filesystem::exists(scratch.path("server.2.lhr")));
    }
}

TEST_CASE("serve sets its earlier replay aside, unless it is told to replace it") {
    const Scratch scratch;
    const std::string serve = "serve arena --port 0 --players 0 --ticks 1 -o a.lhr";
    REQUIRE(run_lockhit(scratch, serve).exit_code == 0);
    REQUIRE(run_lockhit(scratch, serve + " --replace").exit_code == 0);
    CHECK(!std::filesystem::exists(scratch.path("a.1.lhr")));
    REQUIRE(run_lockhit(scratch, serve).exit_code == 0);
    CHECK(run_lockhit(scratch, "verify a.lhr a.1.lhr").exit_code == 0);
}

TEST_CASE("no page or picture is written over a replay, under any name") {
    const Scratch scratch;
    const std::string earlier = copy_of_a_servers_replay(scratch, "a.lhr");
    copy_of_a_servers_replay(scratch, "b.lhr");
    std::filesystem::create_symlink("a.lhr", scratch.path("link.html"));
    for (const char* const line : {"view b.lhr -o a.lhr", "view b.lhr -o link.html",
                                   "hit 'circle radius=1' --target 0,0 --svg a.lhr"}) {
        const Outcome outcome = run_lockhit(scratch, line);
        CHECK(outcome.exit_code == 2);
        CHECK_CONTAINS(outcome.err, "it is a replay");
        CHECK((scratch.read("a.lhr") == earlier));
    }
}

TEST_CASE("a replay whose first byte is damaged is not written over either") {
    const Scratch scratch;
    const std::string damaged = "?" + copy_of_a_servers_replay(scratch, "b.lhr").substr(1);
    scratch.write("a.lhr", damaged);
    CHECK(run_lockhit(scratch, "view b.lhr -o a.lhr").exit_code == 2);
    CHECK((scratch.read("a.lhr") == damaged));
}

TEST_CASE("serve does not record over its own key") {
    const Scratch scratch;
    const std::string serve = "serve arena --port 0 --players 0 --ticks 1 --key-file key";
    REQUIRE(run_lockhit(scratch, serve).exit_code == 0);
    const std::string key = scratch.read("key");
    CHECK(run_lockhit(scratch, serve + " -o key --replace").exit_code == 2);
    CHECK((scratch.read("key") == key));
}

TEST_CASE("a folder stands for its latest match") {
    const Scratch scratch;
    REQUIRE(run_lockhit(scratch, "match arena --ticks 30 -o out").exit_code == 0);
    std::filesystem::copy_file(scratch.path("out/seat0.lhr"), scratch.path("out/seat0.1.lhr"));
    REQUIRE(std::filesystem::exists(scratch.path("out/seat9.lhr")));
    REQUIRE(run_lockhit(scratch, "match battle --units 10 --ticks 30 -o out").exit_code == 0);
    CHECK(!std::filesystem::exists(scratch.path("out/seat9.lhr")));
    const Outcome outcome = run_lockhit(scratch, "desync out");
    CHECK(outcome.exit_code == 0);
    CHECK_CONTAINS(outcome.err, "seat0.1.lhr is left out");
}

TEST_CASE("a replay that another process is writing is refused") {
    const Scratch scratch;
    Recorder recorder = Recorder::create(scratch.path("a.lhr"), Toy{}).or_throw();
    for (const char* const line :
         {"run arena --ticks 3 -o a.lhr", "serve arena --port 0 --players 0 --ticks 1 -o a.lhr --replace",
          "join 127.0.0.1:0 -o a.lhr"}) {
        const Outcome outcome = run_lockhit(scratch, line);
        CHECK(outcome.exit_code == 2);
        CHECK_CONTAINS(outcome.err, "cannot create a.lhr: another recorder is writing it");
    }
    REQUIRE(recorder.finish());
    CHECK(run_lockhit(scratch, "info a.lhr").exit_code == 0);
}

} // namespace lockhit::test
