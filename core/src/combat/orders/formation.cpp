#include "combat/orders/formation.hpp"

#include "combat/systems/ground/walls.hpp"

namespace lockhit::detail {
namespace {

/// Sorts them from the front rank to the rear, and each rank from its right.
void sort_into_ranks(std::vector<Selected*>& members, std::size_t files) {
    const auto by = [](std::int64_t Selected::*first, std::int64_t Selected::*second) {
        return [=](const Selected* a, const Selected* b) {
            return std::tie(a->*first, a->*second, a->id) < std::tie(b->*first, b->*second, b->id);
        };
    };
    std::sort(members.begin(), members.end(), by(&Selected::behind, &Selected::aside));
    for (std::size_t first = 0; first < members.size(); first += files) {
        const std::span rank = std::span{members}.subspan(first, std::min(files, members.size() - first));
        // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): it compares what they point to.
        std::sort(rank.begin(), rank.end(), by(&Selected::aside, &Selected::behind));
    }
}

} // namespace

void form_up(Fight& fight, Seat seat, Vec2 point) {
    const Units& units = fight.state.units;
    std::vector<Selected*>& members = fight.scratch.formation;
    members.clear();
    Point to_goal;
    Fixed largest{};
    for (Selected& each : fight.scratch.selection) {
        each.goal = point;
        if (units.is_alive(each.id) && units.seat[each.id.index] == seat &&
            !fight.traits[each.id.index].is_solid) {
            members.push_back(&each);
            to_goal = to_goal + (Point{point} - units.position[each.id.index]);
            largest = std::max(largest, fight.traits[each.id.index].radius);
        }
    }
    const auto size = static_cast<std::int64_t>(members.size());
    if (size < 2 || clamp_to_world(point) != point) {
        return;
    }
    const Point ahead = Direction::between({}, Point{to_goal.x / size, to_goal.y / size}.saturated(),
                                           units.heading[members[0]->id.index]);
    for (Selected* const member : members) {
        const Point offset = Point{units.position[member->id.index]} - point;
        member->behind = -dot(ahead, offset);
        member->aside = cross(ahead, offset);
    }
    const std::int64_t files = sqrt(Amount::from_int(size)).ceil();
    const std::int64_t ranks = (size + files - 1) / files;
    sort_into_ranks(members, static_cast<std::size_t>(files));
    // Half of the distance between neighbours, which leaves half a body between them.
    const std::int64_t half = std::int64_t{largest.raw()} * 3 / 2;
    const bool is_open_ground = fight.ground && barriers_of(fight, Layer::walking).walls.is_free({point, {}});
    for (std::int64_t place = 0; place < size; ++place) {
        const std::int64_t rank = place / files;
        const std::int64_t abreast = std::min(files, size - rank * files);
        const Point offset = along(ahead, (ranks - 1 - 2 * rank) * half) +
                             along(left_of(ahead), (2 * (place % files) - abreast + 1) * half);
        Selected& member = *members[static_cast<std::size_t>(place)];
        member.goal = clamp_to_world((offset + point).saturated());
        if (is_open_ground) {
            // No place lies beyond a wall from the point.
            member.goal = barriers_of(fight, Layer::walking)
                              .stop({point, member.goal, walking_radius_of(fight, member.id.index)});
        }
    }
}

} // namespace lockhit::detail
