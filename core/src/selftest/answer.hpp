#pragma once

#include "lockhit/math/vec2.hpp"
#include "math/mix.hpp"

#include <cstdint>

namespace lockhit::detail {

/// What a part of the selftest computes: a hash of all its results, and one number that can be reasoned
/// about.
struct Answer {
    std::uint64_t hash = 0;
    std::int64_t figure = 0;

    /// Needs neither XXH3 nor the Rng, so a fault in those is not blamed on another part.
    template <class Value>
    void fold(Value value) {
        if constexpr (std::is_integral_v<Value>) {
            hash = split_mix(hash ^ static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<Value, Vec2>) {
            fold(value.x);
            fold(value.y);
        } else {
            fold(value.raw());
        }
    }

    bool operator==(const Answer&) const = default;
};

/// The same scattered inputs every time, apart from the Rng.
class Scatter {
public:
    std::uint64_t bits() { return split_mix(++drawn_); }

    /// Of either sign and of any size up to `most_bits`, each size as often as another.
    std::int64_t sized(unsigned most_bits) {
        const std::uint64_t choice = bits();
        const auto size = static_cast<std::int64_t>(bits() >> (63 - choice / 2 % most_bits));
        return choice % 2 == 0 ? size : -size;
    }

    Vec2 offset(unsigned most_bits) {
        const Fixed x = Fixed::from_raw(sized(most_bits));
        return {x, Fixed::from_raw(sized(most_bits))};
    }

private:
    std::uint64_t drawn_ = 0;
};

} // namespace lockhit::detail
