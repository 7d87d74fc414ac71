#pragma once

#include "combat/systems/actions/effect.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {

/// A push, a pull or a dash.
class DisplacingEffect : public HitEffect, protected DisplacementKeys {
public:
    [[nodiscard]] const DisplacementKeys* displacement() const final { return this; }

    void evaluate(Hit& hit, const EffectScope& scope) const final {
        find_way(hit, scope);
        hit.speed = speed_of(speed, scope);
        hit.count = ticks_of(duration, scope);
        if (hit.count != 0) {
            // Rounded up, so that it is never late.
            hit.speed = Amount::from_raw(
                (length(hit.vector).raw() * scope.fight.rules.ticks_per_second + hit.count - 1) / hit.count);
        }
    }

    void apply(Fight& fight, const Hit& hit) const final {
        displace(fight, hit, MoveKind::displacement, *this);
    }

protected:
    /// Gives the hit its `vector`. Its count is the duration.
    virtual void find_way(Hit& hit, const EffectScope& scope) const = 0;

    /// Adds the keys that come last in all three.
    EffectKeyList with_common_keys(EffectKeyList keys) {
        keys.insert(keys.end(), {{"crosses_walls", &crosses_walls},
                                 {"duration", &duration},
                                 {"holds", &holds},
                                 {"on_wall", &on_wall},
                                 {"on_end", &on_end}});
        return keys;
    }
};

} // namespace lockhit::detail
