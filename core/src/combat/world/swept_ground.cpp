#include "lockhit/combat/views.hpp"

#include "geometry/moving_shape.hpp"
#include "geometry/point.hpp"
#include "lockhit/geometry/outline.hpp"

#include <algorithm>

namespace lockhit {
namespace {

using Loops = std::vector<std::vector<Vec2>>;

void add_counter_clockwise(Vec2 a, Vec2 b, Vec2 c, Loops& loops) {
    if (const std::int64_t area = cross(detail::Point{b - a}, detail::Point{c - a}); area != 0) {
        loops.push_back(area > 0 ? std::vector{a, b, c} : std::vector{a, c, b});
    }
}

/// The ground that each edge crosses on its way from one outline to the next.
void add_crossed(const Loops& before, const Loops& after, Loops& loops) {
    for (std::size_t loop = 0; loop < std::min(before.size(), after.size()); ++loop) {
        const std::vector<Vec2>& from = before[loop];
        const std::vector<Vec2>& to = after[loop];
        // An arc that widens gains corners.
        const std::size_t corners = from.empty() || to.empty() ? 0 : std::max(from.size(), to.size());
        const auto corner = [corners](const std::vector<Vec2>& of, std::size_t nth) {
            return of[nth % corners * of.size() / corners];
        };
        for (std::size_t nth = 0; nth < corners; ++nth) {
            add_counter_clockwise(corner(from, nth), corner(from, nth + 1), corner(to, nth + 1), loops);
            add_counter_clockwise(corner(from, nth), corner(to, nth + 1), corner(to, nth), loops);
        }
    }
}

} // namespace

Loops outline(const AreaTest& test, int segments_per_turn) {
    if (!test.sweep) {
        return outline(test.shape, test.pose, segments_per_turn);
    }
    const AreaSweep& sweep = *test.sweep;
    const bool grows = sweep.first_shape != test.shape;
    const auto* const disc = test.shape.size() == 1 && test.shape[0].at == Vec2{}
                                 ? std::get_if<Circle>(&test.shape[0].figure)
                                 : nullptr;
    if (disc != nullptr && !grows && sweep.arm == Fixed{}) {
        if (const Shape path{Capsule{Fixed{distance(sweep.from, sweep.to)}, disc->radius}}; path.check()) {
            return outline(path, Pose::aimed(sweep.from, sweep.to), segments_per_turn);
        }
    }
    const detail::MovingShape moving{.shape = &sweep.first_shape,
                                     .grown_shape = grows ? &test.shape : nullptr,
                                     .growth_to = Wide::from_int(1),
                                     .from = sweep.from,
                                     .to = sweep.to,
                                     .arm = sweep.arm,
                                     .heading = sweep.heading,
                                     .turn = sweep.turn};
    const std::int64_t turned = std::min(std::max(sweep.turn, -sweep.turn), Arc::full_turn()).raw();
    const std::int64_t steps = 1 + turned * std::clamp(segments_per_turn, 4, 256) / Arc::full_turn().raw();
    detail::Blender blender;
    Loops loops;
    Loops before;
    for (std::int64_t step = 0; step <= steps; ++step) {
        const Wide time = Wide::from_fraction(step, steps);
        Loops now = outline(moving.shape_at(time, blender), moving.pose_at(time), segments_per_turn);
        add_crossed(before, now, loops);
        if (step == 0 || (step == steps && now != before)) {
            loops.insert(loops.end(), now.begin(), now.end());
        }
        before = std::move(now);
    }
    return loops;
}

} // namespace lockhit
