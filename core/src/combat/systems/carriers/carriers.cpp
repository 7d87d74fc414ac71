#include "combat/systems/carriers/carriers.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/carriers/flight.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"

namespace lockhit::detail {
namespace {

void report_carrier(Fight& fight, EventKind kind, std::uint32_t row) {
    const Carriers& carriers = fight.state.carriers;
    Event event = event_of(fight, kind, context_of_carrier(fight, row), carriers.target[row]);
    event.point = carriers.position[row];
    report(fight, event);
}

void end_surplus(Fight& fight, std::uint32_t newest) {
    const Carriers& carriers = fight.state.carriers;
    const NameRef& counts_as = fight.carrier_type(newest).counts_as;
    const CarrierTypeId type = counts_as.given() ? CarrierTypeId{counts_as.id} : carriers.type[newest];
    const Count& limit = fight.rules.carriers[number_of(type)].max_per_caster;
    if (!limit.given()) {
        return;
    }
    const Cast cast = fight.state.casts[carriers.cast[newest]];
    const std::uint32_t most =
        whole_of(limit, {fight, cast, context_of_carrier(fight, newest), carriers.position[newest]});
    std::vector<std::uint32_t>& fellows = fight.scratch.own_rows;
    fellows.clear();
    for (const std::uint32_t row : fight.lookups.carriers_by(cast.caster.index, type)) {
        if (fight.is_carrier_of(row, cast.caster, type)) {
            fellows.push_back(row);
        }
    }
    for (std::size_t left = fellows.size(); left > most; --left) {
        end_carrier(fight, fellows[left - most - 1]);
    }
}

} // namespace

std::uint32_t add_carrier_row(const Fight& fight, Carriers& carriers, const Hit& hit, CarrierTypeId type_id,
                              const EventKey& key) {
    const CarrierType& type = fight.rules.carriers[number_of(type_id)];
    const Units& units = fight.state.units;
    const ActionContext& context = hit.context;
    const bool follows = follows_a_unit(type) && units.exists(hit.recipient);
    const Vec2 point = follows ? units.position[hit.recipient.index] : context.point;

    const std::uint32_t row = carriers.add_row();
    carriers.id[row] = std::max<std::uint64_t>(derive(context.ordinal, key.seat, key.number), 1);
    carriers.type[row] = type_id;
    carriers.cast[row] = context.cast;
    carriers.started_by[row] = std::max(context.started_by, StartedBy::follow_on);
    carriers.position.set(row, is_attached(type)
                                   ? clamp_to_world(point + Direction{hit.heading} * type.orbit_radius)
                                   : hit.vector);
    carriers.course[row] = hit.heading;
    carriers.origin.set(row, hit.vector);
    carriers.point.set(row, point);
    carriers.target.set(row, hit.recipient);
    carriers.lifetime[row] = count(nearest_tick(hit.time));
    carriers.range[row] =
        type.stop_at_point ? std::min(hit.amount, distance(hit.vector, context.point)) : hit.amount;
    carriers.amount[row] = context.amount;
    carriers.stacks[row] = context.stacks;
    carriers.hop[row] = context.hop;
    carriers.depth.set(row, context.depth);
    carriers.status.set(row, context.status);
    carriers.speed.set(row, hit.speed);
    carriers.growth.set(row, hit.share);
    return row;
}

void start_carrier(Fight& fight, const Hit& hit, CarrierTypeId type) {
    State& state = fight.state;
    if (!fight.is_ended_passive(hit.context.cast) && fight.has_room(Limit::carriers, state.carriers.size())) {
        const std::uint32_t row =
            add_carrier_row(fight, state.carriers, hit, type, state.casts.key[hit.context.cast]);
        fight.forget_obstacles(fight.carrier_type(row).blocks.bits != 0);
        if (fight.carrier_type(row).sight.given()) {
            fight.forget_viewers();
        }
        report_carrier(fight, EventKind::carrier_started, row);
        end_surplus(fight, row);
    }
}

void count_hit(Fight& fight, std::uint32_t row) {
    Carriers& carriers = fight.state.carriers;
    ++carriers.hit_count[row];
    if (const CarrierType& type = fight.carrier_type(row); type.grows_by_hits) {
        carriers.growth.set(row,
                            share_of(type.growth, {fight, fight.state.casts[carriers.cast[row]],
                                                   context_of_carrier(fight, row), carriers.position[row]}));
    }
}

void end_carrier(Fight& fight, std::uint32_t row) {
    fight.state.carriers.ended[row] = true;
    fight.forget_obstacles(fight.carrier_type(row).blocks.bits != 0);
    report_carrier(fight, EventKind::carrier_ended, row);
}

void finish_carrier(Fight& fight, std::uint32_t row, std::uint8_t depth) {
    end_carrier(fight, row);
    ActionContext context = context_of_carrier(fight, row);
    context.ordinal = derive(context.ordinal, CarrierEvent::end);
    context.depth = std::max(context.depth, depth);
    start_actions(fight, fight.carrier_type(row).on_end, context);
}

} // namespace lockhit::detail
