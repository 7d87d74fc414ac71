#include "combat/ruleset/check_growth.hpp"

#include "lockhit/base/text.hpp"

namespace lockhit::detail {
namespace {

/// A second copy of an item must add to the first, and selling one must leave the other's.
void check_copies_add_up(const Skill& item, const Rules& rules, Problems& problems) {
    for (const Action& action : item.passive ? item.actions : item.passive_actions) {
        for (const Effect& effect : action.effects) {
            const std::uint16_t id = effect.is_granted ? effect.body->applied_status() : no_entry;
            const Status* const status = id == no_entry ? nullptr : &rules.statuses[id];
            if (status != nullptr &&
                (status->reapply != Reapply::separate ||
                 (!status->max_stacks.formula.given() && status->max_stacks.plain < item.max_owned))) {
                problems.add_if(true, "max_owned",
                                "further copies would do nothing: give the status " +
                                    in_quotes(status->name) +
                                    " reapply: separate and max_stacks: " + std::to_string(item.max_owned));
            }
        }
    }
}

} // namespace

void check_growth_keys(const Skill& skill, const Rules& rules, Problems& problems) {
    const std::vector<Precise>& levels = skill.learn_at.by_level;
    const auto is_a_level = [](Precise each) {
        return each == Precise::from_int(each.round()) && each.round() >= 1 && each.round() <= UINT8_MAX;
    };
    problems.add_if(
        !std::all_of(levels.begin(), levels.end(), is_a_level) ||
            !std::is_sorted(levels.begin(), levels.end()) || levels.size() > UINT8_MAX,
        "learn_at",
        "is the unit's level for each of the skill's, from 1 to 255 and never falling, as in 1|3|5");
    problems.add_if(skill.consumed && (skill.passive || !skill.passive_actions.empty() ||
                                       skill.toggles.given() || skill.learn_at.given()),
                    "consumed",
                    "is for a skill that is cast once, with no passive_actions, toggles or learn_at");
    if (!skill.price) {
        problems.add_if(skill.refund || skill.currency.given() || skill.buy_if.given() ||
                            skill.max_owned != 1,
                        "price", "is required for refund, currency, buy_if and max_owned");
        return;
    }
    problems.add_if(skill.learn_at.given(), "learn_at", "an item is bought, and not learnt");
    problems.add_if(skill.refund.value_or(0) > *skill.price, "refund", "is more than the price");
    if (skill.paid_in == no_entry) {
        problems.add_if(!skill.currency.given(), "price",
                        "needs the variable gold, or a currency that names another");
    } else {
        problems.add_if(rules.variables[skill.paid_in].of != VariableOf::unit, "price",
                        "is paid from a variable, which must be a unit's");
    }
    if (skill.max_owned > 1) {
        check_copies_add_up(skill, rules, problems);
    }
}

void check_levels(const Variable& variable, Problems& problems) {
    const std::vector<Precise>& totals = variable.levels.by_level;
    if (totals.empty()) {
        return;
    }
    problems.add_if(variable.of != VariableOf::unit || variable.every.given(), "levels",
                    "needs a unit's variable with no every");
    problems.add_if(
        totals[0] <= Precise{} || totals.size() >= UINT8_MAX ||
            std::adjacent_find(totals.begin(), totals.end(), std::greater_equal{}) != totals.end(),
        "levels",
        "is the total for level 2, level 3 and so on up to 255, each above the last, as in 100|250|450");
}

} // namespace lockhit::detail
