#include "combat/systems/carriers/sweep_tests.hpp"

#include "combat/systems/carriers/carriers.hpp"
#include "combat/systems/targeting/area_tests.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"
#include "geometry/nearest_approach.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// The tests of one carrier in one tick.
class SweepNotes {
public:
    SweepNotes(const Fight& fight, std::uint32_t row, const MovingShape& area)
        : fight_{fight}, watch_{fight.watch}, carriers_{fight.state.carriers}, row_{row},
          type_{fight.carrier_type(row)}, cast_{fight.state.casts[carriers_.cast[row]]},
          context_{context_of_carrier(fight, row)}, scope_{fight, cast_, context_,
                                                           area.pose_at(Wide::from_int(1)).anchor} {}

    void begin(const Flight& flight) {
        watch_.sweep = add_area_test(scope_, flight.area, HitTestKind::sweep);
    }

    void meet(const Flight& flight, const Pick& contact) {
        const HitRule rule = rule_for(contact.unit);
        const MovingBody body = path_of(fight_, contact.unit, type_.test, flight);
        HitTest& test = add(contact.unit, rule == HitRule::none);
        test.outcome = rule == HitRule::none ? HitOutcome::touched : HitOutcome::filtered;
        note_rule(test, rule, type_.filter);
        test.moment = moment_of(flight.area, body,
                                time_of_overlap(flight.area, body, Wide::from_raw(contact.rank), blender_));
        watch_.areas[watch_.sweep].hit.push_back(test.unit);
        watch_.last_contact = contact;
    }

    void finish(Flight flight, const SweepEnd& end) {
        if (end.has_ended_early) {
            keep_until(Wide::from_raw(watch_.last_contact.rank), flight);
        }
        const MovingShape& flown = flight.area;
        AreaTest& area = watch_.areas[watch_.sweep];
        area.shape = flown.shape_at(Wide::from_int(1), blender_);
        area.pose = flown.pose_at(Wide::from_int(1));
        area.sweep = {
            flown.shape_at({}, blender_), flown.from, flown.to, flown.arm, flown.heading, flown.turn};

        const Stop stop = stop_of(flight, end);
        std::vector<std::uint64_t> rows;
        if (!hits_only_its_target(type_)) {
            rows = rows_near(fight_, flown, max_miss_gap + stop.way_left);
        }
        if (const UnitId target = carriers_.target[row_];
            is_homing_target(target.index) && !std::binary_search(rows.begin(), rows.end(), target.index)) {
            rows.push_back(target.index);
        }
        for (const std::uint64_t row : rows) {
            const auto unit = static_cast<std::uint32_t>(row);
            if (std::find(area.hit.begin(), area.hit.end(), fight_.state.units.id(unit)) == area.hit.end()) {
                pass_by(unit, flight, end, stop);
            }
        }
        for (const Pick& contact : end.contacts.subspan(area.hit.size())) {
            area.hit.push_back(fight_.state.units.id(contact.unit));
        }
        std::sort(area.hit.begin(), area.hit.end());
        watch_.sweep = no_row;
    }

    void lose_target(const MovingShape& area) {
        const std::uint32_t unit = carriers_.target.index[row_];
        const bool is_hidden = is_untargetable(fight_, cast_.team, unit);
        HitTest& test = add_hit_test(scope_, carriers_.target[row_], HitTestKind::sweep);
        test.outcome = is_hidden ? HitOutcome::filtered : HitOutcome::dodged;
        test.rule = is_hidden ? HitRule::untargetable : HitRule::none;
        measure(test, area, path_of(fight_, unit, type_.test, {}));
    }

private:
    /// What kept the carrier from the rest of its way.
    struct Stop {
        std::optional<HitOutcome> outcome{};
        HitRule rule = HitRule::none;
        CarrierTypeId interceptor = CarrierTypeId::none;
        /// Of a straight one.
        Fixed way_left{};
    };

    static void keep_until(Wide time, Flight& flight) {
        MovingShape& area = flight.area;
        area.to = position_at({area.from, area.to}, time);
        area.turn = Arc::from_raw(multiply_divide(area.turn.raw(), time.raw(), Wide::scale));
        area.growth_to = area.growth_from + (area.growth_to - area.growth_from) * time;
        flight.share *= time;
    }

    [[nodiscard]] Stop stop_of(const Flight& flight, const SweepEnd& end) const {
        if (end.has_ended_early) {
            const bool is_blocked =
                (type_.memory.stop_at_tags.set & fight_.traits[watch_.last_contact.unit].tags).any();
            const HitRule other =
                is_homing_target(watch_.last_contact.unit) ? HitRule::select : HitRule::max_hits;
            return {.outcome = HitOutcome::not_selected,
                    .rule = is_blocked ? HitRule::stop_at_tags : other,
                    .way_left = way_left()};
        }
        if (end.interceptor != no_row) {
            return {HitOutcome::intercepted, HitRule::none, carriers_.type[end.interceptor], way_left()};
        }
        if (flight.wall && flight.heeds_walls) {
            return {.outcome = HitOutcome::wall, .way_left = way_left()};
        }
        const bool is_spent = end.is_over && type_.flies() && flight.area.from != flight.area.to;
        return is_spent ? fall_short() : Stop{};
    }

    /// For a shot that ends in flight. It falls short of those up to a little past where it was aimed.
    [[nodiscard]] Stop fall_short() const {
        const bool is_out_of_range = carriers_.travelled[row_] >= carriers_.range[row_];
        const bool is_out_of_time =
            carriers_.lifetime[row_] != 0 && carriers_.age[row_] >= carriers_.lifetime[row_];
        const bool is_at_its_point = (type_.stop_at_point || type_.motion == Motion::homing) &&
                                     carriers_.position[row_] == carriers_.point[row_];
        if (is_at_its_point || !(is_out_of_range || is_out_of_time)) {
            return {};
        }
        const Amount to_aim =
            carriers_.travelled_at_bounce[row_] == Amount{}
                ? distance(carriers_.origin[row_], carriers_.point[row_]) - carriers_.travelled[row_]
                : Amount{};
        const Fixed beyond{std::clamp<Amount>(to_aim + max_miss_gap, max_miss_gap, max_body_radius)};
        return {.outcome = HitOutcome::missed,
                .rule = is_out_of_range ? HitRule::range : HitRule::lifetime,
                .way_left = type_.motion == Motion::straight ? beyond : Fixed{}};
    }

    [[nodiscard]] Fixed way_left() const {
        if (type_.motion != Motion::straight) {
            return {};
        }
        const std::uint32_t ticks = carriers_.lifetime[row_];
        const Amount whole = std::min(carriers_.range[row_],
                                      ticks == 0 ? Amount::max() : way_by(fight_, carriers_, row_, ticks));
        return Fixed{std::clamp<Amount>(whole - carriers_.travelled[row_], {}, max_body_radius)};
    }

    /// Whether flying on would have touched the unit, had it stood still.
    [[nodiscard]] bool lies_ahead(const MovingShape& flown, const MovingBody& body, Fixed way) {
        const AreaTest& area = watch_.areas[watch_.sweep];
        const MovingShape rest{.shape = &area.shape,
                               .from = flown.to,
                               .to = flown.to + Direction{carriers_.course[row_]} * way,
                               .heading = flown.heading_at(Wide::from_int(1))};
        return way != Fixed{} && first_contact(rest, {body.to, body.to, body.radius}, blender_);
    }

    void pass_by(std::uint32_t unit, const Flight& flight, const SweepEnd& end, const Stop& stop) {
        const MovingShape& flown = flight.area;
        const MovingBody body = path_of(fight_, unit, type_.test, flight);
        const UnitId id = fight_.state.units.id(unit);
        const HitRule rule = rule_for(unit);
        const std::optional<Wide> contact = first_contact(flown, body, blender_);
        if (!is_worth_telling(scope_, id, rule, contact.has_value())) {
            return;
        }
        const bool is_target = is_homing_target(unit);
        const bool is_cut_off = stop.outcome && rule == HitRule::none &&
                                (is_target || (!contact && lies_ahead(flown, body, stop.way_left)) ||
                                 std::any_of(end.contacts.begin(), end.contacts.end(),
                                             [unit](const Pick& each) { return each.unit == unit; }));
        // A homing shot has not missed its target while it still flies.
        const bool is_near =
            is_target ? end.is_over
                      : first_contact(flown, {body.from, body.to, body.radius + max_miss_gap}, blender_)
                            .has_value();
        if (!contact && !is_cut_off && !is_near) {
            return;
        }
        HitTest& test = add(unit, false);
        if (is_cut_off) {
            test.outcome = *stop.outcome;
            test.rule = stop.rule;
            test.intercepted_by = stop.interceptor;
        } else if (contact && (rule != HitRule::none || flight.heeds_walls)) {
            test.outcome = rule == HitRule::none ? HitOutcome::wall : HitOutcome::filtered;
            note_rule(test, rule, type_.filter);
        }
        if (contact && test.outcome != HitOutcome::missed) {
            test.moment = moment_of(flown, body, time_of_overlap(flown, body, *contact, blender_));
        } else {
            measure(test, flown, body);
        }
        if (test.outcome == HitOutcome::missed) {
            test.gap = std::max(test.gap, Amount::from_raw(1));
            if (rule == HitRule::none && test.gap <= max_miss_gap) {
                watch_.areas[watch_.sweep].missed.push_back(id);
            }
        }
    }

    void measure(HitTest& test, const MovingShape& area, const MovingBody& body) {
        const Approach nearest = nearest_approach(area, body, blender_);
        test.gap = nearest.gap;
        test.moment = moment_of(area, body, nearest.time);
    }

    HitTest& add(std::uint32_t unit, bool is_open) {
        HitTest& test = add_hit_test(scope_, fight_.state.units.id(unit), HitTestKind::sweep, is_open);
        test.area_test = watch_.sweep;
        return test;
    }

    [[nodiscard]] bool is_homing_target(std::uint32_t unit) const {
        return type_.motion == Motion::homing && !carriers_.lost_target[row_] &&
               unit == carriers_.target.index[row_];
    }

    [[nodiscard]] HitRule rule_for(std::uint32_t unit) const {
        return hits_only_its_target(type_) ? still_refusing_rule(type_.filter, unit, scope_)
                                           : refusing_rule(type_.filter, unit, scope_);
    }

    const Fight& fight_;
    Watch& watch_;
    const Carriers& carriers_;
    std::uint32_t row_;
    const CarrierType& type_;
    Cast cast_;
    ActionContext context_;
    Scope scope_;
    Blender blender_;
};

} // namespace

void note_sweep(const Fight& fight, std::uint32_t row, const Flight& flight) {
    SweepNotes{fight, row, flight.area}.begin(flight);
}

void note_contact(const Fight& fight, std::uint32_t row, const Flight& flight, const Pick& contact) {
    if (fight.watch.sweep != no_row) {
        SweepNotes{fight, row, flight.area}.meet(flight, contact);
    }
}

void note_sweep_end(const Fight& fight, std::uint32_t row, const Flight& flight, const SweepEnd& end) {
    if (fight.watch.sweep != no_row) {
        SweepNotes{fight, row, flight.area}.finish(flight, end);
    }
}

void note_dodge(const Fight& fight, std::uint32_t row) {
    const Carriers& carriers = fight.state.carriers;
    const MovingShape area = resting_area(fight, carriers, row, fight.state.casts[carriers.cast[row]].level);
    SweepNotes{fight, row, area}.lose_target(area);
}

} // namespace lockhit::detail
