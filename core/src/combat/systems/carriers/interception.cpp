#include "combat/systems/carriers/interception.hpp"

#include "combat/systems/carriers/carriers.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/stats.hpp"

namespace lockhit::detail {
namespace {

/// The interceptor's condition has the shooter as its target.
bool stops(const Fight& fight, std::uint32_t interceptor, std::uint32_t shot) {
    const Carriers& carriers = fight.state.carriers;
    const Casts& casts = fight.state.casts;
    const CarrierType& type = fight.carrier_type(interceptor);
    if ((!type.intercept_tags.names.empty() &&
         (type.intercept_tags.set & fight.skill_of_cast(carriers.cast[shot]).tags.set).none()) ||
        GameCalls::relation(fight, casts.team[carriers.cast[interceptor]], casts.team[carriers.cast[shot]]) ==
            Relation::ally) {
        return false;
    }
    ActionContext context = context_of_carrier(fight, interceptor);
    context.target = casts.caster[carriers.cast[shot]];
    return holds(type.intercept_if, {fight, casts[context.cast], context, carriers.position[interceptor]});
}

void reflect(Fight& fight, std::uint32_t shot, std::uint32_t interceptor) {
    const Carriers& carriers = fight.state.carriers;
    const Units& units = fight.state.units;
    const Cast shooter = fight.state.casts[carriers.cast[shot]];
    Cast cast = fight.state.casts[carriers.cast[interceptor]];
    cast.key.ordinal = derive(carriers.id[shot], CarrierEvent::reflection);
    cast.skill = shooter.skill;
    cast.level = shooter.level;
    cast.charged = shooter.charged;
    cast.is_passive_part = false;
    cast.status = no_row;
    cast.target = shooter.caster;
    cast.origin = carriers.position[shot];
    cast.point = carriers.origin[shot];
    cast.heading = carriers.course[shot] + Arc::full_turn() / 2;
    cast.release_at = fight.now;
    const std::uint32_t row = add_cast(fight, cast, Stage::over);
    if (row == no_row) {
        return;
    }
    capture_stats(fight, row);
    const ActionContext context{.ordinal = cast.key.ordinal,
                                .amount = carriers.amount[shot],
                                .target = cast.target,
                                .point = cast.point,
                                .heading = cast.heading,
                                .cast = row,
                                .stacks = carriers.stacks[shot],
                                .hop = carriers.hop[shot],
                                .depth = carriers.depth[shot]};
    const std::uint32_t reflected = carriers.size();
    start_carrier(fight,
                  {.context = context,
                   .recipient = units.exists(cast.target) ? cast.target : no_unit,
                   .amount = carriers.range[shot],
                   .time = fine(Tick{carriers.lifetime[shot]}),
                   .speed = carriers.speed[shot],
                   .share = carriers.growth[shot],
                   .vector = cast.origin,
                   .heading = cast.heading},
                  carriers.type[shot]);
    if (reflected < carriers.size()) {
        fight.state.carriers.is_reflected.set(reflected, true);
    }
}

} // namespace

void index_interceptors(Fight& fight) {
    Scratch& scratch = fight.scratch;
    scratch.interceptor_entries.clear();
    for (const Interceptor& each : scratch.interceptors) {
        const Amount radius = each.area.reach() + distance(each.area.from, each.area.to);
        scratch.interceptor_entries.push_back(
            {.id = scratch.interceptor_entries.size(), .body = {each.area.to, Fixed{radius}}});
    }
    // The index refuses one that is larger than a body can be, and then every shot is tested against all.
    scratch.interceptors_are_indexed =
        std::all_of(scratch.interceptor_entries.begin(), scratch.interceptor_entries.end(),
                    [](const IndexEntry& entry) { return entry.body.radius <= max_body_radius; }) &&
        scratch.interceptor_index.rebuild(scratch.interceptor_entries);
}

std::uint32_t cut_at_interceptor(Fight& fight, std::uint32_t row, Flight& flight) {
    Scratch& scratch = fight.scratch;
    Search& search = scratch.carrier_search;
    const MovingBody path{flight.area.from, flight.area.to, {}};
    std::optional<std::pair<Wide, std::uint32_t>> first;
    const auto test = [&](const Interceptor& each) {
        const std::optional<Wide> time = GameCalls::spend(fight, 1) && stops(fight, each.row, row)
                                             ? first_contact(each.area, path, search.blender)
                                             : std::nullopt;
        if (time && (!first || std::pair{*time, each.row} < *first)) {
            first = {*time, each.row};
        }
    };
    if (scratch.interceptors_are_indexed) {
        scratch.interceptor_index.find_contacts(path, search.contacts);
        for (const Contact& contact : search.contacts) {
            test(scratch.interceptors[static_cast<std::size_t>(contact.id)]);
        }
    } else {
        std::for_each(scratch.interceptors.begin(), scratch.interceptors.end(), test);
    }
    if (!first) {
        return no_row;
    }
    cut_short(fight.state.carriers, row, first->first, position_at(path, first->first), flight);
    return first->second;
}

void intercept(Fight& fight, std::uint32_t shot, std::uint32_t interceptor) {
    end_carrier(fight, shot);
    // One that was reflected is not reflected again, so two mirrors make no loop.
    if (fight.carrier_type(interceptor).intercepts == Interception::reflect &&
        !fight.state.carriers.is_reflected[shot]) {
        reflect(fight, shot, interceptor);
    }
}

} // namespace lockhit::detail
