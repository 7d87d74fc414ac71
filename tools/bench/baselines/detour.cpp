#include "detour.hpp"

#include "../row.hpp"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>

namespace lockhit::bench {
namespace {

constexpr int most_polygons = 2'048;
constexpr int agent_height = 2;

using Position = std::array<float, 3>;

template <class Item>
std::unique_ptr<Item, void (*)(Item*)> owned(Item* item, void (*release)(Item*)) {
    return {item, release};
}

void build_mesh(const CellMap& cells, const DetourMesh::Settings& settings, dtNavMesh& mesh) {
    const float size = settings.cell_size;
    const Position low{settings.origin.x, -1, settings.origin.y};
    const Position high{low[0] + static_cast<float>(cells.width) * size, 9,
                        low[2] + static_cast<float>(cells.height) * size};
    rcContext context{false};
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    bool is_built =
        rcCreateHeightfield(&context, *field, cells.width, cells.height, low.data(), high.data(), size, 1);
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            is_built = is_built &&
                       (!cells.is_open(x, y) || rcAddSpan(&context, *field, x, y, 0, 1, RC_WALKABLE_AREA, 1));
        }
    }
    const auto compact = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    // Long edges are left whole, which makes for fewer polygons and quicker searches.
    expect(is_built && rcBuildCompactHeightfield(&context, agent_height, 1, *field, *compact) &&
               rcErodeWalkableArea(&context, settings.eroded_cells, *compact) &&
               rcBuildDistanceField(&context, *compact) && rcBuildRegions(&context, *compact, 0, 64, 400) &&
               rcBuildContours(&context, *compact, 1.3F, 0, *contours) &&
               rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons),
           "Recast built no mesh");
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams params{};
    params.verts = polygons->verts;
    params.vertCount = polygons->nverts;
    params.polys = polygons->polys;
    params.polyAreas = polygons->areas;
    params.polyFlags = polygons->flags;
    params.polyCount = polygons->npolys;
    params.nvp = polygons->nvp;
    params.walkableHeight = agent_height;
    params.walkableClimb = 1;
    std::copy_n(polygons->bmin, 3, params.bmin);
    std::copy_n(polygons->bmax, 3, params.bmax);
    params.cs = size;
    params.ch = 1;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int bytes = 0;
    expect(dtCreateNavMeshData(&params, &data, &bytes) &&
               dtStatusSucceed(mesh.init(data, bytes, DT_TILE_FREE_DATA)),
           "Detour took no mesh");
}

} // namespace

struct DetourMesh::Parts {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::unique_ptr<dtCrowd> crowd;
    std::array<dtPolyRef, most_polygons> corridor{};
    std::array<float, 3 * most_polygons> corners{};

    dtPolyRef nearest(FloatPoint point, Position& found) const {
        const Position centre{point.x, 0, point.y};
        const Position reach{2, 4, 2};
        dtPolyRef polygon = 0;
        query.findNearestPoly(centre.data(), reach.data(), &filter, &polygon, found.data());
        return polygon;
    }
};

DetourMesh::DetourMesh(const CellMap& cells, const Settings& settings) : parts_{std::make_unique<Parts>()} {
    build_mesh(cells, settings, parts_->mesh);
    expect(dtStatusSucceed(parts_->query.init(&parts_->mesh, 2 * most_polygons)), "Detour made no query");
}

DetourMesh::~DetourMesh() = default;

void DetourMesh::find_path(FloatPoint from, FloatPoint to, std::vector<FloatPoint>& points) {
    Parts& parts = *parts_;
    Position start{};
    Position goal{};
    const dtPolyRef first = parts.nearest(from, start);
    const dtPolyRef last = parts.nearest(to, goal);
    int polygons = 0;
    int corners = 0;
    if (parts.query.findPath(first, last, start.data(), goal.data(), &parts.filter, parts.corridor.data(),
                             &polygons, most_polygons) == DT_SUCCESS) {
        parts.query.findStraightPath(start.data(), goal.data(), parts.corridor.data(), polygons,
                                     parts.corners.data(), nullptr, nullptr, &corners, most_polygons);
    }
    points.resize(static_cast<std::size_t>(corners));
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = {parts.corners[3 * i], parts.corners[3 * i + 2]};
    }
}

void DetourMesh::send_crowd(std::span<const FloatPoint> starts, float radius, float speed, FloatPoint goal) {
    parts_->crowd = std::make_unique<dtCrowd>();
    dtCrowd& crowd = *parts_->crowd;
    expect(crowd.init(static_cast<int>(starts.size()), radius, &parts_->mesh), "Detour made no crowd");
    // Avoidance is at the "medium" quality of Recast's demo.
    dtObstacleAvoidanceParams avoidance = *crowd.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5F;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 2;
    crowd.setObstacleAvoidanceParams(0, &avoidance);
    dtCrowdAgentParams params{};
    params.radius = radius;
    params.height = agent_height;
    params.maxAcceleration = 8 * speed;
    params.maxSpeed = speed;
    // An agent looks at only 32 of those in range. With the demo's 12 radii, one in a dense crowd misses its
    // nearest neighbours, and the crowd collapses into itself.
    params.collisionQueryRange = 4 * radius;
    params.pathOptimizationRange = 30 * radius;
    params.separationWeight = 2;
    params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION |
                         DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    Position target{};
    const dtPolyRef polygon = parts_->nearest(goal, target);
    for (const FloatPoint start : starts) {
        const Position position{start.x, 0, start.y};
        expect(crowd.requestMoveTarget(crowd.addAgent(position.data(), &params), polygon, target.data()),
               "Detour refused an agent");
    }
}

void DetourMesh::step_crowd(float seconds) {
    parts_->crowd->update(seconds, nullptr);
}

std::vector<FloatPoint> DetourMesh::crowd_positions() const {
    std::vector<FloatPoint> positions;
    for (int i = 0; i < parts_->crowd->getAgentCount(); ++i) {
        const dtCrowdAgent& agent = *parts_->crowd->getAgent(i);
        positions.push_back({agent.npos[0], agent.npos[2]});
    }
    return positions;
}

} // namespace lockhit::bench
