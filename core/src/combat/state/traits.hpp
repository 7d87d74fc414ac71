#pragma once

#include "combat/state/units.hpp"

#include <deque>

namespace lockhit::detail {

/// What follows from a unit's type, level and statuses.
struct Traits {
    Fixed radius{};
    /// One bit for each slot, and one for each `Trigger` that a status of the unit has.
    std::uint32_t autocast_slots = 0;
    std::uint16_t triggers = 0;
    /// Stunned or rooted.
    bool pinned = false;
    bool regenerates = false;
    /// Whether any skill has more than one.
    bool has_charges = false;
    bool has_immunities = false;
    /// It may stay true for a while after the last is used up.
    bool has_shields = false;
    std::array<Amount, settable_stat_count> stats{};
    TagSet tags{};
    TagSet immunities{};

    Amount operator[](Stat stat) const { return stats[static_cast<std::size_t>(stat)]; }

    /// Sets a stat, within its range.
    void set(std::uint16_t stat, Precise value);
    /// Sets the flags that follow from the tags and the stats.
    void summarise();
};

/// The traits of each unit. Those with no status share the traits of their type and level, so that a crowd's
/// stay in the processor's cache, and a restore has next to none to work out.
class TraitTable {
public:
    explicit TraitTable(const Rules& rules);

    const Traits& operator[](std::uint32_t unit) const { return *of_unit_[unit]; }

    /// A new unit has no traits until `share` gives it some.
    void resize(std::uint32_t units) { of_unit_.resize(units); }
    /// Gives the unit the traits that it has with no status.
    void share(const Units& units, std::uint32_t unit);
    void share_all(const Units& units);
    /// Gives the unit a copy of its traits, to change.
    Traits& own(std::uint32_t unit);

private:
    /// A type's part of `shared_`, from level 0. The entry at `last` stands for all higher levels too.
    struct Levels {
        const Traits* first = nullptr;
        std::uint8_t last = 0;

        [[nodiscard]] const Traits* at(std::uint8_t level) const { return first + std::min(level, last); }
    };

    std::vector<Traits> shared_;
    std::vector<Levels> levels_;
    /// By unit. A deque grows without moving them.
    std::deque<Traits> own_;
    std::vector<const Traits*> of_unit_;
};

} // namespace lockhit::detail
