#pragma once

#include "lockhit/math/number.hpp"

#include <compare>
#include <cstdint>

namespace lockhit {

/// A signed amount of turning that does not wrap, such as a sector's width: 360 degrees is not 0.
/// One turn is 2^32. It rounds and saturates as the number types do.
class Arc {
public:
    constexpr Arc() = default;

    /// From 2^-32ths of a turn.
    [[nodiscard]] static constexpr Arc from_raw(std::int64_t raw) { return Arc{Wide::from_raw(raw)}; }
    /// The nearest arc to `degrees`.
    [[nodiscard]] static constexpr Arc from_degrees(Amount degrees) {
        return Arc{Wide::from_fraction(degrees.raw(), 360 * Amount::scale)};
    }
    /// 360 degrees.
    [[nodiscard]] static constexpr Arc full_turn() { return Arc{Wide::from_int(1)}; }

    /// In 2^-32ths of a turn.
    [[nodiscard]] constexpr std::int64_t raw() const { return turns_.raw(); }
    /// In degrees, to the nearest step.
    [[nodiscard]] constexpr Amount degrees() const {
        return Amount::from_raw(detail::multiply_divide(raw(), 360 * Amount::scale, Wide::scale));
    }

    friend constexpr auto operator<=>(const Arc&, const Arc&) = default;
    friend constexpr Arc operator-(Arc a) { return Arc{-a.turns_}; }
    friend constexpr Arc operator+(Arc a, Arc b) { return Arc{a.turns_ + b.turns_}; }
    friend constexpr Arc operator-(Arc a, Arc b) { return Arc{a.turns_ - b.turns_}; }
    friend constexpr Arc operator*(Arc a, detail::Integer auto times) { return Arc{a.turns_ * times}; }
    friend constexpr Arc operator/(Arc a, detail::Integer auto parts) { return Arc{a.turns_ / parts}; }

private:
    constexpr explicit Arc(Wide turns) : turns_{turns} {}

    Wide turns_;
};

/// A heading, counter-clockwise from +x. One turn is 2^32, and it wraps.
class Angle {
public:
    constexpr Angle() = default;
    /// The heading reached by turning `arc` from +x.
    constexpr Angle(Arc arc) : raw_{static_cast<std::uint32_t>(arc.raw())} {}

    /// From 2^-32ths of a turn.
    [[nodiscard]] static constexpr Angle from_raw(std::uint32_t raw) { return Arc::from_raw(raw); }

    /// In 2^-32ths of a turn.
    [[nodiscard]] constexpr std::uint32_t raw() const { return raw_; }
    /// In degrees from 0 to 360, to the nearest step.
    [[nodiscard]] constexpr Fixed degrees() const { return Fixed{Arc::from_raw(raw_).degrees()}; }
    /// The shorter way round to `other`: over -180 degrees, and at most 180.
    [[nodiscard]] constexpr Arc turn_to(Angle other) const {
        return -Arc::from_raw(static_cast<std::int32_t>(raw_ - other.raw_));
    }

    friend constexpr bool operator==(const Angle&, const Angle&) = default;
    friend constexpr Angle operator-(Angle a) { return from_raw(0 - a.raw_); }
    friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw_ - b.raw_); }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr Angle& operator-=(Angle other) { return *this = *this - other; }

private:
    std::uint32_t raw_ = 0;
};

/// The sine and cosine, to the nearest step. `Direction` has them with 30 fraction bits.
[[nodiscard]] Fixed sin(Angle angle);
[[nodiscard]] Fixed cos(Angle angle);

/// The heading of the vector (x, y), within one last place, exact on the axes and the diagonals, and
/// symmetric in all eight octants. That of the zero vector is 0.
[[nodiscard]] Angle atan2(Fixed y, Fixed x);

} // namespace lockhit
