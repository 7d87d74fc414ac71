#pragma once

#include "lockhit/geometry/shape.hpp"

#include <string>
#include <string_view>

namespace lockhit {

/// Reads shape text such as `sector radius=10 angle=60 + circle radius=1 at=(3 0)`, which
/// docs/hit-tests.md describes. A shape that it returns passes `check()`.
Result<Shape> parse_shape(std::string_view text);

/// The text that `parse_shape` reads back as the same shape. Empty for a shape that fails `check()`.
[[nodiscard]] std::string to_string(const Shape& shape);

} // namespace lockhit
