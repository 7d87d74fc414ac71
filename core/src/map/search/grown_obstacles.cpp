#include "map/search/grown_obstacles.hpp"

namespace lockhit::detail {
namespace {

bool starts_side(std::span<const GrownPoint> grown, std::size_t i) {
    return grown[i].at != grown[i + 1 < grown.size() ? i + 1 : 0].at;
}

} // namespace

void GrownObstacles::begin(const PreparedMap& map, const WallSet& obstacles) {
    map_ = &map;
    obstacles_ = &obstacles;
    distance_ = Clearances{map.radius}.path;
    spots_.clear();
    is_grown_.assign(obstacles.wall_count(), false);
    pieces_.resize(obstacles.edge_count());
}

bool GrownObstacles::is_copy(std::uint32_t obstacle) const {
    const std::span<const WallEdge> wall = obstacles_->edges_of(obstacle);
    const auto is_same = [](const WallEdge& a, const WallEdge& b) {
        return a.line.from == b.line.from && a.line.to == b.line.to && a.thickness == b.thickness;
    };
    bool is_found = false;
    obstacles_->visit_along(wall[0].line.from, wall[0].line.from, 0, [&](const WallEdge& edge) {
        const std::span<const WallEdge> other = obstacles_->edges_of(edge.wall);
        is_found =
            edge.wall < obstacle && std::equal(wall.begin(), wall.end(), other.begin(), other.end(), is_same);
        return !is_found;
    });
    return is_found;
}

void GrownObstacles::add_outline(std::span<const GrownPoint> grown) {
    const std::uint32_t first = size();
    for (std::size_t i = 0; i < grown.size(); ++i) {
        if (starts_side(grown, i)) {
            spots_.push_back({{grown[i].at}});
        }
    }
    const std::uint32_t end = size();
    for (std::uint32_t i = first; i < end; ++i) {
        auto& [node, kind] = spots_[i];
        node.before = spots_[i == first ? end - 1 : i - 1].node.at - node.at;
        node.after = spots_[i + 1 == end ? first : i + 1].node.at - node.at;
        kind = cross(Point{node.after}, node.before) <= 0 && clamp_to_world(node.at) == node.at
                   ? Kind::corner
                   : Kind::hollow;
    }
}

/// A side in the very middle of an arc is in both of its pieces.
void GrownObstacles::cut_into_pieces(std::span<const GrownPoint> grown, std::uint32_t first,
                                     std::span<Piece> pieces) const {
    const std::uint32_t count = size() - first;
    std::fill(pieces.begin(), pieces.end(), Piece{first, count, size(), count});
    std::size_t passed = 0;
    std::uint32_t number = first;
    const auto number_of = [&](std::size_t i) {
        for (; passed < i; ++passed) {
            number += starts_side(grown, passed) ? 1U : 0U;
        }
        return number;
    };
    std::uint32_t end_of_last = 0;
    for (std::size_t arc = 0, piece = 0; arc < grown.size() && pieces.size() > 1; ++piece) {
        std::size_t last = arc;
        while (last + 1 < grown.size() && grown[last + 1].corner == grown[arc].corner) {
            ++last;
        }
        pieces[piece].first = number_of((arc + last) / 2);
        const std::uint32_t end_of_previous = number_of((arc + last + 1) / 2);
        if (piece == 0) {
            end_of_last = end_of_previous + count;
        } else {
            pieces[piece - 1].sides = end_of_previous - pieces[piece - 1].first;
        }
        pieces.back().sides = end_of_last - pieces.back().first;
        arc = last + 1;
    }
}

void GrownObstacles::grow(std::uint32_t obstacle) {
    is_grown_[obstacle] = true;
    const std::span<Piece> pieces = std::span{pieces_}.subspan(obstacles_->first_edge_of(obstacle),
                                                               obstacles_->edges_of(obstacle).size());
    if (is_copy(obstacle)) {
        std::fill(pieces.begin(), pieces.end(), Piece{});
        return;
    }
    WorkLimit work;
    const std::span<const GrownPoint> grown =
        grower_.grow(obstacles_->edges_of(obstacle), distance_, {map_->walls(), *obstacles_}, work);
    const std::uint32_t first = size();
    add_outline(grown);
    cut_into_pieces(grown, first, pieces);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        add_stops(obstacles_->edges_of(obstacle)[i], pieces[i]);
    }
}

/// The map's walls were grown without regard to it, so they may close a gap that is open. A way through
/// leaves the mesh where a side of the grown obstacle does, and follows that side.
void GrownObstacles::add_stops(const WallEdge& edge, Piece& piece) {
    bool is_by_wall = false;
    map_->mesh.visit_outline(edge.line, edge.thickness + margin_for(edge.thickness),
                             [&](Segment /*line*/, std::uint32_t /*region*/) { is_by_wall = true; });
    const auto add_stop = [this](Vec2 at) {
        if (clamp_to_world(at) == at) {
            spots_.push_back({{at}});
        }
    };
    piece.first_stop = size();
    for (std::uint32_t i = 0; i < piece.sides && is_by_wall; ++i) {
        map_->mesh.visit_crossings({spots_[piece.point(i)].node.at, spots_[piece.point(i + 1)].node.at},
                                   add_stop);
    }
    piece.end_of_stops = size();
}

std::uint32_t GrownObstacles::add_end(Vec2 end) {
    // One that only rounding has put inside needs no step.
    constexpr std::int64_t least_depth = 3;
    steps_out_.clear();
    obstacles_->tree().visit_near(end, margin_for(INT32_MAX), [&](std::uint32_t edge) {
        const std::int64_t radius = distance_ + obstacles_->edge(edge).thickness;
        const std::int64_t bulge = most_bulge(distance_, radius) + 16;
        const Piece piece = obstacles_->edge(edge).is_within(end, radius + bulge) ? piece_of(edge) : Piece{};
        for (std::uint32_t i = 0; i < piece.sides; ++i) {
            const Segment line{spots_[piece.point(i)].node.at, spots_[piece.point(i + 1)].node.at};
            if (side_of(line.from, line.to, end) < 0) {
                const WallEdge side = wall_edge(line);
                const Point local = side.to_local(end);
                if (side.is_beside(local) && -local.y >= least_depth && -local.y <= bulge) {
                    steps_out_.push_back(clamp_to_world((side.offset_from(end) + end).saturated()));
                }
            }
        }
        return true;
    });
    const std::uint32_t number = size();
    spots_.push_back({{end}});
    for (const Vec2 step : steps_out_) {
        spots_.push_back({{step}});
    }
    return number;
}

} // namespace lockhit::detail
