#include "combat/phases/phases.hpp"

#include "combat/orders/formation.hpp"
#include "combat/orders/order_bytes.hpp"
#include "combat/orders/orders.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/skills/passives.hpp"
#include <algorithm>

namespace lockhit::detail {
namespace {

/// An order whose number may have come before gets an ordinal of its own, since ids are made from its key.
EventKey key_of_order(Fight& fight, const Command& command) {
    EventKey key{command.seat(), command.number()};
    if (fight.has(Feature::distinct_commands)) {
        Seats& seats = fight.state.seats;
        const std::uint32_t seat = number_of(key.seat);
        seats.resize(std::max(seats.size(), seat + 1));
        key.ordinal = key.number < seats.next_number[seat] ? derive(3, ++seats.repeats[seat]) : 0;
        seats.next_number[seat] = std::max(seats.next_number[seat], std::uint64_t{key.number} + 1);
    }
    return key;
}

void order_unit(Fight& fight, Seat seat, Order order, EventKey key) {
    const Units& units = fight.state.units;
    const UnitId named = order.unit;
    if (const std::uint32_t reason = GameCalls::review_order(fight, seat, order); reason != 0) {
        report_dropped(fight, key, Refusal::vetoed, named, reason);
        return;
    }
    const bool is_anothers =
        units.exists(order.unit) && (seat == no_seat || units.seat[order.unit.index] != seat);
    begin_turn(fight, order.unit);
    const Refusal refusal = is_anothers ? Refusal::not_yours : obey(fight, order, key);
    if (refusal != Refusal::none) {
        report_dropped(fight, key, refusal, order.unit);
    }
}

void order_selection(Fight& fight, Order order, EventKey key) {
    const bool walks = order.kind == OrderKind::move || order.kind == OrderKind::attack_move;
    if (walks) {
        form_up(fight, key.seat, order.point);
    }
    GameCalls::spend(fight, count_of(fight.scratch.selection) * work_of_a_step);
    for (const Selected& each : fight.scratch.selection) {
        order.unit = each.id;
        order.point = walks ? each.goal : order.point;
        order_unit(fight, key.seat, order, {key.seat, key.number, derive(key.ordinal, 4, packed(each.id))});
    }
}

bool is_taken_by_game(Fight& fight, const Command& command, EventKey key) {
    if (command.bytes().empty() || command.bytes()[0] < first_game_command) {
        return false;
    }
    fight.command_key = fight.has(Feature::distinct_commands) ? std::optional{key} : std::nullopt;
    const bool is_taken = GameCalls::on_command(fight, command);
    fight.command_key.reset();
    return is_taken;
}

void apply_order(Fight& fight, const Command& command) {
    const EventKey key = key_of_order(fight, command);
    if (is_taken_by_game(fight, command, key)) {
        trace_game_call(fight, "on_command");
    } else if (const std::optional<Order> order = read_order(command.bytes(), fight, fight.scratch.selection);
               !order) {
        report_dropped(fight, key, Refusal::malformed);
    } else if (fight.scratch.selection.empty()) {
        order_unit(fight, key.seat, *order, key);
    } else {
        order_selection(fight, *order, key);
    }
}

} // namespace

void apply_commands(Fight& fight, std::span<const Command> commands) {
    grant_passives(fight);
    for (const Command& command : commands) {
        if (command.kind() == CommandKind::order) {
            apply_order(fight, command);
        } else {
            const EventKind kind =
                command.kind() == CommandKind::seat_joined ? EventKind::seat_joined : EventKind::seat_left;
            report(fight, {.kind = kind, .key = {command.seat(), command.number(), derive(0, kind)}});
        }
    }
    end_turns(fight);
}

} // namespace lockhit::detail
