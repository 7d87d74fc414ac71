#pragma once

#include "lockhit/math/vec2.hpp"

#include <optional>
#include <string>
#include <string_view>

// The values of flags that give a point of the world or a body's radius. One that is left out is zero, and a
// bad one throws an error that names the flag.
namespace lockhit::cli {

[[nodiscard]] Vec2 read_world_point(std::string_view flag, const std::optional<std::string>& text);
[[nodiscard]] Fixed read_radius(std::string_view flag, const std::optional<std::string>& text);

} // namespace lockhit::cli
