#include "viewer/map_drawing.hpp"

#include <algorithm>

namespace lockhit::viewer {
namespace {

bool has_ground(const MapDef& def) {
    return !def.ground.empty() || !def.grid.cells.empty();
}

/// The ends of a wall whose points are all on one line, which `Map::outline` leaves out.
std::optional<std::pair<Vec2, Vec2>> ends_of(const Wall& wall) {
    const auto [first, last] =
        std::minmax_element(wall.points.begin(), wall.points.end(), [](Vec2 a, Vec2 b) {
            return std::pair{a.x, a.y} < std::pair{b.x, b.y};
        });
    const auto is_in_line = [from = *first, way = *last - *first](Vec2 point) {
        return cross(point - from, way) == Wide{};
    };
    return std::all_of(wall.points.begin(), wall.points.end(), is_in_line)
               ? std::optional{std::pair{*first, *last}}
               : std::nullopt;
}

/// Clockwise, so that its wall is on the right as an outline's is.
std::vector<Vec2> capsule_loop(Vec2 from, Vec2 to, Fixed radius) {
    constexpr std::uint32_t chords = 24;
    if (radius == Fixed{}) {
        return {from, to};
    }
    std::vector<Vec2> loop;
    const std::uint32_t left = Pose::aimed(from, to).direction.heading().raw() + (1U << 30U);
    for (const std::uint32_t end : {0U, 1U}) {
        for (std::uint32_t chord = 0; chord <= chords; ++chord) {
            const Angle heading = Angle::from_raw(left - (end * chords + chord) * ((1U << 31U) / chords));
            loop.push_back((end == 0 ? to : from) + Direction{heading} * radius);
        }
    }
    return loop;
}

Loops loops_of(const Map& map, Layer layer) {
    Loops loops = map.outline(layer);
    for (const Wall& wall : map.def().walls) {
        if (const auto ends = wall.blocks.has(layer) ? ends_of(wall) : std::nullopt) {
            loops.push_back(capsule_loop(ends->first, ends->second, wall.radius));
        }
    }
    if (has_ground(map.def()) && map.def().off_ground.has(layer)) {
        const Fixed edge = Fixed::max();
        loops.push_back({{-edge, -edge}, {-edge, edge}, {edge, edge}, {edge, -edge}});
    }
    return loops;
}

} // namespace

std::vector<WallDrawing> draw_walls(const Map& map) {
    std::vector<WallDrawing> drawings;
    for (const Layer layer : {Layer::walking, Layer::shots, Layer::sight}) {
        Loops loops = loops_of(map, layer);
        const auto alike =
            std::find_if(drawings.begin(), drawings.end(),
                         [&loops](const WallDrawing& drawing) { return drawing.loops == loops; });
        if (alike != drawings.end()) {
            (layer == Layer::shots ? alike->blocks.shots : alike->blocks.sight) = true;
        } else if (!loops.empty()) {
            drawings.push_back({Blocks::only(layer), std::move(loops)});
        }
    }
    return drawings;
}

std::vector<Blocks> kinds_of_wall(const Map& map) {
    const MapDef& def = map.def();
    std::vector<Blocks> kinds;
    const auto add = [&kinds](Blocks blocks) {
        if (blocks != Blocks::nothing() && std::find(kinds.begin(), kinds.end(), blocks) == kinds.end()) {
            kinds.push_back(blocks);
        }
    };
    add(has_ground(def) ? def.off_ground : Blocks::nothing());
    std::for_each(def.grid.cells.begin(), def.grid.cells.end(), add);
    for (const Wall& wall : def.walls) {
        add(wall.blocks);
    }
    return kinds;
}

std::optional<Bounds> extent_of(const Map& map) {
    std::optional<Bounds> box;
    const auto add = [&box](const std::vector<Vec2>& points, Fixed radius) {
        for (const Vec2 point : points) {
            const auto [low, high] = box.value_or(Bounds{point, point});
            box = Bounds{{std::min(low.x, point.x - radius), std::min(low.y, point.y - radius)},
                         {std::max(high.x, point.x + radius), std::max(high.y, point.y + radius)}};
        }
    };
    for (const Wall& wall : map.def().walls) {
        add(wall.points, wall.radius);
    }
    for (const std::vector<Vec2>& polygon : map.def().ground) {
        add(polygon, {});
    }
    if (const MapGrid& grid = map.def().grid; !grid.cells.empty()) {
        const Vec2 size{grid.cell_size * grid.width, grid.cell_size * (grid.cells.size() / grid.width)};
        add({grid.origin, grid.origin + size}, {});
    }
    return box;
}

} // namespace lockhit::viewer
