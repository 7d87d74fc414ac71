#include "combat/effects/list.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/skills/growth.hpp"
#include "combat/systems/triggers.hpp"
#include "combat/systems/variables.hpp"

namespace lockhit::detail {
namespace {

/// One change passes a threshold at most this often. The rest waits for the next.
constexpr std::uint32_t most_thresholds = 256;

struct ChangeVariable final : HitEffect {
    Ref<NameKind::variable> variable;
    Value by;
    Value set;

    EffectKeyList keys() override { return {{"variable", &variable, required}, {"by", &by}, {"set", &set}}; }

    void check(EffectCheck& check) const override {
        check.refuse(by.given() && set.given(), "by", "give either by or set");
        const VariableOf of =
            variable.id == no_entry ? VariableOf::unit : check.rules().variables[variable.id].of;
        check.refuse(of != VariableOf::unit && check.names_who(), "variable",
                     "is not a unit's, so it takes no who");
        check.refuse(of == VariableOf::status && !check.site().has_status, "variable",
                     "is a status's, and there is no status here");
    }

    /// The hit's share is what the value has beyond whole steps.
    void evaluate(Hit& hit, const EffectScope& scope) const override {
        const Value& formula = set.given() ? set : by;
        const Precise value = formula.given() ? value_of(formula, scope) : Precise::from_int(1);
        hit.amount = value.amount();
        hit.share = static_cast<std::int64_t>((value - hit.amount).raw().low);
    }

    [[nodiscard]] bool reaches_the_dead(const Fight& /*fight*/) const override { return true; }

    void apply(Fight& fight, const Hit& hit) const override {
        const Variable& rules = fight.rules.variables[variable.id];
        const std::uint32_t row = row_of_owner(fight, hit, rules.of);
        if (row == no_row) {
            return;
        }
        Cast cast = fight.state.casts[hit.context.cast];
        // Its bounds and its threshold are those of its own unit, whoever changes it.
        cast.caster = rules.of == VariableOf::unit ? hit.recipient : cast.caster;
        const Scope scope{fight, cast, hit.context, hit.vector, &fight.state.rng};
        Precise before = value_of_variable(fight, variable.id, row);
        before = rules.levels.given() ? std::max(before, least_experience(fight, rules, row)) : before;
        Precise value = (set.given() ? Precise{} : before) + hit.amount + Precise::from_raw(hit.share);
        value = rules.floor.given() ? std::max(value, value_of(rules.floor, scope)) : value;
        value = rules.cap.given() ? std::min(value, value_of(rules.cap, scope)) : value;
        std::uint32_t passed = 0;
        if (rules.threshold.given()) {
            const Precise threshold = value_of(rules.threshold, scope);
            passed = before < threshold && value >= threshold ? 1 : 0;
        }
        for (const Precise every = value_of(rules.every, scope);
             every > Precise{} && value >= every && passed < most_thresholds; ++passed) {
            value = value - every;
        }
        if (set_variable(fight, variable.id, row, value)) {
            if (rules.levels.given()) {
                follow_experience(fight, rules, row, value);
            }
            react_to_thresholds(fight, hit.context, key_of_variable(fight, variable.id, row), passed);
        }
    }

    static std::uint32_t row_of_owner(const Fight& fight, const Hit& hit, VariableOf of) {
        if (of == VariableOf::unit) {
            return fight.state.units.exists(hit.recipient) ? hit.recipient.index : no_row;
        }
        return of == VariableOf::status ? hit.context.status
                                        : cast_with_variables(fight, hit.context.cast, hit.context.status);
    }

    static void react_to_thresholds(Fight& fight, const ActionContext& cause, const MemoryKey& key,
                                    std::uint32_t passed) {
        ActionContext context = cause;
        context.anchor = fight.state.units.exists(cause.target) ? Anchor::target : Anchor::caster;
        context.started_by = std::max(cause.started_by, StartedBy::status);
        context.depth = depth_after(cause);
        context.outcome = Outcome::unknown;
        for (std::uint32_t nth = 0; nth < passed; ++nth) {
            context.ordinal = derive(cause.ordinal, nth);
            trigger_threshold(fight, key, context);
        }
    }
};

} // namespace

const EffectKind effects::change_variable = effect_kind<ChangeVariable>("change_variable", LandsOn::caster);

} // namespace lockhit::detail
