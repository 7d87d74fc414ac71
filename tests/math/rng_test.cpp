#include "lockhit/math/literals.hpp"
#include "lockhit/math/rng.hpp"

#include "support/catch.hpp"

#include <set>

// The expected draws come from the published definitions, run in unbounded integers.
namespace lockhit::test {
namespace {

using namespace literals;

/// Whether `count` out of 60,000 draws is within five standard deviations of one in `odds`.
bool is_about_one_in(int odds, int count) {
    const std::int64_t excess = std::int64_t{count} * odds - 60'000;
    return excess * excess < 25 * 60'000 * (odds - 1);
}

TEST_CASE("a seed is spread by SplitMix64") {
    CHECK(Rng{0}.state() == Rng::State{0xE220'A839'7B1D'CDAF, 0x6E78'9E6A'A1B9'65F4, 0x06C4'5D18'8009'454F,
                                       0xF88B'B8A8'724C'81EC});
}

TEST_CASE("draws are those of xoshiro256**") {
    Rng rng{Rng::State{1, 2, 3, 4}};
    for (const std::uint64_t expected :
         {11520ULL, 0ULL, 1509978240ULL, 1215971899390074240ULL, 1216172134540287360ULL}) {
        CHECK(rng.next() == expected);
    }
    const auto thousandth = [](std::uint64_t seed) {
        Rng seeded{seed};
        for (int i = 1; i < 1000; ++i) {
            seeded.next();
        }
        return seeded.next();
    };
    CHECK(thousandth(0) == 0x7AAC'8C48'3A2E'DD2F);
    CHECK(thousandth(7) == 0xD8DF'721A'B427'1195);
    CHECK(thousandth(UINT64_MAX) == 0xC3C9'3EA5'CDE4'34CC);
}

TEST_CASE("ranged draws are those of Lemire's method") {
    Rng rng{7};
    for (const std::uint64_t expected : {4U, 1U, 5U, 5U, 5U, 5U, 0U, 0U}) {
        CHECK(rng.below(6) == expected);
    }
    // With this bound every other draw is thrown away.
    for (const std::uint64_t expected :
         {1400256439129669809ULL, 6750200521807187948ULL, 2367621049898315487ULL, 1443456880271936157ULL}) {
        CHECK(rng.below(0x8000'0000'0000'0001) == expected);
    }
    CHECK(rng.between(-100, 100) == -74);
    CHECK(rng.angle().raw() == 736270921);
}

TEST_CASE("a saved state carries on where it left off, and all zeros acts as seed 0") {
    Rng rng{5};
    rng.next();
    Rng restored{rng.state()};
    CHECK(restored == rng);
    const std::uint64_t drawn = rng.next();
    CHECK_FALSE(restored == rng);
    CHECK(restored.next() == drawn);
    CHECK(Rng{Rng::State{}} == Rng{0});
}

TEST_CASE("a range that does not divide 2^64 has no bias") {
    // At three quarters of 2^64, a remainder would favour the lowest third, and a product every third value.
    constexpr std::uint64_t third = std::uint64_t{1} << 62;
    Rng rng{8};
    int low = 0;
    int multiples = 0;
    for (int i = 0; i < 60'000; ++i) {
        const std::uint64_t drawn = rng.below(3 * third);
        low += drawn < third ? 1 : 0;
        multiples += drawn % 3 == 0 ? 1 : 0;
    }
    CHECK(is_about_one_in(3, low));
    CHECK(is_about_one_in(3, multiples));
}

TEST_CASE("a range includes both its ends, given in either order") {
    Rng rng{9};
    std::set<std::int64_t> rising;
    std::set<std::int64_t> falling;
    std::set<std::int64_t> topmost;
    for (int i = 0; i < 200; ++i) {
        rising.insert(rng.between(-1, 2));
        falling.insert(rng.between(Fixed::from_raw(2), Fixed::from_raw(-1)).raw());
        topmost.insert(rng.between(INT64_MAX - 1, INT64_MAX));
    }
    CHECK(rising == std::set<std::int64_t>{-1, 0, 1, 2});
    CHECK(falling == rising);
    CHECK(topmost == std::set<std::int64_t>{INT64_MAX - 1, INT64_MAX});
}

TEST_CASE("a range may be empty, one value or every value") {
    Rng rng{10};
    CHECK(rng.below(0) == 0);
    CHECK(rng.below(1) == 0);
    CHECK(rng.between(-5, -5) == -5);
    int negative = 0;
    for (int i = 0; i < 60'000; ++i) {
        negative += rng.between(INT64_MIN, INT64_MAX) < 0 ? 1 : 0;
    }
    CHECK(is_about_one_in(2, negative));
}

TEST_CASE("a chance comes up as often as it says, and a sure one still draws") {
    Rng rng{11};
    Rng plain{11};
    int fifths = 0;
    int wrong = 0;
    for (int i = 0; i < 60'000; ++i) {
        fifths += rng.chance(20_pct) ? 1 : 0;
        wrong += rng.chance(i % 2 == 0 ? 0_pct : -5_pct) ? 1 : 0;
        wrong += rng.chance(i % 2 == 0 ? 100_pct : 500_pct) ? 0 : 1;
    }
    for (int i = 0; i < 3 * 60'000; ++i) {
        plain.next();
    }
    CHECK(is_about_one_in(5, fifths));
    CHECK(wrong == 0);
    CHECK(rng == plain);
}

} // namespace
} // namespace lockhit::test
