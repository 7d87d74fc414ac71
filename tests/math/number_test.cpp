#include "lockhit/math/literals.hpp"
#include "lockhit/math/rng.hpp"
#include "lockhit/math/vec2.hpp"

#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

template <class A, class B>
concept Multiplies = requires(A a, B b) {
    a* b;
};
static_assert(Multiplies<Fixed, int> && !Multiplies<Fixed, double>);
static_assert(std::is_convertible_v<Fixed, Amount> && !std::is_convertible_v<Amount, Fixed>);
static_assert(!std::is_convertible_v<Ratio, Amount> && !std::is_convertible_v<int, Fixed>);

TEST_CASE("minus one over two is minus a half, and half a step rounds away from zero") {
    CHECK((-1_fx / 2_fx).raw() == -32768);
    CHECK((-1_fx / 2).raw() == -32768);
    CHECK((Fixed::from_raw(-1) / 2).raw() == -1);
    CHECK((Fixed::from_raw(-1) * 0.5_fx).raw() == -1);
    CHECK((Fixed::from_raw(1) * 0.5_fx).raw() == 1);
    CHECK((-0.5_fx).round() == -1);
    CHECK((2.5_fx).round() == 3);
}

TEST_CASE("rounding the largest value does not overflow") {
    CHECK(Fixed::max().round() == 32768);
    CHECK(Fixed::max().ceil() == 32768);
    CHECK((-Fixed::max()).floor() == -32768);
    CHECK(Amount::max().round() == std::int64_t{1} << 47);
}

TEST_CASE("division by zero saturates, and zero over zero is zero") {
    CHECK(Fixed::from_raw(1) / 0_fx == Fixed::max());
    CHECK(-1_amt / 0 == -Amount::max());
    CHECK(0_fx / 0_fx == 0_fx);
    CHECK(Ratio::from_fraction(0, 0) == 0_pct);
}

TEST_CASE("the lowest bit pattern is never made") {
    CHECK(Fixed::from_raw(INT32_MIN).raw() == -INT32_MAX);
    CHECK(Amount::from_raw(INT64_MIN).raw() == -INT64_MAX);
    CHECK(Amount::from_int(INT64_MIN).raw() == -INT64_MAX);
    CHECK((Amount::from_raw(1) * INT64_MIN).raw() == -INT64_MAX);
    CHECK((-16384_fx * 2_fx).raw() == -INT32_MAX);
    CHECK(Arc::from_raw(INT64_MIN).raw() == -INT64_MAX);
}

TEST_CASE("20% of 1,000 is exactly 200, and a boss may have 10^12 health") {
    CHECK(1000_amt * 20_pct == 200_amt);
    CHECK(20_pct * 1000_fx == 200_fx);
    CHECK(1e12_amt * 35_pct - 1_amt == 349'999'999'999_amt);
}

TEST_CASE("an integer past 63 bits scales a number by its true value") {
    CHECK(Amount::from_raw(-1) * UINT64_MAX == -Amount::max());
    CHECK(0_amt * UINT64_MAX == 0_amt);
    CHECK((Amount::max() / UINT64_MAX).raw() == 0);
    CHECK((-Amount::max() / (UINT64_MAX - 1)).raw() == -1);
    CHECK((Amount::max() / INT64_MIN).raw() == -1);
}

TEST_CASE("compound assignment does what its operator does") {
    Fixed number = 3_fx;
    CHECK((number += 2_fx) == 5_fx);
    CHECK((number -= 1_fx) == 4_fx);
    CHECK((number *= 150_pct) == 6_fx);
    CHECK((number /= 4) == 1.5_fx);
    Vec2 point{1_fx, 2_fx};
    CHECK((point += Vec2{3_fx, 5_fx}) == Vec2{4_fx, 7_fx});
    CHECK((point -= Vec2{5_fx, 1_fx}) == Vec2{-1_fx, 6_fx});
}

// The rest compares with the compiler's own 128-bit integers, where it has them.
#ifdef __SIZEOF_INT128__

using Exact = __int128_t;

/// The contract's rule for every result: `over / under` to the nearest, ties away from zero, saturated.
template <class T>
T nearest(Exact over, Exact under = 1) {
    const Exact largest = T::max().raw();
    const int sign = (over < 0) == (under < 0) ? 1 : -1;
    over = over < 0 ? -over : over;
    under = under < 0 ? -under : under;
    Exact size = over == 0 ? 0 : largest;
    if (under != 0) {
        size = over / under + (2 * (over % under) >= under ? 1 : 0);
    }
    return T::from_raw(static_cast<std::int64_t>(sign * std::min(size, largest)));
}

template <class T>
constexpr int bits_of = 8 * sizeof(T) - 1;

template <class T>
void check_arithmetic() {
    for_each_pair(bits_of<T>, bits_of<T>, [](std::int64_t raw_a, std::int64_t raw_b) {
        const T a = T::from_raw(raw_a);
        const T b = T::from_raw(raw_b);
        const Exact exact = raw_a;
        REQUIRE_SAMPLE(a.raw() == raw_a && (-a).raw() == -raw_a && abs(a).raw() == std::abs(raw_a), raw_a);
        REQUIRE_SAMPLE((a < b) == (raw_a < raw_b) && (a == b) == (raw_a == raw_b), a, b);
        REQUIRE_SAMPLE(a + b == nearest<T>(exact + raw_b), a, b);
        REQUIRE_SAMPLE(a - b == nearest<T>(exact - raw_b), a, b);
        REQUIRE_SAMPLE(a * b == nearest<T>(exact * raw_b, T::scale), a, b);
        REQUIRE_SAMPLE(a / b == nearest<T>(exact * T::scale, raw_b), a, b);
        REQUIRE_SAMPLE(-a * b == -(a * b) && -a / b == -(a / b), a, b);

        const Exact below = Exact{a.floor()} * T::scale;
        const Exact above = Exact{a.ceil()} * T::scale;
        REQUIRE_SAMPLE(below <= exact && exact < below + T::scale, a);
        REQUIRE_SAMPLE(above >= exact && exact > above - T::scale, a);
        REQUIRE_SAMPLE(a.round() == nearest<T>(exact, T::scale).raw(), a);
    });
}

template <class T>
void check_integers() {
    for_each_pair(63, 63, [](std::int64_t first, std::int64_t second) {
        REQUIRE_SAMPLE(T::from_int(first) == nearest<T>(Exact{first} * T::scale), first);
        REQUIRE_SAMPLE(T::from_fraction(first, second) == nearest<T>(Exact{first} * T::scale, second), first,
                       second);
        const T a = T::from_raw(first);
        const Exact exact = a.raw();
        const auto bits = static_cast<std::uint64_t>(second);
        REQUIRE_SAMPLE(a * second == nearest<T>(exact * second) && second * a == a * second, a, second);
        REQUIRE_SAMPLE(a / second == nearest<T>(exact, second), a, second);
        REQUIRE_SAMPLE(a * bits == nearest<T>(exact * bits) && a / bits == nearest<T>(exact, bits), a, bits);
    });
}

template <class From>
void check_conversions() {
    for_each_pair(bits_of<From>, 1, [](std::int64_t raw, std::int64_t /*unused*/) {
        const From value = From::from_raw(raw);
        REQUIRE_SAMPLE(Fixed{value} == nearest<Fixed>(Exact{raw} * 65536, From::scale), value);
        REQUIRE_SAMPLE(Amount{value} == nearest<Amount>(Exact{raw} * 65536, From::scale), value);
        REQUIRE_SAMPLE(Ratio{value} == nearest<Ratio>(Exact{raw} * 1'000'000, From::scale), value);
        REQUIRE_SAMPLE(Wide{value} == nearest<Wide>(Exact{raw} * 0x1'0000'0000, From::scale), value);
    });
}

TEST_CASE("arithmetic rounds to the nearest, ties away from zero, and saturates") {
    check_arithmetic<Fixed>();
    check_arithmetic<Amount>();
    check_arithmetic<Ratio>();
    check_arithmetic<Wide>();
}

TEST_CASE("arithmetic with integers rounds and saturates in the same way") {
    check_integers<Fixed>();
    check_integers<Amount>();
    check_integers<Ratio>();
    check_integers<Wide>();
}

TEST_CASE("a conversion between number types rounds once and saturates") {
    check_conversions<Fixed>();
    check_conversions<Amount>();
    check_conversions<Ratio>();
    check_conversions<Wide>();
}

TEST_CASE("a ratio is rounded once, when it is applied") {
    for_each_pair(63, 63, [](std::int64_t raw, std::int64_t millionths) {
        const Ratio ratio = Ratio::from_raw(millionths);
        const Amount amount = Amount::from_raw(raw);
        const Fixed size = Fixed::from_raw(raw);
        REQUIRE_SAMPLE(amount * ratio == nearest<Amount>(Exact{raw} * millionths, 1'000'000), amount, ratio);
        REQUIRE_SAMPLE(ratio * size == nearest<Fixed>(Exact{size.raw()} * millionths, 1'000'000), size,
                       ratio);
    });
}

TEST_CASE("an arc rounds and saturates as the numbers do") {
    for_each_pair(63, 63, [](std::int64_t first, std::int64_t second) {
        const Arc a = Arc::from_raw(first);
        const Arc b = Arc::from_raw(second);
        const Exact exact = first;
        const Exact turn = 0x1'0000'0000;
        const Exact steps_in_turn = 360 * 65536;
        REQUIRE_SAMPLE((a + b).raw() == nearest<Wide>(exact + second).raw(), a, b);
        REQUIRE_SAMPLE((a - b).raw() == nearest<Wide>(exact - second).raw(), a, b);
        REQUIRE_SAMPLE((a * second).raw() == nearest<Wide>(exact * second).raw(), a, second);
        REQUIRE_SAMPLE((a / second).raw() == nearest<Wide>(exact, second).raw(), a, second);
        REQUIRE_SAMPLE((-a).raw() == -first && (a < b) == (first < second), a, b);
        REQUIRE_SAMPLE(a.degrees() == nearest<Amount>(exact * steps_in_turn, turn), a);
        REQUIRE_SAMPLE(Arc::from_degrees(Amount::from_raw(first)).raw() ==
                           nearest<Wide>(exact * turn, steps_in_turn).raw(),
                       first);
    });
}

TEST_CASE("vectors work by components, and their products are exact") {
    std::vector<Vec2> others;
    for (const Fixed x : {Fixed::max(), -Fixed::max(), 0_fx, 181.5_fx}) {
        others.insert(others.end(), {{x, Fixed::max()}, {-0.3_fx, x}});
    }
    for_each_pair(31, 31, [&others](std::int64_t x, std::int64_t y) {
        const Vec2 a{Fixed::from_raw(x), Fixed::from_raw(y)};
        REQUIRE_SAMPLE(length_squared(a).raw() == Exact{x} * x + Exact{y} * y, a);
        REQUIRE_SAMPLE(square(a.x).raw() == Exact{x} * x, a);
        REQUIRE_SAMPLE((-a == Vec2{-a.x, -a.y} && a * 35_pct == Vec2{a.x * 35_pct, a.y * 35_pct}), a);
        for (const Vec2 b : others) {
            REQUIRE_SAMPLE(dot(a, b).raw() == Exact{x} * b.x.raw() + Exact{y} * b.y.raw(), a, b);
            REQUIRE_SAMPLE(cross(a, b).raw() == Exact{x} * b.y.raw() - Exact{y} * b.x.raw(), a, b);
            REQUIRE_SAMPLE((a + b == Vec2{a.x + b.x, a.y + b.y} && a - b == Vec2{a.x - b.x, a.y - b.y}), a,
                           b);
            REQUIRE_SAMPLE((a * b.x == Vec2{a.x * b.x, a.y * b.x} && a / b.x == Vec2{a.x / b.x, a.y / b.x}),
                           a, b);
        }
    });
}

__uint128_t native(detail::Int128 value) {
    return static_cast<__uint128_t>(value.high_bits()) << 64 | value.low;
}

TEST_CASE("the portable 128-bit arithmetic agrees with the compiler's") {
    using detail::Int128;
    Rng rng{2};
    for_each_pair(63, 63, [&rng](std::int64_t first, std::int64_t second) {
        const auto x = static_cast<std::uint64_t>(first);
        const auto y = static_cast<std::uint64_t>(second);
        REQUIRE_SAMPLE(native(detail::multiply_portably(x, y)) == static_cast<__uint128_t>(x) * y, x, y);

        const Int128 a = Int128::from_words(x, y);
        const Int128 b = Int128::from_words(y, rng.next());
        const auto bits = static_cast<int>(rng.between(1, 63));
        REQUIRE_SAMPLE(native(a + b) == native(a) + native(b) && native(a - b) == native(a) - native(b), x,
                       y);
        REQUIRE_SAMPLE(native(a * b) == native(a) * native(b), x, y);
        REQUIRE_SAMPLE((a < b) == (static_cast<Exact>(native(a)) < static_cast<Exact>(native(b))), x, y);
        REQUIRE_SAMPLE(native(a << bits) == native(a) << bits, x, y, bits);
        REQUIRE_SAMPLE(static_cast<Exact>(native(a >> bits)) == static_cast<Exact>(native(a)) >> bits, x, y);

        const Int128 over = Int128::from_words(x >> 1, b.low);
        for (const Int128 under : {Int128::from_words(0, y | 1), Int128::from_words(y >> 2, x) + 1}) {
            const __uint128_t quotient = native(over) / native(under);
            REQUIRE_SAMPLE(native(detail::divide_portably(over, under)) == quotient, x, y);
            REQUIRE_SAMPLE(native(over / under) == quotient, x, y);
        }
    });
}

#endif

} // namespace

namespace {

template <class T>
constexpr int ways_in = int {
    requires(T value) {
        Fixed::from_raw(value);
    }
}
+ int {
    requires(T value) {
        Fixed::from_int(value);
    }
}
+ int {
    requires(T value) {
        Fixed::from_fraction(value, 2);
    }
}
+ int {
    requires(T value, Rng rng) {
        rng.below(value);
    }
}
+ int{requires(T value, Rng rng){rng.between(0, value);
} // namespace
}; // namespace lockhit::test

} // namespace

TEST_CASE("a float cannot be passed for an integer, and a huge unsigned one saturates") {
    CHECK(ways_in<int> == 5);
    CHECK(ways_in<float> == 0);
    CHECK(ways_in<double> == 0);
    CHECK(Amount::from_int(UINT64_MAX) == Amount::max());
}

} // namespace lockhit::test
