#include "combat/fight/events.hpp"

namespace lockhit::detail {

Event event_of(const Fight& fight, EventKind kind, const Occasion& occasion, UnitId target, Amount amount,
               std::uint16_t detail) {
    const State& state = fight.state;
    const Cast& cast = fight.cast_of(occasion);
    const Carrier* const carrier = occasion.carrier == no_row ? nullptr : &state.carriers[occasion.carrier];
    return {.kind = kind,
            .detail = detail,
            .skill = cast.skill,
            .carrier = carrier == nullptr ? CarrierTypeId::none : carrier->type,
            .key = {cast.key.seat, cast.key.number, derive(occasion.ordinal, kind)},
            .source = cast.caster,
            .target = target,
            .amount = amount,
            .point = state.units.exists(target) ? state.units.position[target.index] : occasion.point,
            .heading = occasion.heading,
            .carrier_id = carrier == nullptr ? 0 : carrier->id};
}

Event event_of(EventKind kind, const Cast& cast) {
    return {.kind = kind,
            .skill = cast.skill,
            .key = {cast.key.seat, cast.key.number, derive(cast.key.ordinal, kind)},
            .source = cast.caster,
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading};
}

Event event_of(Fight& fight, EventKind kind, std::uint32_t unit) {
    Units& units = fight.state.units;
    return {.kind = kind,
            .key = own_key(units, unit),
            .target = units.id(unit),
            .point = units.position[unit],
            .heading = units.heading[unit]};
}

EventKey own_key(Units& units, std::uint32_t unit) {
    return {no_seat, units.own_casts[unit]++, derive(1, packed(units.id(unit)))};
}

void report(Fight& fight, const Event& event) {
    if (fight.has_room(Limit::events, fight.state.events.size(), fight.state.capacities.events)) {
        fight.state.events.add(event);
    }
}

void report_limits(Fight& fight) {
    for (std::size_t limit = 0; limit < fight.turned_away.size(); ++limit) {
        if (const std::uint32_t refused = std::exchange(fight.turned_away[limit], 0); refused != 0) {
            fight.state.events.add({.kind = EventKind::limit_reached,
                                    .detail = static_cast<std::uint16_t>(limit),
                                    .key = {no_seat, count(fight.now), limit},
                                    .amount = Amount::from_int(refused)});
        }
    }
}

} // namespace lockhit::detail
