#include "lockhit/math/direction.hpp"

#include <array>

namespace lockhit {
namespace {

constexpr std::uint32_t quarter_turn = 1U << 30;
constexpr std::size_t sine_intervals = 1024;
constexpr int sine_interval_bits = 20;
/// Pi in 2^-60ths.
constexpr std::uint64_t pi_60 = 0x3243'F6A8'885A'308D;

/// The product of two values in 2^-62ths.
constexpr std::uint64_t times_62(std::uint64_t a, std::uint64_t b) {
    return (detail::multiply_words(a, b) >> 62).low;
}

/// The sine over a quarter turn, in 2^-31sts. Made by turning a vector of 62 bits one interval at a time.
constexpr auto sines = [] {
    constexpr std::uint64_t one = std::uint64_t{1} << 62;
    constexpr std::uint64_t step = 2 * pi_60 / sine_intervals;
    constexpr std::uint64_t squared = times_62(step, step);
    constexpr std::uint64_t step_sin = times_62(step, one - times_62(squared / 6, one - squared / 20));
    constexpr std::uint64_t step_cos = one - times_62(squared / 2, one - squared / 12);

    std::array<std::uint32_t, sine_intervals + 1> table{};
    std::uint64_t x = one;
    std::uint64_t y = 0;
    for (std::size_t i = 0; i <= sine_intervals / 2; ++i) {
        table[i] = static_cast<std::uint32_t>((y + (1U << 30)) >> 31);
        table[sine_intervals - i] = static_cast<std::uint32_t>((x + (1U << 30)) >> 31);
        const std::uint64_t next_x = times_62(x, step_cos) - times_62(y, step_sin);
        y = times_62(x, step_sin) + times_62(y, step_cos);
        x = next_x;
    }
    return table;
}();

/// The sine of an angle from 0 to a quarter turn, in 2^-61sts: two Taylor terms from the nearest entry.
/// The entry's rounding costs 0.25 of 2^-30 and the missing term 0.09.
inline std::int64_t quarter_sine(std::uint32_t angle) {
    const std::uint32_t entry = (angle + (1U << (sine_interval_bits - 1))) >> sine_interval_bits;
    const std::int64_t sine = sines[entry];
    const std::int64_t cosine = sines[sine_intervals - entry];
    const std::int64_t past = static_cast<std::int32_t>(angle - (entry << sine_interval_bits));
    const std::int64_t radians_40 = past * static_cast<std::int64_t>(pi_60 >> 29) >> 22;
    const std::int64_t slope_31 = cosine - (sine * radians_40 >> 41);
    return (sine << 30) + (slope_31 * radians_40 >> 10);
}

/// The sine with `Bits` fraction bits. Folding every angle onto one quarter makes it symmetric.
template <int Bits>
std::int32_t rounded_sine(std::uint32_t angle) {
    const std::uint32_t within_half = angle % (2 * quarter_turn);
    const std::uint32_t folded = within_half > quarter_turn ? 2 * quarter_turn - within_half : within_half;
    const std::int64_t half = std::int64_t{1} << (60 - Bits);
    const auto size = static_cast<std::int32_t>((quarter_sine(folded) + half) >> (61 - Bits));
    const std::int32_t negate = static_cast<std::int32_t>(angle) >> 31;
    return (size ^ negate) - negate;
}

} // namespace

Fixed sin(Angle angle) {
    return Fixed::from_raw(rounded_sine<16>(angle.raw()));
}

Fixed cos(Angle angle) {
    return Fixed::from_raw(rounded_sine<16>(angle.raw() + quarter_turn));
}

Direction::Direction(Angle heading)
    : x_{rounded_sine<fraction_bits>(heading.raw() + quarter_turn)}, y_{rounded_sine<fraction_bits>(
                                                                         heading.raw())} {}

} // namespace lockhit
