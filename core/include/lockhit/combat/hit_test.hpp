#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/combat/overrides.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/shape.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Why a unit was hit or missed. A world records this only after `keep_area_tests(true)`.
namespace lockhit {

/// A miss by more than this is not recorded.
inline constexpr Fixed max_miss_gap = Fixed::from_int(2);

/// What tested the unit.
enum class HitTestKind : std::uint8_t {
    area,     ///< An action's `area`, `bands` or `everywhere`.
    sweep,    ///< A carrier, over the whole of a tick.
    pulse,    ///< A carrier's `on_period`.
    hold,     ///< A carrier's `holds`.
    targeted, ///< A skill's action on its target, with no area.
};

/// What came of a test. The first four count as hits.
enum class HitOutcome : std::uint8_t {
    hit,          ///< There was a `hit` event.
    immune,       ///< There was a `hit` event, and the unit was immune to every effect of it.
    touched,      ///< A carrier with no hit to make touched it, which is enough for `on_enter`.
    held,         ///< A carrier holds a status on it.
    evaded,       ///< There was an `evaded` event.
    missed,       ///< The shape never reached the body.
    wall,         ///< A wall stopped or turned the shot on its way to the unit, or stood between them.
    intercepted,  ///< Another carrier stopped the shot on its way to the unit.
    dodged,       ///< It lost a homing shot by teleporting.
    filtered,     ///< `rule` turned it away.
    already_hit,  ///< The hit memory turned it away.
    not_selected, ///< `rule` gave the hits to others.
    dropped,      ///< A limit was reached, which a `limit_reached` event names.
};

/// The rule behind `filtered` or `not_selected`, or what ended a shot that `missed` by falling short.
enum class HitRule : std::uint8_t {
    none,
    side,
    required_tags,
    forbidden_tags,
    skip_target,
    line_of_sight,
    untargetable,
    select,
    max_targets,
    max_hits,
    stop_at_tags,
    range,
    lifetime,
    target_if,
};

/// A shape and a body as they stood at one moment.
struct TestMoment {
    Shape shape{};
    Vec2 anchor{};
    Angle heading{};
    /// As it was tested: a point for `test: centres`, and larger for `add_caster_radius`.
    Body body{};
};

/// What was left of one `damage` effect after each step, in the order of the steps.
struct DamageSteps {
    /// After any adjustment that changed it.
    DamageTypeId type = DamageTypeId::none;
    /// Immunity or invulnerability stopped it.
    bool is_immune = false;
    /// It is an `execute`, which skips the steps.
    bool is_execution = false;
    Amount base{};
    /// After the caster's `outgoing` adjustments.
    Amount after_attacker{};
    Amount after_armour{};
    Amount after_resistance{};
    /// After the unit's `incoming` adjustments.
    Amount after_victim{};
    /// After the damage type's `formula_hook`.
    Amount after_hook{};
    Amount after_shields{};
    /// The amount of its `damage` event. Only `leaves` makes it less than `after_shields`.
    Amount taken{};
};

/// One unit that an area, a carrier or a targeted action reached or came near.
struct HitTest {
    Tick tick{};
    /// The ticks that it stands for. They differ from `tick` only in a `HitLog`.
    Tick first_tick{};
    Tick last_tick{};
    HitTestKind kind = HitTestKind::area;
    UnitId unit{};
    /// It may since have been removed.
    UnitId caster{};
    UnitTypeId caster_type = UnitTypeId::none;
    SkillId skill = SkillId::none;
    CarrierTypeId carrier = CarrierTypeId::none;
    /// The carrier's `CarrierView::id`, or 0.
    std::uint64_t carrier_id = 0;
    /// How the caster's team regards the unit's.
    Relation relation = Relation::enemy;

    HitOutcome outcome = HitOutcome::missed;
    HitRule rule = HitRule::none;
    /// For `HitRule::side`, the sides that the filter `affects`, as rules files name them.
    std::vector<std::string_view> wanted_sides{};
    StatusId evaded_by = StatusId::none;
    CarrierTypeId intercepted_by = CarrierTypeId::none;

    /// Its place in the `area_tests` of `tick`, if it had an area.
    std::optional<std::uint32_t> area_test{};
    /// The least distance between shape and body, with both moving. Zero if they touched or there is no
    /// shape.
    Amount gap{};
    /// When they first touched, or else when they were nearest.
    std::optional<TestMoment> moment{};

    /// The damage that the hit did to this unit in the same tick.
    std::vector<DamageSteps> damage{};
    /// How many of the hit's effects the unit was immune to.
    std::uint32_t resisted_effects = 0;

    [[nodiscard]] bool is_hit() const { return outcome <= HitOutcome::held; }
};

/// The enumerator's name.
[[nodiscard]] std::string_view to_string(HitTestKind kind);
[[nodiscard]] std::string_view to_string(HitOutcome outcome);
/// The enumerator's name, but `requires` and `forbids` for the two about tags.
[[nodiscard]] std::string_view to_string(HitRule rule);
/// The arguments with which `lockhit hit` repeats the test.
[[nodiscard]] std::string to_string(const TestMoment& moment);

} // namespace lockhit
