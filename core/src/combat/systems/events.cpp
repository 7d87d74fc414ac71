#include "combat/systems/events.hpp"

#include <algorithm>
#include <utility>

namespace lockhit::detail {

Event event_of(const Fight& fight, EventKind kind, const ActionContext& context, UnitId target, Amount amount,
               std::uint16_t detail) {
    const State& state = fight.state;
    const Casts& casts = state.casts;
    const bool has_carrier = context.carrier != no_row;
    return {
        .kind = kind,
        .detail = detail,
        .skill = casts.skill[context.cast],
        .carrier = has_carrier ? state.carriers.type[context.carrier] : CarrierTypeId::none,
        .key = {casts.key.seat[context.cast], casts.key.number[context.cast], derive(context.ordinal, kind)},
        .source = casts.caster[context.cast],
        .target = target,
        .amount = amount,
        .point = state.units.exists(target) ? state.units.position[target.index] : context.point,
        .heading = context.heading,
        .carrier_id = has_carrier ? state.carriers.id[context.carrier] : 0,
        .owner = casts.owner[context.cast]};
}

Event event_of(EventKind kind, const Cast& cast) {
    return {.kind = kind,
            .skill = cast.skill,
            .key = {cast.key.seat, cast.key.number, derive(cast.key.ordinal, kind)},
            .source = cast.caster,
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading,
            .owner = cast.owner};
}

Event event_of(Fight& fight, EventKind kind, std::uint32_t unit) {
    Units& units = fight.state.units;
    return {.kind = kind,
            .key = own_key(units, unit),
            .target = units.id(unit),
            .point = units.position[unit],
            .heading = units.heading[unit],
            .owner = units.owner[unit]};
}

EventKey own_key(Units& units, std::uint32_t unit) {
    return {no_seat, units.own_casts[unit]++, derive(1, packed(units.id(unit)))};
}

void report(Fight& fight, const Event& event) {
    if (fight.has_room(Limit::events, fight.state.events.size())) {
        fight.state.events.add(event);
    } else if (event.kind == EventKind::damage || event.kind == EventKind::death ||
               event.kind == EventKind::spawn) {
        fight.unlisted_events.push_back(event);
    }
}

void note_failure(const Fight& fight, const Formula& formula, const Cast& cast, UnitId target) {
    if (fight.moment == Moment::between_ticks || fight.answers_query) {
        return;
    }
    std::vector<Event>& failures = fight.warnings;
    auto noted = std::partition_point(failures.begin(), failures.end(),
                                      [&formula](const Event& each) { return each.formula() < formula.id; });
    if (noted == failures.end() || noted->formula() != formula.id) {
        noted = failures.insert(noted, {.kind = EventKind::formula_failed,
                                        .detail = number_of(formula.id),
                                        .skill = cast.skill,
                                        .key = {no_seat, count(fight.now), derive(2, formula.id)},
                                        .source = cast.caster,
                                        .target = target,
                                        .point = cast.origin});
    }
    noted->amount += Amount::from_int(1);
}

void report_warnings(Fight& fight) {
    for (std::size_t limit = 0; limit < fight.turned_away.size(); ++limit) {
        if (const std::uint32_t refused = std::exchange(fight.turned_away[limit], 0); refused != 0) {
            const bool is_runaway = limit == number_of(Limit::runaway);
            fight.warnings.push_back(
                {.kind = EventKind::limit_reached,
                 .detail = static_cast<std::uint16_t>(limit),
                 .skill = is_runaway ? fight.loop_work.runaway.value_or(SkillId::none) : SkillId::none,
                 .key = {no_seat, count(fight.now), limit},
                 .amount = Amount::from_int(refused)});
        }
    }
    for (const Event& warning : fight.warnings) {
        fight.state.events.add(warning);
    }
}

} // namespace lockhit::detail
