#include "promises.hpp"

#include <algorithm>

namespace lockhit::test {
namespace {

constexpr std::size_t end_count = 8;

/// The radius for which a place surely counts in a search for the nearest, where arcs are taken for polygons.
Real ample_radius(const Scene& scene, const TrueWalls& walls) {
    Real thickest = 0;
    for (const Stroke& stroke : walls.strokes()) {
        thickest = std::max(thickest, stroke.thickness);
    }
    return scene.radius_steps() * 1.04L + std::min<Real>(thickest / 30, 65'536) + band;
}

/// A spot with room to spare that a body which fits at `spot` can step to, or else `spot`.
Spot roomy_spot_by(Spot spot, Real radius, const TrueWalls& walls) {
    const Real own = walls.clearance(spot);
    // On a wall's very edge, a point may count as on either side of it.
    for (int turn = 0; turn < 16 && own >= std::max<Real>(radius - 1, 3) && own < radius + band; ++turn) {
        const Spot near = spot_of(point_of(spot + std::polar<Real>(2.5L * band, 0.4L * turn)));
        if (walls.clearance(near) >= radius + band && walls.clearance(spot, near) >= own - 0.01L) {
            return near;
        }
    }
    return spot;
}

/// Those of the free spots beside each wall, as seen from `goal`, that are nearest to it.
std::vector<Spot> spots_facing(Spot goal, Real radius, const TrueWalls& walls) {
    std::vector<Spot> spots;
    for (const Stroke& stroke : walls.strokes()) {
        const Spot foot = stroke.nearest_to(goal);
        for (const Real side : {1.0L, -1.0L}) {
            const Spot spot = spot_of(
                point_of(foot + std::polar(radius + stroke.thickness + 1, std::arg(goal - foot)) * side));
            if (walls.clearance(spot) >= radius) {
                spots.push_back(spot);
            }
        }
    }
    std::sort(spots.begin(), spots.end(),
              [goal](Spot a, Spot b) { return size_of(a - goal) < size_of(b - goal); });
    spots.resize(std::min<std::size_t>(spots.size(), 3));
    return spots;
}

std::vector<Vec2> ends_in(Scene& scene) {
    std::vector<Vec2> ends;
    while (ends.size() < end_count) {
        ends.push_back(scene.awkward_point());
    }
    // The first two make a very short path, often round a corner.
    const Real apart = (scene.radius_steps() + 40) * scene.between(0, 2);
    ends[1] = point_of(spot_of(ends[0]) + std::polar(apart, scene.between(0, 7)));
    return ends;
}

/// Whether slides bring a body within the band of each point in turn.
bool is_followed(const Map& map, Fixed radius, const std::vector<Vec2>& points) {
    Vec2 at = points[0];
    return std::all_of(points.begin(), points.end(), [&](Vec2 next) {
        for (int slide = 0; slide < 3; ++slide) {
            at = map.slide({at, next, radius});
        }
        return size_of(spot_of(at) - spot_of(next)) <= band;
    });
}

} // namespace

void try_paths(Scene& scene, Findings& findings) {
    const TrueWalls walls{scene.solids};
    const Real radius = scene.radius_steps();
    const Real ample = ample_radius(scene, walls);
    const std::vector<Vec2> ends = ends_in(scene);
    std::vector<Spot> exact(end_count);
    std::vector<Spot> roomy(end_count);
    for (std::size_t i = 0; i < end_count; ++i) {
        exact[i] = spot_of(ends[i]);
        roomy[i] = roomy_spot_by(exact[i], radius, walls);
    }
    std::vector<Spot> rivals = exact;
    for (std::size_t goal = 0; goal < 3; ++goal) {
        const std::vector<Spot> more = spots_facing(exact[goal], ample, walls);
        rivals.insert(rivals.end(), more.begin(), more.end());
    }
    const Real slim = std::max(radius - band, 0.1L);
    const TrueWays slim_ways{walls, slim, exact};
    const TrueWays stout_ways{walls, radius + band, roomy};
    const TrueWays ample_ways{walls, ample, rivals};

    const Map map = scene.map();
    Pathfinder finder = scene.pathfinder();
    Path path;
    for (std::size_t start = 0; start < end_count; ++start) {
        const std::vector<Real> least = slim_ways.lengths_from(start);
        const std::vector<Real> most = stout_ways.lengths_from(start);
        const std::vector<Real> to_rivals = ample_ways.lengths_from(start);
        const bool starts_free = walls.clearance(exact[start]) >= std::max<Real>(radius - 1, 3);
        for (std::size_t goal = 0; goal < end_count; ++goal) {
            const auto expect = [&](bool holds, const char* promise) {
                findings.expect(holds, promise, ends[start], ends[goal]);
            };
            finder.find_path(ends[start], ends[goal], path);
            const std::vector<Vec2>& points = path.points;
            expect(points.size() >= 2 && points[0] == ends[start] &&
                       (!path.reached || points.back() == ends[goal]),
                   "a path runs from the start to the goal");
            Real length = 0;
            for (std::size_t i = 1; i < points.size(); ++i) {
                length += size_of(spot_of(points[i]) - spot_of(points[i - 1]));
                if (starts_free || i > 1) {
                    expect(walls.clearance(spot_of(points[i - 1]), spot_of(points[i])) >= radius - band,
                           "a path keeps off the walls");
                }
            }
            expect(std::abs(length - static_cast<Real>(path.length.raw())) <=
                       static_cast<Real>(points.size()),
                   "a path's length is that of its legs");
            if (start == goal || !starts_free) {
                continue;
            }
            if (scene.obstacles.empty() && goal < 2 && radius > 0 &&
                walls.clearance(spot_of(points.back())) >= std::max<Real>(radius - 5, 3)) {
                expect(is_followed(map, scene.radius, points), "a body that follows a path gets to its end");
            }
            if (most[goal] != endless) {
                const Real shortest =
                    most[goal] + size_of(roomy[start] - exact[start]) + size_of(roomy[goal] - exact[goal]);
                expect(path.reached, "a way with room to spare is found");
                expect(length <= 1.05L * shortest + band, "a path is short");
                if (least[goal] > 0 && shortest < 1.001L * least[goal]) {
                    findings.length_ratios.push_back(length / least[goal]);
                }
            }
            if (const Real room = walls.clearance(exact[goal]);
                room >= std::max<Real>(slim, 3) || room < radius - band) {
                expect(!path.reached || length >= least[goal] - band * static_cast<Real>(points.size()),
                       "no way is taken that is too narrow");
            }
            for (std::size_t rival = 0; rival < rivals.size() && !path.reached; ++rival) {
                if (to_rivals[rival] != endless) {
                    expect(size_of(spot_of(points.back()) - exact[goal]) <=
                               size_of(rivals[rival] - exact[goal]) + band,
                           "a path that falls short ends as near as it can");
                }
            }
        }
    }
}

void try_free_places(Scene& scene, Findings& findings) {
    const TrueWalls walls{scene.solids};
    const Real radius = scene.radius_steps();
    const Real ample = ample_radius(scene, walls);
    const Map map = scene.map();
    Pathfinder finder = scene.pathfinder();
    for (int trial = 0; trial < 12; ++trial) {
        const Vec2 point = scene.awkward_point();
        const Real room = walls.clearance(spot_of(point)) - radius;
        const std::optional<Vec2> nearest = finder.nearest_free(point);
        const auto expect = [&](bool holds, const char* promise) {
            findings.expect(holds, promise, point, nearest.value_or(point));
        };
        if (scene.obstacles.empty() && (room >= 1 || room < -band)) {
            expect(map.is_free({point, scene.radius}) == (room > 0), "a body is free unless it is in a wall");
        }
        if (room >= 1) {
            expect(nearest == point, "a free place is its own nearest");
            continue;
        }
        const Real found = nearest ? size_of(spot_of(*nearest) - spot_of(point)) : endless;
        if (nearest) {
            expect(walls.clearance(spot_of(*nearest)) >= radius - band &&
                       map.is_free({*nearest, scene.radius}) && finder.nearest_free(*nearest) == nearest,
                   "the nearest free place is free");
        }
        std::vector<Spot> rivals = spots_facing(spot_of(point), ample, walls);
        for (int turn = 0; turn < 100; ++turn) {
            const Real distance = std::min(found, 2 * scene.reach) * scene.between(0.5L, 1);
            rivals.push_back(spot_of(point_of(spot_of(point) + std::polar<Real>(distance, turn))));
        }
        expect(std::none_of(rivals.begin(), rivals.end(),
                            [&](Spot rival) {
                                return size_of(rival - spot_of(point)) < found - band &&
                                       walls.clearance(rival) >= ample;
                            }),
               "no free place is nearer than the nearest");
    }
}

} // namespace lockhit::test
