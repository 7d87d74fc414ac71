#pragma once

#include "lockhit/math/number.hpp"

#include <algorithm>
#include <bit>

namespace lockhit::detail {

/// The number that rules are worked out in. It counts 1/1,024,000,000ths, so it holds every `Amount` and
/// every `Ratio` exactly, and a formula is rounded to a step once, at its end. It saturates where `Amount`
/// does.
class Precise {
public:
    static constexpr std::int64_t per_step = 15'625;
    static constexpr std::int64_t scale = per_step * Amount::scale;

    constexpr Precise() = default;
    constexpr Precise(Amount amount) : raw_{Int128{amount.raw()} * per_step} {}

    static constexpr Precise from_raw(Int128 raw) {
        Precise number;
        number.raw_ = std::clamp(raw, Int128{0} - largest(), largest());
        return number;
    }
    static constexpr Precise from_int(std::int64_t whole) { return from_raw(Int128{whole} * scale); }

    [[nodiscard]] constexpr Int128 raw() const { return raw_; }
    [[nodiscard]] constexpr bool is_saturated() const { return size() == largest(); }

    /// To the nearest step.
    [[nodiscard]] constexpr Amount amount() const { return Amount::from_raw(in_units_of(per_step)); }
    /// To the nearest whole number.
    [[nodiscard]] constexpr std::int64_t round() const { return in_units_of(scale); }

    friend constexpr auto operator<=>(const Precise&, const Precise&) = default;
    friend constexpr Precise operator-(Precise a) { return Precise{} - a; }
    friend constexpr Precise operator+(Precise a, Precise b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Precise operator-(Precise a, Precise b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Precise operator*(Precise a, Precise b) {
        const bool overflows = a.bits() + b.bits() > 120;
        return with_sign(overflows ? largest() : divided(a.size() * b.size(), scale), a, b);
    }
    friend constexpr Precise operator/(Precise a, Precise b) {
        if (a.raw_ == 0) {
            return {};
        }
        return with_sign(b.raw_ == 0 ? largest() : divided(a.size() * scale, b.size()), a, b);
    }

private:
    static constexpr Int128 largest() { return Int128{INT64_MAX} * per_step; }
    static constexpr Int128 divided(Int128 over, Int128 under) { return (over + (under >> 1)) / under; }
    static constexpr Precise with_sign(Int128 size, Precise a, Precise b) {
        return from_raw((a.raw_ < 0) != (b.raw_ < 0) ? Int128{0} - size : size);
    }

    [[nodiscard]] constexpr Int128 size() const { return raw_ < 0 ? Int128{0} - raw_ : raw_; }
    [[nodiscard]] constexpr int bits() const {
        const Int128 value = size();
        return value.high != 0 ? 128 - std::countl_zero(value.high_bits()) : 64 - std::countl_zero(value.low);
    }
    [[nodiscard]] constexpr std::int64_t in_units_of(std::int64_t unit) const {
        const auto count = static_cast<std::int64_t>(divided(size(), unit).low);
        return raw_ < 0 ? -count : count;
    }

    Int128 raw_;
};

/// The longest time that rules can name.
inline constexpr std::uint32_t max_ticks = 1'000'000'000;

/// The one rule for time: to the nearest tick, halves up, and a time that is not zero is at least one tick.
constexpr std::int64_t whole_ticks(Precise ticks) {
    const std::int64_t sign = ticks < Precise{} ? -1 : 1;
    return ticks == Precise{} ? 0 : sign * std::clamp<std::int64_t>(sign * ticks.round(), 1, max_ticks);
}

} // namespace lockhit::detail
