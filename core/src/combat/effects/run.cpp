#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct RunAction final : EffectBehaviour {
    Ref<NameKind::action> action;
    Count max_hops;

    EffectKeyList keys() override {
        return {{"action", &action, required},
                {"max_hops", &max_hops, {.least = 1, .most = max_hops_of_a_link}}};
    }

    void check(EffectCheck& /*check*/) const override {}

    [[nodiscard]] std::optional<ChainLink> link() const override {
        return ChainLink{action.kind, action.id, max_hops.given()};
    }

    /// The action is handed the unit that was picked, or else the place where this one stood.
    void gather(const EffectScope& scope, EffectSink& sink) const override {
        const bool is_on_unit =
            scope.place.has_area || who_at(scope.place.anchor).value_or(Who::caster) != Who::caster;
        ActionContext next = scope.context;
        next.target = scope.recipient;
        next.anchor = is_on_unit ? Anchor::target : Anchor::point;
        next.point = is_on_unit ? next.point : scope.place.point;
        next.heading = scope.place.heading;
        next.started_by = std::max(next.started_by, StartedBy::follow_on);
        next.outcome = Outcome::unknown;
        if (take_hop(next, max_hops, scope)) {
            sink.start(scope.fight.rules.actions[action.id], next);
        }
    }
};

} // namespace

const EffectKind effects::run = effect_kind<RunAction>("run", LandsOn::place);

} // namespace lockhit::detail
