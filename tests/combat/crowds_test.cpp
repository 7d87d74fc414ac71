#include "combat/trial.hpp"
#include "lockhit/rules/load.hpp"
#include "lockhit/state/snapshot.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lockhit::test {
namespace {

/// The text of a map may start with further units.
const std::string soldiers = R"(
skills:
  fade: {actions: {add_status: faded}}
  blink: {aim: point, range: 99, actions: {teleport: point}}
  kill: {aim: unit, range: 99, actions: {damage: 1}}
statuses: {faded: {duration: 3s, phased: true}}
units:
  soldier: {health: 1, radius: 0.5, speed: 5, solid: true, skills: [fade, blink, kill]}
  scout: {health: 1, radius: 0.25, speed: 9, solid: true}
  ogre: {health: 1, radius: 1.5, speed: 4, solid: true, mass: 5}
  ghost: {health: 1, radius: 0.5, speed: 5}
)";

/// A wall from x = 0 to 2, with a gap round the x axis.
std::string gate_of_half_width(const std::string& half) {
    return "walls: {north: box from=(0 " + half + ") to=(2 999), south: box from=(0 -" + half +
           ") to=(2 -999)}";
}

struct Recruit {
    Vec2 at{};
    std::optional<Vec2> goal{};
    int team = 0;
    const char* type = "soldier";
};
using Recruits = std::vector<Recruit>;

Recruits block_of(int files, int ranks, Vec2 centre, Recruit like, Fixed spacing = 1.25_fx) {
    Recruits block;
    for (int i = 0; i < files * ranks; ++i) {
        like.at = centre +
                  Vec2{spacing * (2 * (i / ranks) + 1 - files), spacing * (2 * (i % ranks) + 1 - ranks)} / 2;
        block.push_back(like);
    }
    return block;
}

Recruits operator+(Recruits a, const Recruits& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

/// Units that are all given their orders in tick 1.
class Crowd {
public:
    Crowd(const std::string& map, Recruits recruits)
        : world{parse_rules(std::vector<RulesSource>{{"crowd.yaml", soldiers + map}}).or_throw().rules},
          recruits_{std::move(recruits)} {
        for (const Recruit& each : recruits_) {
            world
                .spawn(
                    {world.rules().find_unit_type(each.type), static_cast<Team>(each.team), Seat{0}, each.at})
                .or_throw();
        }
        give_orders();
    }

    void give_orders() {
        for (std::uint32_t i = 0; i < recruits_.size(); ++i) {
            if (const std::optional<Vec2> goal = recruits_[i].goal) {
                order(Order::move({i, 0}, *goal));
            }
        }
    }
    void order(const Order& order) { orders.push_back(to_command(Seat{0}, numbered_++, order)); }

    void step() {
        world.step(std::exchange(orders, {}));
        for (const Event& event : world.events()) {
            if (event.kind == Kind::walk_blocked) {
                blockages.push_back(event.blockage());
            }
        }
    }

    [[nodiscard]] std::vector<Body> bodies() const {
        std::vector<Body> all;
        for (const UnitId id : world.units()) {
            all.push_back(world.unit(id)->body);
        }
        return all;
    }
    [[nodiscard]] std::vector<Vec2> places() const {
        std::vector<Vec2> all;
        for (const Body body : bodies()) {
            all.push_back(body.position);
        }
        return all;
    }

    /// As a share of the smaller radius.
    [[nodiscard]] double worst_overlap() const {
        std::vector<Body> all = bodies();
        std::sort(all.begin(), all.end(), [](Body a, Body b) { return a.position.x < b.position.x; });
        double worst = 0;
        for (auto a = all.begin(); a != all.end(); ++a) {
            for (auto b = a + 1; b != all.end() && b->position.x.raw() - a->position.x.raw() < 3 << 16; ++b) {
                if (std::abs(b->position.y.raw() - a->position.y.raw()) < 3 << 16) {
                    worst = std::max(worst, real(a->radius + b->radius - distance(a->position, b->position)) /
                                                real(std::min(a->radius, b->radius)));
                }
            }
        }
        return worst;
    }

    /// Until nobody has a goal. On the way none overlaps by a tenth or is in a wall, and afterwards none
    /// moves.
    void play(std::uint32_t most_ticks) {
        const std::vector<UnitId> ids = world.units();
        const auto walks = [this](UnitId id) { return world.unit(id)->goal.has_value(); };
        const auto is_free = [this](UnitId id) {
            const Body body = world.unit(id)->body;
            return world.rules().map().is_free({body.position, body.radius - Fixed::from_raw(6)});
        };
        for (bool is_over = false; !is_over;) {
            for (int tick = 0; tick < 10; ++tick) {
                step();
            }
            REQUIRE(count(world.tick()) <= most_ticks);
            REQUIRE(worst_overlap() < 0.1);
            REQUIRE(std::all_of(ids.begin(), ids.end(), is_free));
            is_over = std::none_of(ids.begin(), ids.end(), walks);
        }
        step();
        check_is_still();
    }

    void check_is_still() {
        const std::vector<Vec2> at_rest = places();
        for (int tick = 0; tick < 30; ++tick) {
            step();
            REQUIRE((places() == at_rest));
        }
    }

    [[nodiscard]] double furthest_from_goal() const {
        const std::vector<Vec2> all = places();
        double furthest = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            furthest = std::max(furthest, real(distance(all[i], recruits_[i].goal.value_or(all[i]))));
        }
        return furthest;
    }

    World world;
    std::vector<Command> orders;
    std::vector<Blockage> blockages;

private:
    Recruits recruits_;
    std::uint32_t numbered_ = 0;
};

/// Scattered on the left of the y axis, with goals on that side.
Recruits scattered(std::uint64_t seed, int count) {
    Rng rng{seed};
    Recruits all = block_of(count / 8, 8, xy(-28, 0), {}, 1.5_fx);
    for (Recruit& each : all) {
        each.at.x += rng.between(-0.2_fx, 0.2_fx);
        each.at.y += rng.between(-0.2_fx, 0.2_fx);
        each.goal = rng.chance(70_pct) ? xy(-9, 3.3) : xy(-40, -7.1);
        each.type = rng.chance(20_pct) ? "scout" : (rng.chance(10_pct) ? "ghost" : "soldier");
    }
    return all;
}

const std::string mirrored_rocks = R"(
walls:
  west: polygon points=(-18 -9)(-15 -8)(-16 1)(-19 0.5) + circle radius=2 at=(-16 6.3) + segment from=(-13 -2) to=(-11 4)
  east: polygon points=(18 -9)(15 -8)(16 1)(19 0.5) + circle radius=2 at=(16 6.3) + segment from=(13 -2) to=(11 4)
)";

} // namespace

// N discs of radius r fill a disc of radius r * sqrt(N) at the very least.

TEST_CASE("200 solid units pass a gate three bodies wide, and settle round their goal") {
    Crowd crowd{gate_of_half_width("1.5"), block_of(20, 10, xy(-18, 0), {.goal = xy(20, 0)})};
    crowd.play(1200);
    CHECK(crowd.blockages.empty());
    CHECK(crowd.furthest_from_goal() < 1.7 * 0.5 * std::sqrt(200));
}

TEST_CASE("two groups of 100 cross head on, in the open and between walls") {
    for (const char* map : {"", "map: {ground: box from=(-40 -8) to=(40 8)}"}) {
        Crowd crowd{map, block_of(10, 10, xy(-12, 0), {.goal = xy(25, 0)}) +
                             block_of(10, 10, xy(12, 0), {.goal = xy(-25, 0), .team = 1})};
        crowd.play(800);
        CHECK(crowd.blockages.empty());
        CHECK(crowd.furthest_from_goal() < 1.7 * 0.5 * std::sqrt(100));
    }
}

TEST_CASE("units that are sent to a target fill the ring round it, and it stays where it is") {
    // A ring round a radius R has pi / asin(0.5 / (R + 0.5)) places.
    for (const auto& [radius, places] : {std::pair{"0.5", 6}, {"1", 9}, {"1.5", 12}, {"3", 21}}) {
        for (const std::string kind : {"solid", "obstacle"}) {
            CAPTURE(radius, kind);
            Crowd crowd{"  target: {health: 1, " + kind + ": true, radius: " + radius + "}",
                        Recruits{{{}, {}, 1, "target"}} + block_of(5, 5, xy(-10, 0.2), {.goal = Vec2{}})};
            crowd.play(400);
            const std::vector<Vec2> all = crowd.places();
            const double ring = std::stod(radius) + 0.5;
            CHECK(all[0] == Vec2{});
            CHECK(std::count_if(all.begin() + 1, all.end(), [ring](Vec2 place) {
                      return real(length(place)) < ring + 0.26;
                  }) >= places - 1);
            CHECK(crowd.furthest_from_goal() < ring + 3.5);
            CHECK(crowd.blockages == std::vector(kind == "solid" ? 0 : 25, Blockage::wall));
        }
    }
}

TEST_CASE("an enemy that has walked to a point is a target for those who are sent there") {
    Crowd crowd{"", Recruits{{xy(1, 0), Vec2{}, 1}} + block_of(6, 1, xy(-10, 0.2), {.goal = Vec2{}})};
    crowd.play(300);
    const std::vector<Vec2> all = crowd.places();
    CHECK(all[0] == Vec2{});
    CHECK(std::count_if(all.begin() + 1, all.end(), [](Vec2 place) { return length(place) < 1.26_amt; }) >=
          5);
}

TEST_CASE("a file that cannot get to its goal gathers round the nearest place") {
    Crowd crowd{"map: {ground: box from=(-40 -20) to=(0 20)}",
                block_of(10, 1, xy(-24, 0), {.goal = xy(20, 0)})};
    crowd.play(300);
    CHECK(crowd.blockages == std::vector(10, Blockage::wall));
    // Ten fill half of a disc of radius 0.5 * sqrt(20), where the file is 9 long at the least.
    for (const Vec2 place : crowd.places()) {
        CHECK(real(distance(place, xy(-0.5, 0))) < 1.7 * 0.5 * std::sqrt(20));
    }
}

TEST_CASE("those whom an enemy keeps from a goal just behind it all say so") {
    for (const int files : {1, 3}) {
        Crowd crowd{gate_of_half_width("0.7"),
                    Recruits{{xy(0.5, 0), {}, 1}} + block_of(files, files, xy(-6, 0), {.goal = xy(3, 0)})};
        crowd.play(2000);
        CHECK(crowd.blockages == std::vector(static_cast<std::size_t>(files * files), Blockage::crowd));
    }
}

TEST_CASE("a crowd that is given the same order in every tick comes to rest") {
    for (const char* map : {"", "map: {ground: box from=(-40 -20) to=(-2 20)}"}) {
        Crowd crowd{map, block_of(6, 5, xy(-10, 0.2), {.goal = Vec2{}})};
        std::vector<Vec2> at_rest;
        for (int tick = 0; tick < 300; ++tick) {
            crowd.step();
            crowd.give_orders();
            at_rest = tick <= 200 ? crowd.places() : at_rest;
            REQUIRE((crowd.places() == at_rest));
        }
        // Before the cliff, which is 2.5 short of the goal, they fill half of a disc.
        CHECK(crowd.furthest_from_goal() < 2.5 + 1.7 * 0.5 * std::sqrt(2 * 30));
    }
}

TEST_CASE("the same order moves a crowd on once that which stopped it is gone") {
    const std::string tower = "  tower: {health: 1, radius: 2, obstacle: true}\n"
                              "map: {ground: box from=(-20 -2) to=(30 2)}";
    for (const auto& [type, goal] : {std::pair{"tower", xy(20, 0)}, {"ogre", Vec2{}}}) {
        CAPTURE(type);
        Crowd crowd{tower, Recruits{{{}, {}, 1, type}} + block_of(3, 3, xy(-10, 0.1), {.goal = goal})};
        crowd.play(600);
        crowd.order(Order::cast({1, 0}, 2, UnitId{0, 0}));
        for (int tick = 0; tick < 3; ++tick) {
            crowd.step();
        }
        crowd.give_orders();
        crowd.play(1000);
        for (std::uint32_t unit = 1; unit <= 9; ++unit) {
            CHECK(real(distance(crowd.world.unit({unit, 0})->body.position, goal)) < 1.7 * 0.5 * 3);
        }
    }
}

TEST_CASE("a unit that has been teleported is no longer a part of its gathering") {
    Crowd crowd{"", {{xy(38, 0), xy(40, 0)}, {xy(-3, 0)}}};
    crowd.play(30);
    crowd.order(Order::cast({0, 0}, 1, Vec2{}));
    crowd.play(100);
    crowd.order(Order::move({1, 0}, xy(40, 0)));
    crowd.play(400);
    CHECK((crowd.places() == std::vector{xy(0, 0), xy(40, 0)}));
}

TEST_CASE("nobody is shoved from the other side of a thin wall") {
    Crowd crowd{"walls: {fence: segment from=(0 -30) to=(0 30)}",
                {{xy(0.5, 0), {}, 1}, {xy(-1.5, -8), xy(-1.5, 8), 0, "ogre"}}};
    crowd.play(130);
    CHECK((crowd.places() == std::vector{xy(0.5, 0), xy(-1.5, 8)}));
}

TEST_CASE("a file passes a gap of its own width, and two that meet in a passage both get through") {
    Crowd file{gate_of_half_width("0.5"), block_of(3, 4, xy(-6, 0), {.goal = xy(12, 0)})};
    file.play(400);
    CHECK(file.furthest_from_goal() < 4);
    Crowd pair{gate_of_half_width("0.6"), {{xy(-2, 0), xy(9, 0)}, {xy(4, 0), xy(-7, 0), 1}}};
    pair.play(300);
    CHECK(pair.furthest_from_goal() == 0);
}

TEST_CASE("walkers go round a line of enemies, who do not budge") {
    const Recruits line = block_of(1, 21, {}, {.team = 1}, 1.1_fx);
    Crowd crowd{"", line + block_of(2, 2, xy(-8, 0.3), {.goal = xy(10, 0)})};
    crowd.play(500);
    CHECK(crowd.blockages.empty());
    CHECK(crowd.furthest_from_goal() < 3);
    const std::vector<Vec2> places = crowd.places();
    CHECK(std::equal(line.begin(), line.end(), places.begin(),
                     [](const Recruit& a, Vec2 b) { return a.at == b; }));
}

TEST_CASE("a heavy unit shoves light ones aside, and a light one cannot shove a heavy one") {
    Crowd heavy{"",
                block_of(6, 10, {}, {.team = 1}, 1.1_fx) + Recruits{{xy(-9, 0.2), xy(9, 0.2), 0, "ogre"}}};
    // 18 at a speed of 4 takes 135 ticks.
    heavy.play(150);
    CHECK(heavy.furthest_from_goal() == 0);
    Crowd light{gate_of_half_width("1.5"), {{xy(1, 0), {}, 0, "ogre"}, {xy(-4, 0), xy(9, 0)}}};
    light.play(600);
    CHECK(light.places()[0] == xy(1, 0));
    CHECK(light.blockages == std::vector{Blockage::crowd});
}

TEST_CASE("an enemy in a doorway stops a group, which says so, and an idle ally makes room") {
    for (const int team : {0, 1}) {
        Crowd crowd{gate_of_half_width("0.5"),
                    Recruits{{xy(1, 0), {}, team}} + block_of(2, 3, xy(-5, 0), {.goal = xy(15, 0)})};
        crowd.play(2000);
        CHECK(crowd.blockages == std::vector(team == 0 ? 0 : 6, Blockage::crowd));
    }
}

TEST_CASE("a phased unit and one that is not solid pass through") {
    Crowd crowd{gate_of_half_width("0.5"),
                {{xy(1, 0), {}, 1}, {xy(-2, 0), xy(5, 0)}, {xy(-2, 3), xy(5, 3), 0, "ghost"}}};
    crowd.order(Order::cast({1, 0}, 0));
    for (int tick = 0; tick < 90; ++tick) {
        crowd.step();
    }
    CHECK((crowd.places() == std::vector{xy(1, 0), xy(5, 0), xy(5, 3)}));
}

TEST_CASE("walkers whose goals are too close for them all come to rest within ten seconds") {
    Rng rng{7};
    for (int round = 0; round < 100; ++round) {
        Recruits few = block_of(2, 2, xy(-3, 0), {});
        for (Recruit& each : few) {
            each.goal = Vec2{rng.between(0_fx, 1_fx), rng.between(0_fx, 1_fx)};
        }
        CAPTURE(round);
        Crowd{"", few}.play(300);
    }
}

TEST_CASE("units that are put on one spot spread out and come to rest") {
    Crowd crowd{gate_of_half_width("0.5"), block_of(6, 6, xy(-1, 3), {}, 0_fx)};
    for (int tick = 0; tick < 300; ++tick) {
        crowd.step();
    }
    CHECK(crowd.worst_overlap() < 0.1);
    crowd.check_is_still();
}

TEST_CASE("the order of the units changes nothing in a crowd") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Recruits forwards = scattered(seed, 64);
        Crowd one{mirrored_rocks, forwards};
        Crowd other{mirrored_rocks, {forwards.rbegin(), forwards.rend()}};
        for (int tick = 0; tick < 300; ++tick) {
            one.step();
            other.step();
        }
        const std::vector<Vec2> places = other.places();
        CHECK((one.places() == std::vector<Vec2>{places.rbegin(), places.rend()}));
        CHECK(one.furthest_from_goal() < 15);
    }
}

TEST_CASE("mirrored crowds on a mirrored map stay mirrored") {
    const auto image = [](Vec2 point) { return Vec2{-point.x, point.y}; };
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Recruits both = scattered(seed, 64);
        for (const Recruit& each : scattered(seed, 64)) {
            both.push_back({image(each.at), image(each.goal.value_or(Vec2{})), 1, each.type});
        }
        Crowd crowd{mirrored_rocks, both};
        for (int tick = 0; tick < 300; ++tick) {
            crowd.step();
        }
        const std::vector<Vec2> places = crowd.places();
        CHECK(std::equal(places.begin(), places.begin() + 64, places.begin() + 64,
                         [&image](Vec2 a, Vec2 b) { return image(a) == b; }));
    }
}

TEST_CASE("an army that is ordered at once has its routes within a second, and a restore changes none") {
    const std::string wall = "walls: {long: box from=(0 -99) to=(2 30)}";
    Crowd crowd{wall, block_of(25, 40, xy(-200, 0), {.goal = xy(20, 0), .type = "ghost"})};
    World restored{crowd.world.rules()};
    for (int tick = 0; tick < 30; ++tick) {
        REQUIRE(Snapshot{crowd.world}.restore_into(restored));
        restored.step(crowd.orders);
        crowd.step();
        REQUIRE(restored.hash() == crowd.world.hash());
    }
    // All start below the wall's end, which is at y = 30.
    for (const UnitId id : crowd.world.units()) {
        const UnitView unit = crowd.world.unit(id).value();
        const Angle to_the_end = atan2(30.5_fx - unit.body.position.y, -unit.body.position.x);
        REQUIRE(abs(unit.heading.turn_to(to_the_end).degrees()) < 0.1_amt);
    }
}

} // namespace lockhit::test
