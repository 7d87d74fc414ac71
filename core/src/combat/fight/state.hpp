#pragma once

#include "combat/fight/event_log.hpp"
#include "combat/fight/ledger.hpp"
#include "combat/ruleset/rules.hpp"
#include "lockhit/combat/world.hpp"

// All that a world carries from one tick to the next. Tables refer to each other by row, and `tidy` keeps
// those numbers right as it closes the gaps.
namespace lockhit::detail {

inline constexpr std::uint32_t no_row = UINT32_MAX;
inline constexpr Tick never{UINT32_MAX};

inline constexpr std::uint32_t max_units = 1U << 20;
inline constexpr std::uint32_t max_pool_rows = 1U << 24;

/// A unit that will not respawn stays a `corpse` for one tick, so that its death can still be looked into.
enum class Life : std::uint8_t { vacant, alive, dead, corpse };
/// A unit that is `setting_off` has yet to turn towards its goal.
enum class Gait : std::uint8_t { standing, setting_off, walking };

struct PointColumns {
    std::vector<Fixed> x;
    std::vector<Fixed> y;

    Vec2 operator[](std::uint32_t row) const { return {x[row], y[row]}; }
    void set(std::uint32_t row, Vec2 point) {
        x[row] = point.x;
        y[row] = point.y;
    }
};

/// One skill slot of every unit.
struct SlotColumns {
    std::string level_name;
    std::string recharged_name;
    std::vector<std::uint8_t> level{};
    /// When every charge is back. Each cast puts it one cooldown later.
    std::vector<Tick> recharged_at{};
};

struct Units {
    std::vector<std::uint32_t> generation;
    std::vector<Life> life;
    std::vector<UnitTypeId> type;
    std::vector<Team> team;
    std::vector<Seat> seat;
    std::vector<std::uint8_t> level;
    std::vector<std::uint64_t> game_id;
    PointColumns position;
    std::vector<Angle> heading;
    std::vector<Amount> health;
    std::vector<Amount> resource;
    std::vector<Gait> gait;
    PointColumns goal;
    PointColumns home;
    /// The same as `home` for a unit that does not patrol.
    PointColumns patrol;
    /// The cast that it is winding up or channelling.
    std::vector<std::uint32_t> cast;
    /// Counts the casts that no command began, for their event keys.
    std::vector<std::uint32_t> own_casts;
    /// When its `life` next changes by itself.
    std::vector<Tick> timer;
    std::vector<SlotColumns> slots;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(life.size()); }
    [[nodiscard]] UnitId id(std::uint32_t row) const { return {row, generation[row]}; }
    [[nodiscard]] bool exists(UnitId unit) const {
        return unit.index < size() && generation[unit.index] == unit.generation &&
               life[unit.index] != Life::vacant;
    }
    [[nodiscard]] bool is_alive(UnitId unit) const { return exists(unit) && life[unit.index] == Life::alive; }

    /// Calls `use(name, column)` for each.
    template <class Use>
    void for_each_column(const Use& use) {
        use("generation", generation);
        use("life", life);
        use("type", type);
        use("team", team);
        use("seat", seat);
        use("level", level);
        use("game_id", game_id);
        use("x", position.x);
        use("y", position.y);
        use("heading", heading);
        use("health", health);
        use("resource", resource);
        use("gait", gait);
        use("goal_x", goal.x);
        use("goal_y", goal.y);
        use("home_x", home.x);
        use("home_y", home.y);
        use("patrol_x", patrol.x);
        use("patrol_y", patrol.y);
        use("cast_row", cast);
        use("own_casts", own_casts);
        use("timer", timer);
        for (SlotColumns& slot : slots) {
            use(slot.level_name, slot.level);
            use(slot.recharged_name, slot.recharged_at);
        }
    }
};

/// A cast that is `released` is paid for, and has yet to start its actions.
enum class Stage : std::uint8_t { winding_up, released, channelling, over, interrupted };

/// Who is behind something. It lasts as long as anything that it led to, and may outlast the caster.
struct Cast {
    EventKey key{};
    UnitId caster{};
    UnitId target{};
    Vec2 origin{};
    Vec2 point{};
    Angle heading{};
    Tick release_at{};
    Tick ends_at{};
    UnitTypeId caster_type{};
    SkillId skill{};
    std::uint8_t caster_level = 1;
    std::uint8_t level = 1;
    std::uint8_t slot = 0;
    Team team{};
    Stage stage = Stage::over;
    bool automatic = false;
};

/// What an action came from: a skill's own list, something that followed from that, or a status's trigger.
enum class Source : std::uint8_t { timeline, follow_on, status };
enum class Outcome : std::uint8_t { unknown, survived, killed };

/// What an action runs with. Its fields are the words that formulas can use.
struct Occasion {
    std::uint64_t ordinal = 0;
    Amount amount{};
    Amount travelled{};
    UnitId target{};
    Vec2 point{};
    Angle heading{};
    std::uint32_t cast = no_row;
    std::uint32_t carrier = no_row;
    std::uint32_t stacks = 0;
    std::uint32_t hit_count = 1;
    std::uint16_t repeat = 0;
    std::uint8_t hop = 0;
    /// For an action that names none.
    Anchor anchor = Anchor::caster;
    Source source = Source::follow_on;
    Outcome outcome = Outcome::unknown;
};

/// An action that is waiting for its time, or an effect that was waiting to learn whether it killed.
struct Delayed {
    Occasion occasion{};
    /// It is dropped if this unit dies first.
    UnitId bound_to{};
    Tick due{};
    /// In `Rules::effect_table` if `is_effect`, and otherwise in `Rules::action_table`.
    std::uint32_t entry = 0;
    bool is_effect = false;
};

struct Carrier {
    std::uint64_t id = 0;
    /// Handed down from the occasion that started it.
    Amount amount{};
    Amount range = Amount::max();
    Amount travelled{};
    /// The unit that it follows, or else the target that it was started for.
    UnitId target{};
    Vec2 origin{};
    Vec2 position{};
    /// What it was aimed at, or where the unit that it follows last was.
    Vec2 point{};
    /// Its heading before any spin.
    Angle course{};
    std::uint32_t cast = no_row;
    std::uint32_t age = 0;
    /// Zero for no limit.
    std::uint32_t lifetime = 0;
    std::uint32_t hit_count = 0;
    std::uint32_t stacks = 0;
    CarrierTypeId type{};
    std::uint8_t hop = 0;
    Source source = Source::follow_on;
    bool ended = false;
    /// The unit that it followed has died, and is not followed again if it respawns.
    bool lost_target = false;
};

/// A status on a living unit. One with no stacks has ended.
struct HeldStatus {
    std::uint64_t ordinal = 0;
    Amount shield{};
    std::uint32_t holder = 0;
    std::uint32_t cast = no_row;
    std::uint32_t stacks = 0;
    Tick applied_at{};
    Tick ends_at = never;
    StatusId type{};
};

/// A push, pull, dash or teleport under way.
struct Displacement {
    /// For each second. Zero covers the whole way in one tick.
    Amount speed{};
    /// The whole way, or for a teleport where it leads.
    Vec2 vector{};
    /// `no_row` once it is over.
    std::uint32_t unit = no_row;
    std::uint32_t age = 0;
    bool is_teleport = false;
};

struct State {
    Capacities capacities;
    Rng rng;
    Units units;
    std::vector<Cast> casts;
    std::vector<Delayed> delayed;
    std::vector<Carrier> carriers;
    std::vector<HeldStatus> statuses;
    std::vector<Displacement> displacements;
    Ledger ledger;
    EventLog events;
};

void walk_state(State& state, StateWalker& walker);
/// Refuses a state that a tick could not run safely with these rules, or that could lead to one.
Result<void> check_state(const State& state, const Rules& rules);

/// The number of a ruleset's entry, to look it up with.
template <class Id>
constexpr std::uint16_t number_of(Id id) {
    return static_cast<std::uint16_t>(id);
}

template <class Row>
std::uint32_t row_count(const std::vector<Row>& rows) {
    return static_cast<std::uint32_t>(rows.size());
}

} // namespace lockhit::detail
