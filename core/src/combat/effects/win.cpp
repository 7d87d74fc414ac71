#include "combat/effects/list.hpp"
#include "combat/systems/endings.hpp"

namespace lockhit::detail {
namespace {

struct Win final : HitEffect {
    std::optional<Who> team;

    EffectKeyList keys() override { return {{"team", &team, brings(Feature::unit_changes, required)}}; }

    void check(EffectCheck& check) const override {
        check.refuse(!team, "team", "is required");
        check.refuse(team == Who::target && !check.site().has_target, "team", "there is no target here");
        check.who("team", team);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.recipient = unit_named(team.value_or(Who::caster), scope);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        if (team == Who::caster) {
            end_match(fight, fight.state.casts.team[hit.context.cast]);
        } else if (fight.state.units.exists(hit.recipient)) {
            end_match(fight, fight.state.units.team[hit.recipient.index]);
        }
    }
};

} // namespace

const EffectKind effects::win = effect_kind<Win>("win", LandsOn::place);

} // namespace lockhit::detail
