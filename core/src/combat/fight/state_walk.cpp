#include "combat/fight/labels.hpp"

namespace lockhit::detail {
namespace {

constexpr std::size_t most_rows = 2 * max_pool_rows;

/// Shows the fields of a table whose rows are structs.
template <class Row>
class FieldsOf {
public:
    FieldsOf(StateWalker& walker, std::string_view name, std::vector<Row>& rows)
        : table_{walker.table(name, most_rows)}, rows_{rows} {}

    /// The field that the pointers to members lead to, one inside the other.
    template <class... Members>
    void show(std::string_view name, Members... members) const {
        const auto select = [members...](Row & row) -> auto& {
            return (row.*....*members);
        };
        using Value = std::remove_reference_t<decltype(select(*rows_.data()))>;
        table_.field(name, rows_, select, labels_of<Value>());
    }

    template <class... Members>
    void show_point(std::string_view x, std::string_view y, Members... members) const {
        show(x, members..., &Vec2::x);
        show(y, members..., &Vec2::y);
    }

    template <class... Members>
    void show_unit(std::string_view index, std::string_view generation, Members... members) const {
        show(index, members..., &UnitId::index);
        show(generation, members..., &UnitId::generation);
    }

private:
    StateWalker::Table table_;
    std::vector<Row>& rows_;
};

void walk_rows(const FieldsOf<Cast>& cast) {
    cast.show("skill", &Cast::skill);
    cast.show("level", &Cast::level);
    cast.show("slot", &Cast::slot);
    cast.show("stage", &Cast::stage);
    cast.show("automatic", &Cast::automatic);
    cast.show("release_at", &Cast::release_at);
    cast.show("ends_at", &Cast::ends_at);
    cast.show_unit("caster", "caster_generation", &Cast::caster);
    cast.show("caster_type", &Cast::caster_type);
    cast.show("caster_level", &Cast::caster_level);
    cast.show("team", &Cast::team);
    cast.show_unit("target", "target_generation", &Cast::target);
    cast.show_point("origin_x", "origin_y", &Cast::origin);
    cast.show_point("point_x", "point_y", &Cast::point);
    cast.show("heading", &Cast::heading);
    cast.show("seat", &Cast::key, &EventKey::seat);
    cast.show("number", &Cast::key, &EventKey::number);
    cast.show("ordinal", &Cast::key, &EventKey::ordinal);
}

void walk_rows(const FieldsOf<Delayed>& delayed) {
    constexpr auto occasion = &Delayed::occasion;
    delayed.show("due", &Delayed::due);
    delayed.show("entry", &Delayed::entry);
    delayed.show("is_effect", &Delayed::is_effect);
    delayed.show_unit("bound_to", "bound_to_generation", &Delayed::bound_to);
    delayed.show("cast_row", occasion, &Occasion::cast);
    delayed.show("carrier_row", occasion, &Occasion::carrier);
    delayed.show("ordinal", occasion, &Occasion::ordinal);
    delayed.show("started_by", occasion, &Occasion::source);
    delayed.show("anchor", occasion, &Occasion::anchor);
    delayed.show_unit("target", "target_generation", occasion, &Occasion::target);
    delayed.show_point("point_x", "point_y", occasion, &Occasion::point);
    delayed.show("heading", occasion, &Occasion::heading);
    delayed.show("amount", occasion, &Occasion::amount);
    delayed.show("travelled", occasion, &Occasion::travelled);
    delayed.show("stacks", occasion, &Occasion::stacks);
    delayed.show("hit_count", occasion, &Occasion::hit_count);
    delayed.show("repeat", occasion, &Occasion::repeat);
    delayed.show("hop", occasion, &Occasion::hop);
    delayed.show("outcome", occasion, &Occasion::outcome);
}

void walk_rows(const FieldsOf<Carrier>& carrier) {
    carrier.show("id", &Carrier::id);
    carrier.show("type", &Carrier::type);
    carrier.show("cast_row", &Carrier::cast);
    carrier.show("started_by", &Carrier::source);
    carrier.show("ended", &Carrier::ended);
    carrier.show_point("x", "y", &Carrier::position);
    carrier.show("course", &Carrier::course);
    carrier.show_point("origin_x", "origin_y", &Carrier::origin);
    carrier.show_point("point_x", "point_y", &Carrier::point);
    carrier.show_unit("target", "target_generation", &Carrier::target);
    carrier.show("lost_target", &Carrier::lost_target);
    carrier.show("age", &Carrier::age);
    carrier.show("lifetime", &Carrier::lifetime);
    carrier.show("travelled", &Carrier::travelled);
    carrier.show("range", &Carrier::range);
    carrier.show("hit_count", &Carrier::hit_count);
    carrier.show("amount", &Carrier::amount);
    carrier.show("stacks", &Carrier::stacks);
    carrier.show("hop", &Carrier::hop);
}

void walk_rows(const FieldsOf<HeldStatus>& status) {
    status.show("type", &HeldStatus::type);
    status.show("holder", &HeldStatus::holder);
    status.show("cast_row", &HeldStatus::cast);
    status.show("ordinal", &HeldStatus::ordinal);
    status.show("stacks", &HeldStatus::stacks);
    status.show("applied_at", &HeldStatus::applied_at);
    status.show("ends_at", &HeldStatus::ends_at);
    status.show("shield", &HeldStatus::shield);
}

void walk_rows(const FieldsOf<Displacement>& displacement) {
    displacement.show("unit", &Displacement::unit);
    displacement.show("is_teleport", &Displacement::is_teleport);
    displacement.show_point("x", "y", &Displacement::vector);
    displacement.show("speed", &Displacement::speed);
    displacement.show("age", &Displacement::age);
}

void walk_rows(const FieldsOf<Note>& memory) {
    memory.show("owner", &Note::key, &NoteKey::owner);
    memory.show("owner_row", &Note::key, &NoteKey::row);
    memory.show("topic", &Note::key, &NoteKey::topic);
    memory.show("subject", &Note::key, &NoteKey::subject);
    memory.show_unit("unit", "unit_generation", &Note::key, &NoteKey::unit);
    memory.show("value", &Note::value);
    memory.show("fraction", &Note::fraction);
}

} // namespace

void walk_state(State& state, StateWalker& walker) {
    Capacities& most = state.capacities;
    walker.value("max_units", most.units);
    walker.value("max_casts", most.casts);
    walker.value("max_carriers", most.carriers);
    walker.value("max_statuses", most.statuses);
    walker.value("max_delayed_actions", most.delayed_actions);
    walker.value("max_displacements", most.displacements);
    walker.value("max_memories", most.memories);
    walker.value("max_hits_per_tick", most.hits);
    walker.value("max_events_per_tick", most.events);
    walker.value("rng", state.rng);

    const StateWalker::Table units = walker.table("unit", max_units);
    state.units.for_each_column([&units]<class Value>(std::string_view name, std::vector<Value>& column) {
        units.column(name, column, labels_of<Value>());
    });
    walk_rows(FieldsOf{walker, "cast", state.casts});
    walk_rows(FieldsOf{walker, "delayed", state.delayed});
    walk_rows(FieldsOf{walker, "carrier", state.carriers});
    walk_rows(FieldsOf{walker, "status", state.statuses});
    walk_rows(FieldsOf{walker, "displacement", state.displacements});
    walk_rows(FieldsOf{walker, "memory", state.ledger.notes});
    state.events.walk(walker, most_rows);
}

} // namespace lockhit::detail
