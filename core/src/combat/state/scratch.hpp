#pragma once

#include "combat/state/state.hpp"
#include "geometry/blend.hpp"
#include "lockhit/geometry/spatial_index.hpp"

// What lives for part of a tick, and is never state.
namespace lockhit::detail {

/// An action that is ready to run.
struct QueuedAction {
    const Action* action = nullptr;
    ActionContext context{};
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
    std::int64_t ticks = 0;
    /// The action's place, unless the effect puts a place or an offset of its own here.
    Vec2 vector{};
    Angle heading{};
    std::uint16_t damage_type = no_entry;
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

/// Damage of this tick, after resistance and before shields. It decides who takes a kill.
struct DamageDealt {
    std::uint32_t victim = 0;
    UnitId attacker{};
    std::uint32_t order = 0;
    Amount amount{};
    ActionContext context{};
};

/// A unit that appears as the tick ends, with its summoner's seat.
struct Summon {
    UnitDef def;
    UnitId summoner{};
    Tick expires_at = never;
};

struct UnitDisplacement {
    std::uint32_t unit = 0;
    std::uint32_t row = 0;

    friend auto operator<=>(const UnitDisplacement&, const UnitDisplacement&) = default;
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

/// The lists are kept between ticks only so that a steady tick allocates nothing.
struct Scratch {
    std::vector<QueuedAction> queued;
    std::vector<std::variant<QueuedAction, AwaitingEffect>> due;
    std::vector<AwaitingEffect> awaiting_deaths;
    Hits gathered;
    Hits round;
    std::vector<Summon> summons;
    std::vector<DamageDealt> damage_dealt;
    /// Units whose statuses changed, and those whose health or resource did.
    std::vector<std::uint32_t> stale_traits;
    std::vector<std::uint32_t> touched;
    std::vector<std::uint32_t> dying;
    /// The units that a displacement moved in this tick, in order.
    std::vector<std::uint32_t> displaced;
    std::vector<UnitDisplacement> displacements_by_unit;
    std::vector<std::uint32_t> held_carriers;
    /// The range that an autocast last searched.
    Shape autocast_circle{Circle{}};
    Search area_search;
    Search carrier_search;
};

/// Whether nothing is left over for a later tick, which a snapshot would lose.
[[nodiscard]] inline bool is_settled(const Scratch& scratch) {
    return scratch.queued.empty() && scratch.awaiting_deaths.empty() && scratch.gathered.size() == 0 &&
           scratch.summons.empty() && scratch.damage_dealt.empty() && scratch.stale_traits.empty() &&
           scratch.touched.empty();
}

} // namespace lockhit::detail
