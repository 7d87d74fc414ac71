#pragma once

#include "map/sweeps.hpp"

#include <array>

namespace lockhit::detail {

inline constexpr std::array all_layers{Layer::walking, Layer::shots, Layer::sight};

struct MapData {
    MapDef def;
    /// Layers with the same walls share them.
    std::array<std::shared_ptr<const WallSet>, all_layers.size()> layers;
};

struct MapAccess {
    static const WallSet& walls(const Map& map, Layer layer) {
        return *map.data_->layers[std::min(static_cast<std::size_t>(layer), all_layers.size() - 1)];
    }
};

[[nodiscard]] const WallSet& no_walls();

/// Why preparing a map passed the limit on work.
[[nodiscard]] Error too_intricate();

} // namespace lockhit::detail
