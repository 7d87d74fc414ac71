#include "lockhit/math/rng.hpp"

#include "math/mix.hpp"

#include <algorithm>
#include <bit>

namespace lockhit {

Rng::Rng(std::uint64_t seed) {
    for (std::uint64_t& word : state_) {
        word = detail::split_mix(seed);
        seed += detail::split_mix_step;
    }
}

Rng::Rng(const State& state) : state_{state == State{} ? Rng{}.state_ : state} {}

std::uint64_t Rng::next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t drawn = std::rotl(b * 5, 7) * 9;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return drawn;
}

std::uint64_t Rng::below(std::uint64_t bound) {
    // The high word of draw x bound is the answer. Redrawing the first 2^64 mod bound low words gives every
    // answer the same number of draws.
    for (;;) {
        const detail::Int128 product = detail::multiply_words(next(), bound);
        if (product.low >= bound || product.low >= (0 - bound) % bound) {
            return product.high_bits();
        }
    }
}

std::int64_t Rng::between(std::int64_t low, std::int64_t high) {
    const auto first = static_cast<std::uint64_t>(std::min(low, high));
    const std::uint64_t count = static_cast<std::uint64_t>(std::max(low, high)) - first + 1;
    return static_cast<std::int64_t>(first + (count == 0 ? next() : below(count)));
}

bool Rng::chance(Ratio probability) {
    return between(0, Ratio::scale - 1) < probability.raw();
}

Angle Rng::angle() {
    return Angle::from_raw(static_cast<std::uint32_t>(next() >> 32));
}

} // namespace lockhit
