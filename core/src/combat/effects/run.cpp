#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct RunAction final : EffectBehaviour {
    Ref<NameKind::action> action;
    std::uint32_t max_hops = 0;

    EffectKeyList keys() override {
        return {{"action", &action, required}, {"max_hops", &max_hops, {.least = 1, .most = 100}}};
    }

    void check(EffectCheck& /*check*/) const override {}

    [[nodiscard]] std::optional<ChainLink> link() const override {
        return ChainLink{action.kind, action.id, max_hops};
    }

    /// The action is handed the unit that was picked, or else the place where this one stood.
    void gather(const EffectScope& scope, EffectSink& sink) const override {
        const bool is_on_unit = scope.place.has_area || scope.place.anchor == Anchor::target;
        ActionContext next = scope.context;
        next.target = scope.recipient;
        next.anchor = is_on_unit ? Anchor::target : Anchor::point;
        next.point = is_on_unit ? next.point : scope.place.point;
        next.heading = scope.place.heading;
        next.started_by = std::max(next.started_by, StartedBy::follow_on);
        next.outcome = Outcome::unknown;
        if (take_hop(next, max_hops)) {
            sink.start(scope.fight.rules.actions[action.id], next);
        }
    }
};

} // namespace

const EffectKind effects::run = effect_kind<RunAction>("run", LandsOn::place);

} // namespace lockhit::detail
