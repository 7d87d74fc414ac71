#include "text/cell_text.hpp"

#include "support/catch.hpp"
#include "text/nearest_word.hpp"
#include "tree.hpp"

#include <array>

namespace lockhit::detail::loading {
namespace {

constexpr DecimalMarks points_only{.point = true};
constexpr DecimalMarks commas_only{.comma = true};

std::string number_or_error(std::string_view text, DecimalMarks marks = {}) {
    const Result<std::string> plain = plain_numbers(text, marks);
    return plain ? *plain : plain.error().message;
}

std::string shape_or_error(std::string_view text, DecimalMarks marks = {}) {
    const Result<std::string> plain = plain_numbers(text, marks, true);
    return plain ? *plain : plain.error().message;
}

} // namespace

TEST_CASE("a comma that cannot part thousands is a decimal mark") {
    CHECK(number_or_error("-1,5") == "-1.5");
    CHECK(number_or_error("0,125") == "0.125");
    CHECK(number_or_error("1234,567") == "1234.567");
    CHECK(number_or_error("1,2345") == "1.2345");
    CHECK(number_or_error("12,5%") == "12.5%");
    CHECK(number_or_error("1,5E-3") == "1.5E-3");
}

TEST_CASE("marks that can only part thousands are dropped") {
    CHECK(number_or_error("1,234.5") == "1234.5");
    CHECK(number_or_error("1.234,5") == "1234.5");
    CHECK(number_or_error("1,034,567") == "1034567");
    CHECK(number_or_error("1 234,5") == "1234.5");
    CHECK(number_or_error("12'000") == "12000");
}

TEST_CASE("1,234 is refused unless the file uses just one decimal mark") {
    CHECK(number_or_error("1,234") == "\"1,234\" is ambiguous (write 1234 or 1.234)");
    CHECK_CONTAINS(number_or_error("1,234", {.point = true, .comma = true}), "ambiguous");
    CHECK(number_or_error("1,234", commas_only) == "1.234");
    CHECK(number_or_error("1,234", points_only) == "1234");
}

TEST_CASE("1.234 is a fraction, except among decimal commas, where it is refused") {
    CHECK(number_or_error("1.234") == "1.234");
    CHECK_CONTAINS(number_or_error("1.234", commas_only), "(write 1234 or 1,234)");
}

TEST_CASE("text that is not a number is never mended into one") {
    for (const std::string text : {"1,2,3", "12,34.5", "1 2", "1,", "--1", "-", "1.2.3", "five"}) {
        CHECK(number_or_error(text) == text);
    }
}

TEST_CASE("shape text takes decimal commas, but a point's own comma stays") {
    CHECK(shape_or_error("ring inner=0,5 radius = 2,5+circle radius=1.5") ==
          "ring inner=0.5 radius = 2.5+circle radius=1.5");
    CHECK(shape_or_error("points=(1,5)(1, 5)(1 ,5)(1,5 2,5)(1,5, 2)(1,5;2)") ==
          "points=(1,5)(1, 5)(1 ,5)(1.5 2.5)(1.5, 2)(1.5 2)");
    CHECK(shape_or_error("circle radius=,5|,75 at=(,5; ,25)") == "circle radius=.5|.75 at=(.5  .25)");
    CHECK(shape_or_error("circle radius=1.250", commas_only) == "circle radius=1.250");
    CHECK(shape_or_error("circle radius=1,250", commas_only) == "circle radius=1.250");
    CHECK_CONTAINS(shape_or_error("circle radius=1,250", points_only), "ambiguous");
}

TEST_CASE("TRUE and FALSE are read in any letter case, and nothing else is guessed") {
    CHECK((flag_in("TRUE") == true));
    CHECK((flag_in("False") == false));
    CHECK_FALSE(flag_in("2").has_value());
    CHECK_FALSE(flag_in("").has_value());
}

TEST_CASE("the nearest word is a slip away, and short words are never stretched") {
    constexpr std::array<std::string_view, 5> known{"x", "body", "target_x", "target_y", "radius"};
    CHECK((nearest_word("bdoy", known) == "body"));
    CHECK((nearest_word("RADUS", known) == "radius"));
    CHECK((nearest_word("raduis_", known) == "radius"));
    CHECK((nearest_word("targt_y", known) == "target_y"));
    CHECK_FALSE(nearest_word("z", known));
    CHECK_FALSE(nearest_word("bold", known));
    CHECK(suggestion("bod", known, "keys") == "(did you mean \"body\"?)");
    CHECK(suggestion("z", known, "keys") == "(the keys are x, body, target_x, target_y and radius)");
}

} // namespace lockhit::detail::loading
