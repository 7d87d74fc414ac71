#include "hit_rows.hpp"

#include "lockhit/base/text.hpp"
#include "viewer/hit_test_text.hpp"

#include <utility>

namespace lockhit::viewer {
namespace {

/// A shot passes through its own side all the time, and nobody asks why.
bool is_of_wrong_side(const HitTest& test) {
    return test.outcome == HitOutcome::filtered && test.rule == HitRule::side;
}

std::string_view paint_of(const HitTest& test) {
    if (!test.is_hit()) {
        return is_of_wrong_side(test) ? "none" : "missed";
    }
    return test.relation == Relation::ally && test.damage.empty() ? "helped" : "hit";
}

bool has_event(const HitTest& test) {
    return test.outcome == HitOutcome::hit || test.outcome == HitOutcome::immune ||
           test.outcome == HitOutcome::evaded;
}

} // namespace

void HitRows::add(const World& world, const ShapeTracks& shapes) {
    for (HitTest test : world.hit_tests()) {
        // Its place among the tick's areas means nothing once the tick is over.
        test.area_test = shapes.key_of(test);
        Passes& passes = open_[test.carrier_id];
        passes.log.add(test);
        passes.last_tick = world.tick();
    }
    for (auto each = open_.begin(); each != open_.end();) {
        if (each->first == 0 || each->second.last_tick != world.tick()) {
            add_rows(each->second.log);
            each = open_.erase(each);
        } else {
            ++each;
        }
    }
}

void HitRows::finish() {
    for (const auto& [carrier, passes] : std::exchange(open_, {})) {
        add_rows(passes.log);
    }
}

void HitRows::add_rows(const HitLog& log) {
    for (const HitTest& test : log.entries()) {
        table_.add_row({.tick = test.tick, .form = form_of(test), .shape = test.area_test.value_or(0)},
                       test.caster, test.unit, printable(outcome_text(test, rules_)));
    }
}

std::uint32_t HitRows::form_of(const HitTest& test) {
    const std::string_view kind = test.is_hit() ? to_string(test.outcome) : "miss";
    const bool is_in_log = !has_event(test) && !is_of_wrong_side(test);
    const auto [form, is_new] = forms_.try_emplace(
        {kind, paint_of(test), is_in_log, test.skill, test.carrier, test.caster == no_unit});
    if (is_new) {
        Event hit;
        hit.kind = EventKind::hit;
        hit.source = test.caster;
        hit.target = test.unit;
        hit.skill = test.skill;
        hit.carrier = test.carrier;
        std::vector<Phrase> phrases = phrases_of(hit, rules_);
        phrases.push_back({"-", Blank::amount});
        form->second = table_.add_form({kind, std::move(phrases), paint_of(test), is_in_log});
    }
    return form->second;
}

} // namespace lockhit::viewer
