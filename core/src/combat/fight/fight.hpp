#pragma once

#include "combat/fight/traits.hpp"
#include "geometry/blend.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include "math/mix.hpp"

namespace lockhit::detail {

/// An action that is ready to run.
struct Task {
    const Action* action = nullptr;
    Occasion occasion{};
};

/// An effect whose values are worked out, waiting to be applied with all the others of its round.
struct Hit {
    const Effect* effect = nullptr;
    Occasion occasion{};
    UnitId recipient{};
    Amount amount{};
    std::int64_t ticks = 0;
    /// A place or an offset, as the effect needs.
    Vec2 vector{};
    Angle heading{};
};

/// Damage of this tick, after resistance and before shields.
struct Wound {
    std::uint32_t victim = 0;
    UnitId attacker{};
    std::uint32_t order = 0;
    Amount amount{};
    Occasion occasion{};
};

/// A unit that an area or a carrier found. Lower ranks come first, and then lower rows.
struct Pick {
    std::int64_t rank = 0;
    std::uint32_t unit = 0;
    std::uint32_t band = 0;

    friend auto operator<=>(const Pick&, const Pick&) = default;
};

/// Room for one search at a time.
struct Search {
    std::vector<Pick> picks;
    std::vector<std::uint64_t> rows;
    std::vector<Contact> contacts;
    std::vector<UnitId> ids;
    Blender blender;
};

/// Lists that live for part of a tick. They are kept only so that a steady tick allocates nothing.
struct Scratch {
    std::vector<Task> tasks;
    std::vector<Hit> hits;
    std::vector<Hit> round;
    std::vector<Delayed> due;
    /// Effects whose condition asks whether they killed.
    std::vector<Delayed> awaiting_deaths;
    std::vector<Hit> spawns;
    std::vector<Wound> wounds;
    /// Units whose statuses changed, and those whose health did.
    std::vector<std::uint32_t> restatted;
    std::vector<std::uint32_t> touched;
    std::vector<std::uint32_t> dying;
    /// The units that a displacement moved in this tick, in order.
    std::vector<std::uint32_t> displaced;
    std::vector<Pick> shoves;
    /// For each `Owner`, where its rows move to.
    std::array<std::vector<std::uint32_t>, 3> new_rows;
    /// The range that an autocast last searched.
    Shape autocast_circle{Circle{}};
    Search area_search;
    Search carrier_search;
};

enum class Moment : std::uint8_t { between_ticks, in_tick, game_moving };

/// A world's state, with what can be worked out from it. Nothing outside `state` affects a later tick.
struct Fight {
    explicit Fight(const Ruleset& of) : ruleset{of}, rules{RulesetAccess::rules(ruleset)} {}

    Ruleset ruleset;
    const Rules& rules;
    World* game = nullptr;
    State state;

    /// The tick being made, or between ticks the last one.
    Tick now{};
    Moment moment = Moment::between_ticks;

    TraitTable traits{rules};
    /// For each unit its first status, and for each status the holder's next.
    std::vector<std::uint32_t> first_status;
    std::vector<std::uint32_t> next_status;
    /// Where each unit's sweep starts in this tick.
    PointColumns previous;
    /// How far each unit probably has left to walk, in steps. A wrong guess costs only time.
    std::vector<std::uint32_t> way_left;
    /// No slot under this is vacant.
    std::uint32_t first_vacant = 0;

    mutable SpatialIndex index{Fixed::from_int(8)};
    mutable std::vector<IndexEntry> index_entries;
    mutable bool index_is_current = false;
    /// The groups that its entries are in.
    mutable std::uint32_t index_groups = 0;

    /// For whoever is watching the tick.
    Trace* trace = nullptr;
    bool keeps_area_tests = false;
    mutable std::vector<AreaTest> area_tests;

    Scratch scratch;
    std::uint32_t work_done = 0;
    std::array<std::uint32_t, static_cast<std::size_t>(Limit::trigger_depth) + 1> turned_away{};

    /// The tick in which an order given at this moment counts.
    [[nodiscard]] Tick order_tick() const { return moment == Moment::between_ticks ? now + 1 : now; }

    [[nodiscard]] const UnitType& type_of(std::uint32_t unit) const {
        return rules.units[number_of(state.units.type[unit])];
    }
    [[nodiscard]] const Skill& skill_of(const Cast& cast) const {
        return rules.skills[number_of(cast.skill)];
    }
    [[nodiscard]] const CarrierType& type_of(const Carrier& carrier) const {
        return rules.carriers[number_of(carrier.type)];
    }
    [[nodiscard]] const Status& type_of(const HeldStatus& status) const {
        return rules.statuses[number_of(status.type)];
    }
    [[nodiscard]] const Cast& cast_of(const Occasion& occasion) const { return state.casts[occasion.cast]; }
    [[nodiscard]] Body body(std::uint32_t unit) const {
        return {state.units.position[unit], traits[unit].radius};
    }

    /// Whether `count` things are fewer than `capacity`. If not, it counts one as turned away.
    bool has_room(Limit limit, std::size_t count, std::uint32_t capacity) {
        turned_away[static_cast<std::size_t>(limit)] += count < capacity ? 0 : 1;
        return count < capacity;
    }

    /// How much a rate for each second comes to over `ticks`.
    [[nodiscard]] Amount over(Amount per_second, std::int64_t ticks) const {
        return Amount::from_raw(multiply_divide(per_second.raw(), ticks, rules.ticks_per_second));
    }
    /// Its share for this tick. The shares of any second add up to the rate exactly.
    [[nodiscard]] Amount in_this_tick(Amount per_second) const {
        const std::int64_t phase = (count(now) - 1) % rules.ticks_per_second;
        return over(per_second, phase + 1) - over(per_second, phase);
    }
};

/// The world's way to the functions that a game may override.
struct GameCalls {
    static bool on_command(Fight& fight, const Command& command) { return fight.game->on_command(command); }
    static void move_units(Fight& fight) { fight.game->move_units(); }
    /// `to` is in the world.
    static Vec2 clip(const Fight& fight, UnitId unit, Vec2 from, Vec2 to, MoveKind kind) {
        const Vec2 reached = fight.game->clip(unit, from, to, kind);
        return reached == to ? to : clamp_to_world(reached);
    }
    static bool can_see(const Fight& fight, Vec2 from, UnitId target) {
        return fight.game->can_see(from, target);
    }
    static Relation relation(const Fight& fight, Team caster, Team other) {
        return fight.game->relation(caster, other);
    }
    /// Queries between ticks are free.
    static bool spend(const Fight& fight, std::uint32_t work) {
        return fight.moment == Moment::between_ticks || fight.game->spend(work);
    }
};

/// The work of an action, a pick, an effect or a row of state. That of a body that a search finds is 1.
inline constexpr std::uint32_t work_of_a_step = 64;

/// The ordinal of one consequence of a cause, told from the others by `salts`.
template <class... Salts>
constexpr std::uint64_t derive(std::uint64_t ordinal, Salts... salts) {
    ((ordinal = split_mix(ordinal + split_mix_step * static_cast<std::uint64_t>(salts))), ...);
    return ordinal;
}

} // namespace lockhit::detail
