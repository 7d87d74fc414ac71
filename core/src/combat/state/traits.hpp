#pragma once

#include "combat/state/units.hpp"
#include "math/mix.hpp"

#include <deque>

namespace lockhit::detail {

/// What follows from a unit's type, level and statuses.
struct Traits {
    Fixed radius{};
    /// One bit for each slot, and one for each `Trigger` that a status of the unit has.
    std::uint32_t autocast_slots = 0;
    std::uint32_t triggers = 0;
    /// Stunned, rooted or an obstacle.
    bool pinned = false;
    bool is_solid = false;
    bool regenerates = false;
    /// Whether any skill has more than one.
    bool has_charges = false;
    bool has_immunities = false;
    /// It may stay true for a while after the last is used up.
    bool has_shields = false;
    /// Whether any of its statuses has such a key. A skill that it has gained counts as a change too.
    bool adjusts = false;
    bool changes_skills = false;
    bool is_untargetable = false;
    bool is_banished = false;
    bool is_invulnerable = false;
    bool blocks_skills = false;
    bool is_immovable = false;
    bool is_forced = false;
    bool is_live = false;
    bool is_stealthy = false;
    bool is_revealed = false;
    Fixed sight{};
    Fixed detection{};
    std::array<Amount, settable_stat_count> stats{};
    TagSet tags{};
    TagSet immunities{};

    Amount operator[](Stat stat) const { return stats[static_cast<std::size_t>(stat)]; }

    [[nodiscard]] static Amount within_range(std::uint16_t stat, Precise value);
    void set(std::uint16_t stat, Precise value) { stats[stat] = within_range(stat, value); }
    [[nodiscard]] static Fixed vision_range(Precise value) {
        return Fixed{std::clamp(value.amount(), Amount{}, Amount{max_body_radius})};
    }
    /// Sets the flags that follow from the tags and the stats.
    void summarise();
};

/// The traits that one more status leads to, for the units that a restore finds to be alike.
struct TraitStep {
    const Traits* before = nullptr;
    /// All that the status's effect on traits depends on.
    std::uint64_t status = 0;
    /// False until some unit's statuses end with this one.
    bool is_derived = false;
    Traits after{};
};

/// The traits of each unit. Those with no status share the traits of their type and level, so that a crowd's
/// stay in the processor's cache. A restore also shares them between units with the same statuses.
class TraitTable {
public:
    explicit TraitTable(const Rules& rules);

    const Traits& operator[](std::uint32_t unit) const { return *of_unit_[unit]; }

    /// A new unit has no traits until `share` gives it some.
    void resize(std::uint32_t units) { of_unit_.resize(units); }
    /// Gives the unit the traits that it has with no status.
    void share(const Units& units, std::uint32_t unit);
    /// The same for all units, as a restore begins.
    void share_all(const Units& units);
    /// The step with this key, which is new if no unit of this restore has taken it. Null if there is no
    /// room.
    TraitStep* step(const Traits* before, std::uint64_t status) {
        const std::uint64_t sum = (reinterpret_cast<std::uintptr_t>(before) + status) * split_mix_step;
        TraitStep& place = steps_[static_cast<std::size_t>(sum >> 56)];
        if (place.before == nullptr) {
            place = {before, status};
        }
        return place.before == before && place.status == status ? &place : nullptr;
    }
    void share(const TraitStep& step, std::uint32_t unit) { of_unit_[unit] = &step.after; }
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
    /// A hash table in which the first to come keeps a place until the next restore.
    std::vector<TraitStep> steps_ = std::vector<TraitStep>(256);
    std::vector<Levels> levels_;
    /// By unit. A deque grows without moving them.
    std::deque<Traits> own_;
    std::vector<const Traits*> of_unit_;
};

} // namespace lockhit::detail
