#pragma once

#include "lockhit/math/angle.hpp"

// Conversions for drawing, which nothing in the library includes. They go one way: floating-point arithmetic
// differs between machines, so its results must never come back into a simulation.
namespace lockhit {

/// The value as a `double`. That of a `Fixed` is exact.
template <class Rep, std::int64_t Scale>
[[nodiscard]] constexpr double to_double(Number<Rep, Scale> value) {
    return static_cast<double>(value.raw()) / static_cast<double>(Scale);
}

/// The arc in radians.
[[nodiscard]] constexpr double to_radians(Arc arc) {
    return to_double(Wide::from_raw(arc.raw())) * 6.283185307179586;
}

/// The heading in radians, from 0 up to two pi.
[[nodiscard]] constexpr double to_radians(Angle heading) {
    return to_radians(Arc::from_raw(heading.raw()));
}

} // namespace lockhit
