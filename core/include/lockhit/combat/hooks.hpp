#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/math/vec2.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace lockhit {

class World;

/// What a hook is asked about. The caster may since have died or been removed.
struct HookCall {
    UnitId caster{};
    /// `no_unit` where there is none.
    UnitId target{};
    SkillId skill = SkillId::none;
    CarrierTypeId carrier = CarrierTypeId::none;
    int level = 1;
    /// The action's anchor.
    Vec2 point{};
    /// An effect's amount, the damage for a formula to work on, or else the amount of the triggering event.
    Amount amount{};
};

/// The game's own code, under the names that rules call it by. Loading refuses rules that name a missing
/// hook.
///
/// Hooks run inside the tick, so they must be deterministic and keep no state of their own. One ruleset
/// serves many worlds: a hook reaches the game's columns by casting its `World` to the game's class.
struct Hooks {
    template <class Function>
    using Named = std::map<std::string, std::function<Function>>;

    /// `condition(NAME)` in an `if`.
    Named<bool(const World&, const HookCall&)> conditions{};
    /// `value(NAME)` in a value.
    Named<Amount(const World&, const HookCall&)> values{};
    /// `select_hook: NAME`. It may reorder the units and take some out. `max_targets` applies afterwards.
    Named<void(const World&, const HookCall&, std::vector<UnitId>&)> selections{};
    /// The effect `hook: NAME`, run as the tick's hits are resolved.
    Named<void(World&, const HookCall&)> effects{};
    /// `formula_hook: NAME` in a damage type. It is given the damage after resistance, and returns what goes
    /// on to shields.
    Named<Amount(const World&, const HookCall&)> damage_formulas{};
};

} // namespace lockhit
