#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/combat/order.hpp"
#include "lockhit/math/angle.hpp"
#include "lockhit/state/event_key.hpp"

#include <cstdint>
#include <string_view>

namespace lockhit {

// The numbers of these enums and of `Refusal` are hashed, so a later release only ever appends to them.

/// Unless a line says otherwise, `source` is the caster, `target` the unit affected and `point` its position.
enum class EventKind : std::uint8_t {
    seat_joined,     ///< `key.seat` was taken.
    seat_left,       ///< `key.seat` was given up.
    command_dropped, ///< `refusal()` says why. `source` is the unit that the order named.
    cast_started,    ///< `point` and `heading` are the aim.
    cast_released,   ///< The wind-up is over, and the cost is paid.
    cast_interrupted,
    hit,             ///< An area or a carrier picked `target`.
    damage,          ///< `amount` came off health, after immunity, resistance and shields. It may be 0.
    absorbed,        ///< The shield `status()` took `amount`.
    heal,            ///< `amount` was offered, before the cap at full health.
    status_added,    ///< `status()` was applied, and has `amount` stacks.
    status_removed,  ///< `status()` ended.
    status_resisted, ///< `target` was immune to `status()`.
    carrier_started, ///< The carrier `carrier_id` appeared at `point`.
    carrier_ended,   ///< The carrier `carrier_id` ended at `point`.
    displaced,       ///< `target` is about to be pushed, pulled, dashed or teleported to `point`.
    death,           ///< `source` took the kill with `skill`. It is `no_unit` when a lifetime ran out.
    spawn,           ///< `target` appeared or respawned.
    signal,          ///< The rules emitted `signal()` with `amount`.
    limit_reached,   ///< `limit()` turned `amount` things away in this tick. A `runaway` names its `skill`.
    formula_failed,  ///< `formula()` divided by zero or overflowed `amount` times in this tick, and gave 0.
    walk_blocked,    ///< `target` got no further than `point`, and gave up its move order. `blockage()` says
                     ///< why.
    wall_hit, ///< A carrier, or else `target` as it was displaced, met a wall at `point`. `heading` is out of
              ///< it.
    evaded,   ///< In place of a `hit`: the adjustment of `status()` made it miss.
    level_changed, ///< `target` now has the level `amount`.
    skill_changed, ///< `skill` in slot `detail` of `target` was learnt, gained or lost, and has the level
                   ///< `amount`.
    match_ended,   ///< `World::match_end` says who won.
};

/// What ended a walk short of its goal.
enum class Blockage : std::uint8_t {
    game,  ///< The game's `clip`.
    wall,  ///< There is no way there. The unit went as near as it could.
    crowd, ///< It found no way past solid units.
};

/// A pool that can fill, or a bound on how far rules can set themselves off.
enum class Limit : std::uint8_t {
    units,
    casts,
    carriers,
    statuses,
    delayed_actions,
    displacements,
    memories,
    hits,
    events,
    trigger_depth,
    runaway,
    hops, ///< A chain has come to 100 hops, which is the most that `max_hops` allows.
};

/// Something that happened in a tick, for presentation. Events are part of the hash.
struct Event {
    EventKind kind = EventKind::hit;
    /// Read it through the function that `kind` names.
    std::uint16_t detail = 0;
    SkillId skill = SkillId::none;
    CarrierTypeId carrier = CarrierTypeId::none;
    EventKey key{};
    UnitId source{};
    UnitId target{};
    Amount amount{};
    Vec2 point{};
    Angle heading{};
    /// The `CarrierView::id` of the carrier behind it, whose type is `carrier`. 0 for none.
    std::uint64_t carrier_id = 0;
    /// The owner of `source` if that is a summon. With no `source`, it is the owner of `target`.
    UnitId owner{};

    [[nodiscard]] Refusal refusal() const { return static_cast<Refusal>(detail); }
    [[nodiscard]] Limit limit() const { return static_cast<Limit>(detail); }
    [[nodiscard]] Blockage blockage() const { return static_cast<Blockage>(detail); }
    [[nodiscard]] StatusId status() const { return StatusId{detail}; }
    [[nodiscard]] SignalId signal() const { return SignalId{detail}; }
    [[nodiscard]] FormulaId formula() const { return FormulaId{detail}; }
    /// For `damage`.
    [[nodiscard]] DamageTypeId damage_type() const { return DamageTypeId{detail}; }

    bool operator==(const Event&) const = default;
};

/// The enumerator's name.
[[nodiscard]] std::string_view to_string(EventKind kind);
[[nodiscard]] std::string_view to_string(Limit limit);
[[nodiscard]] std::string_view to_string(Blockage blockage);

} // namespace lockhit
