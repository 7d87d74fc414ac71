#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct Revive final : HitEffect {
    Value share;
    Duration after;

    EffectKeyList keys() override {
        return {{"share", &share, brings(Feature::revives, required)}, {"after", &after}};
    }

    void check(EffectCheck& check) const override {
        check.refuse(is_constant_outside(share, Precise::from_raw(1), Precise::from_int(1)), "share",
                     "must be above 0 and at most 100% (it is a share of the most health)");
        check.size("after", after);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.amount = std::clamp(amount_of(share, scope), Amount::from_raw(1), Amount::from_int(1));
        hit.time = time_of(after, scope);
    }

    [[nodiscard]] bool reaches_the_dead(const Fight& /*fight*/) const override { return true; }

    /// Of two revives, the sooner time and the larger share count.
    void apply(Fight& fight, const Hit& hit) const override {
        Units& units = fight.state.units;
        const std::uint32_t unit = hit.recipient.index;
        if (units.exists(hit.recipient) && units.life[unit] != Life::alive &&
            units.birth[unit] == Birth::placed) {
            const Tick at = nearest_tick(fine(fight.now) + hit.time);
            units.timer[unit] = units.revive_share[unit] > Amount{} ? std::min(units.timer[unit], at) : at;
            units.life[unit] = Life::dead;
            units.revive_share.set(unit, std::max(units.revive_share[unit], hit.amount));
        }
    }
};

} // namespace

const EffectKind effects::revive = effect_kind<Revive>("revive", LandsOn::caster);

} // namespace lockhit::detail
