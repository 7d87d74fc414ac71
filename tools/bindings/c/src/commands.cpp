#include "commands.hpp"

#include "combat_values.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

LockhitCommands& changeable(LockhitCommands* commands) {
    if (need(commands, "commands").is_held()) {
        refuse("a list of commands cannot be changed while its tick is being run or told");
    }
    return *commands;
}

void append(LockhitCommands& commands, Command command) {
    commands.own.push_back(std::move(command));
    commands.all = commands.own;
}

Seat read_sender(std::uint32_t seat) {
    return within<Seat>(seat, "seat", 0, LOCKHIT_NO_SEAT - 1);
}

Command read_command(const LockhitCommand& given) {
    const CommandKind kind = one_of(given.kind, "command.kind", CommandKind::seat_left);
    const Seat seat = read_sender(given.seat);
    if (kind == CommandKind::order) {
        return value_of(
            Command::order(seat, given.number, read_array(given.bytes, given.byte_count, "command.bytes")));
    }
    if (given.byte_count != 0) {
        refuse("only an order has bytes");
    }
    return {kind, seat, given.number};
}

} // namespace

LockhitResult lockhit_commands_clear(LockhitCommands* commands) {
    return guarded(__func__, [&] {
        changeable(commands).own.clear();
        commands->all = {};
    });
}

LockhitResult lockhit_commands_add(LockhitCommands* commands, const LockhitCommand* command) {
    return guarded(__func__,
                   [&] { append(changeable(commands), read_command(read_struct(command, "command"))); });
}

LockhitResult lockhit_commands_add_order(LockhitCommands* commands, uint32_t seat, uint32_t number,
                                         const LockhitOrder* order) {
    return guarded(__func__, [&] {
        append(changeable(commands), to_command(read_sender(seat), number, read_order(order)));
    });
}

LockhitResult lockhit_commands_add_selection_order(LockhitCommands* commands, uint32_t seat, uint32_t number,
                                                   const LockhitOrder* order, const LockhitUnitId* units,
                                                   uint32_t unit_count) {
    return guarded(__func__, [&] {
        append(changeable(commands),
               read_selection_order(read_sender(seat), number, order, units, unit_count));
    });
}

LockhitResult lockhit_commands_get(const LockhitCommands* commands, uint32_t index, LockhitCommand* command) {
    return guarded(__func__, [&] {
        write_struct(command, "command", to_c(item_at(need(commands, "commands").all, index)));
    });
}
