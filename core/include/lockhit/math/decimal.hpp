#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/math/angle.hpp"
#include "lockhit/math/vec2.hpp"

#include <string>
#include <string_view>

namespace lockhit {

/// Reads decimal text such as `-0.1`, `.5` or `1e-3` as the nearest `T`, however many digits it has.
///
/// `T` is `Fixed`, `Amount`, `Wide`, `Ratio` (which also takes `35%`), `Arc` or `Angle` (both in degrees), or
/// `Vec2` (as `X,Y`). Spaces around the text are ignored. A value out of range is an error.
template <class T>
Result<T> parse(std::string_view text);

/// The shortest decimal text that `parse` reads back as the same value. Angles are in degrees.
[[nodiscard]] std::string to_string(Fixed value);
[[nodiscard]] std::string to_string(Amount value);
[[nodiscard]] std::string to_string(Ratio value);
[[nodiscard]] std::string to_string(Wide value);
[[nodiscard]] std::string to_string(Arc value);
[[nodiscard]] std::string to_string(Angle value);
[[nodiscard]] std::string to_string(Vec2 value);

} // namespace lockhit
