#include "lockhit/combat/world.hpp"

#include "combat/systems/targeting/unit_index.hpp"
#include "combat/systems/targeting/vision.hpp"

// The game's questions about what is where, and who sees it.
namespace lockhit {

void World::find_units(const Shape& shape, const Pose& pose, std::vector<UnitId>& found) const {
    detail::living_units(*fight_).find_hits(shape, pose, fight_->found_rows);
    found.clear();
    for (const std::uint64_t row : fight_->found_rows) {
        found.push_back(fight_->state.units.id(static_cast<std::uint32_t>(row)));
    }
}

void World::find_nearest(Vec2 from, Amount range, std::size_t count, std::vector<UnitId>& found) const {
    detail::living_units(*fight_).find_nearest(from, range, count, fight_->found_neighbours);
    found.clear();
    for (const Neighbour& neighbour : fight_->found_neighbours) {
        found.push_back(fight_->state.units.id(static_cast<std::uint32_t>(neighbour.id)));
    }
}

bool World::sees(Team team, UnitId id) const {
    return fight_->state.units.exists(id) && detail::is_seen(*fight_, team, id.index);
}

bool World::sees(Team team, Vec2 point) const {
    return detail::is_seen(*fight_, team, clamp_to_world(point));
}

void World::fill_vision(Team team, const VisionGrid& grid, std::span<std::uint8_t> cells) const {
    const auto centre = [&grid](Fixed origin, std::size_t cell) {
        return Fixed{origin + Amount{grid.cell_size} * (2 * static_cast<std::int64_t>(cell) + 1) / 2};
    };
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const std::size_t width = std::max(grid.width, 1U);
        cells[cell] =
            sees(team, Vec2{centre(grid.origin.x, cell % width), centre(grid.origin.y, cell / width)}) ? 1
                                                                                                       : 0;
    }
}

} // namespace lockhit
