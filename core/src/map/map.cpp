#include "map/map_data.hpp"

#include "base/propagate.hpp"
#include "map/free_space.hpp"
#include "map/wall_parts.hpp"

namespace lockhit {
namespace detail {
namespace {

Error too_many_corners() {
    return Error{"a map has at most " + std::to_string(max_map_corners) + " corners"};
}

Point grid_point(const MapGrid& grid, std::int64_t column, std::int64_t row) {
    return Point{grid.origin} + Point{column * grid.cell_size.raw(), row * grid.cell_size.raw()};
}

std::int64_t height_of(const MapGrid& grid) {
    return grid.cells.empty() ? 0 : static_cast<std::int64_t>(grid.cells.size() / grid.width);
}

Result<void> check_grid(const MapGrid& grid) {
    if (grid.cells.size() > max_map_cells) {
        return Error{"it has over " + std::to_string(max_map_cells) + " cells"};
    }
    if (grid.width == 0 || grid.cells.size() % grid.width != 0) {
        return Error{std::to_string(grid.cells.size()) + " cells do not make rows of " +
                     std::to_string(grid.width)};
    }
    if (grid.cell_size <= Fixed{}) {
        return Error{"the size of a cell must be above 0"};
    }
    const std::array corners{grid.origin, grid_point(grid, grid.width, height_of(grid)).saturated()};
    return check_polygon(corners);
}

Result<void> check_def(const MapDef& def) {
    std::size_t corners = 0;
    for (std::size_t i = 0; i < def.walls.size() + def.ground.size(); ++i) {
        const bool is_wall = i < def.walls.size();
        const std::size_t number = is_wall ? i : i - def.walls.size();
        const std::vector<Vec2>& points = is_wall ? def.walls[i].points : def.ground[number];
        if (corners += points.size(); corners > max_map_corners) {
            return too_many_corners();
        }
        if (const Result<void> checked = is_wall ? check(def.walls[i]) : check_polygon(points); !checked) {
            return checked.error().at((is_wall ? "walls[" : "ground[") + std::to_string(number) + ']');
        }
    }
    const Result<void> grid = def.grid.cells.empty() ? Result<void>{} : check_grid(def.grid);
    return grid ? grid : grid.error().at("grid");
}

/// The sides of the cells that block a layer, joined into runs. It stops soon after there are too many.
void add_grid_borders(const MapGrid& grid, Layer layer, std::vector<Border>& borders) {
    const std::int64_t width = grid.cells.empty() ? 0 : grid.width;
    const std::int64_t height = height_of(grid);
    const auto walls_at = [&](std::int64_t column, std::int64_t row) {
        const bool is_inside = column >= 0 && column < width && row >= 0 && row < height;
        return is_inside && grid.cells[static_cast<std::size_t>(row * width + column)].has(layer) ? 1 : 0;
    };
    for (const bool along_x : {true, false}) {
        const auto point = [&](std::int64_t line, std::int64_t at) {
            return (along_x ? grid_point(grid, at, line) : grid_point(grid, line, at)).saturated();
        };
        for (std::int64_t line = 0; line <= (along_x ? height : width) && borders.size() <= max_map_corners;
             ++line) {
            std::int32_t run = 0;
            for (std::int64_t at = 0, start = 0; at <= (along_x ? width : height); ++at) {
                const std::int32_t walls = along_x ? walls_at(at, line - 1) - walls_at(at, line)
                                                   : walls_at(line, at) - walls_at(line - 1, at);
                if (walls != run && run != 0) {
                    borders.push_back({{point(line, start), point(line, at)}, run});
                }
                start = walls != run ? at : start;
                run = walls;
            }
        }
    }
}

bool is_walled_in(const MapDef& def, Layer layer) {
    return def.off_ground.has(layer) && !(def.ground.empty() && def.grid.cells.empty());
}

void add_ground_borders(const MapDef& def, std::vector<Border>& borders) {
    const auto add = [&borders](const std::vector<Vec2>& polygon) {
        const Int128 area = twice_area(polygon);
        add_borders(polygon, {.ground = (area > 0 ? 1 : 0) - (area < 0 ? 1 : 0)}, borders);
    };
    std::for_each(def.ground.begin(), def.ground.end(), add);
    if (const MapGrid& grid = def.grid; !grid.cells.empty()) {
        add(Wall::box(grid.origin, grid_point(grid, grid.width, height_of(grid)).saturated()).points);
    }
}

Result<std::shared_ptr<const WallSet>> build_layer(const MapDef& def, Layer layer) {
    auto walls = std::make_shared<WallSet>();
    std::vector<Border> borders;
    for (const Wall& wall : def.walls) {
        if (const Int128 area = twice_area(wall.points); wall.blocks.has(layer) && area == 0) {
            walls->add_wall(wall.points, wall.radius);
        } else if (wall.blocks.has(layer)) {
            add_borders(wall.points, {.walls = area < 0 ? 1 : -1, .is_solid = true}, borders);
        }
    }
    add_grid_borders(def.grid, layer, borders);
    if (borders.size() > max_map_corners) {
        return too_many_corners();
    }
    if (is_walled_in(def, layer)) {
        add_ground_borders(def, borders);
    }
    WorkLimit work;
    for (const Loop& loop :
         outline_of_free_space(borders, {.ground = is_walled_in(def, layer) ? 0 : 1}, work)) {
        walls->add_loop(loop);
    }
    walls->build(is_walled_in(def, layer));
    return work.is_passed() ? too_intricate() : Result<std::shared_ptr<const WallSet>>{std::move(walls)};
}

bool have_same_walls(const MapDef& def, Layer a, Layer b) {
    const auto is_same = [a, b](Blocks blocks) { return blocks.has(a) == blocks.has(b); };
    return is_walled_in(def, a) == is_walled_in(def, b) &&
           std::all_of(def.grid.cells.begin(), def.grid.cells.end(), is_same) &&
           std::all_of(def.walls.begin(), def.walls.end(),
                       [&](const Wall& wall) { return is_same(wall.blocks); });
}

MovingBody in_range(const MovingBody& disc) {
    return {clamp_to_world(disc.from), clamp_to_world(disc.to), std::clamp(disc.radius, {}, max_body_radius)};
}

} // namespace

const WallSet& no_walls() {
    static const WallSet walls;
    return walls;
}

Error too_intricate() {
    return Error{"the map is too intricate to prepare (join walls that overlap, and use fewer small ones)"};
}

} // namespace detail

using detail::MapAccess;

Map::Map() {
    const auto walls = std::make_shared<const detail::WallSet>();
    data_ = std::make_shared<const detail::MapData>(detail::MapData{{}, {walls, walls, walls}});
}

Result<Map> Map::create(MapDef def) {
    LOCKHIT_RETURN_IF_ERROR(detail::check_def(def));
    detail::MapData data{std::move(def), {}};
    for (std::size_t layer = 0; layer < data.layers.size(); ++layer) {
        std::size_t alike = 0;
        while (!detail::have_same_walls(data.def, detail::all_layers[alike], detail::all_layers[layer])) {
            ++alike;
        }
        const auto walls =
            alike < layer ? data.layers[alike] : detail::build_layer(data.def, detail::all_layers[layer]);
        LOCKHIT_RETURN_IF_ERROR(walls);
        data.layers[layer] = *walls;
    }
    return Map{std::make_shared<const detail::MapData>(std::move(data))};
}

const MapDef& Map::def() const {
    return data_->def;
}

std::optional<WallContact> Map::sweep(const MovingBody& disc, Layer layer) const {
    return detail::Barriers{MapAccess::walls(*this, layer), detail::no_walls()}.sweep(detail::in_range(disc));
}

bool Map::line_of_sight(Vec2 from, Vec2 to) const {
    return detail::is_clear(MapAccess::walls(*this, Layer::sight), detail::in_range({from, to, {}}));
}

Vec2 Map::slide(const MovingBody& disc) const {
    return detail::Barriers{MapAccess::walls(*this, Layer::walking), detail::no_walls()}.slide(
        detail::in_range(disc));
}

bool Map::is_free(Body body, Layer layer) const {
    const MovingBody still = detail::in_range({body.position, {}, body.radius});
    return MapAccess::walls(*this, layer).is_free({still.from, still.radius});
}

std::vector<std::vector<Vec2>> Map::outline(Layer layer) const {
    const detail::WallSet& walls = MapAccess::walls(*this, layer);
    std::vector<std::vector<Vec2>> loops;
    for (std::uint32_t wall = 0; wall < walls.wall_count(); ++wall) {
        if (walls.edges_of(wall)[0].thickness == 0) {
            std::vector<Vec2>& loop = loops.emplace_back();
            for (const detail::WallEdge& edge : walls.edges_of(wall)) {
                loop.push_back(edge.line.from);
            }
        }
    }
    return loops;
}

} // namespace lockhit
