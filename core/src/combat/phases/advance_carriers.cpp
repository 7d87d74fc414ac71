#include "combat/phases/phases.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/carriers.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/flight.hpp"
#include "combat/fight/hit_memory.hpp"
#include "combat/fight/targeting.hpp"
#include "combat/fight/watch.hpp"

namespace lockhit::detail {
namespace {

/// Append-only: the numbers go into the keys of events.
enum class CarrierEvent : std::uint8_t { hit, enter, leave, period, end };

/// The carrier's occasion for one event, about one unit.
Occasion meeting(const Fight& fight, std::uint32_t row, CarrierEvent event, UnitId unit) {
    Occasion occasion = occasion_of(fight, row);
    occasion.ordinal = derive(occasion.ordinal, event, fight.state.carriers[row].age, packed(unit));
    occasion.target = unit;
    occasion.anchor = Anchor::target;
    return occasion;
}

/// One tick of one carrier. Running actions adds no carrier and no cast, so the references stay valid.
class CarrierTick {
public:
    CarrierTick(Fight& fight, std::uint32_t row)
        : fight_{fight}, units_{fight.state.units}, search_{fight.scratch.carrier_search}, row_{row},
          carrier_{fight.state.carriers[row]}, type_{fight.type_of(carrier_)},
          cast_{fight.state.casts[carrier_.cast]} {}

    void run() {
        if (is_cut_off()) {
            end_carrier(fight_, row_);
            return;
        }
        flight_ = fly(fight_, carrier_, cast_.level);
        is_over_ = flight_.has_arrived || (carrier_.lifetime != 0 && carrier_.age >= carrier_.lifetime) ||
                   (type_.ends_with_channel && fight_.now >= cast_.ends_at);
        if (carrier_.age > type_.arming_delay.count) {
            find_contacts();
            meet_contacts();
            if (type_.period.count != 0 && carrier_.age % type_.period.count == 0) {
                pulse();
            }
        }
        if (is_over_) {
            end_carrier(fight_, row_);
            Occasion occasion = occasion_of(fight_, row_);
            occasion.ordinal = derive(occasion.ordinal, CarrierEvent::end);
            act(type_.on_end, occasion);
        }
    }

private:
    [[nodiscard]] bool is_cut_off() const {
        return (follows_a_unit(type_) && type_.lost_target == Fate::end &&
                !units_.is_alive(carrier_.target)) ||
               (type_.dead_caster == Fate::end && !units_.is_alive(cast_.caster)) ||
               (type_.ends_with_channel && cast_.stage == Stage::interrupted);
    }

    [[nodiscard]] bool tracks_insiders() const {
        return !type_.on_enter.empty() || !type_.on_leave.empty() || type_.memory.once_per == OncePer::entry;
    }

    [[nodiscard]] bool is_quarry(std::uint32_t unit) const {
        return type_.motion == Motion::homing && !carrier_.lost_target && units_.id(unit) == carrier_.target;
    }

    /// A homing carrier that names no side is for its target alone.
    [[nodiscard]] bool is_for_quarry_alone() const {
        return type_.motion == Motion::homing && type_.filter.affects.bits == 0;
    }

    [[nodiscard]] bool affects(std::uint32_t unit) const {
        const Occasion occasion{.target = carrier_.target};
        return passes(type_.filter, unit, {fight_, cast_, occasion, carrier_.position},
                      is_for_quarry_alone() ? any_side : Side::enemy);
    }

    [[nodiscard]] MovingBody path_of(std::uint32_t unit) const {
        const Body body = fight_.body(unit);
        MovingBody path{fight_.previous[unit], body.position,
                        type_.test == Test::centres ? Fixed{} : body.radius};
        path.to = flight_.share == Wide::from_int(1) ? path.to : position_at(path, flight_.share);
        return path;
    }

    /// Ranks them by the moment of contact.
    void find_contacts() {
        search_.picks.clear();
        search_.rows.clear();
        const bool sweeps = !is_for_quarry_alone() &&
                            (!type_.on_hit.empty() || tracks_insiders() || type_.memory.max_hits != 0);
        if (sweeps) {
            find_near(fight_, flight_.area, search_);
            GameCalls::spend(fight_, row_count(search_.rows));
        } else if (type_.motion == Motion::homing && !carrier_.lost_target) {
            search_.rows.push_back(carrier_.target.index);
        }
        for (const std::uint64_t row : search_.rows) {
            const auto unit = static_cast<std::uint32_t>(row);
            if (is_quarry(unit) || affects(unit)) {
                if (const std::optional<Wide> time =
                        first_contact(flight_.area, path_of(unit), search_.blender)) {
                    search_.picks.push_back({time->raw(), unit});
                }
            }
        }
        std::sort(search_.picks.begin(), search_.picks.end());
        if (is_watched(fight_) && (sweeps || !search_.picks.empty())) {
            note_area({fight_, cast_, occasion_of(fight_, row_), carrier_.position},
                      {flight_.area, type_.filter, type_.test, {}, search_.picks, true});
        }
    }

    /// The carrier stands at each contact while its actions run, and stays there if that ends it.
    void meet_contacts() {
        const Vec2 end_position = carrier_.position;
        const Amount way = carrier_.travelled - flight_.travelled_before;
        const HitRecord record{fight_, row_};
        for (const Pick& contact : search_.picks) {
            carrier_.position = clamp_to_world(flight_.area.pose_at(Wide::from_raw(contact.rank)).anchor);
            carrier_.travelled = flight_.travelled_before +
                                 Amount::from_raw(multiply_divide(way.raw(), contact.rank, Wide::scale));
            if (!is_quarry(contact.unit) || affects(contact.unit)) {
                meet(contact.unit, record);
            }
            if (is_quarry(contact.unit) || record.hits_left(fight_) == 0) {
                is_over_ = true;
                return;
            }
        }
        carrier_.position = end_position;
        carrier_.travelled = flight_.travelled_before + way;
    }

    void meet(std::uint32_t unit, const HitRecord& record) {
        const UnitId id = units_.id(unit);
        const bool is_entry = tracks_insiders() && note_inside(unit);
        if (is_entry) {
            act(type_.on_enter, meeting(fight_, row_, CarrierEvent::enter, id));
        }
        const bool strikes = !type_.on_hit.empty() || type_.memory.max_hits != 0;
        if (strikes && (is_entry || type_.memory.once_per != OncePer::entry) && record.admits(fight_, id) &&
            record.hits_left(fight_) != 0 && record.note(fight_, id)) {
            ++carrier_.hit_count;
            const Occasion occasion = meeting(fight_, row_, CarrierEvent::hit, id);
            report(fight_, event_of(fight_, EventKind::hit, occasion, id));
            act(type_.on_hit, occasion);
        }
    }

    /// Notes whether a unit that was touched ends the tick inside, and says whether it has just come in.
    bool note_inside(std::uint32_t unit) {
        Ledger& ledger = fight_.state.ledger;
        const NoteKey key{Owner::carrier, Topic::inside, row_, 0, units_.id(unit)};
        const bool is_new = ledger.find(key) == nullptr;
        if (is_new &&
            !fight_.has_room(Limit::memories, ledger.notes.size(), fight_.state.capacities.memories)) {
            return false;
        }
        // The sweep's own test, so that a unit on the very edge does not leave and enter in every tick.
        MovingShape resting = flight_.area;
        resting.from = resting.to;
        resting.growth_from = resting.growth_to;
        resting.heading += std::exchange(resting.turn, {});
        const MovingBody path = path_of(unit);
        const bool stays =
            first_contact(resting, {path.to, path.to, path.radius}, search_.blender).has_value();
        ledger.write(key).value = count(fight_.now) - (stays ? 0 : 1);
        return is_new;
    }

    /// An action that says nothing of where it is runs for each unit inside. Any other runs once.
    void pulse() {
        const auto is_for_each = [this](const Action& action) {
            return type_.area.given() && !action.has_area() && !action.anchor;
        };
        search_.rows.clear();
        if (std::any_of(type_.on_period.begin(), type_.on_period.end(), is_for_each)) {
            const MovingShape area = resting_area(fight_, carrier_, cast_.level);
            find_in_area(fight_, area.shape_at({}, search_.blender), area.pose_at({}), type_.test, {},
                         search_.rows);
            if (is_watched(fight_)) {
                note_area({fight_, cast_, occasion_of(fight_, row_), carrier_.position},
                          {area, type_.filter, type_.test}, search_.rows);
            }
            std::erase_if(search_.rows,
                          [this](std::uint64_t row) { return !affects(static_cast<std::uint32_t>(row)); });
        }
        for (const std::uint64_t row : search_.rows) {
            Occasion occasion =
                meeting(fight_, row_, CarrierEvent::period, units_.id(static_cast<std::uint32_t>(row)));
            occasion.hit_count = row_count(search_.rows);
            report(fight_, event_of(fight_, EventKind::hit, occasion, occasion.target));
            for (const Action& action : type_.on_period) {
                if (is_for_each(action)) {
                    start_action(fight_, action, occasion);
                }
            }
        }
        Occasion occasion = occasion_of(fight_, row_);
        occasion.ordinal = derive(occasion.ordinal, CarrierEvent::period, carrier_.age);
        for (const Action& action : type_.on_period) {
            if (!is_for_each(action)) {
                start_action(fight_, action, occasion);
            }
        }
        run_queued(fight_);
    }

    void act(const std::vector<Action>& actions, const Occasion& occasion) {
        start_actions(fight_, actions, occasion);
        run_queued(fight_);
    }

    Fight& fight_;
    const Units& units_;
    Search& search_;
    std::uint32_t row_;
    Carrier& carrier_;
    const CarrierType& type_;
    const Cast& cast_;
    Flight flight_;
    bool is_over_ = false;
};

/// Whoever did not end this tick inside a lasting carrier has left it.
void see_leavers_off(Fight& fight) {
    for (Note& note : fight.state.ledger.notes) {
        if (note.key.topic != Topic::inside) {
            continue;
        }
        const Carrier& carrier = fight.state.carriers[note.key.row];
        if (carrier.ended || note.value != count(fight.now)) {
            note.value = has_left;
            if (fight.state.units.is_alive(note.key.unit)) {
                start_actions(fight, fight.type_of(carrier).on_leave,
                              meeting(fight, note.key.row, CarrierEvent::leave, note.key.unit));
            }
        }
    }
    run_queued(fight);
}

} // namespace

void advance_carriers(Fight& fight) {
    for (std::uint32_t row = 0; row < row_count(fight.state.carriers); ++row) {
        if (!fight.state.carriers[row].ended && GameCalls::spend(fight, work_of_a_step)) {
            CarrierTick{fight, row}.run();
        }
    }
    see_leavers_off(fight);
}

} // namespace lockhit::detail
