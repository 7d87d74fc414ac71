#include "plans.hpp"

namespace lockhit::test {
namespace {

bool has_normal(const WallContact& contact, double x, double y) {
    return is_near(contact.normal * 1_fx, x, y);
}

} // namespace

TEST_CASE("a disc stops against a side, a corner, a circle or a thin wall") {
    const Map map = map_of({Wall::box(at(10, -2), at(14, 2)), Wall::circle(at(10, 30), 3_fx),
                            Wall::segment(at(10, 50), at(10, 70))});
    const WallContact side = map.sweep({at(0, 1), at(20, 1), 5_fx}).value();
    CHECK(is_near(side.position, 5, 1));
    CHECK(has_normal(side, -1, 0));
    CHECK(std::abs(to_double(side.time) - 0.25) < 1e-5);

    const WallContact corner = map.sweep({at(0, 5), at(20, 5), 5_fx}).value();
    CHECK(is_near(corner.position, 6, 5));
    CHECK(has_normal(corner, -0.8, 0.6));

    const WallContact circle = map.sweep({at(20, 26), at(0, 26), 2_fx}).value();
    CHECK(is_near(circle.position, 13, 26));
    CHECK(has_normal(circle, 0.6, -0.8));

    CHECK(is_near(map.sweep({at(0, 60), at(20, 60), 1_fx})->position, 9, 60));
    CHECK(is_near(map.sweep({at(20, 60), at(0, 60), 1_fx})->position, 11, 60));
    CHECK(!map.sweep({at(0, 7), at(20, 7), 5_fx}));
}

TEST_CASE("a disc that draws away past the end of a wall does not hit it") {
    const Map map = map_of({Wall::segment(at(0, 0), at(10, 0))});
    CHECK(!map.sweep({at(-5, 0.5), at(5, 10.5), 1_fx}));
    CHECK(!map.sweep({at(9, 5), at(19, -5), 1_fx}));
}

TEST_CASE("a ray across the whole world stops at a wall with no thickness") {
    const Map map = map_of({Wall::segment(at(-1, 1), at(1, -1))});
    CHECK(is_near(map.ray(at(-16'000, -16'000), at(16'000, 16'000))->position, 0, 0));
    CHECK(is_near(map.ray({Fixed::max(), Fixed::max()}, {-Fixed::max(), -Fixed::max()})->position, 0, 0));
}

TEST_CASE("a sweep clamps its radius to that of a body") {
    const Map map = map_of({Wall::segment(at(0, -1), at(0, 1))});
    CHECK(is_near(map.sweep({at(-5'000, 0), at(0, 0), 3000_fx})->position, -1'000, 0));
    CHECK(is_near(map.sweep({at(-5, 0), at(5, 0), -3_fx})->position, 0, 0));
}

TEST_CASE("no ray finds a crack where walls meet") {
    const Map cells = Map::create({.grid = grid_of({".#", "#."})}).or_throw();
    CHECK(!cells.line_of_sight(at(0.5, 0.5), at(1.5, 1.5)));
    CHECK(!path_of(cells, {}, at(0.5, 0.5), at(1.5, 1.5)).reached);

    for (int degrees = 0; degrees < 360; degrees += 7) {
        CAPTURE(degrees);
        const Pose pose = Pose::facing(at(100.3, -7.7), Angle{} + 1_deg * degrees);
        // Each is placed by itself, so that their corners are rounded apart.
        const Pose next = Pose::facing(pose.to_world(at(5, 0.37)), Angle{} + 1_deg * degrees);
        const Wall box = walls_of(Box{at(0, -1), at(5, 1)}, pose)->at(0);
        const Wall stem = Wall::segment(pose.to_world(at(5, 0.1)), pose.to_world(at(9, 0.1)));
        for (const Wall& other : {walls_of(Box{at(0, -1), at(5, 1)}, next)->at(0), stem}) {
            const Map map = map_of({box, other});
            for (int steps = -4; steps <= 4; ++steps) {
                const double x = 5 + steps / 65'536.0;
                CHECK(map.ray(pose.to_world(at(x, -3)), pose.to_world(at(x, 3))));
            }
            CHECK(to_double(path_of(map, {}, pose.to_world(at(5, -3)), pose.to_world(at(5, 3))).length) > 9);
        }
    }
}

TEST_CASE("a point on a wall's edge or corner cannot go in, and can go along or away") {
    const Map map = map_of({Wall{{at(0, 0), at(30, 10), at(30, 30), at(20, 20), at(0, 30)}}});
    for (int step = 0; step < 3; ++step) {
        // Rounding puts these on the edge, just outside it and just inside it.
        const Vec2 on_edge{units(15) + Fixed::from_raw(step), units(5) + Fixed::from_raw(step / 2)};
        CHECK(map.is_free({on_edge}));
        CHECK(map.ray(on_edge, at(15, 15))->position == on_edge);
        CHECK(!map.ray(on_edge, at(15, -5)));
    }
    CHECK(map.ray(at(0, 0), at(5, 5))->position == at(0, 0));
    CHECK(!map.ray(at(0, 0), at(5, -5)));
    CHECK(!map.ray(at(0, 0), at(-5, 5)));
    CHECK(map.ray(at(20, 20), at(20, 15))->position == at(20, 20));
    CHECK(!map.ray(at(20, 20), at(20, 40)));
}

TEST_CASE("a walk slides along a wall, and comes to rest in a corner") {
    const Map map = map_of({Wall::box(at(-50, 2), at(50, 9)), Wall::segment(at(10, -9), at(10, 9))});
    CHECK(map.slide({at(0, 0), at(3, -4), 1_fx}) == at(3, -4));
    CHECK(is_near(map.slide({at(0, 0), at(3, 4), 1_fx}), 3, 1));
    CHECK(is_near(map.slide({at(0, 0), at(0, 4), 1_fx}), 0, 1));
    CHECK(is_near(map.slide({at(0, 0), at(30, 40), 1_fx}), 9, 1));
}

TEST_CASE("thousands of steps along a slanted wall of many parts lose no way") {
    std::vector<Wall> walls;
    for (int part = 0; part < 40; ++part) {
        const Pose pose = Pose::facing(at(0.8 * 9 * part, 0.6 * 9 * part), atan2(3_fx, 4_fx));
        walls.push_back(part % 3 == 0 ? Wall::segment(pose.anchor, pose.to_world(at(9, 0)))
                                      : walls_of(Box{at(0, -2), at(9, 0)}, pose)->at(0));
    }
    const Map map = map_of(walls);
    for (const Fixed radius : {0_fx, 0.5_fx}) {
        const double off = to_double(radius) + 0.0002;
        Vec2 body = at(-0.6 * off, 0.8 * off);
        for (int step = 0; step < 4'000; ++step) {
            body = map.slide({body, body + at(0.1, 0), radius});
        }
        CHECK(std::abs(0.8 * to_double(body.x) + 0.6 * to_double(body.y) - 320) < 0.5);
        CHECK(std::abs(0.8 * to_double(body.y) - 0.6 * to_double(body.x) - off) < 0.001);
    }
}

TEST_CASE("a body that presses into a sharp notch stays out of the walls, and can leave") {
    const Map map = map_of({Wall::segment(at(0, 1), at(100, 0)), Wall::segment(at(0, -1), at(100, 0))});
    for (const Fixed radius : {0_fx, 0.5_fx}) {
        Vec2 body;
        for (int step = 0; step < 3'000; ++step) {
            body = map.slide({body, body + at(0.3, step % 3 * 0.1 - 0.1), radius});
        }
        CHECK(std::abs(to_double(body.x) - 100 * (1 - to_double(radius))) < 0.05);
        CHECK(map.is_free({body, radius}));
        CHECK(is_near(map.slide({body, {}, radius}), 0, 0));
    }
}

} // namespace lockhit::test
