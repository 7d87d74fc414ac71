#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/math/vec2.hpp"
#include "lockhit/state/command.hpp"

#include <cstdint>
#include <string_view>

namespace lockhit {

enum class OrderKind : std::uint8_t { stop, move, cast };

/// What a player tells one unit to do.
struct Order {
    OrderKind kind = OrderKind::stop;
    UnitId unit{};
    /// Which of the unit's skills to cast, from 0.
    std::uint8_t slot = 0;
    /// For a skill aimed at a unit. A skill aimed at a point or a direction takes its position.
    UnitId target{};
    /// Where to move to or to aim, when there is no `target`.
    Vec2 point{};

    [[nodiscard]] static Order stop(UnitId unit) { return {OrderKind::stop, unit}; }
    [[nodiscard]] static Order move(UnitId unit, Vec2 to) { return {OrderKind::move, unit, 0, no_unit, to}; }
    [[nodiscard]] static Order cast(UnitId unit, std::uint8_t slot, Vec2 at = {}) {
        return {OrderKind::cast, unit, slot, no_unit, at};
    }
    [[nodiscard]] static Order cast(UnitId unit, std::uint8_t slot, UnitId at) {
        return {OrderKind::cast, unit, slot, at};
    }

    bool operator==(const Order&) const = default;
};

/// The command that carries `order` from a seat. `number` counts that seat's commands, and goes into the keys
/// of their events.
[[nodiscard]] Command to_command(Seat seat, std::uint32_t number, const Order& order);

/// A command whose first byte is at least this belongs to the game, and goes to `World::on_command`.
inline constexpr std::uint8_t first_game_command = 128;

/// Why an order was dropped.
enum class Refusal : std::uint8_t {
    none,
    malformed,     ///< The bytes are not an order, or its point is outside the world.
    stale_unit,    ///< No such unit, or not any more.
    not_yours,     ///< The unit belongs to another seat.
    dead_unit,     ///< The unit is waiting to respawn.
    no_such_skill, ///< The slot is empty, passive or at level 0.
    blocked,       ///< By a tag, a status that forces the unit, or the skill's `ready_if`.
    busy,          ///< It is winding up or channelling.
    cooling_down,
    cannot_pay,
    bad_target, ///< The target is missing or dead, or fails the skill's filter.
    out_of_range,
    world_full,     ///< The pool of casts is full.
    formula_failed, ///< The skill's cost or cooldown divides by zero or overflows.
    between_ticks,  ///< `World::give` was called outside a tick, while a recorder, server or client has the
                    ///< world.
};

/// The enumerator's name.
[[nodiscard]] std::string_view to_string(Refusal refusal);

} // namespace lockhit
