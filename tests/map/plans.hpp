#pragma once

#include "lockhit/map/pathfinder.hpp"
#include "lockhit/math/drawing.hpp"
#include "lockhit/math/literals.hpp"
#include "support/catch.hpp"

#include <cmath>

// Short ways to write small maps and to judge answers on them.
namespace lockhit::test {

using namespace literals;

inline Fixed units(double value) {
    return Fixed::from_raw(std::llround(value * 65'536));
}
inline Vec2 at(double x, double y) {
    return {units(x), units(y)};
}

/// Within the band of 16 steps.
inline bool is_near(Vec2 point, double x, double y) {
    return distance(point, at(x, y)).raw() <= 16;
}

inline Map map_of(std::vector<Wall> walls) {
    return Map::create({std::move(walls)}).or_throw();
}

/// `#` blocks everything, `~` only walking and `"` only sight. The first row has the lowest y.
inline MapGrid grid_of(std::initializer_list<std::string_view> rows) {
    MapGrid grid{static_cast<std::uint32_t>(rows.begin()->size())};
    for (const std::string_view row : rows) {
        for (const char cell : row) {
            grid.cells.push_back({cell == '#' || cell == '~', cell == '#', cell == '#' || cell == '"'});
        }
    }
    return grid;
}

inline Path path_of(Pathfinder& finder, Vec2 from, Vec2 to) {
    Path path;
    finder.find_path(from, to, path);
    return path;
}
inline Path path_of(const Map& map, Fixed radius, Vec2 from, Vec2 to) {
    Pathfinder finder = Pathfinder::create(map, radius).or_throw();
    return path_of(finder, from, to);
}

/// Whether it arrives, and is no shorter than `shortest` and at most half a percent longer.
inline bool is_about(const Path& path, double shortest) {
    return path.reached && to_double(path.length) > shortest - 0.001 &&
           to_double(path.length) < 1.005 * shortest;
}

/// Empty if there is none.
template <class Value>
std::string error_of(const Result<Value>& result) {
    return result ? "" : result.error().message;
}

} // namespace lockhit::test
