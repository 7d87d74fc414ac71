#include "combat/phases/phases.hpp"

#include "combat/systems/actions/actions.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/carriers/carriers.hpp"
#include "combat/systems/carriers/flight.hpp"
#include "combat/systems/carriers/interception.hpp"
#include "combat/systems/carriers/sweep_tests.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/holds.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/skills/slots.hpp"
#include "combat/systems/targeting/area_tests.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/hit_memory.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"
#include "combat/systems/targeting/unit_index.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

/// What the carrier's actions run with, for one event about one unit.
ActionContext context_for(const Fight& fight, std::uint32_t row, CarrierEvent event, UnitId unit) {
    ActionContext context = context_of_carrier(fight, row);
    context.ordinal = derive(context.ordinal, event, fight.state.carriers.age[row], packed(unit));
    context.target = unit;
    context.anchor = Anchor::target;
    return context;
}

/// One tick of one carrier.
class CarrierTick {
public:
    CarrierTick(Fight& fight, std::uint32_t row)
        : fight_{fight}, units_{fight.state.units}, search_{fight.scratch.carrier_search}, row_{row},
          carriers_{fight.state.carriers}, type_{fight.carrier_type(row)}, cast_row_{carriers_.cast[row]},
          cast_{fight.state.casts[cast_row_]} {}

    void run() {
        if (fight_.keeps_area_tests && !carriers_.lost_target[row_] && is_dodged()) {
            note_dodge(fight_, row_);
        }
        if (is_cut_off()) {
            end_carrier(fight_, row_);
            return;
        }
        carriers_.lost_target[row_] = carriers_.lost_target[row_] || is_dodged();
        const Angle course = carriers_.course[row_];
        if (type_.changes_speed) {
            update_speed(fight_, carriers_, row_, cast_);
        }
        flight_ = fly(fight_, carriers_, row_, cast_.level);
        if (fight_.previous_poses) {
            keep_previous_pose(course);
        }
        is_over_ = flight_.has_arrived ||
                   (carriers_.lifetime[row_] != 0 && carriers_.age[row_] >= carriers_.lifetime[row_]) ||
                   (type_.ends_with_channel && fight_.now >= fight_.state.casts.ends_at[cast_row_]);
        const bool can_be_stopped = type_.flies() && !type_.intercepts &&
                                    flight_.area.from != flight_.area.to &&
                                    !fight_.scratch.interceptors.empty();
        const std::uint32_t interceptor = can_be_stopped ? cut_at_interceptor(fight_, row_, flight_) : no_row;
        if (carriers_.age[row_] > type_.arming_delay.count && !is_resting()) {
            act_while_armed();
        }
        if (fight_.keeps_area_tests) {
            note_sweep_end(fight_, row_, flight_, {search_.picks, has_ended_early_, interceptor, is_over_});
        }
        if (interceptor != no_row && !has_ended_early_) {
            intercept(fight_, row_, interceptor);
            return;
        }
        if (flight_.wall && !has_ended_early_) {
            meet_wall(*flight_.wall);
        }
        if (is_over_) {
            finish_carrier(fight_, row_);
            run_queued(fight_);
        } else {
            hold();
        }
    }

    /// For the tick to come, so what it holds is gone by the time that its `on_end` lands.
    void hold() {
        if (is_resting()) {
            return;
        }
        if (type_.holds.given() && carriers_.age[row_] >= type_.arming_delay.count) {
            list_insiders(HitTestKind::hold);
            for (const std::uint64_t row : search_.rows) {
                const UnitId unit = units_.id(static_cast<std::uint32_t>(row));
                hold_on(unit, type_.holds, unit);
            }
        }
        const UnitId target = carriers_.target[row_];
        hold_on(cast_.caster, type_.holds_on_caster, target);
        hold_on(carriers_.lost_target[row_] ? no_unit : target, type_.holds_on_target, target);
    }

private:
    /// It is where the sweep starts, so what is attached to a unit jumps when that does. A homing shot sweeps
    /// along its new course, but is drawn turning from the old one.
    void keep_previous_pose(Angle old_course) {
        const Angle turned = type_.motion == Motion::homing ? carriers_.course[row_] - old_course : Angle{};
        fight_.previous_poses->add({carriers_.id[row_], carriers_.position[row_],
                                    flight_.area.pose_at({}).anchor, flight_.area.heading - turned});
    }

    /// Calls `use` with what the formulas of the carrier's own keys see.
    template <class Use>
    auto in_scope(const Use& use) const {
        return use(Scope{fight_, cast_, context_of_carrier(fight_, row_), carriers_.position[row_]});
    }

    [[nodiscard]] bool has_hits_left(const HitRecord& record) const {
        return !type_.memory.max_hits.given() ||
               in_scope([&record](const Scope& scope) { return record.hits_left(scope); }) != 0;
    }

    [[nodiscard]] bool is_resting() const {
        return fight_.rules.blocks_passives && has_blocked_passive(fight_, cast_row_);
    }

    [[nodiscard]] bool is_dodged() const {
        const UnitId target = carriers_.target[row_];
        const std::vector<std::uint32_t>& teleported = fight_.scratch.teleported;
        return type_.motion == Motion::homing && units_.is_alive(target) &&
               (is_untargetable(fight_, cast_.team, target.index) ||
                (type_.dodgeable && std::binary_search(teleported.begin(), teleported.end(), target.index)));
    }

    [[nodiscard]] bool is_snapped() const {
        return type_.motion == Motion::tether &&
               (!units_.is_alive(cast_.caster) ||
                distance(units_.position[cast_.caster.index], units_.position[carriers_.target.index[row_]]) >
                    carriers_.range[row_]);
    }

    [[nodiscard]] bool is_cut_off() const {
        const std::uint32_t status = carriers_.status[row_];
        return (follows_a_unit(type_) && type_.lost_target == Fate::end &&
                (!units_.is_alive(carriers_.target[row_]) || is_dodged())) ||
               (type_.dead_caster == Fate::end && !units_.is_alive(cast_.caster)) ||
               (type_.ends_with_channel && fight_.state.casts.stage[cast_row_] == Stage::interrupted) ||
               (type_.ends_with_status && (status == no_row || fight_.state.statuses.stacks[status] == 0)) ||
               is_snapped() ||
               (type_.ends_if.given() &&
                in_scope([this](const Scope& scope) { return holds(type_.ends_if, scope); }));
    }

    void act_while_armed() {
        if (type_.intercepts) {
            fight_.scratch.interceptors.push_back({row_, flight_.area});
        }
        sweep();
        meet_contacts();
        const Period period = type_.period.formula.given() ? in_scope([this](const Scope& scope) {
            return period_of(type_.period, scope, shortest_period);
        })
                                                           : type_.period.plain;
        for (std::uint32_t nth = 0, periods = period.ending_at(carriers_.age[row_]); nth < periods; ++nth) {
            pulse(nth);
        }
    }

    void hold_on(UnitId unit, const NameRef& status, UnitId marked) {
        if (status.given()) {
            fight_.scratch.holds.push_back(
                {unit, StatusId{status.id}, context_for(fight_, row_, CarrierEvent::hold, marked)});
        }
    }

    [[nodiscard]] bool tracks_insiders() const {
        return !type_.on_enter.empty() || !type_.on_leave.empty() || type_.memory.once_per == OncePer::entry;
    }

    [[nodiscard]] bool is_homing_target(std::uint32_t unit) const {
        return type_.motion == Motion::homing && !carriers_.lost_target[row_] &&
               units_.id(unit) == carriers_.target[row_];
    }

    [[nodiscard]] bool affects(std::uint32_t unit) const {
        const ActionContext context = type_.filter.condition.given()
                                          ? context_of_carrier(fight_, row_)
                                          : ActionContext{.target = carriers_.target[row_]};
        const Scope scope{fight_, cast_, context, carriers_.position[row_]};
        return hits_only_its_target(type_) ? still_passes(type_.filter, unit, scope)
                                           : passes(type_.filter, unit, scope);
    }

    void sweep() {
        search_.rows.clear();
        const bool sweeps = !hits_only_its_target(type_) &&
                            (!type_.on_hit.empty() || tracks_insiders() || type_.memory.max_hits.given() ||
                             !type_.memory.stop_at_tags.names.empty());
        if (sweeps) {
            find_near(fight_, flight_.area, search_);
            GameCalls::spend(fight_, count_of(search_.rows));
        } else if (type_.motion == Motion::homing && !carriers_.lost_target[row_]) {
            search_.rows.push_back(carriers_.target.index[row_]);
        }
        find_contacts(fight_, flight_, type_.test, cast_.team, search_,
                      [this](std::uint32_t unit) { return is_homing_target(unit) || affects(unit); });
        if (fight_.trace != nullptr && (sweeps || !search_.picks.empty())) {
            in_scope([this](const Scope& scope) {
                trace_area(scope, {flight_.area, type_.filter, type_.test, {}, HitTestKind::sweep},
                           search_.picks);
            });
        }
        if (fight_.keeps_area_tests && (sweeps || !search_.rows.empty())) {
            note_sweep(fight_, row_, flight_);
        }
    }

    /// The carrier stands at each contact while its actions run, and stays there if that ends it.
    void meet_contacts() {
        const Vec2 end_position = carriers_.position[row_];
        const Amount way = carriers_.travelled[row_] - flight_.travelled_before;
        const HitRecord record{fight_, row_};
        for (const Pick& contact : search_.picks) {
            if (fight_.keeps_area_tests) {
                note_contact(fight_, row_, flight_, contact);
            }
            carriers_.position.set(row_,
                                   clamp_to_world(flight_.area.pose_at(Wide::from_raw(contact.rank)).anchor));
            carriers_.travelled[row_] =
                flight_.travelled_before +
                Amount::from_raw(multiply_divide(way.raw(), contact.rank, Wide::scale));
            if (!is_homing_target(contact.unit) || affects(contact.unit)) {
                meet(contact.unit, record);
            }
            if (is_homing_target(contact.unit) || !has_hits_left(record) ||
                (type_.memory.stop_at_tags.set & fight_.traits[contact.unit].tags).any()) {
                is_over_ = has_ended_early_ = true;
                return;
            }
        }
        carriers_.position.set(row_, end_position);
        carriers_.travelled[row_] = flight_.travelled_before + way;
    }

    /// Its actions run where it met the wall, also if it passes.
    void meet_wall(const WallContact& wall) {
        const Vec2 end_position = carriers_.position[row_];
        carriers_.position.set(row_, wall.position);
        if (type_.at_wall == AtWall::bounce) {
            bounce(fight_, carriers_, row_, flight_);
            is_over_ = is_over_ || flight_.has_arrived;
        }
        ActionContext context = context_of_carrier(fight_, row_);
        context.ordinal = derive(context.ordinal, CarrierEvent::wall, carriers_.age[row_]);
        Event hit = event_of(fight_, EventKind::wall_hit, context, no_unit);
        hit.point = wall.position;
        hit.heading = wall.normal.heading();
        report(fight_, hit);
        act(type_.on_wall, context);
        carriers_.position.set(row_, end_position);
    }

    void meet(std::uint32_t unit, const HitRecord& record) {
        const UnitId id = units_.id(unit);
        const bool is_entry = tracks_insiders() && note_inside(unit);
        if (is_entry) {
            act(type_.on_enter, context_for(fight_, row_, CarrierEvent::enter, id));
        }
        const bool strikes = !type_.on_hit.empty() || type_.memory.max_hits.given();
        const bool is_admitted = strikes && (is_entry || type_.memory.once_per != OncePer::entry) &&
                                 in_scope([&](const Scope& scope) { return record.admits(scope, id); });
        const bool is_allowed = is_admitted && has_hits_left(record);
        if (is_allowed && record.note(fight_, id)) {
            count_hit(fight_, row_);
            const ActionContext context = context_for(fight_, row_, CarrierEvent::hit, id);
            if (strike(fight_, context)) {
                start_actions(fight_, type_.on_hit, context);
            }
            run_queued(fight_);
        } else if (fight_.keeps_area_tests) {
            const ActionContext context = context_for(fight_, row_, CarrierEvent::hit, id);
            if (!is_admitted) {
                note_outcome(fight_, context, strikes ? HitOutcome::already_hit : HitOutcome::touched);
            } else {
                note_outcome(fight_, context, is_allowed ? HitOutcome::dropped : HitOutcome::not_selected,
                             is_allowed ? HitRule::none : HitRule::max_hits);
            }
        }
    }

    /// Notes whether a unit that was touched ends the tick inside, and says whether it has just come in.
    bool note_inside(std::uint32_t unit) {
        Memories& memories = fight_.state.memories;
        const MemoryKey key{Owner::carrier, Topic::inside, row_, 0, units_.id(unit)};
        const bool is_new = memories.find(key) == no_row;
        if (is_new && !fight_.has_room(Limit::memories, memories.size())) {
            return false;
        }
        // The sweep's own test, so that a unit on the very edge does not leave and enter in every tick.
        MovingShape resting = flight_.area;
        resting.from = resting.to;
        resting.growth_from = resting.growth_to;
        resting.heading += std::exchange(resting.turn, {});
        const MovingBody path = path_of(fight_, unit, type_.test, flight_);
        const bool stays =
            first_contact(resting, {path.to, path.to, path.radius}, search_.blender).has_value();
        memories.value_for(key) = count(fight_.now) - (stays ? 0 : 1);
        return is_new;
    }

    /// Those who pass its filter, with its own team first.
    void list_insiders(HitTestKind kind) {
        const MovingShape area = resting_area(fight_, carriers_, row_, cast_.level);
        find_in_area(fight_, area.shape_at({}, search_.blender), area.pose_at({}), type_.test, {},
                     search_.rows);
        if (is_watched(fight_)) {
            in_scope([&](const Scope& scope) {
                note_area(scope, {area, type_.filter, type_.test, {}, kind}, search_.rows);
            });
        }
        std::erase_if(search_.rows,
                      [this](std::uint64_t row) { return !affects(static_cast<std::uint32_t>(row)); });
        const auto order = [this](std::uint64_t row) {
            return std::pair{fight_.is_foreign(static_cast<std::uint32_t>(row), cast_.team), row};
        };
        std::sort(search_.rows.begin(), search_.rows.end(),
                  [&order](std::uint64_t a, std::uint64_t b) { return order(a) < order(b); });
    }

    /// An action that says nothing of where it is runs for each unit inside. Any other runs once.
    void pulse(std::uint32_t nth) {
        const auto is_for_each = [this](const Action& action) {
            return type_.area.given() && !action.has_area() && !action.anchor;
        };
        search_.rows.clear();
        if (std::any_of(type_.on_period.begin(), type_.on_period.end(), is_for_each)) {
            list_insiders(HitTestKind::pulse);
        }
        for (const std::uint64_t row : search_.rows) {
            ActionContext context =
                context_for(fight_, row_, CarrierEvent::period, units_.id(static_cast<std::uint32_t>(row)));
            context.ordinal += nth;
            context.hit_count = count_of(search_.rows);
            const bool lands = strike(fight_, context);
            for (const Action& action : type_.on_period) {
                if (lands && is_for_each(action)) {
                    start_action(fight_, action, context);
                }
            }
        }
        ActionContext context = context_of_carrier(fight_, row_);
        context.ordinal = derive(context.ordinal, CarrierEvent::period, carriers_.age[row_]) + nth;
        for (const Action& action : type_.on_period) {
            if (!is_for_each(action)) {
                start_action(fight_, action, context);
            }
        }
        run_queued(fight_);
    }

    void act(const std::vector<Action>& actions, const ActionContext& context) {
        start_actions(fight_, actions, context);
        run_queued(fight_);
    }

    Fight& fight_;
    const Units& units_;
    Search& search_;
    std::uint32_t row_;
    Carriers& carriers_;
    const CarrierType& type_;
    std::uint32_t cast_row_;
    Cast cast_;
    Flight flight_;
    bool is_over_ = false;
    /// On a unit, short of the end of its flight.
    bool has_ended_early_ = false;
};

/// Whoever did not end this tick inside a lasting carrier has left it.
void run_on_leave(Fight& fight) {
    Memories& memories = fight.state.memories;
    for (std::uint32_t row = 0; row < memories.size(); ++row) {
        const std::uint32_t carrier = memories.owner_row[row];
        if (memories.topic[row] == Topic::inside &&
            (fight.state.carriers.ended[carrier] || memories.value[row] != count(fight.now))) {
            memories.value[row] = has_left;
            if (const UnitId unit = memories.unit[row]; fight.state.units.is_alive(unit)) {
                start_actions(fight, fight.carrier_type(carrier).on_leave,
                              context_for(fight, carrier, CarrierEvent::leave, unit));
            }
        }
    }
    run_queued(fight);
}

} // namespace

void hold_for_new_carriers(Fight& fight) {
    const Carriers& carriers = fight.state.carriers;
    for (std::uint32_t row = 0; row < carriers.size(); ++row) {
        if (carriers.age[row] == 0 && !carriers.ended[row]) {
            CarrierTick{fight, row}.hold();
        }
    }
    apply_holds(fight);
}

void advance_carriers(Fight& fight) {
    const Carriers& carriers = fight.state.carriers;
    Scratch& scratch = fight.scratch;
    // A shot that is reflected first moves in the next tick.
    const std::uint32_t rows = carriers.size();
    const auto advance = [&](bool intercepting) {
        for (std::uint32_t row = 0; row < rows; ++row) {
            if (!carriers.ended[row] && fight.carrier_type(row).intercepts.has_value() == intercepting &&
                GameCalls::spend(fight, work_of_a_step) &&
                (!may_be_loop(fight, carriers.cast[row], carriers.hop[row], carriers.depth[row]) ||
                 may_loop(fight, carriers.cast[row], LoopStep::action_or_carrier))) {
                begin_turn(fight, fight.state.casts.caster[carriers.cast[row]]);
                CarrierTick{fight, row}.run();
            }
        }
    };
    std::sort(scratch.teleported.begin(), scratch.teleported.end());
    if (fight.has(Feature::interception)) {
        advance(true);
        index_interceptors(fight);
    }
    advance(false);
    scratch.interceptors.clear();
    end_turns(fight);
    run_on_leave(fight);
}

} // namespace lockhit::detail
