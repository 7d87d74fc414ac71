#pragma once

#include "packing.hpp"
#include "roster.hpp"
#include "viewer/event_text.hpp"

#include <tuple>

namespace lockhit::viewer {

/// Every event and hit test of a match, as page/data/events.js reads it. The page searches them all, so they
/// are not cut into blocks.
///
/// Rows that differ only in their amount, place, units and shape share a form. The lists are packed one by
/// one: the ticks since the last row, the form, the source and the target (each as its number plus 1, or 0
/// for none), and for the forms that have them the amount, the place and the offset from the last shape.
class EventTable {
public:
    /// Its texts must last as long as the table.
    struct Form {
        std::string_view kind;
        std::vector<Phrase> phrases;
        /// For a hit test, how its unit is painted: `hit`, `helped`, `missed` or `none`. Empty for an event.
        std::string_view verdict{};
        bool is_in_log = true;
    };
    struct Row {
        Tick tick{};
        std::uint32_t form = 0;
        std::uint32_t source = 0;
        std::uint32_t target = 0;
        std::uint32_t amount = 0;
        /// For a hit test, the key of its shape in `ShapeTracks`, or 0.
        std::uint32_t shape = 0;
        Vec2 place{};
    };

    EventTable(Tick first, Roster& roster) : roster_{roster}, first_{first} {}

    /// Adds the tick's events.
    void add(const World& world);

    std::uint32_t add_form(Form form);
    /// Rows may come in any order of ticks. This fills in the units and the amount.
    void add_row(Row row, UnitId source, UnitId target, const std::string& amount);

    [[nodiscard]] std::size_t count() const { return rows_.size(); }
    /// The count, the forms and the texts of the amounts.
    [[nodiscard]] nlohmann::json to_json() const;
    [[nodiscard]] std::vector<std::string> packed_lists();

private:
    using FormKey = std::tuple<EventKind, std::uint16_t, SkillId, CarrierTypeId, bool, bool, bool>;

    Roster& roster_;
    Tick first_;
    std::vector<Form> forms_;
    std::map<FormKey, std::uint32_t> event_forms_;
    StringTable amount_texts_;
    std::vector<Row> rows_;
};

} // namespace lockhit::viewer
