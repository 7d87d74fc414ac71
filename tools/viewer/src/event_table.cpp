#include "event_table.hpp"

#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace lockhit::viewer {

void EventTable::add(const World& world) {
    for (const Event& event : world.events()) {
        const std::size_t form = form_of(event, world.rules());
        put_count(ticks_, lockhit::count(world.tick()) - lockhit::count(last_tick_));
        last_tick_ = world.tick();
        put_count(forms_, form);
        put_unit(sources_, event.source);
        put_unit(targets_, event.target);
        for (const scenarios::Phrase& phrase : all_forms_[form].phrases) {
            if (phrase.blank == scenarios::Blank::amount) {
                put_count(amounts_, amount_texts_.index_of(to_string(event.amount)));
            } else if (phrase.blank == scenarios::Blank::place) {
                put_signed(places_, event.point.x.raw());
                put_signed(places_, event.point.y.raw());
            }
        }
        ++count_;
    }
}

std::size_t EventTable::form_of(const Event& event, const Ruleset& rules) {
    const auto [known, is_new] = form_indices_.try_emplace({event.kind, event.detail, event.skill,
                                                            event.carrier, event.amount == Amount{},
                                                            event.source == no_unit, event.target == no_unit},
                                                           all_forms_.size());
    if (is_new) {
        all_forms_.push_back({event.kind, scenarios::phrases_of(event, rules)});
    }
    return known->second;
}

void EventTable::put_unit(std::string& list, UnitId id) {
    put_count(list, id == no_unit ? 0 : roster_.number_of(id) + 1);
}

nlohmann::json EventTable::to_json() const {
    constexpr std::array blanks{"", "amount", "target", "place", "source"};
    nlohmann::json forms = nlohmann::json::array();
    for (const Form& form : all_forms_) {
        nlohmann::json phrases = nlohmann::json::array();
        for (const scenarios::Phrase& phrase : form.phrases) {
            phrases.push_back({{"lead", phrase.lead},
                               {"blank", blanks.at(static_cast<std::size_t>(phrase.blank))},
                               {"text", printable(phrase.text)}});
        }
        forms.push_back({{"kind", to_string(form.kind)}, {"phrases", phrases}});
    }
    return {{"count", count_}, {"forms", forms}, {"amounts", amount_texts_.all()}};
}

std::vector<std::string> EventTable::packed_lists() const {
    return {packed(ticks_),   packed(forms_),   packed(sources_),
            packed(targets_), packed(amounts_), packed(places_)};
}

} // namespace lockhit::viewer
