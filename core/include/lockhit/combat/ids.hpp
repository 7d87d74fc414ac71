#pragma once

#include <compare>
#include <cstdint>

namespace lockhit {

/// A unit's slot, and how many units held the slot before it. An id outlasts death and respawn. Once its unit
/// is removed it is stale, and matches no later unit.
struct UnitId {
    std::uint32_t index = UINT32_MAX;
    std::uint32_t generation = 0;

    friend constexpr auto operator<=>(const UnitId&, const UnitId&) = default;
};

/// The id of nobody.
inline constexpr UnitId no_unit{};

/// A side in a fight. Unless the game says otherwise, units of one team are allies and all others enemies.
enum class Team : std::uint8_t {};

// The entries of a ruleset, numbered in the order of their names. Only valid with that ruleset.
enum class UnitTypeId : std::uint16_t { none = UINT16_MAX };
enum class SkillId : std::uint16_t { none = UINT16_MAX };
enum class StatusId : std::uint16_t { none = UINT16_MAX };
enum class CarrierTypeId : std::uint16_t { none = UINT16_MAX };
enum class DamageTypeId : std::uint16_t { none = UINT16_MAX };
enum class SignalId : std::uint16_t { none = UINT16_MAX };
enum class RouteId : std::uint16_t { none = UINT16_MAX };
/// A formula of a ruleset. Its name is its place, such as `damage_types.physical.resistance`.
enum class FormulaId : std::uint16_t { none = UINT16_MAX };

} // namespace lockhit
