#include "combat/effects/list.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/runaways.hpp"

namespace lockhit::detail {
namespace {

struct SpawnUnit final : HitEffect {
    Ref<NameKind::unit_type> unit;
    Ticks lifetime;

    EffectKeyList keys() override { return {{"unit", &unit, required}, {"lifetime", &lifetime}}; }

    void check(EffectCheck& /*check*/) const override {}

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.vector = scope.spot();
        // An offset from the caster does not reach through a wall.
        if (const Placement& place = scope.place;
            scope.fight.ground && place.offset != Vec2{} && hit.vector == place.point &&
            (place.anchor == Anchor::caster || place.anchor == Anchor::origin)) {
            hit.vector = barriers_of(scope.fight, Layer::walking)
                             .stop({position_of(place.anchor, scope), hit.vector, walking_radius({})});
        }
    }

    void apply(Fight& fight, const Hit& hit) const override {
        const Casts& casts = fight.state.casts;
        const UnitDef def{.type = UnitTypeId{unit.id},
                          .team = casts.team[hit.context.cast],
                          .position = hit.vector,
                          .heading = hit.heading,
                          .level = casts.level[hit.context.cast]};

        fight.scratch.summons.push_back({def, hit.context.cast,
                                         lifetime.count == 0 ? never : fight.now + lifetime.count,
                                         may_breed(fight, hit.context)});
    }
};

} // namespace

const EffectKind effects::spawn = effect_kind<SpawnUnit>("spawn", LandsOn::place);

} // namespace lockhit::detail
