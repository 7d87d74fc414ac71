#pragma once

#include "lockhit/combat/ruleset.hpp"
#include "viewer/map_drawing.hpp"

#include <nlohmann/json_fwd.hpp>

// The parts of a page's data that come from the rules alone.
namespace lockhit::viewer {

/// How many steps make 1 in a length that is only drawn.
inline constexpr std::int32_t drawn_steps = 1024;
[[nodiscard]] std::int32_t in_drawn_steps(Fixed length);

/// Each loop as a flat list of x and y in `drawn_steps`, each point as its offset from the one before.
[[nodiscard]] nlohmann::json loops_entry(const Loops& loops);
/// Null for no box.
[[nodiscard]] nlohmann::json box_entry(const std::optional<Bounds>& box);

/// Its `box`, its `kinds` of wall, and its `layers`: loops for each set of layers that have the same walls.
/// What a wall blocks is a sum of 1 for walking, 2 for shots and 4 for sight.
[[nodiscard]] nlohmann::json map_entry(const Map& map);
[[nodiscard]] nlohmann::json routes_entry(const Ruleset& rules);

} // namespace lockhit::viewer
