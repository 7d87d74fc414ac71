#pragma once

#include "lockhit/math/angle.hpp"
#include "lockhit/math/vec2.hpp"

#include <cstdint>
#include <optional>

namespace lockhit {

/// A unit vector with 30 fraction bits. Each component is within one last place of the true value,
/// exact on the axes, and symmetric in all eight octants.
class Direction {
public:
    static constexpr int fraction_bits = 30;
    /// The raw value of a component of one.
    static constexpr std::int32_t one = 1 << fraction_bits;

    /// Along +x.
    constexpr Direction() = default;
    /// The cosine and sine of `heading`, from the table.
    explicit Direction(Angle heading);

    /// From one point towards another, or along `fallback` when they are the same point. Points that are
    /// 32,768 or more apart on an axis, as no two in the world are, may cost a second last place.
    [[nodiscard]] static Direction between(Vec2 from, Vec2 to, Angle fallback = {});

    /// From what `raw_x` and `raw_y` gave. Nothing unless the length is within 4 last places of one.
    [[nodiscard]] static constexpr std::optional<Direction> from_raw(std::int32_t x, std::int32_t y) {
        const std::int64_t excess = std::int64_t{x} * x - std::int64_t{one} * one + std::int64_t{y} * y;
        if (detail::magnitude(excess) > std::uint64_t{8} << fraction_bits) {
            return std::nullopt;
        }
        Direction direction;
        direction.x_ = x;
        direction.y_ = y;
        return direction;
    }

    /// The components, in 2^-30ths.
    [[nodiscard]] constexpr std::int32_t raw_x() const { return x_; }
    [[nodiscard]] constexpr std::int32_t raw_y() const { return y_; }
    /// The heading, as `atan2` gives it.
    [[nodiscard]] Angle heading() const { return atan2(Fixed::from_raw(y_), Fixed::from_raw(x_)); }

    friend constexpr bool operator==(const Direction&, const Direction&) = default;
    /// The offset of `length` along the direction, each component rounded once.
    friend constexpr Vec2 operator*(Direction direction, Fixed length) {
        const std::int64_t steps = length.raw();
        return {Fixed::from_raw(detail::shift_rounded(direction.x_ * steps, fraction_bits)),
                Fixed::from_raw(detail::shift_rounded(direction.y_ * steps, fraction_bits))};
    }

private:
    std::int32_t x_ = one;
    std::int32_t y_ = 0;
};

} // namespace lockhit
