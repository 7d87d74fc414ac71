#pragma once

#include "combat/state/ground.hpp"
#include "combat/state/lookups.hpp"
#include "combat/state/previous_poses.hpp"
#include "combat/state/scratch.hpp"
#include "combat/state/status_lists.hpp"
#include "combat/state/traits.hpp"
#include "combat/state/watch.hpp"
#include "lockhit/combat/overrides.hpp"
#include "lockhit/combat/views.hpp"
#include "math/mix.hpp"
#include <utility>

namespace lockhit::detail {

/// A point for each unit, which is not state.
struct Points {
    std::vector<Fixed> x;
    std::vector<Fixed> y;

    Vec2 operator[](std::uint32_t unit) const { return {x[unit], y[unit]}; }
};

/// The living units that can see, each as large as it sees far.
struct Viewers {
    SpatialIndex index{Fixed::from_int(16)};
    std::vector<IndexEntry> entries;
    std::vector<Contact> contacts;
    /// The rows of the carriers that have a `sight`. Some may have moved or ended since.
    std::vector<std::uint32_t> carriers;
    bool are_current = false;
};

/// The living units of some teams that are few, so that a search for them does not wade through the rest.
struct Minority {
    std::uint32_t groups = 0;
    bool is_current = false;
    SpatialIndex index{Fixed::from_int(8)};
};

enum class Moment : std::uint8_t { between_ticks, in_tick, game_moving };

/// A world's state, with what can be worked out from it. Nothing outside `state` affects a later tick.
struct Fight {
    Fight(const Ruleset& of, const WorldDef& def)
        : ruleset{of}, rules{RulesetAccess::rules(ruleset)}, state{rules, def} {}

    Ruleset ruleset;
    const Rules& rules;
    /// The same object, as hooks are given it and as the tick calls it.
    World* world = nullptr;
    WorldOverrides* game = nullptr;
    /// Tells a `World` from a class that derives from it.
    const void* plain_class = nullptr;
    State state;

    /// The tick being made, or between ticks the last one.
    Tick now{};
    Moment moment = Moment::between_ticks;
    /// From a restore that was refused until one that is not.
    bool is_unsound = false;

    TraitTable traits{rules};
    mutable StatusLists status_lists{rules, state};
    mutable Lookups lookups{rules, state};
    /// Where each unit's sweep starts in this tick.
    Points previous;
    /// How far each unit probably has left to walk, in steps. A wrong guess costs only time.
    std::vector<std::uint32_t> way_left;
    /// No slot under this is vacant.
    std::uint32_t first_vacant = 0;
    /// The same for the slots that each team has left.
    std::array<std::uint32_t, 256> first_vacant_of_team{};

    mutable SpatialIndex index{Fixed::from_int(8)};
    mutable std::vector<IndexEntry> index_entries;
    mutable bool index_is_current = false;
    /// The groups that its entries are in.
    mutable std::uint32_t index_groups = 0;
    /// A bit for each set of those groups that is a minority.
    mutable std::uint32_t minority_sets = 0;
    mutable std::deque<Minority> minorities;
    mutable std::vector<IndexEntry> minority_entries;
    /// While units walk, the indexes hold where they stood as the tick began.
    bool is_walking = false;
    /// Null without `Feature::vision`.
    std::unique_ptr<Viewers> viewers = has(Feature::vision) ? std::make_unique<Viewers>() : nullptr;
    /// For the game's own queries.
    mutable std::vector<std::uint64_t> found_rows;
    mutable std::vector<Neighbour> found_neighbours;

    /// For whoever is watching the tick.
    Trace* trace = nullptr;
    bool keeps_area_tests = false;
    mutable Watch watch;
    /// Null unless the game keeps them.
    std::unique_ptr<PreviousPoses> previous_poses;

    /// Null without `Feature::maps`.
    std::unique_ptr<Ground> ground = has(Feature::maps) ? std::make_unique<Ground>() : nullptr;
    Scratch scratch;
    /// A stack, since working out one stat may lead to another.
    mutable std::vector<Change> changes;
    mutable std::vector<Contact> counted_units;
    std::uint32_t work_done = 0;
    LoopWork loop_work;
    mutable std::array<std::uint32_t, words_of<Limit>.size()> turned_away{};
    /// The last tick's `formula_failed` and `limit_reached` events, and the events that totals need and a
    /// full pool turned away.
    mutable std::vector<Event> warnings;
    std::vector<Event> unlisted_events;
    /// Set while the game asks a question, which must leave no mark on the tick.
    mutable bool answers_query = false;
    /// While the game takes a command of its own: the key for the next thing that it gives.
    std::optional<EventKey> command_key;
    /// Whether the game has removed a unit since ended rows were erased.
    bool has_loose_ends = false;
    /// False only if no passive is waiting to be granted.
    bool has_new_passives = false;
    /// What the world was made with. A restore may bring others.
    Capacities own_capacities = state.capacities;
    /// For a game that draws between ticks, when that must not change the state.
    Rng spare_rng{1};

    [[nodiscard]] bool has(Feature feature) const { return rules.features.has(feature); }

    /// The tick in which an order given at this moment counts.
    [[nodiscard]] Tick order_tick() const { return moment == Moment::between_ticks ? now + 1 : now; }

    [[nodiscard]] const UnitType& unit_type(std::uint32_t unit) const {
        return rules.units[number_of(state.units.type[unit])];
    }
    [[nodiscard]] const CarrierType& carrier_type(std::uint32_t row) const {
        return rules.carriers[number_of(state.carriers.type[row])];
    }
    [[nodiscard]] const Status& status_type(std::uint32_t row) const {
        return rules.statuses[number_of(state.statuses.type[row])];
    }
    [[nodiscard]] const Skill& skill(SkillId id) const { return rules.skill(id); }
    [[nodiscard]] const Skill& skill_of_cast(std::uint32_t row) const {
        return skill(state.casts.skill[row]);
    }
    [[nodiscard]] const Skill& skill_of(const Hit& hit) const {
        return hit.counts_as == SkillId::none ? skill_of_cast(hit.context.cast) : skill(hit.counts_as);
    }
    /// So far, if it is still being charged up.
    [[nodiscard]] Precise seconds_charged(std::uint32_t cast) const {
        const std::uint32_t to_go = count(std::max(state.casts.release_at.tick[cast], now)) - count(now);
        return in_seconds(state.casts.charged[cast] - std::min(to_go, state.casts.charged[cast]));
    }
    [[nodiscard]] bool is_passive(std::uint32_t cast) const {
        return skill_of_cast(cast).passive || state.casts.is_passive_part[cast];
    }
    /// Nothing that lasts is made for such a cast any more.
    [[nodiscard]] bool is_ended_passive(std::uint32_t cast) const {
        return state.casts.stage[cast] == Stage::interrupted && is_passive(cast);
    }
    /// Where order matters, what is of one's own team goes first, so that no team gains from having the lower
    /// ids.
    [[nodiscard]] bool is_foreign(std::uint32_t unit, Team team) const {
        return state.units.team[unit] != team && has(Feature::fair_ties);
    }
    [[nodiscard]] UnitId caster_of(const ActionContext& context) const {
        return state.casts.caster[context.cast];
    }
    [[nodiscard]] UnitId applier_of(std::uint32_t status) const {
        return state.casts.caster[state.statuses.cast[status]];
    }
    /// `cause` is a row of the delayed actions that a displacement refers to.
    [[nodiscard]] const DisplacementKeys& displacement_keys(std::uint32_t cause) const {
        return *rules.effect_table[state.delayed.entry[cause]]->body->displacement();
    }
    [[nodiscard]] bool is_carrier_of(std::uint32_t row, UnitId caster, CarrierTypeId type) const {
        const Carriers& carriers = state.carriers;
        return (carriers.type[row] == type || carrier_type(row).counts_as.id == number_of(type)) &&
               !carriers.ended[row] && state.casts.caster[carriers.cast[row]] == caster;
    }
    [[nodiscard]] Body body(std::uint32_t unit) const {
        return {state.units.position[unit], traits[unit].radius};
    }

    /// Call it when a unit comes, goes, moves or changes its team.
    void forget_places() {
        index_is_current = false;
        forget_viewers();
    }
    void forget_viewers() const {
        if (viewers) {
            viewers->are_current = false;
        }
    }
    [[nodiscard]] Vec2 indexed_position(std::uint32_t unit) const {
        return is_walking ? previous[unit] : state.units.position[unit];
    }
    /// Call it when something that may block comes, goes or moves.
    void forget_obstacles(bool blocks = true) const {
        if (blocks && ground) {
            ground->obstacles_are_current = false;
        }
    }

    /// Has every unit's sweep start where it stands.
    void start_sweeps() {
        const Units& units = state.units;
        previous.x.assign(units.position.x.data(), units.position.x.data() + units.size());
        previous.y.assign(units.position.y.data(), units.position.y.data() + units.size());
    }

    /// Whether a pool that holds `count` things has room for another. If not, one counts as turned away.
    bool has_room(Limit pool, std::size_t count) {
        if (count >= state.capacity(pool)) {
            ++turned_away[number_of(pool)];
            return false;
        }
        return true;
    }

    [[nodiscard]] Precise in_seconds(std::int64_t ticks) const {
        return Precise::from_int(ticks) / Precise::from_int(rules.ticks_per_second);
    }
    [[nodiscard]] Precise seconds_since(Tick then) const {
        return in_seconds(count(now) - count(std::min(then, now)));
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

/// Health or resource as others may see it. Until deaths are decided, its column holds a running sum.
[[nodiscard]] inline Amount shown(const Fight& fight, Amount sum, Amount maximum) {
    return fight.has(Feature::stat_ranges) ? std::clamp(sum, Amount{}, maximum) : sum;
}

/// Calls `use(row)` for each status on the unit, in the order applied.
template <class Use>
void for_each_status(const Fight& fight, std::uint32_t unit, const Use& use) {
    for (std::uint32_t row = fight.status_lists.first(unit); row != no_row;
         row = fight.status_lists.next(row)) {
        if (fight.state.statuses.stacks[row] != 0) {
            use(row);
        }
    }
}

/// The same rows, for what may be asked of one unit many times in a tick. It may pass over those whose
/// `Status` is not `wanted`, and with `caster` those that stack by caster and are another's.
template <class Wanted>
StatusScan statuses_on(const Fight& fight, std::uint32_t unit, const Wanted& wanted,
                       std::optional<UnitId> caster = {}) {
    return {fight.status_lists, unit,
            [&](StatusId type) { return wanted(fight.rules.statuses[number_of(type)]); }, caster};
}
inline StatusScan statuses_on(const Fight& fight, std::uint32_t unit, StatusId type,
                              std::optional<UnitId> caster = {}) {
    return {fight.status_lists, unit, [type](StatusId each) { return each == type; }, caster};
}
inline StatusScan shields_on(const Fight& fight, std::uint32_t unit) {
    return {fight.status_lists,
            unit,
            [&fight](StatusId type) { return fight.status_lists.may_shield(type); },
            {}};
}

/// The cast's row, or `no_row` if the pool is full.
inline std::uint32_t add_cast(Fight& fight, const Cast& cast, Stage stage) {
    Casts& casts = fight.state.casts;
    if (!fight.has_room(Limit::casts, casts.size())) {
        return no_row;
    }
    const std::uint32_t row = casts.add(cast);
    casts.stage[row] = stage;
    casts.ends_at[row] = cast.release_at;
    return row;
}

/// Marks a question of the game's, for as long as it lives.
class Query {
public:
    explicit Query(const Fight& fight) : fight_{fight}, was_{std::exchange(fight.answers_query, true)} {}
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query() { fight_.answers_query = was_; }

private:
    const Fight& fight_;
    bool was_;
};

/// The world's way to the functions that a game may override.
struct GameCalls {
    static bool on_command(Fight& fight, const Command& command) { return fight.game->on_command(command); }
    static std::uint32_t review_order(const Fight& fight, Seat seat, Order& order) {
        return fight.game->review_order(seat, order);
    }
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
