#include "combat/phases/phases.hpp"

#include "combat/orders/orders.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/trace.hpp"

namespace lockhit::detail {
namespace {

void report_command(Fight& fight, EventKind kind, const Command& command, Refusal why = {},
                    UnitId unit = {}) {
    report(fight, {.kind = kind,
                   .detail = number_of(why),
                   .key = {command.seat(), command.number(), derive(0, kind)},
                   .source = unit});
}

void apply_order(Fight& fight, const Command& command) {
    const std::span<const std::uint8_t> bytes = command.bytes();
    if (!bytes.empty() && bytes[0] >= first_game_command && GameCalls::on_command(fight, command)) {
        trace_game_call(fight, "on_command");
        return;
    }
    const std::optional<Order> order = read_order(bytes, fight.rules.features);
    if (!order) {
        report_command(fight, EventKind::command_dropped, command, Refusal::malformed);
        return;
    }
    const Units& units = fight.state.units;
    const bool is_anothers = units.exists(order->unit) &&
                             (command.seat() == no_seat || units.seat[order->unit.index] != command.seat());
    const Refusal refusal =
        is_anothers ? Refusal::not_yours : obey(fight, *order, EventKey{command.seat(), command.number()});
    if (refusal != Refusal::none) {
        report_command(fight, EventKind::command_dropped, command, refusal, order->unit);
    }
}

} // namespace

void apply_commands(Fight& fight, std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (command.kind() == CommandKind::order) {
            apply_order(fight, command);
        } else {
            const bool joined = command.kind() == CommandKind::seat_joined;
            report_command(fight, joined ? EventKind::seat_joined : EventKind::seat_left, command);
        }
    }
}

} // namespace lockhit::detail
