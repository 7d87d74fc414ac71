#pragma once

#include "lockhit/map/pathfinder.hpp"
#include "rules/path_cases.hpp"

#include <string>

namespace lockhit::cli {

using detail::PathCase;

/// An SVG document of the whole map with +y up, and of the path that was found on it.
[[nodiscard]] std::string path_picture(const Map& map, const PathCase& asked, const Path& path);

} // namespace lockhit::cli
