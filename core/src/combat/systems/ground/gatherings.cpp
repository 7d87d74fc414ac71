#include "combat/systems/ground/gatherings.hpp"

namespace lockhit::detail {
namespace {

/// Joins it to the last of the first `kept`, if that has the same goal.
void keep(std::vector<Gathering>& all, std::size_t& kept, Gathering more) {
    if (kept != 0 && all[kept - 1].goal == more.goal) {
        Gathering& last = all[kept - 1];
        last = {last.goal, last.area + more.area, std::min(last.hollow, more.hollow)};
    } else {
        all[kept++] = more;
    }
}

Amount square_of(Point offset) {
    return Amount::from_raw(static_cast<std::int64_t>(squared(offset) >> 16));
}

} // namespace

void list_gatherings(Ground& ground) {
    std::vector<Gathering>& all = ground.gatherings;
    all.resize(ground.members.size());
    // Neighbouring rows mostly share a goal, which leaves little to sort.
    std::size_t runs = 0;
    for (std::uint32_t number = 0; number < ground.members.size(); ++number) {
        if (const CrowdMember& member = ground.members[number]; member.has_arrived) {
            const CrowdGrid::Disc& disc = ground.crowd_grid[number];
            keep(
                all, runs,
                {member.goal, square_of({member.radius, 0}), square_of(Point{disc.x, disc.y} - member.goal)});
        }
    }
    all.resize(runs);
    std::sort(all.begin(), all.end(),
              [](const Gathering& a, const Gathering& b) { return comes_before(a.goal, b.goal); });
    std::size_t kept = 0;
    for (const Gathering each : all) {
        keep(all, kept, each);
    }
    all.resize(kept);
}

std::int64_t gathering_radius(const Ground& ground, Vec2 goal) {
    const std::vector<Gathering>& all = ground.gatherings;
    const auto found = std::partition_point(
        all.begin(), all.end(), [goal](const Gathering& each) { return comes_before(each.goal, goal); });
    // With their elbow room, they cover about 8 / 13 of the ground.
    return found != all.end() && found->goal == goal ? sqrt(found->area * 13 / 8 + found->hollow).raw() : 0;
}

} // namespace lockhit::detail
