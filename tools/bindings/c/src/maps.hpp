#pragma once

#include "failure.hpp"
#include "lockhit/map/pathfinder.hpp"

struct LockhitMap {
    lockhit::Map map;
};

struct LockhitPathfinder {
    lockhit::Pathfinder pathfinder;
    /// Kept, so that a search stops allocating.
    lockhit::Path path{};
};

namespace lockhit::c {

inline Layer read_layer(LockhitLayer layer) {
    return one_of(layer, "layer", Layer::sight);
}

} // namespace lockhit::c
