#include "combat/systems/targeting/vision.hpp"

#include "combat/systems/ground/walls.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

Viewers& current_viewers(const Fight& fight) {
    Viewers& viewers = *fight.viewers;
    if (!viewers.are_current) {
        const Units& units = fight.state.units;
        viewers.entries.clear();
        for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
            if (const Fixed reach = std::max(fight.traits[unit].sight, fight.traits[unit].detection);
                units.life[unit] == Life::alive && reach != Fixed{}) {
                viewers.entries.push_back({unit, {fight.indexed_position(unit), reach}});
            }
        }
        viewers.carriers.clear();
        const std::uint32_t carriers = fight.has(Feature::carrier_sight) ? fight.state.carriers.size() : 0;
        for (std::uint32_t row = 0; row < carriers; ++row) {
            if (fight.carrier_type(row).sight.given()) {
                viewers.carriers.push_back(row);
            }
        }
        viewers.are_current = static_cast<bool>(viewers.index.rebuild(viewers.entries));
    }
    return viewers;
}

bool is_unwalled(const Fight& fight, Vec2 from, Vec2 to) {
    return !fight.ground || barriers_of(fight, Layer::sight).is_clear({from, to, {}});
}

template <class HasView>
bool any_carrier_sees(const Fight& fight, Team team, Body body, const HasView& has_view) {
    const Carriers& carriers = fight.state.carriers;
    const Casts& casts = fight.state.casts;
    const std::vector<std::uint32_t>& rows = current_viewers(fight).carriers;
    return std::any_of(rows.begin(), rows.end(), [&](std::uint32_t row) {
        const std::uint32_t cast = carriers.cast[row];
        const Fixed reach =
            Traits::vision_range(at_level(fight.carrier_type(row).sight.by_level, casts.level[cast]));
        const Vec2 eye = carriers.position[row];
        return !carriers.ended[row] && GameCalls::spend(fight, 1) && reach != Fixed{} &&
               in_range(eye, reach, body) &&
               GameCalls::relation(fight, team, casts.team[cast]) == Relation::ally && has_view(eye);
    });
}

/// Whether a living unit or a carrier on the team's side has the body within `range` and `has_view(eye)`.
template <class HasView>
bool any_viewer(const Fight& fight, Team team, Body body, Fixed Traits::*range, std::uint32_t asker,
                const HasView& has_view) {
    const Units& units = fight.state.units;
    const auto sees = [&](std::uint32_t viewer) {
        const Fixed reach = fight.traits[viewer].*range;
        const Vec2 eye = fight.indexed_position(viewer);
        return reach != Fixed{} && GameCalls::relation(fight, team, units.team[viewer]) == Relation::ally &&
               in_range(eye, reach, body) && has_view(eye);
    };
    if (asker != no_row && units.life[asker] == Life::alive && sees(asker)) {
        return true;
    }
    Viewers& viewers = current_viewers(fight);
    // The game's `can_see` may ask about vision in its turn, so the list is taken while it is read.
    std::vector<Contact> contacts = std::move(viewers.contacts);
    viewers.index.find_contacts({body.position, body.position, body.radius}, contacts);
    GameCalls::spend(fight, count_of(contacts));
    const bool is_found = std::any_of(contacts.begin(), contacts.end(), [&sees](const Contact& each) {
        return sees(static_cast<std::uint32_t>(each.id));
    });
    viewers.contacts = std::move(contacts);
    return is_found || (range == &Traits::sight && fight.has(Feature::carrier_sight) &&
                        any_carrier_sees(fight, team, body, has_view));
}

} // namespace

bool has_line_of_sight(const Fight& fight, Vec2 from, std::uint32_t unit) {
    const Units& units = fight.state.units;
    return is_unwalled(fight, clamp_to_world(from), units.position[unit]) &&
           GameCalls::can_see(fight, from, units.id(unit));
}

bool is_spotted(const Fight& fight, Team team, std::uint32_t unit, std::uint32_t asker) {
    const Traits& traits = fight.traits[unit];
    if (traits.is_revealed || (!fight.rules.has_fog && !traits.is_stealthy) ||
        GameCalls::relation(fight, team, fight.state.units.team[unit]) == Relation::ally) {
        return true;
    }
    return any_viewer(fight, team, fight.body(unit), traits.is_stealthy ? &Traits::detection : &Traits::sight,
                      asker, [&](Vec2 eye) { return has_line_of_sight(fight, eye, unit); });
}

bool is_seen(const Fight& fight, Team team, Vec2 point) {
    return !fight.rules.has_fog || any_viewer(fight, team, {point}, &Traits::sight, no_row,
                                              [&](Vec2 eye) { return is_unwalled(fight, eye, point); });
}

} // namespace lockhit::detail
