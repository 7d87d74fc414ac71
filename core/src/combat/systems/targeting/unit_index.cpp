#include "combat/systems/targeting/unit_index.hpp"

#include "lockhit/geometry/hit.hpp"

#include <bit>
#include <iterator>

namespace lockhit::detail {
namespace {

/// `to - from` for two points of the world, which need not be checked for overflow.
Vec2 offset_in_world(Vec2 from, Vec2 to) {
    return {Fixed::from_raw(to.x.raw() - from.x.raw()), Fixed::from_raw(to.y.raw() - from.y.raw())};
}

bool hits_with_margin(const Shape& shape, const Pose& pose, Body body, Fixed margin) {
    if (body.radius + margin <= max_body_radius) {
        return hits(shape, pose, {body.position, body.radius + margin});
    }
    // No body is this large, so go by the gap, allowing for its error.
    return distance(shape, pose, body) <= margin + Fixed::from_raw(16);
}

/// It goes by a sample, since a wrong guess costs only time.
void find_minorities(const Fight& fight) {
    constexpr std::size_t samples = 64;
    const std::vector<IndexEntry>& entries = fight.index_entries;
    fight.minority_sets = 0;
    for (Minority& minority : fight.minorities) {
        minority.is_current = false;
    }
    if (entries.size() < 8 * samples) {
        return;
    }
    std::array<std::size_t, teams_with_a_group + 1> counts{};
    for (std::uint64_t i = 0; i < samples; ++i) {
        const IndexEntry& entry = entries[static_cast<std::size_t>(split_mix(i) % entries.size())];
        ++counts[static_cast<std::size_t>(std::countr_zero(entry.groups))];
    }
    for (std::uint32_t set = 0; set < 32; ++set) {
        std::size_t count = 0;
        for (std::size_t group = 0; group < counts.size(); ++group) {
            count += (set >> group & 1) != 0 ? counts[group] : 0;
        }
        fight.minority_sets |= count <= samples / 8 ? 1U << set : 0;
    }
}

const SpatialIndex& index_of_minority(const Fight& fight, std::uint32_t groups) {
    const auto found = std::find_if(fight.minorities.begin(), fight.minorities.end(),
                                    [groups](const Minority& each) { return each.groups == groups; });
    Minority& minority = found != fight.minorities.end() ? *found : fight.minorities.emplace_back();
    if (!minority.is_current) {
        std::vector<IndexEntry>& entries = fight.minority_entries;
        entries.clear();
        std::copy_if(fight.index_entries.begin(), fight.index_entries.end(), std::back_inserter(entries),
                     [groups](const IndexEntry& entry) { return (entry.groups & groups) != 0; });
        minority.groups = groups;
        minority.is_current = static_cast<bool>(minority.index.rebuild(entries));
    }
    return minority.index;
}

} // namespace

const SpatialIndex& living_units(const Fight& fight, std::uint32_t groups) {
    const std::uint32_t set = groups & teams_present(fight);
    return (fight.minority_sets >> set & 1) != 0 ? index_of_minority(fight, set) : fight.index;
}

const SpatialIndex& living_units(const Fight& fight) {
    if (!fight.index_is_current) {
        const Units& units = fight.state.units;
        std::vector<IndexEntry>& entries = fight.index_entries;
        entries.resize(units.size());
        std::size_t living = 0;
        std::uint32_t groups = 0;
        for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
            IndexEntry& entry = entries[living];
            entry.id = unit;
            entry.body = {fight.indexed_position(unit), fight.traits[unit].radius};
            entry.moved = offset_in_world(fight.previous[unit], entry.body.position);
            entry.groups = group_of(units.team[unit]);
            const bool is_alive = units.life[unit] == Life::alive;
            groups |= is_alive ? entry.groups : 0;
            living += is_alive ? 1 : 0;
        }
        fight.index_groups = groups;
        entries.resize(living);
        find_minorities(fight);
        // Positions are clamped to the world and radii were checked at load, so this cannot be refused.
        fight.index_is_current = static_cast<bool>(fight.index.rebuild(entries));
    }
    return fight.index;
}

void list_living_units(const Fight& fight, std::vector<std::uint64_t>& rows) {
    rows.clear();
    for (std::uint32_t unit = 0; unit < fight.state.units.size(); ++unit) {
        if (fight.state.units.life[unit] == Life::alive) {
            rows.push_back(unit);
        }
    }
}

void find_in_area(const Fight& fight, const Shape& shape, const Pose& pose, Test test, Fixed margin,
                  std::vector<std::uint64_t>& rows, std::uint32_t groups) {
    const Fixed reach = shape.reach() + margin + Fixed::from_raw(32);
    if (margin == Fixed{}) {
        living_units(fight, groups).find_hits(shape, pose, rows, groups);
    } else if (reach <= max_shape_reach) {
        living_units(fight, groups).find_hits(Circle{reach}, pose, rows, groups);
    } else {
        list_living_units(fight, rows);
    }
    if (!GameCalls::spend(fight, count_of(rows))) {
        rows.clear();
    }
    if (margin != Fixed{} || test == Test::centres) {
        std::erase_if(rows, [&](std::uint64_t row) {
            const Body body = fight.body(static_cast<std::uint32_t>(row));
            return !hits_with_margin(shape, pose, test == Test::centres ? Body{body.position} : body, margin);
        });
    }
}

void find_within(Fight& fight, Vec2 from, Amount range, std::vector<std::uint64_t>& rows,
                 std::uint32_t groups) {
    if (range > max_shape_reach) {
        list_living_units(fight, rows);
        return;
    }
    living_units(fight, groups).find_hits(circle_of(fight, range), {from}, rows, groups);
}

const Shape& circle_of(Fight& fight, Amount radius) {
    Shape& circle = fight.scratch.searched_circle;
    if (circle.reach() != radius) {
        circle = Circle{Fixed{radius}};
    }
    return circle;
}

void find_near(const Fight& fight, const MovingShape& area, Search& search) {
    const Vec2 middle = area.from + (area.to - area.from) / 2;
    const Amount radius = area.reach() + distance(area.from, middle);
    if (radius > max_body_radius) {
        list_living_units(fight, search.rows);
        return;
    }
    living_units(fight).find_contacts({middle, middle, Fixed{radius}}, search.contacts);
    search.rows.clear();
    for (const Contact& contact : search.contacts) {
        search.rows.push_back(contact.id);
    }
    std::sort(search.rows.begin(), search.rows.end());
}

} // namespace lockhit::detail
