#pragma once

#include "combat/systems/formulas/scope.hpp"

// Recording what came of each hit test. Nothing here changes state. The functions that are not inline are for
// a fight that `keeps_area_tests`.
namespace lockhit::detail {

/// A preview records nothing.
[[nodiscard]] inline bool is_recorded(const Scope& scope) {
    return scope.fight.keeps_area_tests && scope.rng != nullptr;
}

/// Valid until the next is added. An open one waits for `note_strike` or `note_outcome`.
HitTest& add_hit_test(const Scope& scope, UnitId unit, HitTestKind kind, bool is_open = false);

/// These two close the unit's open test. A strike with none is a targeted one.
void note_outcome(const Fight& fight, const ActionContext& context, HitOutcome outcome,
                  HitRule rule = HitRule::none);
void note_strike(const Fight& fight, const ActionContext& context, std::uint32_t evading_status);

/// Ties an effect to the test that it follows from, if there is one.
void link_to_test(const Fight& fight, Hit& hit);

void count_resisted(const Fight& fight, const Hit& hit);
inline void note_resisted(const Fight& fight, const Hit& hit) {
    if (hit.test != no_row) {
        count_resisted(fight, hit);
    }
}

/// These four are for a hit that has a `test`.
void note_execution(const Fight& fight, const Hit& hit, Amount taken);
void note_base_damage(const Fight& fight, Hit& hit);
void note_immune_to_damage(const Fight& fight, const Hit& hit);
void set_damage_from(const Fight& fight, const Hit& hit, Amount DamageSteps::*step, Amount left);

/// Notes what is left of the damage after a step. The later steps leave as much, until they are noted too.
inline void note_damage(const Fight& fight, const Hit& hit, Amount DamageSteps::*step, Amount left) {
    if (hit.test != no_row) {
        set_damage_from(fight, hit, step, left);
    }
}

} // namespace lockhit::detail
