// The examples of docs/hit-tests.md.
#include <lockhit/geometry/hit.hpp>
#include <lockhit/geometry/outline.hpp>
#include <lockhit/geometry/shape_text.hpp>
#include <lockhit/geometry/spatial_index.hpp>
#include <lockhit/geometry/sweep.hpp>
#include <lockhit/math/literals.hpp>

#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

bool one_body() {
    const Shape cleave = Sector{.radius = 4_fx, .angle = 60_deg};
    const Vec2 caster{10_fx, 10_fx};
    const Pose pose = Pose::aimed(caster, {20_fx, 10_fx});
    const bool struck = hits(cleave, pose, Body{{14.5_fx, 10_fx}, 0.5_fx}); // true: its rim touches the arc
    return struck;
}

bool from_text() {
    const Result<Shape> hammer = parse_shape("rect length=5 width=1 + circle radius=2 at=(6 0)");
    if (!hammer) {
        std::cerr << hammer.error().message << '\n';
        return false;
    }
    const Shape same = Rect{.length = 5_fx, .width = 1_fx} + ShapePart{Circle{2_fx}, {6_fx, 0_fx}};
    return same == *hammer && outline(same, {}).size() == 2;
}

bool many_bodies() {
    const std::vector<Fixed> x{1_fx, 9_fx, -3_fx};
    const std::vector<Fixed> y{0_fx, 0_fx, 4_fx};
    const std::vector<Fixed> radius{1_fx, 1_fx, 0_fx};
    std::vector<std::uint32_t> found(x.size());
    found.resize(find_hits(Circle{5_fx}, Pose{}, {x, y, radius}, found)); // 0 and 2
    return found == std::vector<std::uint32_t>{0, 2};
}

bool sweep() {
    const MovingBody bullet{.from = {0_fx, 0_fx}, .to = {100_fx, 0_fx}};
    const MovingBody runner{.from = {51_fx, -1_fx}, .to = {51_fx, 1_fx}, .radius = 1_fx};
    Vec2 impact;
    if (const std::optional<Wide> time = first_contact(bullet, runner)) {
        impact = position_at(bullet, *time); // (50, 0), halfway through the tick
    }
    return impact == Vec2{50_fx, 0_fx};
}

bool spatial_index() {
    constexpr std::uint32_t allies = 1;
    constexpr std::uint32_t enemies = 2;
    const std::vector<IndexEntry> entries{{.id = 70, .body = {{3_fx, 0_fx}, 1_fx}, .groups = enemies},
                                          {.id = 12, .body = {{0_fx, 5_fx}, 1_fx}, .groups = enemies},
                                          {.id = 31, .body = {{1_fx, 1_fx}, 1_fx}, .groups = allies}};
    SpatialIndex index;
    if (const Result<void> rebuilt = index.rebuild(entries); !rebuilt) {
        std::cerr << rebuilt.error().message << '\n';
        return false;
    }
    std::vector<std::uint64_t> victims;
    index.find_hits(Circle{6_fx}, Pose{}, victims, enemies); // 12 and 70
    std::vector<Neighbour> nearest;
    index.find_nearest(Vec2{}, 20_amt, 1, nearest, enemies); // 70, at a distance of 2
    return victims == std::vector<std::uint64_t>{12, 70} && nearest == std::vector<Neighbour>{{70, 2_amt}};
}

} // namespace

int main() {
    return one_body() && from_text() && many_bodies() && sweep() && spatial_index() ? 0 : 1;
}
