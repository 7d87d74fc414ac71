#include "combat/fight/state.hpp"

namespace lockhit::detail {
namespace {

bool in_world(Vec2 point) {
    return clamp_to_world(point) == point;
}

/// As `std::any_of`, but with no early exit and in four strands, so that it runs on vectors at the speed of
/// memory.
template <class Value, class Test>
bool holds_for_any(const std::vector<Value>& column, const Test& test) {
    const std::size_t quarter = column.size() / 4;
    std::uint32_t found = 0;
    for (std::size_t row = 0; row < quarter; ++row) {
        for (std::size_t strand = 0; strand < 4; ++strand) {
            found += test(column[strand * quarter + row]) ? 1U : 0U;
        }
    }
    return found != 0 ||
           std::any_of(column.begin() + static_cast<std::ptrdiff_t>(4 * quarter), column.end(), test);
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
        check_units();
        check_rows("cast", state_.casts, most.casts);
        check_casts_under_way();
        check_rows("delayed", state_.delayed, most.delayed_actions);
        check_rows("carrier", state_.carriers, most.carriers);
        check_rows("status", state_.statuses, most.statuses);
        check_rows("displacement", state_.displacements, most.displacements);
        check_rows("memory", state_.ledger.notes, most.memories);
        check_carrier_events();
        return outcome_;
    }

private:
    /// Column by column, since a rollback checks them too.
    void check_units() {
        const Units& units = state_.units;
        // A ruleset has at most 65,535 types.
        const auto types = static_cast<std::uint16_t>(rules_.units.size());
        check_column("type", units.type, [types](UnitTypeId type) { return number_of(type) >= types; });
        check_column("level", units.level, [](std::uint8_t level) { return level == 0; });
        check_points("x or y", units.position);
        check_points("goal", units.goal);
        check_points("home", units.home);
        check_points("patrol", units.patrol);
    }

    [[nodiscard]] bool keeps_caster_busy(const Cast& cast) const {
        const Skill& skill = rules_.skills[number_of(cast.skill)];
        return cast.stage < Stage::over && (skill.wind_up.count != 0 || skill.channel.count != 0);
    }

    /// A busy unit and its cast name each other, since that is how the end of one is made the other's.
    void check_casts_under_way() {
        const Units& units = state_.units;
        const bool any_casts = holds_for_any(units.cast, [](std::uint32_t cast) { return cast != no_row; });
        for (std::uint32_t row = 0; any_casts && row < units.size() && outcome_; ++row) {
            const std::uint32_t cast = units.cast[row];
            const bool is_its_own = is_cast(cast) && state_.casts[cast].caster == units.id(row) &&
                                    keeps_caster_busy(state_.casts[cast]);
            note("unit", row, cast == no_row || is_its_own ? nullptr : "cast_row");
        }
        for (std::uint32_t row = 0; row < row_count(state_.casts) && outcome_; ++row) {
            if (const Cast& cast = state_.casts[row]; keeps_caster_busy(cast)) {
                const bool is_held = units.is_alive(cast.caster) && units.cast[cast.caster.index] == row;
                note("cast", row, is_held ? nullptr : "caster");
            } else {
                note("cast", row,
                     cast.stage == Stage::winding_up || cast.stage == Stage::channelling ? "stage" : nullptr);
            }
        }
    }

    void check_carrier_events() {
        const std::vector<std::uint32_t>& rows = state_.events.carrier_rows();
        for (std::uint32_t i = 0; i < row_count(rows); ++i) {
            const bool is_next = rows[i] < state_.events.size() && (i == 0 || rows[i - 1] < rows[i]);
            note("carrier_event", i, is_next ? nullptr : "event_row");
        }
    }

    void check_points(const char* field, const PointColumns& points) {
        const auto is_outside = [](Fixed coordinate) {
            constexpr auto limit = static_cast<std::uint32_t>(world_limit.raw());
            return static_cast<std::uint32_t>(coordinate.raw()) + limit > 2 * limit;
        };
        check_column(field, points.x, is_outside);
        check_column(field, points.y, is_outside);
    }

    template <class Value, class IsFaulty>
    void check_column(const char* field, const std::vector<Value>& column, const IsFaulty& is_faulty) {
        if (holds_for_any(column, is_faulty)) {
            const auto row = std::find_if(column.begin(), column.end(), is_faulty) - column.begin();
            note("unit", static_cast<std::uint32_t>(row), field);
        }
    }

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

    [[nodiscard]] const char* fault_in(const Cast& cast) const {
        return first_unmet({{number_of(cast.skill) < rules_.skills.size(), "skill"},
                            {number_of(cast.caster_type) < rules_.units.size(), "caster_type"},
                            {cast.slot < state_.units.slots.size(), "slot"},
                            {cast.level != 0, "level"},
                            {cast.caster_level != 0, "caster_level"},
                            {in_world(cast.origin), "origin"},
                            {in_world(cast.point), "point"}});
    }

    [[nodiscard]] const char* fault_in(const Delayed& delayed) const {
        const Occasion& occasion = delayed.occasion;
        const std::size_t entries =
            delayed.is_effect ? rules_.effect_table.size() : rules_.action_table.size();
        return first_unmet(
            {{delayed.entry < entries, "entry"},
             {is_cast(occasion.cast), "cast_row"},
             {occasion.carrier == no_row || occasion.carrier < state_.carriers.size(), "carrier_row"},
             {in_world(occasion.point), "point"}});
    }

    [[nodiscard]] const char* fault_in(const Carrier& carrier) const {
        return first_unmet(
            {{carrier.id != 0, "id"},
             {number_of(carrier.type) < rules_.carriers.size(), "type"},
             {is_cast(carrier.cast), "cast_row"},
             {carrier.travelled >= Amount{} && carrier.travelled <= carrier.range, "travelled"},
             {in_world(carrier.position), "x or y"},
             {in_world(carrier.origin), "origin"},
             {in_world(carrier.point), "point"}});
    }

    [[nodiscard]] const char* fault_in(const HeldStatus& status) const {
        return first_unmet({{number_of(status.type) < rules_.statuses.size(), "type"},
                            {is_living(status.holder), "holder"},
                            {is_cast(status.cast), "cast_row"}});
    }

    [[nodiscard]] const char* fault_in(const Displacement& displacement) const {
        return first_unmet(
            {{is_living(displacement.unit), "unit"}, {displacement.speed >= Amount{}, "speed"}});
    }

    [[nodiscard]] const char* fault_in(const Note& note) const {
        const std::array rows{state_.casts.size(), state_.carriers.size(), state_.statuses.size()};
        const bool is_count = note.key.topic == Topic::hit_total;
        return first_unmet({{note.key.row < rows[static_cast<std::size_t>(note.key.owner)], "owner_row"},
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
