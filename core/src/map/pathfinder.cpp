#include "lockhit/map/pathfinder.hpp"

#include "base/propagate.hpp"
#include "map/search/navigator.hpp"

namespace lockhit {

struct Pathfinder::Parts {
    std::shared_ptr<const detail::PreparedMap> map;
    detail::WallSet obstacles{};
    detail::Navigator navigator{};
};

Pathfinder::Pathfinder(std::unique_ptr<Parts> parts) : parts_{std::move(parts)} {}
Pathfinder::Pathfinder(const Pathfinder& other)
    : parts_{std::make_unique<Parts>(Parts{other.parts_->map, other.parts_->obstacles})} {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Pathfinder& Pathfinder::operator=(Pathfinder other) noexcept {
    parts_ = std::move(other.parts_);
    return *this;
}

Result<Pathfinder> Pathfinder::create(const Map& map, Fixed radius) {
    const auto prepared = detail::PreparedMap::create(map, radius);
    LOCKHIT_RETURN_IF_ERROR(prepared);
    return Pathfinder{std::make_unique<Parts>(Parts{*prepared})};
}

Result<void> Pathfinder::set_obstacles(std::span<const Wall> obstacles) {
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        if (const Result<void> checked = check(obstacles[i]); !checked) {
            return checked.error().at("obstacles[" + std::to_string(i) + ']');
        }
    }
    parts_->obstacles.clear();
    for (const Wall& wall : obstacles) {
        if (wall.blocks.walking) {
            parts_->obstacles.add_wall(wall.points, wall.radius);
        }
    }
    parts_->obstacles.build();
    return {};
}

void Pathfinder::find_path(Vec2 from, Vec2 to, Path& path) {
    parts_->navigator.find_path(*parts_->map, parts_->obstacles, clamp_to_world(from), clamp_to_world(to),
                                path, true);
}

std::optional<Vec2> Pathfinder::nearest_free(Vec2 point) {
    return parts_->navigator.nearest_free(*parts_->map, parts_->obstacles, clamp_to_world(point), {});
}

std::size_t Pathfinder::prepared_bytes() const {
    const detail::PreparedMap& map = *parts_->map;
    return map.walls().bytes() + map.mesh.bytes() + map.graph.bytes() + map.landmarks.bytes();
}

} // namespace lockhit
