#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/literals.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

bool reads_as(std::string_view text, const Shape& expected) {
    const Result<Shape> shape = parse_shape(text);
    return shape && *shape == expected;
}

void check_both_ways(const std::string& text, const Shape& shape) {
    CHECK(to_string(shape) == text);
    CHECK(reads_as(text, shape));
}

void check_refused(const std::string& text, const std::string& cause) {
    CHECK_CONTAINS(parse_shape(text).error().message, cause);
}

std::string repeated(const std::string& text, int times) {
    return times == 0 ? "" : text + repeated(text, times - 1);
}

TEST_CASE("each figure has one text, which leaves out what is optional and unset") {
    const Vec2 a{1_fx, -2.5_fx};
    const Vec2 b{5_fx, 6_fx};
    check_both_ways("circle radius=0", Shape{});
    check_both_ways("ring inner=0 radius=5", Ring{0_fx, 5_fx});
    check_both_ways("sector radius=10 angle=360", Sector{10_fx, 360_deg});
    check_both_ways("sector radius=10 angle=60 inner=2", Sector{10_fx, 60_deg, 2_fx});
    check_both_ways("rect length=10 width=4", Rect{10_fx, 4_fx});
    check_both_ways("rect length=10 width=4 back=0.1", Rect{10_fx, 4_fx, 0.1_fx});
    check_both_ways("box from=(5 6) to=(1 -2.5)", Box{b, a});
    check_both_ways("capsule length=10 radius=1", Capsule{10_fx, 1_fx});
    check_both_ways("triangle points=(0 0)(1 -2.5)(5 6)", Triangle{{Vec2{}, a, b}});
    check_both_ways("polygon points=(0 0)(1 -2.5)(5 6)(-1 2.5)", Polygon{{{}, a, b, -a}});
    check_both_ways("circle radius=1 at=(5 6) turn=-40 + circle radius=2",
                    ShapePart{Circle{1_fx}, b, -40_deg} + Circle{2_fx});
}

TEST_CASE("shapes are equal only if every value and the order of their parts are") {
    CHECK_FALSE(Shape{Circle{1_fx}} == Shape{Circle{2_fx}});
    CHECK_FALSE(Shape{Circle{1_fx}} == Shape{ShapePart{Circle{1_fx}, {}, 1_deg}});
    CHECK_FALSE(Shape{Circle{1_fx}} == Circle{1_fx} + Circle{1_fx});
    CHECK_FALSE(Circle{1_fx} + Circle{2_fx} == Circle{2_fx} + Circle{1_fx});
}

TEST_CASE("spacing, letter case, the order of keys and a comma in a point are free") {
    const Shape shape = ShapePart{Sector{10_fx, 60_deg}, {3_fx, -1_fx}} + Circle{2_fx};
    CHECK(reads_as("  SECTOR At = ( 3 , -1 ) angle=60\tRadius= 10\n+\ncircle radius=2 ", shape));
    CHECK(reads_as("sector at=(3  -1)radius=+10 angle=6e+1+circle radius=2", shape));
}

TEST_CASE("any shape's text reads back as the same shape") {
    Rng rng{1};
    for (int i = 0; i < samples(2'000); ++i) {
        const Case placed = any_case(rng);
        REQUIRE_SAMPLE(reads_as(to_string(placed.shape), placed.shape), placed.text);
    }
}

TEST_CASE("malformed text is refused with its cause") {
    check_refused(" ", "a shape is missing (the shapes are circle, ring, sector, rect, box, capsule, "
                       "triangle and polygon)");
    check_refused("cone radius=1", "unknown shape \"cone\"");
    check_refused("(1 2)", "unknown shape \"(1 2)\"");
    check_refused("\x1B[2J", "unknown shape \"\\x1b[2j\"");
    check_refused("circle radius=1 +", "part 2: a shape is missing");
    check_refused("circle 5", "circle: expected key=value at \"5\"");
    check_refused("circle size=5", "circle has no key \"size\" (its keys are radius, at and turn)");
    check_refused("circle radius=1 RADIUS=2", "circle has \"radius\" twice");
    check_refused("sector inner=1", "sector is missing its radius and angle");
    check_refused("ring radius=1", "ring is missing its inner");
    check_refused("circle radius=five", "circle radius: \"five\" is not a number");
    check_refused("circle radius=", "circle radius: \"\" is not a number");
    check_refused("circle radius=40000", "circle radius: \"40000\" is too large");
    for (const std::string point : {"(1)", "(1 2", "1 2)", "(1,2,3)", "()"}) {
        check_refused("circle radius=1 at=" + point, "circle at: \"" + point + "\" is not a point");
    }
    check_refused("circle radius=1 at=(1 2 3)", "circle at: \"2 3\" is not a number");
    check_refused("circle radius=1 at=(1 y)", "circle at: \"y\" is not a number");
}

TEST_CASE("a value out of range is refused with its cause") {
    check_refused("circle radius=-0.00002", "circle radius -0.00002 is negative");
    check_refused("ring inner=-1 radius=2", "ring inner -1 is negative");
    check_refused("rect length=1 width=1 back=-1", "rect back -1 is negative");
    check_refused("circle radius=1 + capsule length=-1 radius=1", "part 2: capsule length -1 is negative");
    check_refused("ring inner=3 radius=2", "ring inner 3 is over its radius 2");
    check_refused("sector inner=3 radius=2 angle=9", "sector inner 3 is over its radius 2");
    check_refused("sector radius=1 angle=400", "sector angle 400 is outside 0 to 360 (it is the full width");
    check_refused("sector radius=1 angle=360.0000001", "is outside 0 to 360");
    check_refused("sector radius=1 angle=-0.0000001", "is outside 0 to 360");
}

TEST_CASE("a shape may reach 8,000 from its anchor and no further") {
    for (const char* text :
         {"circle radius=8000", "sector radius=8000 angle=33 turn=71", "rect length=4800 width=12800",
          "circle radius=3000 at=(3000 4000) turn=17", "capsule length=16000 radius=0 at=(-8000 0)"}) {
        CHECK(parse_shape(text).error().message.empty());
    }
    check_refused("circle radius=8000.00002",
                  "circle reaches 8000.00002 from its anchor (the limit is 8000)");
    check_refused("rect length=8000 width=1", "rect reaches 8000.00");
    check_refused("capsule length=7999 radius=2", "capsule reaches 8001 ");
    check_refused("circle radius=3000.001 at=(3000 4000)", "circle reaches 8000.001 ");
    check_refused("sector radius=32767 angle=10 at=(8000 0)", "sector reaches 40767 ");
    check_refused("box from=(-32767 -32767) to=(32767 32767) at=(5000 5000) turn=45", "box reaches");
    check_refused("circle radius=0 at=(24000 -32000)", "circle is offset 40000 from its anchor");
}

TEST_CASE("a polygon has 3 to 32 corners, and a union up to 16 parts") {
    CHECK(parse_shape("polygon points=" + repeated("(1 2)", 32)));
    check_refused("polygon points=" + repeated("(1 2)", 33), "polygon points: there are over 32");
    check_refused("polygon points=(0 0)(1 1)", "polygon has 2 points (it needs 3 to 32)");
    check_refused("triangle points=" + repeated("(1 2)", 4), "triangle points: there must be 3, not 4");
    CHECK_CONTAINS(Shape{Polygon{}}.check().error().message, "polygon has 0 points");
    CHECK_CONTAINS(Shape{Polygon{std::vector<Vec2>(33)}}.check().error().message, "polygon has 33 points");

    const std::string sixteen = "circle radius=1" + repeated(" + circle radius=1", 15);
    const Result<Shape> full = parse_shape(sixteen);
    REQUIRE(full);
    CHECK(full->size() == 16);
    check_refused(sixteen + " + circle radius=1", "a union has at most 16 parts");
    CHECK_CONTAINS((*full + Circle{}).check().error().message, "1 to 16 parts, not 17");
    CHECK_CONTAINS(Shape{std::span<const ShapePart>{}}.check().error().message, "1 to 16 parts, not 0");
}

TEST_CASE("a refused shape has no parts, hits nothing, and spoils a union") {
    const Shape refused = Ring{3_fx, 2_fx};
    for (const Shape& shape : {refused, refused + Circle{5_fx}, Circle{5_fx} + refused}) {
        CHECK(shape.check().error().message == "ring inner 3 is over its radius 2");
        CHECK(shape.size() == 0);
        CHECK(to_string(shape).empty());
        CHECK_FALSE(hits(shape, {}, {{}, 10_fx}));
    }
}

TEST_CASE("damaged text gives a sound shape or a printable refusal") {
    constexpr std::string_view pieces = "0123456789 ()=+-.,e\n\xFF";
    Rng rng{2};
    Tally read;
    for (int i = 0; i < samples(1'000); ++i) {
        const std::string sound = to_string(any_case(rng).shape);
        for (int j = 0; j < 8; ++j) {
            std::string text = sound;
            const auto place = static_cast<std::size_t>(rng.below(text.size()));
            const auto removed = static_cast<std::size_t>(rng.below(j == 0 ? text.size() : 3));
            text.replace(place, removed, 1, pieces[static_cast<std::size_t>(rng.below(pieces.size()))]);
            const Result<Shape> shape = parse_shape(text);
            const std::string& message = shape.error().message;
            read.add(message.empty());
            REQUIRE_SAMPLE(shape ? shape->size() > 0 && reads_as(to_string(*shape), *shape)
                                 : !message.empty() && message.find_first_of("\n\xFF") == std::string::npos,
                           text, message);
        }
    }
    CHECK(read.is_mixed());
}

TEST_CASE("a body outside the world or with a radius out of range is refused with its cause") {
    CHECK(check({{16000_fx, -16000_fx}, 1000_fx}));
    CHECK_CONTAINS(check({{0_fx, -16000.00002_fx}}).error().message, "0,-16000.00002 is outside the world");
    CHECK(check({{}, 1000.00002_fx}).error().message == "body radius 1000.00002 is outside 0 to 1000");
    CHECK(check({{}, -1_fx}).error().message == "body radius -1 is outside 0 to 1000");
    CHECK(clamp_to_world({-20000_fx, 5_fx}) == Vec2{-16000_fx, 5_fx});
}

} // namespace
} // namespace lockhit::test
