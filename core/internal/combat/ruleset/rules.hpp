#pragma once

#include "combat/ruleset/action.hpp"
#include "combat/ruleset/behaviour_rules.hpp"
#include "combat/ruleset/features.hpp"
#include "combat/ruleset/map_rules.hpp"
#include "combat/ruleset/status_rules.hpp"
#include "lockhit/combat/ruleset.hpp"

// A ruleset, as data. docs/rules-reference.md says what each key means. The enums of keywords are
// append-only.
namespace lockhit::detail {

enum class OutOfRange : std::uint8_t { refuse, clamp };
enum class Interruption : std::uint8_t { move, cast, damage, displacement };

struct Skill {
    std::string name;
    Aim aim = Aim::none;
    std::optional<Who> aims_at;
    Filter target;
    Condition target_if;
    Value range;
    Value min_range;
    OutOfRange out_of_range = OutOfRange::refuse;
    VaryingPeriod wind_up;
    VaryingPeriod charge_up;
    VaryingPeriod channel;
    bool walks = false;
    bool steers = false;
    Ref<NameKind::status> holds_on_caster;
    Ref<NameKind::status> holds_on_target;
    Flags<Interruption> interrupted_by = Interruption::move;
    Value cost;
    Duration cooldown;
    Value rate;
    Count charges{1};
    bool shares_cooldown = false;
    Ref<NameKind::status> toggles;
    bool passive = false;
    bool autocast = false;
    Period autocast_interval{{1}};
    OwnTags tags;
    Tags required_tags;
    Tags blocked_by{{"silenced", "stunned"}};
    Condition ready_if;
    Condition ends_if;
    std::vector<Action> passive_actions;
    std::vector<Action> actions;
    std::vector<Action> on_interrupted;
    NumberList learn_at;
    std::optional<std::uint32_t> price;
    std::optional<std::uint32_t> refund;
    Ref<NameKind::variable> currency;
    Condition buy_if;
    std::uint32_t max_owned = 1;
    bool consumed = false;

    /// Filled in by linking: whether a status swaps it in or grants it.
    bool is_gained = false;
    /// Whether it has the tag `attack`.
    bool is_attack = false;
    /// Whether it starts a shot that a wall would stop.
    bool needs_clear_shot = false;
    /// Whether few may pass what it asks of a target, which depends on nothing that a cast changes at once.
    bool has_own_prospects = false;
    /// The `currency` of an item, or else the variable `gold`.
    std::uint16_t paid_in = no_entry;
    /// Whether what this passive makes, and not only how strong, can depend on its
    /// level.
    bool reruns_for_each_level = false;

    [[nodiscard]] bool winds_up() const { return wind_up.given() || charge_up.given(); }
    [[nodiscard]] bool holds_a_status() const { return holds_on_caster.given() || holds_on_target.given(); }
    /// What it holds or toggles is there before the release, and so must `at_cast` be.
    [[nodiscard]] bool captures_at_start() const { return holds_a_status() || toggles.given(); }
    [[nodiscard]] bool keeps_caster_busy() const { return winds_up() || channel.given(); }
};

inline constexpr std::uint32_t max_charges = 100;
inline constexpr std::uint32_t max_price = 1'000'000'000;

enum class Motion : std::uint8_t { still, attached, straight, homing, orbit, tether };
enum class Fate : std::uint8_t { end, carry_on };
enum class AtWall : std::uint8_t { stop, bounce, pass };

enum class Interception : std::uint8_t { end, reflect };

/// No tether is longer.
inline constexpr Fixed longest_tether = Fixed::from_int(4000);

struct CarrierType {
    std::string name;
    Motion motion = Motion::still;
    VaryingSpeed speed;
    Value range;
    bool stop_at_point = false;
    bool stays = false;
    Levels curve;
    Fixed orbit_radius;
    Spin spin;
    Duration lifetime;
    VaryingPeriod period;
    Ticks arming_delay;
    Area area;
    Area end_area;
    Value growth;
    Test test = Test::bodies;
    Filter filter;
    HitMemory memory;
    Ref<NameKind::carrier> counts_as;
    Count max_per_caster;
    Fate lost_target = Fate::end;
    Fate dead_caster = Fate::carry_on;
    bool ends_with_channel = false;
    bool ends_with_status = false;
    Condition ends_if;
    bool dodgeable = false;
    AtWall at_wall = AtWall::stop;
    Flags<Layer> blocks;
    Levels sight;
    std::optional<Interception> intercepts;
    Tags intercept_tags;
    Condition intercept_if;
    Ref<NameKind::status> holds;
    Ref<NameKind::status> holds_on_caster;
    Ref<NameKind::status> holds_on_target;
    std::vector<Action> on_hit;
    std::vector<Action> on_enter;
    std::vector<Action> on_leave;
    std::vector<Action> on_period;
    std::vector<Action> on_wall;
    std::vector<Action> on_end;

    /// Filled in by linking: a tether's area at no length, and at `longest_tether`.
    Area shortest_line;
    Area longest_line;
    /// Whether its `growth` reads `hit_count`.
    bool grows_by_hits = false;
    /// Whether its `speed` is worked out in each tick.
    bool changes_speed = false;

    [[nodiscard]] bool flies() const { return motion == Motion::straight || motion == Motion::homing; }
};

enum class VariableOf : std::uint8_t { unit, status, cast };

struct Variable {
    std::string name;
    VariableOf of = VariableOf::unit;
    Levels start;
    Ticks resets_after;
    Value floor;
    Value cap;
    Value every;
    Value threshold;
    std::vector<Action> on_threshold;
    NumberList levels;
};

struct DamageType {
    std::string name;
    Value resistance;
    Value armour;
    Value armour_scale;
    Ref<NameKind::formula_hook> formula_hook;
    OwnTags tags;
    bool ignores_shields = false;
};

// Nothing stored or hashed holds the number of a stat or a tag, so more can be built in. But a later one must
// give way to a game's own of that name, and must not count towards the limit on the game's.

/// The stats that the world itself reads or works out. Those that rules define are numbered after them.
enum class Stat : std::uint16_t {
    max_health,
    max_resource,
    speed,
    health_regen,
    resource_regen,
    // These follow from the state, and cannot be set or modified.
    health,
    missing_health,
    resource,
    shield,
    radius,
    overkill,
};
inline constexpr std::size_t settable_stat_count = 5;
inline constexpr std::array<std::string_view, 11> built_in_stats{
    "max_health",     "max_resource", "speed",  "health_regen", "resource_regen", "health",
    "missing_health", "resource",     "shield", "radius",       "overkill"};
inline constexpr TurnValue resource_in_turn{Op::stat, static_cast<std::uint32_t>(Stat::resource)};

/// The first three tags.
enum class Tag : std::uint8_t { stunned, rooted, silenced };
inline constexpr std::array<std::string_view, 3> built_in_tags{"stunned", "rooted", "silenced"};

struct BaseStat {
    std::string name;
    Levels value;
};

inline constexpr std::size_t max_skill_slots = 32;

/// What stays the same when a maximum changes.
enum class Kept : std::uint8_t { share, missing };

struct UnitType {
    std::string name;
    std::array<Levels, settable_stat_count> built_in;
    Fixed radius;
    bool solid = false;
    std::uint32_t mass = 1;
    bool obstacle = false;
    Kept keeps = Kept::share;
    VaryingTicks respawn;
    OwnTags tags;
    Named<BaseStat> stats;
    std::vector<Ref<NameKind::skill>> skills;
    Levels sight;
    Levels detection;
    Behaviour behaviour;
    bool vital = false;
    std::uint32_t item_slots = 6;

    // Filled in by linking.
    std::vector<SkillId> skill_ids;
    /// The number of each of `stats`.
    std::vector<std::uint16_t> stat_ids;
    /// The numbers of the stats `sight` and `detection`, in rules that have vision.
    std::uint16_t sight_stat = no_entry;
    std::uint16_t detection_stat = no_entry;
    /// One bit for each slot.
    std::uint32_t autocast_slots = 0;
    /// Null without `Feature::maps`.
    std::shared_ptr<const PreparedMap> paths;

    /// With no modifiers. Zero for a stat that the type lacks.
    [[nodiscard]] Precise base_stat(std::uint16_t stat, std::size_t level) const {
        if (stat < settable_stat_count || stat == sight_stat || stat == detection_stat) {
            const std::vector<Precise>& values =
                (stat < settable_stat_count ? built_in[stat] : (stat == sight_stat ? sight : detection))
                    .by_level;
            return values.empty() ? Precise{} : at_level(values, level);
        }
        // Stats are numbered in the order of their names, so these numbers rise.
        const auto found = std::lower_bound(stat_ids.begin(), stat_ids.end(), stat);
        if (found == stat_ids.end() || *found != stat) {
            return {};
        }
        return at_level(stats[static_cast<std::size_t>(found - stat_ids.begin())].value.by_level, level);
    }
};

struct Rules {
    /// Binary rules leave out a 1, so this default never changes. Rules files start from the newest.
    std::uint32_t combat_version = 1;
    std::uint32_t ticks_per_second = 30;
    Named<DamageType> damage_types;
    Named<UnitType> units;
    Named<Skill> skills;
    Named<CarrierType> carriers;
    Named<Status> statuses;
    Named<Action> actions;
    Named<Variable> variables;
    MapRules map;
    Named<WallEntry> walls;
    Named<NamedRoute> routes;

    // Filled in by linking.
    Features features;
    Map built_map;
    std::array<std::vector<std::string>, name_kind_count> names;
    std::vector<const Action*> action_table;
    std::vector<const Effect*> effect_table;
    std::vector<std::string> formula_names;
    /// Stands for the skill of an action that the game ran with none.
    Skill no_skill;
    /// The caster's stats that some formula wants as they were at the cast, in the order of their names.
    std::vector<std::uint16_t> captured_stats;
    /// For each of those stats, by its number, its place in that list.
    std::vector<std::uint16_t> captured_places;
    /// Those that some formula reads of another unit than its caster.
    std::vector<TurnValue> turn_values;
    /// For each stat, the unit's variable that goes by its name, or `no_entry`.
    std::vector<std::uint16_t> variable_of_stat;
    /// The stat that gives a unit's level. It is `no_entry` if the game has its own of that name.
    std::uint16_t level_stat = no_entry;
    /// Whether any unit has a `sight`, and whether there is `detection` or `stealth`.
    bool has_fog = false;
    bool has_detection = false;
    /// The tags that some unit `defends`, and the furthest that one of those notices.
    TagSet defended_tags;
    Fixed widest_defence;
    std::vector<ShopItem> items;
    bool has_live_modifiers = false;
    /// Whether any of those may depend on a step that `reads_surroundings`.
    bool has_watchful_modifiers = false;
    /// Whether any formula wants a stat of the aimed unit as it was at the cast.
    bool captures_aimed = false;
    bool blocks_passives = false;
    bool has_status_conditions = false;
    /// Whether any status has a trigger, with one bit for each.
    std::uint32_t triggers = 0;
    /// The most skills of any unit type.
    std::size_t skill_slots = 0;
    /// Each in the order of its names.
    std::vector<decltype(Hooks::conditions)::mapped_type> condition_hooks;
    std::vector<decltype(Hooks::values)::mapped_type> value_hooks;
    std::vector<decltype(Hooks::selections)::mapped_type> selection_hooks;
    std::vector<decltype(Hooks::effects)::mapped_type> effect_hooks;
    std::vector<decltype(Hooks::damage_formulas)::mapped_type> formula_hooks;
    std::vector<std::uint8_t> bytes;
    /// The hash that the same rules have under each earlier `combat_version`.
    std::vector<std::uint64_t> earlier_hashes;

    [[nodiscard]] const std::vector<std::string>& names_of(NameKind kind) const {
        return names[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] const Skill& skill(SkillId id) const {
        return id == SkillId::none ? no_skill : skills[number_of(id)];
    }
    /// The slots that a cast can come from, with those of granted skills.
    [[nodiscard]] std::size_t castable_slots() const {
        return features.has(Feature::unit_changes) ? max_skill_slots : skill_slots;
    }
    /// What the state calls a stat that can be set. It stays the same when a release builds more in.
    [[nodiscard]] std::uint16_t stored_number_of(std::uint16_t stat) const {
        const std::size_t built_in_before =
            built_in_stats.size() - settable_stat_count + (stat > level_stat ? 1 : 0);
        return static_cast<std::uint16_t>(stat < settable_stat_count ? stat : stat - built_in_before);
    }
    [[nodiscard]] bool has_trigger(Trigger trigger) const {
        return (triggers >> number_of(trigger) & 1) != 0;
    }
    /// The name's number, or `no_entry`.
    [[nodiscard]] std::uint16_t find(NameKind kind, std::string_view name) const;
};

struct RulesetAccess {
    static const Rules& rules(const Ruleset& ruleset) { return *ruleset.rules_; }
    static Ruleset wrap(std::shared_ptr<const Rules> rules) { return Ruleset{std::move(rules)}; }
};

} // namespace lockhit::detail
