#pragma once

#include "combat/ruleset/effect_keys.hpp"

// Actions and their effects, as data. docs/rules-reference.md says what each key means. The enums are
// append-only.
namespace lockhit::detail {

enum class Anchor : std::uint8_t { caster, target, point, origin, carrier };
enum class Side : std::uint8_t { self, ally, enemy, neutral };
enum class Selection : std::uint8_t {
    all,
    nearest,
    farthest,
    first,
    lowest_health,
    most_missing_health,
    random
};
enum class OncePer : std::uint8_t { cast, carrier, entry };
enum class Test : std::uint8_t { bodies, centres };

struct Filter {
    /// With none, enemies.
    Flags<Side> affects;
    Tags require;
    Tags forbid;
    bool skip_target = false;
    bool line_of_sight = false;
};

struct HitMemory {
    std::optional<OncePer> once_per;
    Period rehit_after;
    bool not_twice_running = false;
    std::uint32_t max_hits = 0;
    Ref<NameKind::memory> name;
};

struct Effect {
    EffectBody body;
    std::optional<Who> who;
    Condition condition;
    std::vector<Effect> otherwise;

    /// Its place in `Rules::effect_table`.
    std::uint32_t id = 0;
    /// Whether it is a status that a passive gives its own unit at once, ahead of its other effects.
    bool is_granted = false;

    [[nodiscard]] Who recipient() const {
        return who.value_or(body.kind().lands_on == LandsOn::caster ? Who::caster : Who::target);
    }
};

struct Band {
    Area area;
    std::vector<Effect> effects;
};

struct Action {
    /// Only for one that `run` can name.
    std::string name;

    Period delay;
    std::uint32_t repeat = 1;
    Period interval;
    Arc turn;
    Arc step_turn;
    Vec2 offset;
    Vec2 step_offset;

    Condition condition;
    Period trigger_cooldown;
    Tags skill_tags;
    Ref<NameKind::damage_type> damage_type;

    std::optional<Anchor> anchor;
    Fixed scatter;
    Area area;
    Area end_area;
    std::vector<Band> bands;
    Test test = Test::bodies;
    bool add_caster_radius = false;

    Filter filter;
    Selection select = Selection::all;
    Ref<NameKind::selection_hook> select_hook;
    std::uint32_t max_targets = 0;
    HitMemory memory;

    std::vector<Effect> effects;

    /// Its place in `Rules::action_table`.
    std::uint32_t id = 0;

    [[nodiscard]] bool has_area() const { return area.given() || !bands.empty(); }
};

/// Calls `use` with each effect of the list, those under `else` included.
template <class Use>
void for_each_effect(const std::vector<Effect>& effects, const Use& use) {
    for (const Effect& effect : effects) {
        use(effect);
        for_each_effect(effect.otherwise, use);
    }
}

template <class Use>
void for_each_effect(const Action& action, const Use& use) {
    for (const Band& band : action.bands) {
        for_each_effect(band.effects, use);
    }
    for_each_effect(action.effects, use);
}

} // namespace lockhit::detail
