#include "combat/trial.hpp"

namespace lockhit::test {
namespace {

std::string pull(const std::string& keys) {
    return at_unit("pull: {" + keys + '}');
}

} // namespace

TEST_CASE("two pulls stop where the victim touches a puller, at any speed") {
    for (const char* keys : {"speed: 7", "speed: 30", "speed: 1000", "towards: caster"}) {
        CAPTURE(keys);
        Trial t{{pull(keys)}};
        t.ally(0, 1, "hero").enemy(10, 0.5).cast(0, 0, 2).cast(1, 0, 2).run_to(50);
        // A distance of 1 from both (0 0) and (0 1).
        CHECK(t.place(2) == "(0.87 0.5)");
    }
}

TEST_CASE("repeated pulls by one caster end touching it") {
    Trial t{{at_unit("repeat: 3, interval: 3 ticks, pull: {speed: 10}")}};
    CHECK(t.enemy(10, 0).cast(0, 0, 1).run_to(60).place(1) == "(1 0)");
}

TEST_CASE("pullers far apart draw their victim no further than between them") {
    Trial t{{pull("speed: 30")}};
    t.ally(0, 10, "hero").enemy(10, 5).cast(0, 0, 2).cast(1, 0, 2).run_to(30);
    CHECK(t.place(2) == "(0 5)");
}

TEST_CASE("pulls to a point end on the point") {
    Trial t{{at_point("repeat: 2, area: circle radius=20, pull: {towards: point, speed: 21}")}};
    CHECK(t.enemy(14, 0).cast(0, 0, 4, 0).run_to(30).place(1) == "(4 0)");
}

TEST_CASE("two units that pull or dash at each other meet in the middle") {
    for (const char* effect : {"pull: caster", "pull: {speed: 60}", "dash: {speed: 60}"}) {
        CAPTURE(effect);
        Trial t{{at_unit(effect)}};
        t.enemy(10, 0, "hero").cast(0, 0, 1).cast(1, 0, 0).run_to(20);
        CHECK(t.place(0) + t.place(1) == "(4.5 0)(5.5 0)");
    }
}

TEST_CASE("a caster who dashes along its own hook meets its victim") {
    Trial t{{at_unit("pull: {speed: 30}, dash: {speed: 60}")}};
    t.enemy(10, 0).cast(0, 0, 1).run_to(20);
    CHECK(t.place(0) + t.place(1) == "(6 0)(7 0)");
}

TEST_CASE("a victim stops at a puller who has walked towards it") {
    Trial t{{pull("speed: 30")}};
    t.enemy(20, 0).cast(0, 0, 1).move(0, 5, 0).run_to(30);
    CHECK(t.place(0) + t.place(1) == "(5 0)(6 0)");
}

TEST_CASE("two dashes to one point end on it") {
    Trial t{{at_point("repeat: 2, dash: {speed: 40}")}};
    CHECK(t.cast(0, 0, 7, 0).run_to(20).place(0) == "(7 0)");
}

TEST_CASE("a push keeps all of its way while a pull is cut short") {
    Trial t{{at_unit("{pull: {speed: 90}}, {pull: {speed: 90}}"), at_unit("push: {distance: 4, speed: 10}")}};
    t.ally(20, 0, "hero").enemy(10, 0).cast(0, 0, 2).cast(1, 1, 2).run_to(30);
    // It touches at x = 1 in its second tick, with ten of the push's twelve ticks to come.
    CHECK(t.place(2) == "(-2.33 0)");
}

} // namespace lockhit::test
