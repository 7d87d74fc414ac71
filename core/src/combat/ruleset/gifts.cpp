#include "combat/ruleset/gifts.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// What is known of a status. A game's own stat or tag may be good or bad, so it counts as neither.
struct Leaning {
    bool helps = false;
    bool may_harm = false;

    /// A formula leans as the numbers in it do, unless it subtracts.
    void weigh(const Formula& formula, Precise neutral) {
        helps = helps || formula.given();
        may_harm = may_harm || formula.uses(Op::subtract) || formula.uses(Op::negate);
        for (const FormulaStep& step : formula.steps) {
            const Precise least = formula.steps.size() == 1 || formula.uses(Op::power) ? neutral : Precise{};
            may_harm = may_harm || std::any_of(step.by_level.begin(), step.by_level.end(),
                                               [least](Precise value) { return value < least; });
        }
    }
};

bool is_buff(const Status& status) {
    Leaning leaning{.helps = !status.immune_to.names.empty()};
    for (std::size_t tag = 0; tag < built_in_tags.size(); ++tag) {
        leaning.may_harm = leaning.may_harm || status.tags.set[tag];
    }
    for (const Modifier& modifier : status.modifiers) {
        if (modifier.stat < settable_stat_count) {
            leaning.weigh(modifier.add, {});
            leaning.weigh(modifier.percent, {});
            leaning.weigh(modifier.multiply, Precise::from_int(1));
        }
    }
    for (const Trigger trigger : {Trigger::applied, Trigger::period, Trigger::ended}) {
        for (const Action& action : status.on(trigger)) {
            for_each_effect(action, [&](const Effect& effect) {
                const bool is_on_holder = effect.recipient() == Who::target && !action.has_area() &&
                                          action.anchor != Anchor::caster;
                (is_on_holder && effect.body && effect.body->is_gift() ? leaning.helps : leaning.may_harm) =
                    true;
            });
        }
    }
    return leaning.helps && !leaning.may_harm;
}

bool helps_directly(const Effect& effect, const Rules& rules) {
    const std::uint16_t status = effect.body->applied_status();
    return effect.body->is_gift() || (status != no_entry && is_buff(rules.statuses[status]));
}

} // namespace

bool helps_its_recipient(const Effect& effect, const Rules& rules) {
    const std::optional<ChainLink> link = effect.body->link();
    if (!link || link->kind != NameKind::action || link->id == no_entry) {
        return helps_directly(effect, rules);
    }
    const Action& action = rules.actions[link->id];
    bool helps = false;
    if (!action.has_area() && !action.anchor && action.filter.affects.bits == 0) {
        for_each_effect(action, [&](const Effect& inner) {
            helps = helps || (inner.body && !inner.who && helps_directly(inner, rules));
        });
    }
    return helps;
}

} // namespace lockhit::detail
