#include "combat/trial.hpp"

#include "lockhit/rules/load.hpp"

namespace lockhit::test {
namespace {

struct Army {
    Army(int size, const std::string& keys)
        : world{parse_rules(std::vector<RulesSource>{{"a.yaml", fighter(keys)}}).or_throw().rules} {
        for (int place = 0; place < size; ++place) {
            const int rank = place / 20;
            ids.push_back(
                world.spawn({UnitTypeId{0}, Team{0}, Seat{0}, xy(-2.0 * rank, 2.0 * (place % 20) - 19)})
                    .or_throw());
        }
    }

    void order(const Order& order) { world.step(std::array{to_command(Seat{0}, 0, order, ids).or_throw()}); }

    [[nodiscard]] std::string refusals() const {
        std::string text;
        for (const Event& event : world.events()) {
            if (event.kind == Kind::command_dropped) {
                text += std::to_string(event.source.index) + '.' + std::to_string(event.source.generation) +
                        '=' + std::string{to_string(event.refusal())} + ' ';
            }
        }
        return text;
    }

    World world;
    std::vector<UnitId> ids;
};

} // namespace

TEST_CASE("500 units that one command orders all come to rest round the point, and none on another") {
    Army army{500, GENERATE("solid: false", "solid: true")};
    const Vec2 point = xy(40, 10);
    army.order(GENERATE_REF(Order::move({}, point), Order::attack_move({}, point)));
    CHECK(army.refusals().empty());
    const auto is_under_way = [&army](UnitId id) { return army.world.unit(id)->order.has_value(); };
    while (army.world.tick() < Tick{700} && std::any_of(army.ids.begin(), army.ids.end(), is_under_way)) {
        army.world.step({});
    }
    CHECK(army.world.tick() < Tick{700});
    double furthest = 0;
    double closest = 99;
    std::vector<UnitId> near;
    for (const UnitId id : army.ids) {
        const Vec2 at = army.world.unit(id)->body.position;
        army.world.find_nearest(at, 9_amt, 2, near);
        furthest = std::max(furthest, real(distance(at, point)));
        closest = std::min(closest, real(distance(at, army.world.unit(near.at(1))->body.position)));
    }
    // 23 files 1.5 apart are 33 wide, so a corner is 23 from the middle.
    CHECK(furthest < 24);
    CHECK(closest > 0.95);
}

TEST_CASE("a formation faces the way that it goes, and its units keep their sides") {
    Trial t{{}};
    t.ally(0, 9).ally(-7, 0).ally(-7, 9);
    const std::array ids{t.id(0), t.id(1), t.id(2), t.id(3)};
    t.send(to_command(Seat{0}, 0, Order::move({}, xy(20, 4.5)), ids).or_throw()).run_to(30);
    CHECK(t.place(0) + t.place(1) + t.place(2) + t.place(3) ==
          "(20.75 3.75)(20.75 5.25)(19.25 3.75)(19.25 5.25)");
}

TEST_CASE("no place of a formation lies beyond a wall from its point") {
    Trial t{{}, "walls: {fence: segment from=(10.6 -50) to=(10.6 50)}"};
    t.ally(0, 2).ally(-2, 0).ally(-2, 2);
    t.send(to_command(Seat{0}, 0, Order::move({}, xy(10, 1)), std::array{t.id(0), t.id(1), t.id(2), t.id(3)})
               .or_throw());
    CHECK(t.run_to(30).view(0).body.position.x < 10.11_fx);
    CHECK_FALSE(t.view(0).goal);
}

TEST_CASE(
    "another's units and stale ones are dropped from a selection with their reasons, and the rest obey") {
    Army army{3, ""};
    army.ids.push_back(army.world.spawn({UnitTypeId{0}, Team{1}, Seat{1}}).or_throw());
    army.ids.insert(army.ids.end(), {UnitId{1, 7}, UnitId{900, 0}, army.ids[0], no_unit});
    army.order(Order::hold({}));
    CHECK(army.refusals() == "1.7=stale_unit 3.0=not_yours 900.0=stale_unit ");
    for (std::uint32_t unit = 0; unit < 4; ++unit) {
        CHECK(army.world.unit({unit, 0})->order.has_value() == (unit < 3));
    }
}

TEST_CASE("any 500 ids fit one command, and come back as they were if there is room for their generations") {
    Rng rng{1};
    for (const auto& [slots, generations] :
         {std::pair{1U << 20, 8U}, {20'000U, 256U}, {600U, 4096U}, {1U << 20, UINT32_MAX}}) {
        Army army{0, ""};
        std::set<UnitId> ids;
        while (ids.size() < max_selection) {
            ids.insert({static_cast<std::uint32_t>(rng.below(slots)),
                        static_cast<std::uint32_t>(rng.below(generations))});
        }
        army.ids.assign(ids.begin(), ids.end());
        army.order(Order::cast_in_range({}, 255, UnitId{UINT32_MAX - 1, UINT32_MAX}).as_queued());
        REQUIRE(army.world.events().size() == max_selection);
        CHECK(std::equal(ids.begin(), ids.end(), army.world.events().begin(),
                         [](UnitId id, const Event& event) {
                             return event.source.index == id.index &&
                                    (event.source == id || event.source.generation == id.generation % 8);
                         }));
        CHECK((generations == UINT32_MAX || army.world.events().back().source == army.ids.back()));
    }
}

TEST_CASE("a unit whose generation a selection has no room for obeys all the same") {
    Army army{0, ""};
    UnitId veteran;
    for (int life = 0; life < 20; ++life) {
        if (life != 0) {
            army.world.remove(veteran).or_throw();
            army.world.step({});
        }
        veteran = army.world.spawn({UnitTypeId{0}, Team{0}, Seat{0}}).or_throw();
    }
    REQUIRE(veteran == UnitId{0, 19});
    army.ids = {veteran};
    for (std::uint32_t place = 1; place < max_selection; ++place) {
        army.ids.push_back({place * 2100, 0});
    }
    army.order(Order::hold({}));
    CHECK(army.world.unit(veteran)->order.has_value());
}

TEST_CASE("an empty selection and one of 501 are refused, and a cut or padded one is malformed") {
    Army army{501, ""};
    CHECK_CONTAINS(to_command(Seat{0}, 0, Order{}, army.ids).error().message, "501 units");
    CHECK_CONTAINS(to_command(Seat{0}, 0, Order{}, {}).error().message, "0 units");
    const Command whole = to_command(Seat{0}, 0, Order::hold({}), std::span{army.ids}.first(9)).or_throw();
    std::vector<std::uint8_t> bytes{whole.bytes().begin(), whole.bytes().end()};
    bytes.push_back(0);
    for (std::size_t size = 0; size <= bytes.size(); ++size) {
        army.world.step(std::array{Command::order(Seat{0}, 0, std::span{bytes}.first(size)).or_throw()});
        CHECK((army.refusals().find("malformed") != std::string::npos) == (size != whole.bytes().size()));
    }
}

TEST_CASE("twenty solid units that are ordered on one target fill the ring round it and kill it") {
    Army army{20, "solid: true"};
    const UnitId target = army.world.spawn({UnitTypeId{0}, Team{1}, no_seat, xy(15, 0)}).or_throw();
    army.world.set_base_stat(target, "max_health", 10'000_amt).or_throw();
    army.order(Order::attack({}, target));
    std::set<UnitId> attackers;
    while (army.world.unit(target) && army.world.tick() < Tick{300}) {
        army.world.step({});
        CHECK(army.refusals().empty());
        for (const Event& event : army.world.events()) {
            if (event.kind == Kind::damage) {
                attackers.insert(event.source);
            }
        }
    }
    // Twelve bodies fit on a circle of radius 2.
    CHECK(attackers.size() >= 8);
    CHECK_FALSE(army.world.unit(target));
}

} // namespace lockhit::test
