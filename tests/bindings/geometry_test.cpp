#include "bindings/handles.hpp"
#include "lockhit/math/direction.hpp"
#include "lockhit/math/rng.hpp"

#include <array>

namespace lockhit::test {

TEST_CASE("C's arithmetic rounds ties away from zero, and saturates") {
    CHECK(lockhit_fixed_add(INT32_MAX, 1) == INT32_MAX);
    CHECK(lockhit_fixed_multiply(-3, LOCKHIT_ONE / 2) == -2);
    CHECK(lockhit_fixed_divide(whole(1), whole(3)) == 21845);
    CHECK(lockhit_fixed_sqrt(whole(2)) == 92682);
    CHECK(lockhit_amount_add(-INT64_MAX, -1) == -INT64_MAX);
    CHECK(lockhit_amount_multiply(whole(30000), whole(30000)) == 900'000'000LL * LOCKHIT_ONE);
    CHECK(lockhit_amount_divide(whole(-1), 0) == -INT64_MAX);
    CHECK(lockhit_amount_sqrt(900'000'000LL * LOCKHIT_ONE) == whole(30000));
    CHECK(lockhit_wide_sqrt(lockhit_dot(whole(3), whole(4), whole(3), whole(4))) == whole(5));
    CHECK(lockhit_cross(1, 2, 3, 4) == -2);
    CHECK(lockhit_distance(whole(1), whole(2), whole(6), whole(14)) == whole(13));
    CHECK(lockhit_multiply_divide(whole(1000), 200'000, 1'000'000) == whole(200));
    CHECK(lockhit_multiply_divide(INT64_MIN, INT64_MIN, -1) == -INT64_MAX);
    CHECK(lockhit_arc_from_degrees(whole(720)) == 1LL << 33);
    CHECK(lockhit_arc_degrees(-(1LL << 30)) == whole(-90));
    const auto thirty = static_cast<LockhitAngle>(lockhit_arc_from_degrees(whole(30)));
    CHECK(lockhit_sin(thirty) == LOCKHIT_ONE / 2);
    CHECK(lockhit_cos(2 * thirty) == LOCKHIT_ONE / 2);
    CHECK(lockhit_atan2(1, 0) == 1U << 30);
}

TEST_CASE("C reads and writes each type of number as text") {
    for (const auto& [type, spelt, raw] : std::vector<std::tuple<std::uint32_t, std::string, std::int64_t>>{
             {LOCKHIT_TYPE_FIXED, "-1.5", -98304},
             {LOCKHIT_TYPE_AMOUNT, "100000", 100'000LL << 16},
             {LOCKHIT_TYPE_RATIO, "0.35", 350'000},
             {LOCKHIT_TYPE_WIDE, "0.25", 1LL << 30},
             {LOCKHIT_TYPE_ANGLE, "270", 3LL << 30},
             {LOCKHIT_TYPE_ARC, "360", 1LL << 32}}) {
        CHECK(ask<std::int64_t>(lockhit_number_parse, type, spelt.c_str()) == raw);
        CHECK(text(lockhit_number_text, type, raw) == spelt);
    }
    std::int64_t value = 0;
    std::uint32_t count = 0;
    CHECK(lockhit_number_parse(LOCKHIT_TYPE_FIXED, "40000", &value) == LOCKHIT_INVALID);
    CHECK_REFUSED(lockhit_number_parse(LOCKHIT_TYPE_U8, "1", &value), LOCKHIT_INVALID, "type is 0");
    CHECK_REFUSED(lockhit_number_text(LOCKHIT_TYPE_FIXED, 1LL << 31, nullptr, 0, &count), LOCKHIT_INVALID,
                  "value is");
}

TEST_CASE("C's generator draws what that of C++ does") {
    Rng expected{7};
    LockhitRng rng;
    REQUIRE_OK(lockhit_rng_seed(&rng, 7));
    for (int draw = 0; draw < 10; ++draw) {
        CHECK(ask<std::uint64_t>(lockhit_rng_next, &rng) == expected.next());
        CHECK(ask<std::int64_t>(lockhit_rng_between, &rng, -5, 500) == expected.between(-5, 500));
        CHECK((ask<LockhitBool>(lockhit_rng_chance, &rng, 500'000) == 1) ==
              expected.chance(Ratio::from_raw(500'000)));
        CHECK(ask<LockhitAngle>(lockhit_rng_angle, &rng) == expected.angle().raw());
    }
}

TEST_CASE("every direction that the library makes is taken back, and others are refused") {
    Rng rng{3};
    int refused = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Fixed size = Fixed::from_raw((std::int64_t{2} << rng.below(31)) - 1);
        const Vec2 from{rng.between(-size, size), rng.between(-size, size)};
        const Vec2 to{rng.between(-size, size), rng.between(-size, size)};
        for (const Direction made : {Direction::between(from, to), Direction{rng.angle()}}) {
            refused += Direction::from_raw(made.raw_x(), made.raw_y()) == made ? 0 : 1;
        }
    }
    CHECK(refused == 0);
    CHECK(!Direction::from_raw(Direction::one + 5, 0));
    CHECK(!Direction::from_raw(INT32_MIN, INT32_MIN));

    const LockhitPose stretched{{}, LOCKHIT_ONE, 0};
    LockhitVec2 point{};
    CHECK_REFUSED(lockhit_pose_to_world(&stretched, &point, &point), LOCKHIT_INVALID, "not a unit vector");
}

TEST_CASE("a shape made of parts is the one that their text spells") {
    const std::array<LockhitVec2, 4> points{{{0, 0}, {whole(4), 0}, {whole(4), whole(3)}, {0, whole(5)}}};
    constexpr std::uint32_t size = sizeof(LockhitShapePart);
    const std::array<LockhitShapePart, 8> parts{{
        {size, LOCKHIT_FIGURE_CIRCLE, 0, whole(1), 0, 0, 0, 0, 1U << 30, {whole(3), whole(2)}, nullptr, 0},
        {size, LOCKHIT_FIGURE_RING, 0, whole(5), whole(2), 0, 0, 0, 0, {}, nullptr, 0},
        {size, LOCKHIT_FIGURE_SECTOR, 1LL << 30, whole(5), whole(2), 0, 0, 0, 0, {}, nullptr, 0},
        {size, LOCKHIT_FIGURE_RECT, 0, 0, 0, whole(9), whole(4), whole(1), 0, {}, nullptr, 0},
        {size, LOCKHIT_FIGURE_BOX, 0, 0, 0, 0, 0, 0, 0, {}, &points[2], 2},
        {size, LOCKHIT_FIGURE_CAPSULE, 0, whole(1), 0, whole(7), 0, 0, 0, {}, nullptr, 0},
        {size, LOCKHIT_FIGURE_TRIANGLE, 0, 0, 0, 0, 0, 0, 0, {}, points.data(), 3},
        {size, LOCKHIT_FIGURE_POLYGON, 0, 0, 0, 0, 0, 0, 0, {}, points.data(), 4},
    }};
    OwnedShape made;
    OwnedShape spelt;
    REQUIRE_OK(lockhit_shape_create(parts.data(), 8, made.out()));
    REQUIRE_OK(
        lockhit_shape_parse("circle radius=1 at=(3 2) turn=90 + ring inner=2 radius=5 + sector radius=5 "
                            "angle=90 inner=2 + rect length=9 width=4 back=1 + box from=(4 3) to=(0 5) + "
                            "capsule length=7 radius=1 + triangle points=(0 0)(4 0)(4 3) + "
                            "polygon points=(0 0)(4 0)(4 3)(0 5)",
                            spelt.out()));
    CHECK(text(lockhit_shape_text, made) == text(lockhit_shape_text, spelt));

    LockhitShapePart wrong = parts[0];
    wrong.width = 1;
    CHECK_REFUSED(lockhit_shape_create(&wrong, 1, made.out()), LOCKHIT_INVALID, "does not have");
    wrong = parts[6];
    wrong.point_count = 2;
    CHECK_REFUSED(lockhit_shape_create(&wrong, 1, made.out()), LOCKHIT_INVALID, "point_count is 2");
    wrong = parts[2];
    wrong.angle = 5LL << 30;
    CHECK_REFUSED(lockhit_shape_create(&wrong, 1, made.out()), LOCKHIT_INVALID, "450");
}

TEST_CASE("C tests one body, many bodies and a moving one against a placed shape") {
    OwnedShape beam;
    REQUIRE_OK(lockhit_shape_parse("rect length=10 width=2", beam.out()));
    const LockhitVec2 anchor{whole(5), 0};
    const LockhitVec2 above{whole(5), whole(3)};
    const auto up = ask<LockhitPose>(lockhit_pose_aimed, &anchor, &above, 0U);
    CHECK(ask<LockhitVec2>(lockhit_pose_to_local, &up, &above).x == whole(3));
    CHECK(ask<LockhitVec2>(lockhit_pose_to_world, &up, &anchor).y == whole(5));

    const LockhitBody touching{{whole(7), whole(4)}, whole(1)};
    const LockhitBody clear{{whole(9), whole(4)}, whole(1)};
    CHECK(ask<LockhitBool>(lockhit_shape_hits, beam, &up, &touching) == 1);
    CHECK(ask<LockhitBool>(lockhit_shape_hits, beam, &up, &clear) == 0);
    CHECK(std::abs(ask<LockhitAmount>(lockhit_shape_distance, beam, &up, &clear) - whole(2)) <= 16);
    CHECK(ask<LockhitBool>(lockhit_in_range, &above, whole(3), &touching) == 1);
    CHECK(ask<LockhitBool>(lockhit_in_range, &above, whole(3), &clear) == 0);

    std::array x{whole(5), whole(9), whole(7)};
    const std::array y{whole(9), whole(4), whole(4)};
    const std::array radius{0, whole(1), whole(1)};
    CHECK(list<std::uint32_t>(lockhit_shape_find_hits, beam, &up, x.data(), y.data(), radius.data(), 3U) ==
          std::vector<std::uint32_t>{0, 2});
    x[1] = whole(16000) + 1;
    std::uint32_t count = 0;
    CHECK_REFUSED(
        lockhit_shape_find_hits(beam, &up, x.data(), y.data(), radius.data(), 3, nullptr, 0, &count),
        LOCKHIT_INVALID, "x[1] is");

    const auto outline = list<LockhitOutlinePoint>(lockhit_shape_outline, beam, &up, 64U);
    REQUIRE(outline.size() == 4);
    for (const LockhitOutlinePoint& corner : outline) {
        CHECK(std::abs(corner.point.x - whole(5)) == whole(1));
        CHECK(std::abs(corner.point.y - whole(5)) == whole(5));
    }

    const LockhitMovingBody bullet{{0, whole(4)}, {whole(12), whole(4)}, 0};
    const LockhitMovingBody post{touching.position, touching.position, whole(1)};
    const LockhitMovingBody away{{}, {whole(-1), 0}, 0};
    CHECK(ask<LockhitWide>(lockhit_first_contact, &bullet, &post) == 1LL << 31);
    CHECK(ask<LockhitVec2>(lockhit_position_at, &bullet, 1LL << 31).x == whole(6));
    CHECK(ask<LockhitWide>(lockhit_shape_first_contact, beam, &up, &away) == -1);
}

TEST_CASE("C's index finds by area, nearness and path, and a bad entry leaves it as it was") {
    std::array<LockhitIndexEntry, 3> entries{{{70, {{whole(3), 0}, whole(1)}, {}, 2},
                                              {12, {{0, whole(5)}, whole(1)}, {}, 2},
                                              {31, {{whole(1), 0}, 0}, {}, 1}}};
    OwnedIndex index;
    REQUIRE_OK(lockhit_index_create(whole(8), index.out()));
    REQUIRE_OK(lockhit_index_rebuild(index, entries.data(), 3));
    entries[1].groups = 0;
    CHECK_REFUSED(lockhit_index_rebuild(index, entries.data(), 3), LOCKHIT_INVALID, "entry 1 is in no group");
    entries[0].body.radius = -1;
    CHECK(lockhit_index_rebuild(index, entries.data(), 1) == LOCKHIT_INVALID);

    OwnedShape nova;
    REQUIRE_OK(lockhit_shape_parse("circle radius=6", nova.out()));
    const LockhitPose origin{};
    CHECK(list<std::uint64_t>(lockhit_index_find_hits, index, nova, &origin, 2U) ==
          std::vector<std::uint64_t>{12, 70});
    const auto nearest =
        list<LockhitNeighbour>(lockhit_index_find_nearest, index, &origin.anchor, whole(20), 1U, 2U);
    REQUIRE(nearest.size() == 1);
    CHECK((nearest[0].id == 70 && nearest[0].distance == whole(2)));
    const LockhitMovingBody shot{{}, {whole(4), 0}, 0};
    const auto contacts = list<LockhitContact>(lockhit_index_find_contacts, index, &shot, LOCKHIT_ALL_GROUPS);
    REQUIRE(contacts.size() == 2);
    CHECK((contacts[0].id == 31 && contacts[1].id == 70 && contacts[1].time == 1LL << 31));
}

} // namespace lockhit::test
