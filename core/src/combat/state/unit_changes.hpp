#pragma once

#include "combat/state/column_groups.hpp"
#include "combat/state/unit_rows.hpp"

// Where a unit differs from its type. These rows last through death, until the unit is removed.
namespace lockhit::detail {

/// Items, and skills that the game granted.
struct GainedSkills : UnitRows {
    using UnitRows::UnitRows;

    Column<SkillId> skill{this, "skill", {.valid = entry_of(NameKind::skill)}};
    Column<std::uint8_t> slot{this, "slot", {.valid = {0, max_skill_slots}}};
    Column<std::uint8_t> level{this, "level"};

    [[nodiscard]] std::uint32_t in_slot(std::uint32_t owner, std::uint8_t wanted) const {
        return find(owner, [&](std::uint32_t row) { return slot[row] == wanted; });
    }
};

/// Base stats that the game has set.
struct OwnStats : UnitRows {
    using UnitRows::UnitRows;

    /// As `Rules::stored_number_of` gives it.
    Column<std::uint16_t> stat{this, "stat"};
    Column<Amount> value{this, "value"};

    [[nodiscard]] std::uint32_t of_stat(std::uint32_t owner, std::uint16_t wanted) const {
        return find(owner, [&](std::uint32_t row) { return stat[row] == rules().stored_number_of(wanted); });
    }
};

} // namespace lockhit::detail
