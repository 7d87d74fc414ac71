#include "lockhit/math/decimal.hpp"
#include "lockhit/math/rng.hpp"
#include "selftest/parts.hpp"
#include "state/hash.hpp"

#include <bit>

namespace lockhit::detail {
namespace {

template <class Number>
void fold_operations(Answer& answer, Number a, Number b) {
    for (const Number result : {a + b, a - b, a * b, a / b}) {
        answer.fold(result);
    }
    answer.fold(a.round());
    answer.fold(a.floor());
}

void fold_as_text(Answer& answer, Amount value) {
    const std::string text = to_string(value);
    for (const char c : text) {
        answer.fold(c);
    }
    const Result<Amount> parsed = parse<Amount>(text);
    answer.fold(parsed ? *parsed : Amount{});
}

} // namespace

Answer trig_answer() {
    Answer answer;
    Scatter scatter;
    Amount sines;
    // Each entry of the table is met on its own and between its neighbours.
    constexpr std::uint32_t spacing = UINT32_MAX / selftest_samples + 1;
    for (std::uint32_t i = 0; i < selftest_samples; ++i) {
        const Angle even = Angle::from_raw(i * spacing);
        sines += abs(sin(even));
        for (const Angle angle :
             {even, even + Angle::from_raw(static_cast<std::uint32_t>(scatter.bits() % spacing))}) {
            const Direction direction{angle};
            answer.fold(direction.raw_x());
            answer.fold(direction.raw_y());
            answer.fold(direction.heading());
            answer.fold(sin(angle));
            answer.fold(cos(angle));
        }
        const Vec2 point = scatter.offset(31);
        const Direction aimed = Direction::between({}, point);
        answer.fold(atan2(point.y, point.x));
        answer.fold(aimed.raw_x());
        answer.fold(aimed.raw_y());
    }
    answer.figure = sines.round();
    return answer;
}

Answer arithmetic_answer() {
    Answer answer;
    Scatter scatter;
    Amount roots;
    for (int i = 1; i <= selftest_samples; ++i) {
        roots += sqrt(Fixed::from_int(i));
        const Vec2 u = scatter.offset(31);
        const Vec2 v = scatter.offset(31);
        const Amount a = Amount::from_raw(scatter.sized(63));
        const Amount b = Amount::from_raw(scatter.sized(63));
        fold_operations(answer, u.x, u.y);
        fold_operations(answer, a, b);
        answer.fold(a * Ratio::from_raw(v.x.raw()));
        answer.fold(sqrt(u.x));
        answer.fold(sqrt(a));
        answer.fold(dot(u, v));
        answer.fold(cross(u, v));
        answer.fold(length(u));
        if (i % 16 == 0) {
            fold_as_text(answer, a);
        }
    }
    answer.figure = roots.round();
    return answer;
}

Answer rng_answer() {
    Answer answer;
    Scatter scatter;
    Rng rng{1};
    for (int i = 0; i < selftest_samples; ++i) {
        const std::int64_t low = scatter.sized(63);
        const std::int64_t high = scatter.sized(63);
        answer.fold(rng.next());
        answer.fold(rng.below(scatter.bits()));
        answer.fold(rng.between(low, high));
        answer.fold(rng.angle());
        answer.figure += rng.chance(Ratio::from_fraction(1, 4)) ? 1 : 0;
    }
    return answer;
}

Answer hash_answer() {
    Answer answer;
    Scatter scatter;
    // XXH3 has a path for each range of lengths, and vector code for the longest.
    std::vector<std::uint8_t> bytes;
    for (int i = 0; i < selftest_samples; ++i) {
        const std::uint64_t hash = hash_bytes(bytes);
        answer.fold(hash);
        answer.figure += std::popcount(hash);
        bytes.push_back(static_cast<std::uint8_t>(scatter.bits()));
    }
    return answer;
}

} // namespace lockhit::detail
