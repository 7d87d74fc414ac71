#include "combat/effects/list.hpp"
#include "combat/systems/history.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {
namespace {

struct Teleport final : HitEffect {
    KeywordOf<Anchor> to = Anchor::point;
    Duration ago;

    EffectKeyList keys() override { return {{"to", &to}, {"ago", &ago}}; }

    void check(EffectCheck& check) const override {
        check.anchor("to", to);
        check.refuse(ago.given() && to != Anchor::point, "ago", "give either to or ago");
        check.refuse(
            ago.given() && !check.rules().features.has(Feature::histories), "ago",
            "looks into the past, and no status records it (give the unit a status with records: 5s)");
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        const bool goes_back = ago.given() && scope.fight.state.units.exists(hit.recipient);
        hit.vector = goes_back ? state_ago(scope.fight, hit.recipient.index,
                                           count(nearest_tick(time_of(ago, scope))), scope.reader)
                                     .position
                               : scope.destination(to);
    }

    void apply(Fight& fight, const Hit& hit) const override { displace(fight, hit, MoveKind::teleport, {}); }
};

} // namespace

const EffectKind effects::teleport = effect_kind<Teleport>("teleport", LandsOn::caster);

} // namespace lockhit::detail
