#pragma once

#include "combat/state/state.hpp"
#include "geometry/blend.hpp"
#include "geometry/moving_shape.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include <array>
#include <bitset>
#include <deque>
#include <optional>
#include <span>
#include <tuple>

// What lives for part of a tick, and is never state.
namespace lockhit::detail {

/// An action that is ready to run.
struct QueuedAction {
    const Action* action = nullptr;
    ActionContext context{};
    /// What a `repeat` that is a formula came to, once it has run.
    std::uint16_t repeats = 0;
};

/// An effect whose condition asks whether it killed.
struct AwaitingEffect {
    const Effect* effect = nullptr;
    ActionContext context{};
};

/// An effect whose values are worked out, waiting to be applied with all the others of its round.
struct Hit {
    const Effect* effect = nullptr;
    ActionContext context{};
    UnitId recipient{};
    Amount amount{};
    FineTime time = 0;
    /// Of a carrier or a displacement.
    Amount speed{};
    /// A share and a whole number, whose meaning is the effect's. The share is in the units of `Precise`.
    std::int64_t share = 0;
    std::uint32_t count = 0;
    /// While tests are kept, the place of the one that it follows from.
    std::uint32_t test = no_row;
    /// The health that damage must leave, and what it took once it has landed.
    Amount leaves{};
    Amount taken{};

    /// The action's place, unless the effect puts a place or an offset of its own here.
    Vec2 vector{};
    Angle heading{};
    std::uint16_t damage_type = no_entry;
    /// The skill that damage counts as, if not that of its cast.
    SkillId counts_as = SkillId::none;
    /// For a displacement that must not pass the context's target, or with none its point.
    bool stops_at_aim = false;
    /// Its place in the `damage` of its `test`.
    std::uint32_t damage_steps = 0;
};

/// The hits of one round of triggers. Damage is kept apart, since it lands after all the others.
struct Hits {
    std::vector<Hit> damage;
    std::vector<Hit> others;

    [[nodiscard]] std::uint32_t size() const { return count_of(damage) + count_of(others); }
    void clear() {
        damage.clear();
        others.clear();
    }
    /// Leaves `from` empty, and with as much room as it had.
    void take(Hits& from) {
        std::swap(*this, from);
        from.clear();
        from.damage.reserve(damage.capacity());
        from.others.reserve(others.capacity());
    }
};

/// The caster's adjustments, or the recipient's.
enum class HitEnd : std::uint8_t { outgoing, incoming };

/// Damage that adjustments apply to, by its place in the round.
struct AdjustedHit {
    std::uint32_t place = 0;
    /// What it meets, once it has been sent and unless it was stopped.
    std::optional<Precise> armour{};
};

/// Damage of this tick, after resistance and before shields. It decides who takes a kill.
struct DamageDealt {
    std::uint32_t victim = 0;
    UnitId attacker{};
    std::uint32_t order = 0;
    Amount amount{};
    ActionContext context{};
    std::uint16_t damage_type = no_entry;
    bool executes = false;
};

/// A unit that appears as the tick ends, with its summoner's seat.
struct Summon {
    UnitDef def;
    std::uint32_t cast = no_row;
    Tick expires_at = never;
    bool is_bred = false;
    /// The unit that it is a copy of.
    UnitId original{};
    /// The status that it is given, for `status_time`.
    std::uint16_t status = no_entry;
    FineTime status_time = 0;
    std::uint64_t ordinal = 0;
    /// The most of its type that its owner may have. Zero for no limit.
    std::uint32_t most = 0;
    /// Whom it is for, if not the caster.
    UnitId owner{};
};

/// A status that a cast, a carrier or a displacement holds on a unit in this tick.
struct Hold {
    UnitId unit{};
    StatusId status{};
    ActionContext context{};
};

/// A status that was applied in this batch, and that has yet to count for its caster.
struct GivenStatus {
    UnitId recipient{};
    StatusId status{};
    ActionContext context{};
    Amount stacks{};
};

/// A carrier that ends or reflects shots, as it moves in this tick.
struct Interceptor {
    std::uint32_t row = 0;
    MovingShape area{};
};

/// What one modifier or adjustment does to a number.
struct Change {
    Precise add{};
    Precise percent{};
    std::optional<Precise> multiply{};
    std::optional<Precise> set{};
    std::optional<Precise> floor{};
    std::optional<Precise> cap{};
    std::uint16_t group = no_entry;
    /// Where it came from.
    std::uint32_t status = no_row;
    const Adjustment* adjustment = nullptr;
};

struct UnitDisplacement {
    std::uint32_t unit = 0;
    std::uint32_t row = 0;

    friend auto operator<=>(const UnitDisplacement&, const UnitDisplacement&) = default;
};

/// What a unit's displacements come to in this tick.
struct UnitMove {
    std::uint32_t unit = 0;
    std::span<const UnitDisplacement> own{};
    /// The sum of those that stop at their aim, and that of the others.
    Vec2 pulled{};
    Vec2 pushed{};
    /// The part of `pulled` that passes no aim.
    Vec2 allowed{};
    std::optional<Vec2> teleport{};
    bool crosses_walls = false;
};

/// A displacement with a `cause` that has come to its end.
struct Arrival {
    std::uint32_t unit = 0;
    std::uint32_t cause = 0;
    bool met_wall = false;
    /// False for a dash that homes and fell short.
    bool has_arrived = true;
};

/// One application of a status. Greater strengths are stronger.
struct Application {
    struct Strength {
        Amount shield{};
        Precise of_modifiers{};
        /// The sum of its triggers' amounts.
        Precise of_triggers{};
        std::uint8_t level = 1;

        friend auto operator<=>(const Strength&, const Strength&) = default;
    };

    Strength strength{};
    std::uint32_t cast = no_row;
    std::uint64_t ordinal = 0;
    /// How long it lasts from now, or with `extend` from the end of the one before.
    FineTime time = 0;
    /// Decides between equals: the lowest was applied last.
    std::uint32_t seniority = 0;
};

/// A unit that an area or a carrier found. Lower ranks come first, then the caster's own team, and then lower
/// rows.
struct Pick {
    std::int64_t rank = 0;
    std::uint32_t unit = 0;
    std::uint32_t band = 0;
    bool is_foreign = false;
    /// It lacks the tags that the action prefers.
    bool is_second_best = false;

    friend bool operator<(const Pick& a, const Pick& b) {
        return std::tie(a.is_second_best, a.rank, a.is_foreign, a.unit, a.band) <
               std::tie(b.is_second_best, b.rank, b.is_foreign, b.unit, b.band);
    }
};

/// A unit that another could attack. The least is the best.
struct Candidate {
    /// Who would attack it.
    std::uint32_t chooser = 0;
    /// The first of the chooser's `attacks` that it is.
    std::uint8_t rank = 0;
    /// By that one's `select`, and then by nearness.
    std::int64_t order = 0;
    std::int64_t nearness = 0;
    std::uint32_t unit = 0;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// A unit that would answer a run of `calls_for_help`, for some of its `attacks`.
struct Defence {
    std::uint32_t defender = 0;
    std::uint32_t first_call = 0;
    std::uint32_t end_of_calls = 0;
    std::uint64_t kinds = 0;

    friend auto operator<=>(const Defence&, const Defence&) = default;
};

/// The teams that have looked for a unit in one round of looking, and those that saw it.
struct Sighting {
    std::uint64_t round = 0;
    std::bitset<256> asked;
    std::bitset<256> seen;
};

/// One of the units that a command orders, and where it is in their formation.
struct Selected {
    UnitId id{};
    Vec2 goal{};
    std::int64_t behind = 0;
    std::int64_t aside = 0;
};

/// Room for one search at a time.
struct Search {
    std::vector<Pick> picks;
    std::vector<std::uint64_t> rows;
    std::vector<Contact> contacts;
    std::vector<UnitId> ids;
    Blender blender;
};

/// How much of this tick's work may be part of a loop, in all and for each skill.
struct LoopWork {
    std::uint32_t total = 0;
    std::vector<std::uint32_t> of_skill;
    /// The first skill that ran away.
    std::optional<SkillId> runaway;
};

/// The units that have had a turn in this phase, and the `Rules::turn_values` that each had before.
struct Turns {
    std::vector<UnitId> units;
    std::vector<Precise> values;
    /// By row, a unit's place in `units`. It means nothing for one that is not there.
    std::vector<std::uint32_t> of_unit;
};

/// The living units that the autocasts of one skill, level and team might be aimed at.
struct Prospects {
    SkillId skill = SkillId::none;
    std::uint8_t level = 0;
    std::uint32_t groups = 0;
    /// How many units have been looked at without this list, while these autocasts began.
    std::size_t looks = 0;
    bool are_listed = false;
    std::vector<IndexEntry> entries;
    SpatialIndex index{Fixed::from_int(8)};
};

/// The lists are kept between ticks only so that a steady tick allocates nothing.
struct Scratch {
    std::vector<QueuedAction> queued;
    /// Actions that have yet to be started, which those about the caster's own team go ahead of.
    std::vector<QueuedAction> deferred;
    std::vector<std::variant<QueuedAction, AwaitingEffect>> due;
    std::vector<AwaitingEffect> awaiting_deaths;
    Hits gathered;
    Hits round;
    std::vector<Hit> spare_hits;
    std::vector<Summon> summons;
    std::vector<DamageDealt> damage_dealt;
    /// Units whose statuses changed, and those whose health or resource did.
    std::vector<std::uint32_t> stale_traits;
    std::vector<std::uint32_t> touched;
    std::vector<std::uint32_t> dying;
    std::vector<std::uint32_t> vital_dead;
    /// The units that a displacement moved in this tick, in order.
    std::vector<std::uint32_t> displaced;
    std::vector<UnitDisplacement> displacements_by_unit;
    std::vector<UnitMove> unit_moves;
    std::vector<Application> applications;
    std::vector<std::uint32_t> waiting_rows;
    /// The autocasts that have just let go of their casters, and the units that have just respawned.
    std::vector<std::uint32_t> finished_autocasts;
    std::vector<std::uint32_t> respawned;
    std::vector<std::uint32_t> held_carriers;
    /// Of one table, that belong to some casters.
    std::vector<std::uint32_t> own_rows;
    std::vector<AdjustedHit> adjusted_hits;
    /// By unit, what its adjustments have cost in this batch. It is all zero between batches.
    std::vector<Amount> paid;
    std::vector<std::uint32_t> payers;
    std::vector<std::uint32_t> lapsed_statuses;
    std::vector<GivenStatus> given_statuses;
    std::vector<Hit> executions;
    std::vector<std::uint32_t> executed;
    std::vector<DamageDealt> deadly_hits;
    /// By unit, the damage of this round that got past its shields. It is all zero between rounds.
    std::vector<Amount> damage_taken;
    /// The statuses whose last use has been made.
    std::vector<std::uint32_t> used_up;
    std::vector<Hold> holds;
    std::vector<std::pair<Tick, std::uint32_t>> fellow_summons;
    std::vector<std::uint32_t> teleported;
    /// For `on_teleported`: each unit that the effect has moved in this tick, and how far.
    std::vector<std::pair<std::uint32_t, Amount>> teleport_lengths;
    std::vector<Interceptor> interceptors;
    std::vector<IndexEntry> interceptor_entries;
    SpatialIndex interceptor_index{Fixed::from_int(8)};
    bool interceptors_are_indexed = false;
    std::vector<Arrival> arrivals;
    std::vector<Selected> selection;
    std::vector<Selected*> formation;
    std::vector<Candidate> candidates;
    /// A victim's row and its attacker's.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> calls_for_help;
    std::vector<Defence> defences;
    /// For each unit, the `kinds` that it offends. All are zero between uses.
    std::vector<std::uint64_t> offences;
    std::vector<Sighting> sightings;
    std::uint64_t round_of_looking = 0;
    /// The range that was last searched for a target.
    Shape searched_circle{Circle{}};
    Turns turns;
    std::deque<Prospects> prospects;
    Search area_search;
    Search carrier_search;
};

/// Whether nothing is left over for a later tick, which a snapshot would lose.
[[nodiscard]] inline bool is_settled(const Scratch& scratch) {
    return scratch.queued.empty() && scratch.deferred.empty() && scratch.awaiting_deaths.empty() &&
           scratch.gathered.size() == 0 && scratch.summons.empty() && scratch.damage_dealt.empty() &&
           scratch.stale_traits.empty() && scratch.touched.empty() && scratch.used_up.empty() &&
           scratch.holds.empty() && scratch.payers.empty() && scratch.executed.empty() &&
           scratch.given_statuses.empty() && scratch.turns.units.empty();
}

} // namespace lockhit::detail
