#include "lockhit/math/decimal.hpp"
#include "lockhit/math/literals.hpp"

#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

static_assert((1_fx).raw() == 65536 && (0.1_fx).raw() == 6554 && (-0.1_fx).raw() == -6554);
static_assert((.5_fx).raw() == 32768 && (2._fx).raw() == 131072 && (25e-2_fx).raw() == 16384);
static_assert(32767.99998_fx == Fixed::max());
static_assert((1'000'000'000'000_amt).raw() == 65'536'000'000'000'000);
static_assert((35_pct).raw() == 350'000 && (0.00005_pct).raw() == 1);
static_assert((90_deg).raw() == 0x4000'0000 && (60_deg).raw() == 715'827'883);
static_assert((720_deg).raw() == 0x2'0000'0000);
// A double would round this up to the tie, and the tie up to one step.
static_assert((0.00000762939453124999999999999999_fx).raw() == 0);

template <class T>
std::int64_t raw_of(std::string_view text) {
    const Result<T> value = parse<T>(text);
    REQUIRE_SAMPLE(static_cast<bool>(value), value.error().message);
    return value->raw();
}

template <class T>
std::string refusal(std::string_view text) {
    return parse<T>(text).error().message;
}

TEST_CASE("-0.1 keeps its sign") {
    CHECK(raw_of<Fixed>("-0.1") == -6554);
    CHECK(to_string(Fixed::from_raw(-6554)) == "-0.1");
}

TEST_CASE("the smallest and largest values print in full") {
    CHECK(to_string(-Fixed::max()) == "-32767.99998");
    CHECK(to_string(Fixed::from_raw(-1)) == "-0.00002");
    CHECK(to_string(-Amount::max()) == "-140737488355327.99998");
    CHECK(to_string(Ratio::max()) == "9223372036854.775807");
    CHECK(to_string(Wide::from_raw(1)) == "0.0000000002");
    CHECK(to_string(Angle::from_raw(UINT32_MAX)) == "359.9999999");
}

TEST_CASE("a number may have a sign, a bare point, an exponent and spaces around it") {
    for (const char* text :
         {"2.5", "+2.5", " 2.5\t\r\n", "002.500", "25e-1", ".25E+1", "25.e-1", "0.025e2"}) {
        CHECK(raw_of<Fixed>(text) == 163'840);
    }
    CHECK(raw_of<Fixed>("-0") == 0);
    CHECK(to_string(-0_fx) == "0");
}

TEST_CASE("every digit counts, however many there are") {
    const std::string zeros(5000, '0');
    CHECK(raw_of<Fixed>("0.00000762939453125") == 1);
    CHECK(raw_of<Fixed>("-0.00000762939453125") == -1);
    CHECK(raw_of<Fixed>("0.00000762939453124" + std::string(5000, '9')) == 0);
    CHECK(raw_of<Fixed>(zeros + "3." + zeros + "1") == 3 * 65536);
    CHECK(raw_of<Fixed>("3" + zeros + "e-5000") == 3 * 65536);
    CHECK(raw_of<Fixed>("0." + zeros + "3e5001") == 3 * 65536);
}

TEST_CASE("an exponent of any length is read as a number") {
    CHECK(raw_of<Fixed>("1e0002") == 100 * 65536);
    CHECK(raw_of<Wide>("9e-99999999999999999999999") == 0);
    CHECK(raw_of<Fixed>("0e99999999999999999999999") == 0);
    CHECK_CONTAINS(refusal<Amount>("1e1000"), "is too large");
    CHECK_CONTAINS(refusal<Arc>("0.001e99999999999999999999999"), "is too large");
}

TEST_CASE("malformed text is refused and quoted") {
    for (const std::string text :
         {"",    " ",   "-",     ".",   "e5",   ".e5", "1e",  "1e+", "1e1.5", "--1", "+-1",
          "- 1", "1 2", "1.2.3", "1,5", "0x10", "1f",  "nan", "inf", "1'000", "5%"}) {
        CHECK(refusal<Fixed>(text) == '"' + text + "\" is not a number (write it like -12.5)");
    }
    CHECK_CONTAINS(refusal<Fixed>({"1\0", 2}), "\"1\\x00\" is not a number");
}

TEST_CASE("a value out of range is refused with the limit, and so is the lowest bit pattern") {
    CHECK(raw_of<Fixed>("-32767.999992") == -INT32_MAX);
    CHECK(refusal<Fixed>("-32768") == "\"-32768\" is too large (the limit is 32767.99998 either way)");
    CHECK_CONTAINS(refusal<Fixed>("32767.999993"), "too large");
    CHECK_CONTAINS(refusal<Amount>("-140737488355328"), "too large");
    CHECK_CONTAINS(refusal<Ratio>("-9223372036854.775808"), "too large");
    CHECK_CONTAINS(refusal<Wide>("-2147483648"), "too large");
    CHECK_CONTAINS(refusal<Arc>("-773094113280"), "too large");
    CHECK_CONTAINS(refusal<Fixed>("18446744073709551617"), "too large");
}

TEST_CASE("a ratio may be written in percent") {
    CHECK(raw_of<Ratio>("0.35") == 350'000);
    CHECK(raw_of<Ratio>("35%") == 350'000);
    CHECK(raw_of<Ratio>(" -0.00005 % ") == -1);
    CHECK_CONTAINS(refusal<Ratio>("%"), "not a number");
    CHECK_CONTAINS(refusal<Ratio>("5%%"), "not a number");
}

TEST_CASE("angles are in degrees, and only a heading wraps") {
    CHECK(raw_of<Arc>("450") == 0x1'4000'0000);
    CHECK(raw_of<Angle>("450") == 0x4000'0000);
    CHECK(raw_of<Angle>("-90") == 0xC000'0000);
    CHECK(to_string(-60_deg) == "-60");
    CHECK(to_string(Angle{-60.25_deg}) == "299.75");
    CHECK_CONTAINS(refusal<Angle>("north"), "not a number");
}

TEST_CASE("a point is two numbers with a comma between") {
    const Result<Vec2> point = parse<Vec2>(" 3 , -1.5");
    REQUIRE(point);
    CHECK(*point == Vec2{3_fx, -1.5_fx});
    CHECK(to_string(*point) == "3,-1.5");
    CHECK_CONTAINS(refusal<Vec2>("3 4"), "is not a point");
    CHECK_CONTAINS(refusal<Vec2>("3,4,5"), "is not a point");
    CHECK_CONTAINS(refusal<Vec2>("x,4"), "\"x\" is not a number");
    CHECK_CONTAINS(refusal<Vec2>("3,40000"), "\"40000\" is too large");
}

/// `over / under` in full, by long division. It must be a decimal that ends.
std::string exact_decimal(std::int64_t over, std::int64_t under) {
    std::string text = std::to_string(over / under) + '.';
    for (std::int64_t rest = over % under; rest != 0; rest = rest * 10 % under) {
        text += static_cast<char>('0' + rest * 10 / under);
    }
    return text;
}

/// The decimal just under `text`, which has a point and ends in a digit other than 0.
std::string just_under(std::string text) {
    --text.back();
    return text + "99999999999999999999";
}

/// One raw unit of `T` is `over / under` in its text.
template <class T>
void check_ties(int bits, std::int64_t over, std::int64_t under) {
    Rng rng{6};
    for (int i = 0; i < samples(5'000); ++i) {
        const std::int64_t raw = std::abs(any_size(rng, bits));
        const std::string tie = exact_decimal((2 * raw + 1) * over, 2 * under);
        REQUIRE_SAMPLE(raw_of<T>(exact_decimal(raw * over, under)) == raw, raw);
        REQUIRE_SAMPLE(raw_of<T>(tie) == raw + 1 && raw_of<T>('-' + tie) == -raw - 1, tie);
        REQUIRE_SAMPLE(raw_of<T>(just_under(tie)) == raw, tie);
    }
}

TEST_CASE("text halfway between two values rounds away from zero, and text just under it does not") {
    check_ties<Fixed>(30, 1, 65536);
    check_ties<Amount>(62, 1, 65536);
    check_ties<Ratio>(62, 1, 1'000'000);
    check_ties<Wide>(62, 1, 0x1'0000'0000);
    check_ties<Arc>(53, 360, 0x1'0000'0000);
}

/// The two decimals with one place fewer that lie either side of `text`, which has a point.
std::array<std::string, 2> shorter_neighbours(std::string text) {
    text.pop_back();
    std::string above = '0' + text;
    for (auto digit = above.rbegin(); digit != above.rend(); ++digit) {
        if (*digit != '.' && *digit != '9') {
            ++*digit;
            break;
        }
        *digit = *digit == '9' ? '0' : '.';
    }
    return {text, above};
}

template <class T>
void check_round_trips(int bits) {
    std::vector<std::int64_t> raws = extremes(bits);
    Rng rng{7};
    for (int i = 0; i < samples(10'000); ++i) {
        raws.push_back(any_size(rng, bits));
    }
    for (const std::int64_t raw : raws) {
        REQUIRE_SAMPLE(raw_of<T>(to_string(T::from_raw(raw))) == raw, raw);
        const T size = T::from_raw(std::abs(raw));
        if (const std::string text = to_string(size); text.find('.') != std::string::npos) {
            for (const std::string& shorter : shorter_neighbours(text)) {
                const Result<T> back = parse<T>(shorter);
                REQUIRE_SAMPLE(!back || *back != size, text, shorter);
            }
        }
    }
}

TEST_CASE("printed text reads back as the same value, and no shorter text does") {
    check_round_trips<Fixed>(31);
    check_round_trips<Amount>(63);
    check_round_trips<Ratio>(63);
    check_round_trips<Wide>(63);
    check_round_trips<Arc>(63);
}

} // namespace
} // namespace lockhit::test
