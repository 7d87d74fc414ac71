#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/math/vec2.hpp"
#include "lockhit/state/command.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace lockhit {

/// docs/orders.md says what each does. Those after `cast` need `combat_version` 2.
enum class OrderKind : std::uint8_t {
    stop,
    move,
    cast,
    attack,
    attack_move,
    hold,
    follow,
    cast_in_range,
    learn,
    buy,
    sell
};

/// What a player tells one unit to do.
struct Order {
    OrderKind kind = OrderKind::stop;
    UnitId unit{};
    /// Which of the unit's skills to cast, learn or sell, from 0.
    std::uint8_t slot = 0;
    /// Whom to attack, follow or aim at. A skill aimed at a point or a direction takes its position.
    UnitId target{};
    /// Where to move to or to aim, when there is no `target`.
    Vec2 point{};
    /// The item to buy.
    SkillId item = SkillId::none;
    /// Whether it waits until the unit has carried out its other orders.
    bool queued = false;

    [[nodiscard]] static Order stop(UnitId unit) { return {OrderKind::stop, unit}; }
    [[nodiscard]] static Order move(UnitId unit, Vec2 to) { return {OrderKind::move, unit, 0, no_unit, to}; }
    [[nodiscard]] static Order cast(UnitId unit, std::uint8_t slot, Vec2 at = {}) {
        return {OrderKind::cast, unit, slot, no_unit, at};
    }
    [[nodiscard]] static Order cast(UnitId unit, std::uint8_t slot, UnitId at) {
        return {OrderKind::cast, unit, slot, at};
    }
    [[nodiscard]] static Order attack(UnitId unit, UnitId target) {
        return {OrderKind::attack, unit, 0, target};
    }
    [[nodiscard]] static Order attack_move(UnitId unit, Vec2 to) {
        return {OrderKind::attack_move, unit, 0, no_unit, to};
    }
    [[nodiscard]] static Order hold(UnitId unit) { return {OrderKind::hold, unit}; }
    [[nodiscard]] static Order follow(UnitId unit, UnitId target) {
        return {OrderKind::follow, unit, 0, target};
    }
    [[nodiscard]] static Order cast_in_range(UnitId unit, std::uint8_t slot, Vec2 at = {}) {
        return {OrderKind::cast_in_range, unit, slot, no_unit, at};
    }
    [[nodiscard]] static Order cast_in_range(UnitId unit, std::uint8_t slot, UnitId at) {
        return {OrderKind::cast_in_range, unit, slot, at};
    }
    [[nodiscard]] static Order learn(UnitId unit, std::uint8_t slot) {
        return {OrderKind::learn, unit, slot};
    }
    [[nodiscard]] static Order buy(UnitId unit, SkillId item) {
        return {OrderKind::buy, unit, 0, no_unit, {}, item};
    }
    [[nodiscard]] static Order sell(UnitId unit, std::uint8_t slot) { return {OrderKind::sell, unit, slot}; }

    /// The same order, queued.
    [[nodiscard]] Order as_queued() const { return {kind, unit, slot, target, point, item, true}; }

    bool operator==(const Order&) const = default;
};

/// The most orders that a unit has at once, with the one that it is carrying out.
inline constexpr std::size_t max_queued_orders = 32;
/// The most units that one command orders.
inline constexpr std::size_t max_selection = 500;

/// The command that carries `order` from a seat. `number` counts that seat's commands, and goes into the keys
/// of their events.
[[nodiscard]] Command to_command(Seat seat, std::uint32_t number, const Order& order);
/// One command that gives `order` to each unit of a selection, in place of its own `unit`. A selection that
/// is empty or over `max_selection` is an error.
Result<Command> to_command(Seat seat, std::uint32_t number, const Order& order,
                           std::span<const UnitId> selection);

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
    bad_target, ///< The target is missing or dead, or fails the skill's filter or `target_if`.
    out_of_range,
    world_full,     ///< The pool of casts is full.
    formula_failed, ///< The skill's cost or cooldown divides by zero or overflows.
    between_ticks,  ///< `World::give` was called outside a tick, while a recorder, server or client has the
                    ///< world.
    unseen,         ///< The unit's team cannot see the target.
    unreachable,    ///< There is no way to get within range of the target.
    queue_full,     ///< The unit has `max_queued_orders` already.
    cannot_learn,   ///< It has no point to spend, its level is too low, or the skill is at its highest.
    items_full,     ///< It has as many items, or as many of this one, as it can hold.
    vetoed,         ///< By the game's `review_order`. The event's `amount` is the game's reason.
};

/// The enumerator's name.
[[nodiscard]] std::string_view to_string(Refusal refusal);

} // namespace lockhit
