#include "math/root.hpp"

#include "lockhit/math/literals.hpp"
#include "lockhit/math/vec2.hpp"

#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

TEST_CASE("the root of 25000 does not overflow") {
    CHECK(sqrt(25000_fx) == 158.113883008_fx);
    CHECK(sqrt(1e12_amt) == 1e6_amt);
    CHECK(length({24000_fx, -32000_fx}) == 40000_amt);
}

TEST_CASE("a root just under a whole number has the number below as its floor") {
    constexpr std::uint64_t root = 4'294'717'295;
    CHECK(detail::floor_root(std::uint64_t{root * root - 1}) == root - 1);
}

TEST_CASE("the root of zero or of a negative is zero") {
    CHECK(sqrt(0_fx) == 0_fx);
    CHECK(sqrt(Fixed::from_raw(-1)) == 0_fx);
    CHECK(sqrt(-Amount::max()) == 0_amt);
    CHECK(sqrt(-Wide::max()) == 0_amt);
}

// The rest squares each answer in the compiler's own 128-bit integers, where it has them.
#ifdef __SIZEOF_INT128__

using Square = __uint128_t;

Square squared(std::int64_t value) {
    const auto size = static_cast<Square>(std::abs(value));
    return size * size;
}

/// Whether (root - 1/2)^2 < value < (root + 1/2)^2.
bool is_nearest_root(std::int64_t root, Square value) {
    const auto size = static_cast<Square>(root);
    return root >= 0 && value <= size * size + size && (root == 0 || value > size * size - size);
}

void check_integer_roots(Square value) {
    const auto high = static_cast<std::uint64_t>(value >> 64);
    const auto low = static_cast<std::uint64_t>(value);
    const auto ours = detail::Int128::from_words(high, low);
    const Square down = detail::floor_root(ours);
    REQUIRE_SAMPLE(down * down <= value && value <= down * down + 2 * down, high, low);
    if (value <= Square{1} << 125) {
        const auto up = static_cast<Square>(detail::root_rounded_up(ours));
        REQUIRE_SAMPLE(up == (down * down == value ? down : down + 1), high, low);
        REQUIRE_SAMPLE(is_nearest_root(detail::nearest_root(ours), value), high, low);
    }
}

TEST_CASE("integer roots are right on both sides of every kind of square and of each halfway point") {
    for_each_pair(63, 32, [](std::int64_t large, std::int64_t small) {
        for (const std::int64_t root : {std::abs(large), std::abs(small), UINT32_MAX - std::abs(small) / 2}) {
            const Square square = squared(root);
            const Square halfway = square + static_cast<Square>(root);
            for (const Square value :
                 {square - (root == 0 ? 0 : 1), square, square + 1, halfway, halfway + 1}) {
                check_integer_roots(value);
            }
        }
    });
}

TEST_CASE("integer roots are right across every seam of the table, up to 2^126") {
    for (int shift = 0; shift <= 116; ++shift) {
        for (Square top = 1; top <= 1024; ++top) {
            check_integer_roots((top << shift) - 1);
            check_integer_roots(top << shift);
        }
    }
}

TEST_CASE("the root of a Fixed is right across every seam of its table, and beside each halfway point") {
    const auto check_around = [](std::int64_t middle) {
        for (std::int64_t raw = middle - 1; raw <= std::min<std::int64_t>(middle + 1, INT32_MAX); ++raw) {
            REQUIRE_SAMPLE(is_nearest_root(sqrt(Fixed::from_raw(raw)).raw(), static_cast<Square>(raw) << 16),
                           raw);
        }
    };
    for (int shift = 0; shift <= 22; ++shift) {
        for (std::int64_t top = 1; top <= 512; ++top) {
            check_around(top << shift);
        }
    }
    for (std::int64_t root = 256; root * root >> 16 < INT32_MAX; root += 101) {
        check_around((root * root + root) >> 16);
    }
}

TEST_CASE("square roots are correctly rounded") {
    for_each_pair(31, 63, [](std::int64_t narrow, std::int64_t wide) {
        const Fixed size = Fixed::from_raw(std::abs(narrow));
        const Amount amount = Amount::from_raw(std::abs(wide));
        const auto raw = static_cast<Square>(amount.raw());
        REQUIRE_SAMPLE(is_nearest_root(sqrt(size).raw(), static_cast<Square>(size.raw()) << 16), size);
        REQUIRE_SAMPLE(is_nearest_root(sqrt(amount).raw(), raw << 16), amount);
        REQUIRE_SAMPLE(is_nearest_root(sqrt(Wide::from_raw(amount.raw())).raw(), raw), wide);
    });
}

TEST_CASE("a guess at a root, however good or bad, leaves it the nearest") {
    Rng rng{9};
    for (int round = 0; round < 3'000; ++round) {
        const std::int64_t root = round < 20 ? round : std::abs(any_size(rng, 31)) / 2 * 3 / 2;
        // Either side of each place where the nearest root changes.
        for (const std::int64_t value :
             {root * root - root, root * root - root + 1, root * root + root, root * root + root + 1}) {
            for (const std::int64_t guess : {root - 3, root - 2, root - 1, root, root + 1, root + 2, root + 3,
                                             std::int64_t{-1}, root + (std::int64_t{1} << 31)}) {
                const std::uint32_t found =
                    detail::nearest_root_about(value, static_cast<std::uint32_t>(guess));
                REQUIRE_SAMPLE(is_nearest_root(found, static_cast<Square>(value)), value, guess);
            }
        }
    }
}

TEST_CASE("lengths and distances are correctly rounded between any two points") {
    for_each_pair(31, 31, [](std::int64_t x, std::int64_t y) {
        const Vec2 point{Fixed::from_raw(x), Fixed::from_raw(y)};
        const Vec2 corner{-Fixed::max(), Fixed::max()};
        REQUIRE_SAMPLE(is_nearest_root(length(point).raw(), squared(x) + squared(y)), point);
        REQUIRE_SAMPLE(
            is_nearest_root(distance(point, corner).raw(), squared(x + INT32_MAX) + squared(y - INT32_MAX)),
            point);
    });
}

#endif

} // namespace
} // namespace lockhit::test
