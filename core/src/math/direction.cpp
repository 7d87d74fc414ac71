#include "lockhit/math/direction.hpp"

#include "math/root.hpp"

#include <bit>

namespace lockhit {

Direction Direction::between(Vec2 from, Vec2 to, Angle fallback) {
    if (from == to) {
        return Direction{fallback};
    }
    const std::int64_t x = std::int64_t{to.x.raw()} - from.x.raw();
    const std::int64_t y = std::int64_t{to.y.raw()} - from.y.raw();

    // Scale the larger component to 31 bits, so that a short offset gives as fine a length as a long one.
    const int spare = std::countl_zero(detail::magnitude(x) | detail::magnitude(y));
    const std::uint64_t across = detail::magnitude(x) << spare >> 33;
    const std::uint64_t up = detail::magnitude(y) << spare >> 33;
    const auto length = static_cast<std::uint64_t>(
        detail::nearest_root(static_cast<std::int64_t>(across * across + up * up)));

    const auto component = [length](std::uint64_t size, bool negative) {
        const auto unit = static_cast<std::int32_t>(((size << fraction_bits) + length / 2) / length);
        return negative ? -unit : unit;
    };
    Direction direction;
    direction.x_ = component(across, x < 0);
    direction.y_ = component(up, y < 0);
    return direction;
}

} // namespace lockhit
