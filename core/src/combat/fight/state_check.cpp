#include "combat/fight/state.hpp"

namespace lockhit::detail {
namespace {

bool in_world(Vec2 point) {
    return clamp_to_world(point) == point;
}

/// Each `fault_in` names the field of a row that is out of range, or gives null.
class StateChecker {
public:
    StateChecker(const State& state, const Rules& rules) : state_{state}, rules_{rules} {}

    Result<void> check_all() {
        const Capacities& most = state_.capacities;
        if (most.units > max_units || state_.units.size() > most.units ||
            std::max(most.hits, most.events) > max_pool_rows) {
            return Error{"the capacity for units, hits or events is out of range"};
        }
        for (std::uint32_t row = 0; row < state_.units.size(); ++row) {
            note("unit", row, fault_in_unit(row));
        }
        check_rows("cast", state_.casts, most.casts);
        check_rows("delayed", state_.delayed, most.delayed_actions);
        check_rows("carrier", state_.carriers, most.carriers);
        check_rows("status", state_.statuses, most.statuses);
        check_rows("displacement", state_.displacements, most.displacements);
        check_rows("memory", state_.ledger.notes, most.memories);
        return outcome_;
    }

private:
    template <class Row>
    void check_rows(const char* table, const std::vector<Row>& rows, std::uint32_t capacity) {
        if (outcome_ && (capacity > max_pool_rows || rows.size() > capacity)) {
            outcome_ = Error{std::string{"the capacity of the table \""} + table + "\" is out of range"};
        }
        for (std::uint32_t row = 0; row < row_count(rows) && outcome_; ++row) {
            note(table, row, fault_in(rows[row]));
        }
    }

    void note(const char* table, std::uint32_t row, const char* field) {
        if (field != nullptr && outcome_) {
            outcome_ =
                Error{std::string{table} + '[' + std::to_string(row) + "]." + field + " is out of range"};
        }
    }

    struct Demand {
        bool met;
        const char* field;
    };
    static const char* first_unmet(std::initializer_list<Demand> demands) {
        const auto* const unmet =
            std::find_if(demands.begin(), demands.end(), [](Demand each) { return !each.met; });
        return unmet == demands.end() ? nullptr : unmet->field;
    }

    [[nodiscard]] bool is_cast(std::uint32_t row) const { return row < state_.casts.size(); }
    [[nodiscard]] bool is_living(std::uint32_t row) const {
        return row < state_.units.size() && state_.units.life[row] == Life::alive;
    }

    [[nodiscard]] const char* fault_in_unit(std::uint32_t row) const {
        const Units& units = state_.units;
        const std::uint32_t cast = units.cast[row];
        const bool casts_its_own = is_cast(cast) && state_.casts[cast].caster == units.id(row) &&
                                   state_.casts[cast].stage < Stage::over;
        return first_unmet({{number_of(units.type[row]) < rules_.units.size(), "type"},
                            {in_world(units.position[row]), "x or y"},
                            {in_world(units.goal[row]), "goal"},
                            {in_world(units.home[row]), "home"},
                            {in_world(units.patrol[row]), "patrol"},
                            {cast == no_row || casts_its_own, "cast"}});
    }

    [[nodiscard]] const char* fault_in(const Cast& cast) const {
        const bool holds_caster = cast.stage == Stage::winding_up || cast.stage == Stage::channelling;
        return first_unmet({{number_of(cast.skill) < rules_.skills.size(), "skill"},
                            {number_of(cast.caster_type) < rules_.units.size(), "caster_type"},
                            {cast.slot < state_.units.slots.size(), "slot"},
                            {!holds_caster || state_.units.is_alive(cast.caster), "caster"},
                            {in_world(cast.origin), "origin"},
                            {in_world(cast.point), "point"}});
    }

    [[nodiscard]] const char* fault_in(const Delayed& delayed) const {
        const Occasion& occasion = delayed.occasion;
        const std::size_t entries =
            delayed.is_effect ? rules_.effect_table.size() : rules_.action_table.size();
        return first_unmet(
            {{delayed.entry < entries, "entry"},
             {is_cast(occasion.cast), "cast"},
             {occasion.carrier == no_row || occasion.carrier < state_.carriers.size(), "carrier"},
             {in_world(occasion.point), "point"}});
    }

    [[nodiscard]] const char* fault_in(const Carrier& carrier) const {
        return first_unmet(
            {{number_of(carrier.type) < rules_.carriers.size(), "type"},
             {is_cast(carrier.cast), "cast"},
             {carrier.travelled >= Amount{} && carrier.travelled <= carrier.range, "travelled"},
             {in_world(carrier.position), "x or y"},
             {in_world(carrier.origin), "origin"},
             {in_world(carrier.point), "point"}});
    }

    [[nodiscard]] const char* fault_in(const HeldStatus& status) const {
        return first_unmet({{number_of(status.type) < rules_.statuses.size(), "type"},
                            {is_living(status.holder), "holder"},
                            {is_cast(status.cast), "cast"}});
    }

    [[nodiscard]] const char* fault_in(const Displacement& displacement) const {
        return first_unmet(
            {{is_living(displacement.unit), "unit"}, {displacement.speed >= Amount{}, "speed"}});
    }

    [[nodiscard]] const char* fault_in(const Note& note) const {
        const std::array rows{state_.casts.size(), state_.carriers.size(), state_.statuses.size()};
        const bool is_count = note.key.topic == Topic::hit_total;
        return first_unmet({{note.key.row < rows[static_cast<std::size_t>(note.key.owner)], "row"},
                            {note.key.topic != Topic::inside || note.key.owner == Owner::carrier, "owner"},
                            {!is_count || (note.value >= 0 && note.value <= UINT32_MAX), "value"}});
    }

    const State& state_;
    const Rules& rules_;
    Result<void> outcome_;
};

} // namespace

Result<void> check_state(const State& state, const Rules& rules) {
    return StateChecker{state, rules}.check_all();
}

} // namespace lockhit::detail
