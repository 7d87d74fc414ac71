#pragma once

#include "combat/ruleset/action.hpp"

// A status, as data. docs/rules-reference.md says what each key means. The enums of keywords are append-only.
namespace lockhit::detail {

/// Of a stat, which is its `name`, or of what an adjustment changes.
struct Modifier {
    std::string name;
    Value add;
    Value percent;
    Value multiply;
    Value set;
    Value floor;
    Value cap;
    Ref<NameKind::group> group;

    std::uint16_t stat = no_entry;
    /// Whether it reads any stat, and whether one of those depends on its own.
    bool reads_stats = false;
    bool is_circular = false;

    [[nodiscard]] std::array<const Value*, 6> formulas() const {
        return {&add, &percent, &multiply, &set, &floor, &cap};
    }
    [[nodiscard]] bool changes_anything() const {
        return add.given() || percent.given() || multiply.given() || set.given() || floor.given() ||
               cap.given();
    }
};

/// The last three are numbers of the holder's own skills, and are worked out for queries too.
enum class Adjusted : std::uint8_t { damage, healing, shield, armour, duration, cooldown, cost, range };

constexpr bool is_of_skill(Adjusted what) {
    return what >= Adjusted::cooldown;
}

/// A change to a hit before it lands. As an action, it is a trigger that runs whenever it applies.
struct Adjustment : Action {
    Adjusted of = Adjusted::damage;

    Condition miss_if;
    Modifier modifier;
    Value leaves;
    Value lifesteal;
    Ref<NameKind::damage_type> becomes;
    Value cost_per_point;

    /// Filled in by linking: whether its effects can lead to another hit.
    bool may_loop = false;

    [[nodiscard]] bool has_effects() const { return !effects.empty() || !bands.empty(); }
};

/// The skill of this `name` gives way to another, or with none to an empty slot.
struct Swap {
    std::string name;
    Ref<NameKind::skill> with;

    std::uint16_t skill = no_entry;
};

enum class StackBy : std::uint8_t { target, caster };
enum class Reapply : std::uint8_t { refresh, extend, replace, separate };
enum class Force : std::uint8_t { attack, flee, approach, wander };

/// Append-only: the numbers go into the keys of events.
enum class Trigger : std::uint8_t {
    applied,
    period,
    broken,
    ended,
    hit_landed,
    before_damage,
    after_damage,
    cast,
    kill,
    death,
    resisted,
    healed,
    cast_start,
    about_to_die,
    displaced,
    status_gained,
    status_lost,
    expired,
    removed,
    moved,
    status_given,
    teleported,
};
inline constexpr std::size_t trigger_count = 22;

/// The others are about the status itself, and act for whoever applied it.
constexpr bool is_about_holder(Trigger trigger) {
    return (trigger >= Trigger::hit_landed && trigger <= Trigger::status_lost) ||
           trigger == Trigger::status_given;
}

/// What counts towards a status's `uses`.
enum class UsedBy : std::uint8_t { nothing, adjustments, casts, triggers };

/// A formula of a status that depends on who applied it. The further from `neutral`, the stronger.
struct Potency {
    const Formula* formula = nullptr;
    Precise neutral{};
    bool is_of_trigger = false;
};

/// The most ticks that a status records.
inline constexpr std::uint32_t longest_record = 1000;

struct Status {
    std::string name;
    Duration duration;
    VaryingPeriod period;
    Count uses;
    bool decays = false;
    Ref<NameKind::damage_type> absorbs;
    Condition ends_if;
    Ticks assist_time;
    Ticks records;
    OwnTags tags;
    Tags immune_to;
    Tags blocks_skills;
    Tags blocks_passives;
    Named<Modifier> modifiers;
    StackBy stack_by = StackBy::target;
    Count max_stacks{1};
    Count loses_stacks;
    Count max_per_caster;
    Reapply reapply = Reapply::refresh;
    bool phased = false;
    bool untargetable = false;
    bool banished = false;
    bool invulnerable = false;
    bool immovable = false;
    bool stealth = false;
    bool revealed = false;
    std::optional<Force> forces;
    Named<Swap> swaps;
    Ref<NameKind::skill> grants;
    std::vector<Adjustment> outgoing;
    std::vector<Adjustment> incoming;
    std::array<std::vector<Action>, trigger_count> triggers;

    // Filled in by linking.
    /// One bit for each `Trigger` that it has.
    std::uint32_t trigger_bits = 0;
    UsedBy used_by = UsedBy::nothing;
    /// Whether it modifies a stat by something that changes as the fight goes on, and whether a built-in one.
    bool has_changing_modifiers = false;
    bool is_live = false;
    /// Whether two units of one type and level can get different traits from as many stacks of it.
    bool differs_by_holder = false;
    std::vector<Potency> potencies;

    [[nodiscard]] const std::vector<Action>& on(Trigger trigger) const {
        return triggers[static_cast<std::size_t>(trigger)];
    }
    [[nodiscard]] bool changes_skills() const { return !swaps.empty() || grants.given(); }
};

} // namespace lockhit::detail
