#include "map/prepared_map.hpp"

#include "base/propagate.hpp"
#include "map/search/min_heap.hpp"

namespace lockhit::detail {

Result<std::shared_ptr<const PreparedMap>> PreparedMap::create(const Map& map, Fixed radius) {
    LOCKHIT_RETURN_IF_ERROR(check(Body{{}, radius}));
    WorkLimit work;
    std::optional<NavMesh> mesh = NavMesh::build(MapAccess::walls(map, Layer::walking), radius, work);
    if (!mesh || mesh->nodes().size() >> (MinHeap::number_bits - 1) != 0) {
        return too_intricate();
    }
    NodeGraph graph{*mesh, work};
    if (work.is_passed()) {
        return too_intricate();
    }
    Landmarks landmarks{*mesh, graph};
    return std::make_shared<const PreparedMap>(
        PreparedMap{map, radius, std::move(*mesh), std::move(graph), std::move(landmarks)});
}

} // namespace lockhit::detail
