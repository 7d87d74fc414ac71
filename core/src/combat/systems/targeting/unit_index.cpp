#include "combat/systems/targeting/unit_index.hpp"

#include "lockhit/geometry/hit.hpp"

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

} // namespace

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
        // Positions are clamped to the world and radii were checked at load, so this cannot be refused.
        fight.index_is_current = static_cast<bool>(fight.index.rebuild({entries.data(), living}));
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
        living_units(fight).find_hits(shape, pose, rows, groups);
    } else if (reach <= max_shape_reach) {
        living_units(fight).find_hits(Circle{reach}, pose, rows, groups);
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
    Shape& circle = fight.scratch.searched_circle;
    if (circle.reach() != range) {
        circle = Circle{Fixed{range}};
    }
    living_units(fight).find_hits(circle, {from}, rows, groups);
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
