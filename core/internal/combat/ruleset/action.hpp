#pragma once

#include "combat/ruleset/effect_keys.hpp"

// Actions and their effects, as data. docs/rules-reference.md says what each key means. The enums are
// append-only.
namespace lockhit::detail {

enum class Anchor : std::uint8_t {
    caster,
    target,
    point,
    origin,
    carrier,
    holder,
    applier,
    owner,
    marked,
    home,
    aimed
};
/// The caster's summons and its owner are also of one of the first four.
enum class Side : std::uint8_t { self, ally, enemy, neutral, summon, owner };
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

enum class ActsFor : std::uint8_t { holder, applier };

/// The unit that an anchor stands on, if it is one.
constexpr std::optional<Who> who_at(Anchor anchor) {
    constexpr std::array<std::optional<Who>, 11> units{Who::caster,  Who::target,  std::nullopt, std::nullopt,
                                                       std::nullopt, Who::holder,  Who::applier, Who::owner,
                                                       Who::marked,  std::nullopt, Who::aimed};
    return units[static_cast<std::size_t>(anchor)];
}

struct Filter {
    /// With none, enemies.
    Flags<Side> affects;
    Tags require;
    Tags forbid;
    bool skip_target = false;
    bool line_of_sight = false;
    /// The `target_if` of an action or a carrier.
    Condition condition;
};

struct HitMemory {
    std::optional<OncePer> once_per;
    Period rehit_after;
    bool not_twice_running = false;
    Count max_hits;
    Count max_hits_per_unit;
    Tags stop_at_tags;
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

    VaryingPeriod delay;
    Count repeat{1};
    VaryingPeriod interval;
    VaryingArc turn;
    Arc step_turn;
    Vec2 offset;
    Vec2 step_offset;

    Condition condition;
    VaryingPeriod trigger_cooldown;
    Tags skill_tags;
    Tags status_tags;
    Ref<NameKind::damage_type> damage_type;

    std::optional<ActsFor> acts_for;
    Ref<NameKind::carrier> at_carrier;
    bool nearest_carrier = false;
    std::optional<Anchor> anchor;
    Fixed scatter;
    Fixed min_scatter;
    Area area;
    Area end_area;
    Value growth;
    std::vector<Band> bands;
    bool everywhere = false;
    Test test = Test::bodies;
    bool add_caster_radius = false;

    Filter filter;
    Selection select = Selection::all;
    Value select_by;
    Tags prefer;
    Ref<NameKind::selection_hook> select_hook;
    Count max_targets;
    HitMemory memory;

    std::vector<Effect> effects;

    /// Its place in `Rules::action_table`.
    std::uint32_t id = 0;
    /// Whether its `if` is asked once, as it is set off, and not at each run.
    bool is_asked_first = false;

    [[nodiscard]] bool has_area() const { return area.given() || !bands.empty() || everywhere; }
    [[nodiscard]] bool selects() const { return select != Selection::all || select_by.given(); }
};

inline constexpr std::uint32_t max_repeats = 10'000;
inline constexpr std::uint32_t max_hops_of_a_link = 100;

/// What pushes, pulls and dashes have in common.
struct DisplacementKeys {
    VaryingSpeed speed;
    VaryingTicks duration;
    bool crosses_walls = false;
    bool homing = false;
    Ref<NameKind::status> holds;
    std::vector<Action> on_wall;
    std::vector<Action> on_end;

    /// Whether it must be known what began the displacement for as long as that lasts.
    [[nodiscard]] bool is_followed() const {
        return homing || duration.given() || holds.given() || !on_wall.empty() || !on_end.empty();
    }
};

template <class Use>
void for_each_effect(const Action& action, const Use& use);

/// Calls `use` with each effect of the list, those under `else` and in a displacement's actions included.
template <class Use>
void for_each_effect(const std::vector<Effect>& effects, const Use& use) {
    for (const Effect& effect : effects) {
        use(effect);
        for_each_effect(effect.otherwise, use);
        if (const DisplacementKeys* const keys = effect.body ? effect.body->displacement() : nullptr) {
            for (const std::vector<Action>* const actions : {&keys->on_wall, &keys->on_end}) {
                for (const Action& action : *actions) {
                    for_each_effect(action, use);
                }
            }
        }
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
