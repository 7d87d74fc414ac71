#include "promises.hpp"

#include <algorithm>
#include <functional>

namespace lockhit::test {
namespace {

using Mirror = std::function<Vec2(Vec2)>;

Scene mirrored(Scene scene, const Mirror& mirror) {
    const auto turn_over = [&mirror](std::vector<Vec2>& points) {
        std::transform(points.begin(), points.end(), points.begin(), mirror);
    };
    for (std::vector<Wall>* const walls : {&scene.def.walls, &scene.obstacles}) {
        std::reverse(walls->begin(), walls->end());
        for (Wall& wall : *walls) {
            turn_over(wall.points);
        }
    }
    std::reverse(scene.def.ground.begin(), scene.def.ground.end());
    std::for_each(scene.def.ground.begin(), scene.def.ground.end(), turn_over);
    return scene;
}

void compare_with_image(Scene& scene, const Mirror& mirror, const std::string& name, Findings& findings) {
    const Scene image = mirrored(scene, mirror);
    const Map map = scene.map();
    const Map other_map = image.map();
    Pathfinder finder = scene.pathfinder();
    Pathfinder other_finder = image.pathfinder();
    const TrueWalls walls{scene.solids};
    // From the very middle of a wall, both of its sides are as near.
    const auto is_on_thin_wall = [&walls](Vec2 point) {
        return std::any_of(walls.strokes().begin(), walls.strokes().end(), [point](const Stroke& stroke) {
            return stroke.gap_to(spot_of(point)) + stroke.thickness < 1;
        });
    };
    Path path;
    Path other_path;
    for (int trial = 0; trial < 10; ++trial) {
        const Vec2 from = scene.awkward_point();
        const Vec2 to = scene.awkward_point();
        if (mirror(from) != clamp_to_world(mirror(from)) || mirror(to) != clamp_to_world(mirror(to)) ||
            size_of(spot_of(from) - spot_of(to)) > 8 * scene.reach || is_on_thin_wall(from) ||
            is_on_thin_wall(to)) {
            continue;
        }
        const auto expect = [&](bool holds, const char* what) {
            findings.expect(holds, (what + name).c_str(), from, to);
        };
        const MovingBody disc{from, to, scene.radius};
        const MovingBody other_disc{mirror(from), mirror(to), scene.radius};
        const bool is_free = map.is_free({from, scene.radius});
        expect(is_free == other_map.is_free({other_disc.from, scene.radius}), "freedom is the same ");
        const auto contact = map.sweep(disc);
        const auto other_contact = other_map.sweep(other_disc);
        expect(contact ? other_contact && other_contact->position == mirror(contact->position)
                       : !other_contact,
               "a sweep is the same ");
        expect(!is_free || mirror(map.slide(disc)) == other_map.slide(other_disc), "a slide is the same ");
        finder.find_path(from, to, path);
        other_finder.find_path(other_disc.from, other_disc.to, other_path);
        std::transform(path.points.begin(), path.points.end(), path.points.begin(), mirror);
        const auto ties = [](Vec2 point, Vec2 one, Vec2 other) {
            return one != other && length_squared(one - point) == length_squared(other - point);
        };
        const bool is_tie = path.length == other_path.length ||
                            ties(from, path.points[1], other_path.points[1]) ||
                            ties(to, path.points.back(), other_path.points.back());
        findings.counts["paths tie"] += is_tie && path.points != other_path.points ? 1 : 0;
        expect(path.reached == other_path.reached && is_tie, "a path is the same ");
    }
}

} // namespace

void try_fairness(Scene& scene, Findings& findings) {
    if (!scene.def.grid.cells.empty()) {
        // Its cells are mirrored as plain walls.
        scene.def = {scene.solids};
        std::erase_if(scene.def.walls, [](const Wall& wall) { return !check(wall); });
    }
    compare_with_image(
        scene, [](Vec2 point) { return point; }, "in any order", findings);
    compare_with_image(
        scene,
        [](Vec2 point) {
            return Vec2{-point.x, point.y};
        },
        "mirrored in x", findings);
    compare_with_image(
        scene,
        [](Vec2 point) {
            return Vec2{point.x, -point.y};
        },
        "mirrored in y", findings);
    compare_with_image(
        scene,
        [](Vec2 point) {
            return Vec2{point.y, point.x};
        },
        "mirrored in the diagonal", findings);
    // The world's edge is not mirrored with it, so the scene must be far from there.
    const Vec2 sample = scene.any_point();
    if (size_of(spot_of(sample)) + 20 * scene.reach < static_cast<Real>(world_limit.raw())) {
        compare_with_image(
            scene,
            [sample](Vec2 point) {
                return Vec2{sample.x - point.x + sample.x, point.y};
            },
            "mirrored in another axis", findings);
    }
}

} // namespace lockhit::test
