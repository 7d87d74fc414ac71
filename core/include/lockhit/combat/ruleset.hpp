#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/combat/hooks.hpp"
#include "lockhit/combat/ids.hpp"
#include "lockhit/map/map.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace lockhit {

namespace detail {
struct Rules;
struct RulesetAccess;
} // namespace detail

/// What a skill is aimed at.
enum class Aim : std::uint8_t { none, unit, point, direction };

/// A skill that can be bought.
struct ShopItem {
    SkillId skill = SkillId::none;
    Amount price{};
};

inline constexpr std::size_t max_game_data_bytes = std::size_t{16} << 20;

/// Units, skills, statuses and carriers, checked and ready to run. It never changes, and copies share one
/// store, also between threads. Make it with `load_rules` from `lockhit::rules`, or from its binary form.
class Ruleset {
public:
    /// Reads what `bytes` gave, checking it as strictly as a rules file.
    static Result<Ruleset> load(std::span<const std::uint8_t> bytes, const Hooks& hooks = {});

    /// The binary form, which holds the meaning alone. Valid while any copy of the ruleset is.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const;
    /// XXH3-64 of `bytes`.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::uint32_t ticks_per_second() const;
    /// It has no walls if the rules have none. Towers and the walls that skills raise are not on it.
    [[nodiscard]] const Map& map() const;

    /// The entry of that name, or `none`.
    [[nodiscard]] UnitTypeId find_unit_type(std::string_view name) const;
    [[nodiscard]] SkillId find_skill(std::string_view name) const;
    [[nodiscard]] StatusId find_status(std::string_view name) const;
    [[nodiscard]] CarrierTypeId find_carrier_type(std::string_view name) const;
    [[nodiscard]] DamageTypeId find_damage_type(std::string_view name) const;
    [[nodiscard]] SignalId find_signal(std::string_view name) const;
    [[nodiscard]] FormulaId find_formula(std::string_view name) const;
    [[nodiscard]] RouteId find_route(std::string_view name) const;

    /// The entry's name, or nothing for an id that has none. Valid while any copy of the ruleset is.
    [[nodiscard]] std::string_view name_of(UnitTypeId id) const;
    [[nodiscard]] std::string_view name_of(SkillId id) const;
    [[nodiscard]] std::string_view name_of(StatusId id) const;
    [[nodiscard]] std::string_view name_of(CarrierTypeId id) const;
    [[nodiscard]] std::string_view name_of(DamageTypeId id) const;
    [[nodiscard]] std::string_view name_of(SignalId id) const;
    [[nodiscard]] std::string_view name_of(FormulaId id) const;
    [[nodiscard]] std::string_view name_of(RouteId id) const;

    /// The skills of a unit type, by slot.
    [[nodiscard]] std::span<const SkillId> skills_of(UnitTypeId id) const;
    [[nodiscard]] std::span<const Vec2> points_of(RouteId id) const;
    /// The skills that have a price, in the order of their names.
    [[nodiscard]] std::span<const ShopItem> items() const;

    /// The same rules with data of the game's own, such as its loot tables, in place of any that they had. It
    /// is part of `bytes` and `hash`, so a client with other data cannot join, and replays carry it. Over
    /// `max_game_data_bytes` is an error.
    [[nodiscard]] Result<Ruleset> with_game_data(std::span<const std::uint8_t> data) const;
    /// Valid while any copy of the ruleset is.
    [[nodiscard]] std::span<const std::uint8_t> game_data() const;

private:
    friend struct detail::RulesetAccess;
    explicit Ruleset(std::shared_ptr<const detail::Rules> rules) : rules_{std::move(rules)} {}

    std::shared_ptr<const detail::Rules> rules_;
    /// The binary form of rules that have game data, which ends with that.
    std::shared_ptr<const std::vector<std::uint8_t>> longer_bytes_;
    std::size_t game_data_size_ = 0;
};

} // namespace lockhit
