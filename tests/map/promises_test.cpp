#include "promises.hpp"

#include "support/catch.hpp"

#include <cstdlib>
#include <numeric>

namespace lockhit::test {
namespace {

enum class Obstacles : std::uint8_t { none, most };

/// Tries so many scenes of each kind, or as many as `LOCKHIT_SEEDS` says if that is more.
Findings tried(void (*promise)(Scene&, Findings&), std::uint64_t seeds,
               Obstacles obstacles = Obstacles::none) {
    const char* const asked = std::getenv("LOCKHIT_SEEDS");
    seeds = std::max<std::uint64_t>(seeds, asked != nullptr ? std::strtoull(asked, nullptr, 10) : 0);
    Findings findings;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        for (const SceneKind kind : scene_kinds) {
            Scene scene{kind, seed};
            if (obstacles == Obstacles::most) {
                scene.take_obstacles();
            }
            promise(scene, findings);
            if (!findings.faults.empty()) {
                FAIL("seed " << seed << " of kind " << static_cast<int>(kind) << ": " << findings.faults[0]
                             << "\nwith " << scene.text());
            }
        }
    }
    return findings;
}

} // namespace

TEST_CASE("a path is found where there is room, is short, and keeps off the walls") {
    for (const Obstacles obstacles : {Obstacles::none, Obstacles::most}) {
        Findings findings = tried(try_paths, 25, obstacles);
        CHECK(findings.counts["a way with room to spare is found"] > 1'000);
        CHECK(findings.counts["a path that falls short ends as near as it can"] > 1'000);
        const std::vector<Real>& ratios = findings.length_ratios;
        REQUIRE(ratios.size() > 400);
        CHECK(std::accumulate(ratios.begin(), ratios.end(), 0.0L) <
              1.005L * static_cast<Real>(ratios.size()));
    }
}

TEST_CASE("the nearest free place is free, and none is nearer") {
    for (const Obstacles obstacles : {Obstacles::none, Obstacles::most}) {
        CHECK(tried(try_free_places, 30, obstacles).counts["the nearest free place is free"] > 500);
    }
}

TEST_CASE("a sweep stops at the first wall, and nowhere else") {
    CHECK(tried(try_sweeps, 200).counts["a contact is against a wall"] > 10'000);
}

TEST_CASE("a body that slides about never passes through a wall, and never sticks") {
    Findings findings = tried(try_slides, 30);
    CHECK(findings.counts["a slide meets a wall"] > 20'000);
    CHECK(findings.counts["a body can walk away from a wall"] > 200);
}

TEST_CASE("mirrored walls give mirrored answers, in any order") {
    for (const Obstacles obstacles : {Obstacles::none, Obstacles::most}) {
        Findings findings = tried(try_fairness, 20, obstacles);
        CHECK(findings.counts["a path is the same mirrored in another axis"] > 100);
        CHECK(findings.counts["paths tie"] * 20 < findings.counts["a path is the same mirrored in x"]);
    }
}

} // namespace lockhit::test
