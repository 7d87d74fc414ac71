#include "combat/effects/list.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {
namespace {

struct Teleport final : HitEffect {
    KeywordOf<Anchor> to = Anchor::point;

    EffectKeyList keys() override { return {{"to", &to}}; }

    void check(EffectCheck& check) const override { check.anchor("to", to); }

    void evaluate(Hit& hit, const EffectScope& scope) const override { hit.vector = scope.destination(to); }

    void apply(Fight& fight, const Hit& hit) const override { displace(fight, hit, MoveKind::teleport, {}); }
};

} // namespace

const EffectKind effects::teleport = effect_kind<Teleport>("teleport", LandsOn::caster);

} // namespace lockhit::detail
