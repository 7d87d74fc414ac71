#include "lockhit/math/literals.hpp"
#include "lockhit/state/snapshot.hpp"
#include "match.hpp"

#include <cstdlib>
#include <map>

namespace lockhit::test {
namespace {

using namespace literals;

constexpr std::uint32_t second = 30;

/// Looks at a match once a second, for units in walls and for units that want to walk and get nowhere.
class Steward {
public:
    explicit Steward(std::uint32_t patience_in_seconds) : patience_{patience_in_seconds * second} {}

    void look_at(const World& world) {
        for (const UnitId id : world.units()) {
            const UnitView unit = *world.unit(id);
            // A dash may cross a wall.
            if (unit.free_to_walk && !world.rules().map().is_free(unit.body)) {
                note(world, unit, "is in a wall");
            }
            const bool has_target = unit.order && unit.order->target != no_unit;
            const bool should_walk =
                unit.alive && (unit.goal || (unit.route != RouteId::none && !has_target));
            auto& [place, since] = last_moves_[id];
            if (!should_walk || distance(place, unit.body.position) > 1_amt) {
                place = unit.body.position;
                since = count(world.tick());
            } else if (count(world.tick()) - since > patience_) {
                note(world, unit, "is stuck");
            }
        }
    }

    std::string faults;

private:
    void note(const World& world, const UnitView& unit, const char* fault) {
        if (faults.empty()) {
            faults = std::string{world.rules().name_of(unit.type)} + ' ' + std::to_string(unit.id.index) +
                     ' ' + fault + " at " + to_string(unit.body.position) + " in tick " +
                     std::to_string(count(world.tick()));
        }
    }

    std::uint32_t patience_;
    std::map<UnitId, std::pair<Vec2, std::uint32_t>> last_moves_;
};

std::map<std::string, int> play(BotMatch& match, std::uint32_t ticks, Steward& steward) {
    std::map<std::string, int> counts;
    while (count(match.world.tick()) < ticks && !match.world.match_end()) {
        match.step();
        for (const Event& event : match.world.events()) {
            ++counts[std::string{to_string(event.kind)}];
        }
        if (count(match.world.tick()) % second == 0) {
            steward.look_at(match.world);
        }
    }
    return counts;
}

} // namespace

TEST_CASE(
    "in moba's first minute and a half, the waves meet in each lane and every hero learns, buys and fights") {
    BotMatch match{{.source = "moba"}};
    Steward steward{20};
    const std::map<std::string, int> counts = play(match, 90 * second, steward);
    CHECK(steward.faults.empty());
    CHECK((!counts.contains("limit_reached") && !counts.contains("formula_failed")));
    // Three waves of six in three lanes for each side, and a catapult with the first.
    CHECK(counts.at("spawn") >= 2 * 3 * (3 * 6 + 1));
    for (std::uint32_t hero = 0; hero < 10; ++hero) {
        CAPTURE(hero);
        CHECK(match.world.unit({hero, 0})->skill_points == 0);
        CHECK(match.world.skill({hero, 0}, 8));
        CHECK(match.world.stat({hero, 0}, "experience") > 0_amt);
    }
}

TEST_CASE("a unit that stands still on its way is found") {
    BotMatch match{{.source = "moba"}};
    Steward steward{2};
    match.world.set_base_stat({0, 0}, "speed", -9_amt).or_throw();
    play(match, 20 * second, steward);
    CHECK_CONTAINS(steward.faults, "warden 0 is stuck");
}

// LOCKHIT_SEEDS asks for a longer run, and LOCKHIT_FIRST_SEED says where it starts.
TEST_CASE("moba ends with a winner within half an hour, with nobody stuck or in a wall", "[long]") {
    const auto number = [](const char* name, std::uint64_t usual) {
        const char* const text = std::getenv(name);
        return text == nullptr ? usual : std::stoull(text);
    };
    const std::uint64_t seeds = number("LOCKHIT_SEEDS", 1);
    std::array<std::uint64_t, 2> wins{};
    std::string lengths;
    for (std::uint64_t seed = number("LOCKHIT_FIRST_SEED", 1), end = seed + seeds; seed < end; ++seed) {
        BotMatch match{{.source = "moba", .seed = seed}};
        Steward steward{20};
        const std::map<std::string, int> counts = play(match, 1800 * second, steward);
        const std::optional<Team> winner = match.world.match_end().value_or(MatchEnd{}).winner;
        CAPTURE(seed, steward.faults);
        CHECK(steward.faults.empty());
        CHECK((!counts.contains("limit_reached") && !counts.contains("formula_failed")));
        CHECK(winner);
        ++wins.at(static_cast<std::size_t>(winner.value_or(Team{})));
        lengths += ' ' + std::to_string(count(match.world.tick()) / second);
    }
    if (seeds > 1) {
        WARN("the sides won " << wins[0] << " and " << wins[1] << " matches, of these seconds:" << lengths);
    }
    CHECK((seeds < 100 || std::min(wins[0], wins[1]) * 100 >= 35 * seeds));
}

} // namespace lockhit::test
