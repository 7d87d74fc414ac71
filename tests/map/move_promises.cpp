#include "lockhit/math/drawing.hpp"
#include "promises.hpp"

#include <algorithm>

namespace lockhit::test {
namespace {

/// Whether some wall is at the body's edge, on the side that the normal says.
bool is_borne_out(const WallContact& contact, Real radius, const TrueWalls& walls) {
    const Spot at = spot_of(contact.position);
    const Spot normal =
        Spot{static_cast<Real>(contact.normal.raw_x()), static_cast<Real>(contact.normal.raw_y())} * 0x1p-30L;
    return std::abs(size_of(normal) - 1) < 1e-6L &&
           std::any_of(walls.strokes().begin(), walls.strokes().end(), [&](const Stroke& stroke) {
               const Spot off = at - stroke.nearest_to(at);
               return size_of(off - normal * (radius + stroke.thickness)) <=
                      band + (radius + stroke.thickness) / 500;
           });
}

/// Whether the way leads clearly away from each wall that it is not clear of.
bool nears_none(const TrueWalls& walls, Spot from, Spot to, Real radius) {
    const Spot soon = from + (to - from) / (size_of(to - from) + 1) * 0.1L;
    return std::all_of(walls.strokes().begin(), walls.strokes().end(), [&](const Stroke& stroke) {
        return stroke.gap_to(from, to) >= radius + band || stroke.gap_to(soon) > stroke.gap_to(from) + 0.01L;
    });
}

} // namespace

void try_sweeps(Scene& scene, Findings& findings) {
    const TrueWalls walls{scene.solids};
    const Real radius = scene.radius_steps();
    const Map map = scene.map();
    for (int trial = 0; trial < 60; ++trial) {
        const Vec2 from = scene.awkward_point();
        // Half of them go on far past a point that is against a wall, or stop a few steps from the start.
        const Spot way = spot_of(scene.awkward_point()) - spot_of(from);
        const std::array<Real, 4> stretches{1, 1, scene.between(1, 50),
                                            scene.between(0, 40) / (size_of(way) + 1)};
        const Vec2 to = point_of(spot_of(from) + way * stretches[static_cast<std::size_t>(trial) % 4]);
        if (walls.clearance(spot_of(from)) < std::max<Real>(radius - 1, 3)) {
            continue;
        }
        const auto expect = [&](bool holds, const char* promise) {
            findings.expect(holds, promise, from, to);
        };
        const std::optional<WallContact> contact = map.sweep({from, to, scene.radius});
        const Vec2 stop = contact ? contact->position : to;
        expect(walls.clearance(spot_of(from), spot_of(stop)) >= std::max(radius - band, 0.01L) &&
                   map.is_free({stop, scene.radius}),
               "a sweep passes through no wall");
        if (radius == 0) {
            expect(map.line_of_sight(from, to) == !contact &&
                       map.ray(from, to).has_value() == contact.has_value(),
                   "sight and rays agree with a sweep");
        }
        if (contact) {
            const Real time = to_double(contact->time);
            expect(time >= 0 && time <= 1 &&
                       size_of(spot_of(from) + (spot_of(to) - spot_of(from)) * time - spot_of(stop)) <= 2,
                   "a contact is where its time says");
            expect(is_borne_out(*contact, radius, walls), "a contact is against a wall");
            const Vec2 back = clamp_to_world(stop + contact->normal * Fixed::from_raw(200));
            if (nears_none(walls, spot_of(stop), spot_of(back), radius)) {
                expect(!map.sweep({stop, back, scene.radius}), "a body can back away from a contact");
            }
        }
    }
}

void try_slides(Scene& scene, Findings& findings) {
    const TrueWalls walls{scene.solids};
    const Real radius = scene.radius_steps();
    const Map map = scene.map();
    Vec2 at = scene.any_point();
    for (int trial = 0; trial < 20 && walls.clearance(spot_of(at)) < radius + 3; ++trial) {
        at = scene.any_point();
    }
    if (walls.clearance(spot_of(at)) < radius + 3) {
        return;
    }
    std::vector<Spot> trail{spot_of(at)};
    for (int leg = 0; leg < 20; ++leg) {
        const Spot aim = spot_of(scene.awkward_point());
        const Real stride =
            leg % 4 == 3 ? scene.between(1, 30) : scene.reach * std::exp(scene.between(-5, 1));
        for (int step = 0; step < 50; ++step) {
            const Spot from = spot_of(at);
            const Vec2 to = point_of(from + std::polar(stride, std::arg(aim - from)));
            const Vec2 end = map.slide({at, to, scene.radius});
            const auto expect = [&](bool holds, const char* promise) {
                findings.expect(holds, promise, at, to);
            };
            const Real room = walls.clearance(spot_of(end));
            expect(room >= std::max(radius - band, 0.01L) && map.is_free({end, scene.radius}),
                   "a slide ends in no wall");
            expect(size_of(spot_of(end) - from) <= size_of(spot_of(to) - from) + band,
                   "a slide gains no speed");
            if (step == 0 && walls.clearance(spot_of(to)) >= radius + band &&
                nears_none(walls, from, spot_of(to), radius)) {
                expect(size_of(spot_of(end) - spot_of(to)) <= band + stride / 20,
                       "a body can walk away from a wall");
            }
            findings.counts["a slide meets a wall"] += end != to ? 1 : 0;
            at = end;
        }
        trail.push_back(spot_of(at));
    }
    const std::vector<Real> lengths = TrueWays{walls, std::max(radius - band, 0.01L), trail}.lengths_from(0);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        findings.expect(lengths[i] != endless || lengths[i - 1] == endless, "slides pass through no wall",
                        point_of(trail[i - 1]), point_of(trail[i]));
    }
}

} // namespace lockhit::test
