#include "lockstep/server/seat_record.hpp"

#include <utility>

namespace lockhit::detail::lockstep {

Admitted SeatRecord::admit(Session session, std::optional<Session> first_session) {
    latest_session_ = session;
    first_session_ = first_session.value_or(session);
    return {.first_session = first_session.value_or(session),
            .settled = settled_,
            .refused = {refused_.items().begin(), refused_.items().end()}};
}

std::uint32_t SeatRecord::contribute(Tick tick, Member* member, std::vector<Command>& commands,
                                     Dropped& dropped) {
    if (std::exchange(must_announce_leaving_, false)) {
        announced_taken_ = false;
        commands.emplace_back(CommandKind::seat_left, seat_, changes_++);
        return 0;
    }
    if (taken != announced_taken_) {
        announced_taken_ = taken;
        commands.emplace_back(taken ? CommandKind::seat_joined : CommandKind::seat_left, seat_, changes_++);
    }
    // A message and a replay must hold the tick, whatever all the seats put in it.
    const std::size_t most_commands = commands.size() + max_tick_commands / def_.seat_tokens.size() - 1;
    std::size_t bytes_left = max_server_message_bytes / 2 / def_.seat_tokens.size();
    std::uint32_t late = 0;
    for (; member != nullptr && !member->submits.empty(); member->submits.pop_front()) {
        const auto& [command, target] = member->submits.front();
        if (target > tick + rate_.ticks_in(max_command_lead)) {
            ++dropped.future;
            refuse(*member, command.number());
        } else if (command.bytes().size() > def_.command_bytes_per_second) {
            ++dropped.flood;
            refuse(*member, command.number());
        } else if (target > tick || commands.size() == most_commands || command.bytes().size() > bytes_left ||
                   !charge(tick, command)) {
            break;
        } else {
            bytes_left -= command.bytes().size();
            late += target < tick ? 1U : 0U;
            commands.push_back(command);
        }
        settled_ = command.number();
    }
    return late;
}

bool SeatRecord::charge(Tick tick, const Command& command) {
    if (const std::uint32_t second = count(tick) / rate_.per_second; second != second_) {
        second_ = second;
        commands_spent_ = 0;
        bytes_spent_ = 0;
    }
    if (commands_spent_ == def_.commands_per_second ||
        bytes_spent_ + command.bytes().size() > def_.command_bytes_per_second) {
        return false;
    }
    ++commands_spent_;
    bytes_spent_ += command.bytes().size();
    return true;
}

void SeatRecord::refuse(Member& member, std::uint32_t number) {
    member.send(Refused{number});
    refused_.push_back(number);
    if (refused_.size() > command_window) {
        refused_.pop_front();
    }
}

} // namespace lockhit::detail::lockstep
