#include "math/root.hpp"

#include "lockhit/math/vec2.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace lockhit {
namespace detail {
namespace {

/// The root of `i * 2^55`, and its next two Taylor terms at the end of entry i.
struct RootTerms {
    /// With 23 more fraction bits.
    std::uint64_t root = 0;
    std::uint32_t rise = 0;
    std::uint32_t bend = 0;
};

/// The first 128 are never read. They spare a subtraction.
constexpr auto root_terms = [] {
    std::array<RootTerms, 512> table{};
    for (std::uint32_t i = 128; i < table.size(); ++i) {
        const auto root = static_cast<std::uint32_t>(std::uint64_t{i} * reciprocal_roots[i - 128] >> 7);
        table[i] = {std::uint64_t{root} << 23, root / (2 * i), root / (8 * i * i)};
    }
    return table;
}();

} // namespace

std::uint64_t floor_root(std::uint64_t value) {
    if (value == 0) {
        return 0;
    }
    const int half_shift = std::countl_zero(value | 1) / 2;
    const std::uint64_t mantissa = value << (2 * half_shift);

    // Interpolation gives the reciprocal root to 17 bits. One Newton step on the root doubles that. The step
    // is rounded to the nearest, which leaves it under one from the truth, and so within one of the floor.
    const std::uint64_t reciprocal = reciprocal_root(mantissa);
    const std::uint64_t rough = (mantissa >> 32) * reciprocal >> 30;
    const auto excess = static_cast<std::int64_t>(rough * rough - mantissa);
    const std::int64_t correction = shift_rounded((excess >> 20) * static_cast<std::int64_t>(reciprocal), 43);
    std::uint64_t root = (rough - static_cast<std::uint64_t>(correction)) >> half_shift;

    // The differences are small, so their signs are right even where a square wraps.
    root -= (value - root * root) >> 63;
    root += (2 * root - (value - root * root)) >> 63;
    return root;
}

std::uint64_t floor_root(Int128 value) {
    if (value.high == 0) {
        return floor_root(value.low);
    }
    const int half_shift = (65 - std::countl_zero(value.high_bits())) / 2;
    const std::uint64_t top = ((value >> half_shift) >> half_shift).low;
    // Newton's method from above falls to the floor and then stops falling.
    std::uint64_t root = (floor_root(top) + 1) << half_shift;
    for (;;) {
        const Int128 guess = Int128::from_words(0, root);
        const std::uint64_t next = ((guess + value / guess) >> 1).low;
        if (next >= root) {
            return root;
        }
        root = next;
    }
}

std::int64_t nearest_root(Int128 value) {
    const std::uint64_t root = floor_root(value);
    return static_cast<std::int64_t>(root + (value.low - root * root > root ? 1 : 0));
}

} // namespace detail

Fixed sqrt(Fixed value) {
    if (value <= Fixed{}) {
        return {};
    }
    const auto steps = static_cast<std::uint32_t>(value.raw());
    // The 1 changes no count. It frees x86's bit scan from waiting on whatever its register last held.
    const unsigned zeros = static_cast<unsigned>(std::countl_zero(steps | 1)) & ~1U;
    const std::uint32_t mantissa = steps << zeros;
    const detail::RootTerms& terms = detail::root_terms[mantissa >> 23];
    const std::uint64_t past = mantissa & 0x7F'FFFF;
    const std::uint64_t fine = terms.root + past * (terms.rise - (past * terms.bend >> 23));
    // The missing term is about a quarter of a step at most, so this is the nearest root or one less.
    const std::uint64_t root = fine >> (31 + zeros / 2) & 0xFF'FFFF;
    const bool falls_short = root * root + root < std::uint64_t{steps} << 16;
    return Fixed::from_raw(static_cast<std::int64_t>(root) + (falls_short ? 1 : 0));
}

Amount sqrt(Amount value) {
    return Amount::from_raw(
        detail::nearest_root(detail::Int128{std::max<std::int64_t>(value.raw(), 0)} << 16));
}

Amount sqrt(Wide value) {
    return Amount::from_raw(detail::nearest_root(std::max<std::int64_t>(value.raw(), 0)));
}

Amount distance(Vec2 a, Vec2 b) {
    const detail::Int128 x = std::int64_t{a.x.raw()} - b.x.raw();
    const detail::Int128 y = std::int64_t{a.y.raw()} - b.y.raw();
    return Amount::from_raw(detail::nearest_root(x * x + y * y));
}

} // namespace lockhit
