#include "event_table.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace lockhit::viewer {

void EventTable::add(const World& world) {
    for (const Event& event : world.events()) {
        const auto [form, is_new] = event_forms_.try_emplace(
            {event.kind, event.detail, event.skill, event.carrier, event.amount == Amount{},
             event.source == no_unit, event.target == no_unit});
        if (is_new) {
            form->second = add_form({to_string(event.kind), phrases_of(event, world.rules())});
        }
        add_row({.tick = world.tick(), .form = form->second, .place = event.point}, event.source,
                event.target, to_string(event.amount));
    }
}

std::uint32_t EventTable::add_form(Form form) {
    forms_.push_back(std::move(form));
    return static_cast<std::uint32_t>(forms_.size() - 1);
}

void EventTable::add_row(Row row, UnitId source, UnitId target, const std::string& amount) {
    row.source = source == no_unit ? 0 : roster_.number_of(source) + 1;
    row.target = target == no_unit ? 0 : roster_.number_of(target) + 1;
    row.amount = static_cast<std::uint32_t>(amount_texts_.index_of(amount));
    rows_.push_back(row);
}

nlohmann::json EventTable::to_json() const {
    constexpr std::array blanks{"", "amount", "target", "place", "source"};
    nlohmann::json forms = nlohmann::json::array();
    for (const Form& form : forms_) {
        nlohmann::json phrases = nlohmann::json::array();
        for (const Phrase& phrase : form.phrases) {
            phrases.push_back({{"lead", phrase.lead},
                               {"blank", blanks.at(static_cast<std::size_t>(phrase.blank))},
                               {"text", printable(phrase.text)}});
        }
        forms.push_back({{"kind", form.kind},
                         {"phrases", phrases},
                         {"verdict", form.verdict},
                         {"logged", form.is_in_log}});
    }
    return {{"count", rows_.size()}, {"forms", forms}, {"amounts", amount_texts_.all()}};
}

std::vector<std::string> EventTable::packed_lists() {
    std::stable_sort(rows_.begin(), rows_.end(), [](const Row& a, const Row& b) { return a.tick < b.tick; });
    std::array<std::string, 7> lists;
    auto& [ticks, forms, sources, targets, amounts, places, shapes] = lists;
    Tick last_tick = first_;
    std::int64_t last_shape = 0;
    for (const Row& row : rows_) {
        put_count(ticks, lockhit::count(row.tick) - lockhit::count(std::exchange(last_tick, row.tick)));
        put_count(forms, row.form);
        put_count(sources, row.source);
        put_count(targets, row.target);
        for (const Phrase& phrase : forms_[row.form].phrases) {
            if (phrase.blank == Blank::amount) {
                put_count(amounts, row.amount);
            } else if (phrase.blank == Blank::place) {
                put_signed(places, row.place.x.raw());
                put_signed(places, row.place.y.raw());
            }
        }
        if (!forms_[row.form].verdict.empty()) {
            put_signed(shapes, row.shape - std::exchange(last_shape, row.shape));
        }
    }
    std::vector<std::string> all(lists.size());
    std::transform(lists.begin(), lists.end(), all.begin(), packed);
    return all;
}

} // namespace lockhit::viewer
