#pragma once

#include "combat/state/fight.hpp"
#include "geometry/moving_shape.hpp"

// Finding living units by where they are.
namespace lockhit::detail {

/// Each team under this has a group of its own in the index, and all others share the next.
inline constexpr unsigned teams_with_a_group = 4;
[[nodiscard]] inline std::uint32_t group_of(Team team) {
    return 1U << std::min<unsigned>(number_of(team), teams_with_a_group);
}

/// The living units, under their rows and in the groups of their teams.
[[nodiscard]] const SpatialIndex& living_units(const Fight& fight);
/// At least those of the groups.
[[nodiscard]] const SpatialIndex& living_units(const Fight& fight, std::uint32_t groups);
/// The groups that hold a living unit.
[[nodiscard]] inline std::uint32_t teams_present(const Fight& fight) {
    if (!fight.index_is_current) {
        static_cast<void>(living_units(fight));
    }
    return fight.index_groups;
}
/// Lists the rows of all living units, for a search too wide for the index.
void list_living_units(const Fight& fight, std::vector<std::uint64_t>& rows);

/// Lists the living units of the groups that the shape hits, by row. Each counts as `margin` larger than it
/// is. Units of other groups may be listed too.
void find_in_area(const Fight& fight, const Shape& shape, const Pose& pose, Test test, Fixed margin,
                  std::vector<std::uint64_t>& rows, std::uint32_t groups = all_groups);
/// Lists, by row, at least every living unit of the groups whose body is within the range.
void find_within(Fight& fight, Vec2 from, Amount range, std::vector<std::uint64_t>& rows,
                 std::uint32_t groups = all_groups);

/// For a radius of up to `max_shape_reach`. It lasts until the next call.
[[nodiscard]] const Shape& circle_of(Fight& fight, Amount radius);

/// The nearest unit in a long range is searched for outwards, in circles that each are three times as wide.
inline constexpr Amount first_search_radius = Amount::from_int(6);
[[nodiscard]] inline bool is_worth_searching_first(Amount radius, Amount range) {
    return radius * 3 < range && radius <= max_shape_reach;
}

/// Lists, by row, at least every living unit that the area can touch.
void find_near(const Fight& fight, const MovingShape& area, Search& search);

} // namespace lockhit::detail
