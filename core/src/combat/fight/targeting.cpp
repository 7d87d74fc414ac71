#include "combat/fight/targeting.hpp"

#include "combat/fight/hit_memory.hpp"
#include "combat/fight/selection.hpp"
#include "combat/fight/units.hpp"
#include "combat/fight/watch.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

Side side_of(Team team, const Scope& scope) {
    const Relation relation = GameCalls::relation(scope.fight, scope.cast.team, team);
    return relation == Relation::ally ? Side::ally
                                      : (relation == Relation::enemy ? Side::enemy : Side::neutral);
}

Side side_of(std::uint32_t unit, const Scope& scope) {
    const Units& units = scope.fight.state.units;
    return units.id(unit) == scope.cast.caster ? Side::self : side_of(units.team[unit], scope);
}

bool hits_with_margin(const Shape& shape, const Pose& pose, Body body, Fixed margin) {
    if (body.radius + margin <= max_body_radius) {
        return hits(shape, pose, {body.position, body.radius + margin});
    }
    // No body is this large, so go by the gap, allowing for its error.
    return distance(shape, pose, body) <= margin + Fixed::from_raw(16);
}

} // namespace

bool passes(const Filter& filter, std::uint32_t unit, const Scope& scope, Flags<Side> sides) {
    if (!(filter.affects.bits != 0 ? filter.affects : sides).has(side_of(unit, scope))) {
        return false;
    }
    const TagSet& tags = scope.fight.traits[unit].tags;
    const UnitId id = scope.fight.state.units.id(unit);
    return (filter.require.names.empty() || (filter.require.set & ~tags).none()) &&
           (filter.forbid.names.empty() || (filter.forbid.set & tags).none()) &&
           (!filter.skip_target || id != scope.occasion.target) &&
           (!filter.line_of_sight || GameCalls::can_see(scope.fight, scope.from, id));
}

std::uint32_t groups_for(const Filter& filter, const Scope& scope) {
    const Flags<Side> sides = filter.affects.bits != 0 ? filter.affects : Side::enemy;
    if (sides.has(Side::self)) {
        return all_groups;
    }
    std::uint32_t groups = all_groups;
    for (std::uint8_t number = 0; number < teams_with_a_group; ++number) {
        // The game is asked only about teams that it has.
        if (const Team team{number}; (teams_present(scope.fight) & group_of(team)) != 0) {
            groups ^= sides.has(side_of(team, scope)) ? 0 : group_of(team);
        }
    }
    return groups;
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
    if (!GameCalls::spend(fight, row_count(rows))) {
        rows.clear();
    }
    if (margin != Fixed{} || test == Test::centres) {
        std::erase_if(rows, [&](std::uint64_t row) {
            const Body body = fight.body(static_cast<std::uint32_t>(row));
            return !hits_with_margin(shape, pose, test == Test::centres ? Body{body.position} : body, margin);
        });
    }
}

const Shape& area_of(const Action& action, const Scope& scope, Blender& blender) {
    const Shape& start = at_level(action.area.by_level, scope.cast.level);
    if (!action.end_area.given()) {
        return start;
    }
    const Wide progress =
        std::min(Wide::from_fraction(scope.occasion.repeat, action.repeat - 1), Wide::from_int(1));
    return blender.blend(start, at_level(action.end_area.by_level, scope.cast.level), progress);
}

void pick_targets(const Action& action, const Placement& place, const Scope& scope, Search& search) {
    const Fight& fight = scope.fight;
    const Pose pose = place.pose();
    const Fixed margin =
        action.add_caster_radius ? fight.rules.units[number_of(scope.cast.caster_type)].radius : Fixed{};
    const HitRecord record{action, scope.occasion};
    std::vector<Pick>& picks = search.picks;
    picks.clear();
    const auto pick_in = [&](const Shape& shape, std::uint32_t band) {
        find_in_area(fight, shape, pose, action.test, margin, search.rows, groups_for(action.filter, scope));
        if (is_watched(fight) && scope.rng != nullptr) {
            const MovingShape still{
                .shape = &shape, .from = place.point, .to = place.point, .heading = place.heading};
            note_area(scope, {still, action.filter, action.test, margin}, search.rows);
        }
        for (const std::uint64_t row : search.rows) {
            const auto unit = static_cast<std::uint32_t>(row);
            if (passes(action.filter, unit, scope) && record.admits(fight, fight.state.units.id(unit))) {
                picks.push_back({rank_of(action.select, fight, unit, shape, pose), unit, band});
            }
        }
    };

    if (action.bands.empty()) {
        pick_in(area_of(action, scope, search.blender), 0);
    } else {
        for (std::uint32_t band = 0; band < action.bands.size(); ++band) {
            pick_in(at_level(action.bands[band].area.by_level, scope.cast.level), band);
        }
        std::sort(picks.begin(), picks.end(), [](const Pick& a, const Pick& b) {
            return a.unit != b.unit ? a.unit < b.unit : a.band < b.band;
        });
        const auto same_unit = [](const Pick& a, const Pick& b) { return a.unit == b.unit; };
        picks.erase(std::unique(picks.begin(), picks.end(), same_unit), picks.end());
    }
    select_picks(action, record.hits_left(fight), scope, search);
}

std::optional<UnitId> pick_subject(const Action& action, const Placement& place, const Scope& scope) {
    const Fight& fight = scope.fight;
    const bool falls_to_caster =
        scope.occasion.target == no_unit && place.is_implied && place.anchor != Anchor::point;
    const UnitId subject =
        action.anchor == Anchor::caster || falls_to_caster ? scope.cast.caster : scope.occasion.target;
    const HitRecord record{action, scope.occasion};
    const bool allowed =
        (!fight.state.units.exists(subject) || passes(action.filter, subject.index, scope, any_side)) &&
        record.admits(fight, subject) && record.hits_left(fight) != 0;
    return allowed ? std::optional{subject} : std::nullopt;
}

} // namespace lockhit::detail
