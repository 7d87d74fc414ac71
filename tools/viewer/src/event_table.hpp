#pragma once

#include "packing.hpp"
#include "roster.hpp"

#include <tuple>

namespace lockhit::viewer {

/// Every event of a match, as page/data/events.js reads it. The page searches them all, so they are not cut
/// into blocks.
///
/// Events that differ only in their amount, place and units share a form, which is their kind and their
/// phrases. The lists are packed one by one: the ticks since the last event, the form, the source and the
/// target (each as its number plus 1, or 0 for none), and for the forms that have them the amount and the
/// place.
class EventTable {
public:
    EventTable(Tick first, Roster& roster) : roster_{roster}, last_tick_{first} {}

    void add(const World& world);

    [[nodiscard]] std::size_t count() const { return count_; }
    /// The count, the forms and the texts of the amounts.
    [[nodiscard]] nlohmann::json to_json() const;
    [[nodiscard]] std::vector<std::string> packed_lists() const;

private:
    struct Form {
        EventKind kind{};
        std::vector<scenarios::Phrase> phrases;
    };
    using FormKey = std::tuple<EventKind, std::uint16_t, SkillId, CarrierTypeId, bool, bool, bool>;

    std::size_t form_of(const Event& event, const Ruleset& rules);
    void put_unit(std::string& list, UnitId id);

    Roster& roster_;
    Tick last_tick_;
    std::size_t count_ = 0;
    std::vector<Form> all_forms_;
    std::map<FormKey, std::size_t> form_indices_;
    StringTable amount_texts_;

    std::string ticks_;
    std::string forms_;
    std::string sources_;
    std::string targets_;
    std::string amounts_;
    std::string places_;
};

} // namespace lockhit::viewer
