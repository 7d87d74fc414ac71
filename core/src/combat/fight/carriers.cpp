#include "combat/fight/carriers.hpp"

#include "combat/fight/events.hpp"
#include "combat/fight/flight.hpp"

namespace lockhit::detail {
namespace {

Event carrier_event(const Fight& fight, EventKind kind, std::uint32_t row) {
    const Carrier& carrier = fight.state.carriers[row];
    Event event = event_of(fight, kind, occasion_of(fight, row), carrier.target);
    event.point = carrier.position;
    return event;
}

void end_surplus(Fight& fight, const Carrier& newest) {
    const State& state = fight.state;
    const std::uint32_t most = fight.type_of(newest).max_per_caster;
    std::uint32_t seen = 0;
    for (std::uint32_t row = most == 0 ? 0 : row_count(state.carriers); row-- > 0;) {
        const Carrier& other = state.carriers[row];
        if (other.type == newest.type && !other.ended &&
            state.casts[other.cast].caster == state.casts[newest.cast].caster && ++seen > most) {
            end_carrier(fight, row);
        }
    }
}

} // namespace

Carrier carrier_from(const Fight& fight, const Hit& hit, const StartCarrier& start, const EventKey& key) {
    const CarrierType& type = fight.rules.carriers[start.carrier.id];
    const Units& units = fight.state.units;
    const Occasion& occasion = hit.occasion;
    Carrier carrier{.id = std::max<std::uint64_t>(derive(occasion.ordinal, key.seat, key.number), 1),
                    .amount = occasion.amount,
                    .range = hit.amount,
                    .target = hit.recipient,
                    .origin = hit.vector,
                    .position = hit.vector,
                    .point = occasion.point,
                    .course = hit.heading,
                    .cast = occasion.cast,
                    .lifetime = static_cast<std::uint32_t>(hit.ticks),
                    .stacks = occasion.stacks,
                    .type = CarrierTypeId{start.carrier.id},
                    .hop = occasion.hop,
                    .source = std::max(occasion.source, Source::follow_on)};
    if (type.stop_at_point) {
        carrier.range = std::min(carrier.range, distance(carrier.origin, carrier.point));
    }
    if (follows_a_unit(type) && units.exists(carrier.target)) {
        carrier.point = units.position[carrier.target.index];
    }
    if (is_borne(type)) {
        carrier.position = clamp_to_world(carrier.point + Direction{carrier.course} * type.orbit_radius);
    }
    return carrier;
}

void add_carrier(Fight& fight, const Carrier& carrier) {
    std::vector<Carrier>& carriers = fight.state.carriers;
    if (fight.has_room(Limit::carriers, carriers.size(), fight.state.capacities.carriers)) {
        carriers.push_back(carrier);
        report(fight, carrier_event(fight, EventKind::carrier_started, row_count(carriers) - 1));
        end_surplus(fight, carrier);
    }
}

void end_carrier(Fight& fight, std::uint32_t row) {
    fight.state.carriers[row].ended = true;
    report(fight, carrier_event(fight, EventKind::carrier_ended, row));
}

Occasion occasion_of(const Fight& fight, std::uint32_t row) {
    const Carrier& carrier = fight.state.carriers[row];
    return {.ordinal = carrier.id,
            .amount = carrier.amount,
            .travelled = carrier.travelled,
            .target = carrier.target,
            .point = carrier.point,
            .heading = heading_of(fight, carrier),
            .cast = carrier.cast,
            .carrier = row,
            .stacks = carrier.stacks,
            .hit_count = carrier.hit_count,
            .hop = carrier.hop,
            .anchor = Anchor::carrier,
            .source = carrier.source};
}

} // namespace lockhit::detail
