#include "combat/phases/phases.hpp"

#include "combat/orders/orders.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/skills/passives.hpp"
#include <algorithm>

namespace lockhit::detail {
namespace {

void report_command(Fight& fight, EventKind kind, EventKey key, Refusal why = {}, UnitId unit = {}) {
    report(fight, {.kind = kind,
                   .detail = number_of(why),
                   .key = {key.seat, key.number, derive(key.ordinal, kind)},
                   .source = unit});
}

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

void apply_order(Fight& fight, const Command& command) {
    const std::span<const std::uint8_t> bytes = command.bytes();
    if (!bytes.empty() && bytes[0] >= first_game_command && GameCalls::on_command(fight, command)) {
        trace_game_call(fight, "on_command");
        return;
    }
    const EventKey key = key_of_order(fight, command);
    const std::optional<Order> order = read_order(bytes, fight.rules.features);
    if (!order) {
        report_command(fight, EventKind::command_dropped, key, Refusal::malformed);
        return;
    }
    const Units& units = fight.state.units;
    const bool is_anothers = units.exists(order->unit) &&
                             (command.seat() == no_seat || units.seat[order->unit.index] != command.seat());
    const Refusal refusal = is_anothers ? Refusal::not_yours : obey(fight, *order, key);
    if (refusal != Refusal::none) {
        report_command(fight, EventKind::command_dropped, key, refusal, order->unit);
    }
}

} // namespace

void apply_commands(Fight& fight, std::span<const Command> commands) {
    grant_passives(fight);
    for (const Command& command : commands) {
        if (command.kind() == CommandKind::order) {
            apply_order(fight, command);
        } else {
            const bool joined = command.kind() == CommandKind::seat_joined;
            report_command(fight, joined ? EventKind::seat_joined : EventKind::seat_left,
                           {command.seat(), command.number()});
        }
    }
}

} // namespace lockhit::detail
