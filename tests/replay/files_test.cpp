#include "replay/toy_match.hpp"
#include "support/scratch.hpp"

using namespace lockhit;
using namespace lockhit::test;

TEST_CASE("a recorder sets an earlier file aside under the first free number") {
    const Scratch scratch;
    scratch.write("match.lhr", toy_replay());
    scratch.write("match.1.lhr", "the first");
    scratch.write("match.2.lhr", "");
    Recorder recorder = Recorder::create(scratch.path("match.lhr"), Toy{}).or_throw();
    CHECK(recorder.earlier_file() == scratch.path("match.3.lhr"));
    REQUIRE(recorder.finish());
    CHECK(scratch.read("match.1.lhr") == "the first");
    CHECK(scratch.read("match.3.lhr") == toy_replay());
    CHECK(verify(scratch.path("match.lhr"), Toy::make).final_hash == Toy{}.hash());
}

TEST_CASE("a recorder writes over an empty file, and one that it is told to replace") {
    for (const bool replace : {false, true}) {
        const Scratch scratch;
        scratch.write("match.lhr", replace ? toy_replay() : "");
        REQUIRE(Recorder::create(scratch.path("match.lhr"), Toy{}, {}, {.replace = replace})->finish());
        CHECK(!std::filesystem::exists(scratch.path("match.1.lhr")));
        CHECK(verify(scratch.path("match.lhr"), Toy::make).final_hash == Toy{}.hash());
    }
}

TEST_CASE("a second recorder is refused until the first has finished, even if it is told to replace") {
    const Scratch scratch;
    Toy toy;
    Recorder first = Recorder::create(scratch.path("match.lhr"), toy).or_throw();
    for (const bool replace : {false, true}) {
        CHECK_CONTAINS(
            Recorder::create(scratch.path("./match.lhr"), toy, {}, {.replace = replace}).error().message,
            "match.lhr: another recorder is writing it");
    }
    REQUIRE((play_tick(toy, first) && first.finish()));
    REQUIRE(Recorder::create(scratch.path("match.lhr"), toy));
    CHECK(verify(scratch.path("match.1.lhr"), Toy::make).final_hash == toy.hash());
}

#ifndef _WIN32
TEST_CASE("a link keeps leading to the newest replay") {
    const Scratch scratch;
    scratch.write("real.lhr", toy_replay());
    std::filesystem::create_symlink("real.lhr", scratch.path("link.lhr"));
    REQUIRE(Recorder::create(scratch.path("link.lhr"), Toy{})->finish());
    CHECK(scratch.read("real.1.lhr") == toy_replay());
    CHECK(verify(scratch.path("real.lhr"), Toy::make).status == ReplayStatus::ok);
}
#endif
