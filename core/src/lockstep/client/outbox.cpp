#include "lockstep/client/outbox.hpp"

namespace lockhit::detail::lockstep {

Result<std::uint32_t> Outbox::add(Bytes order, Tick target) {
    if (const Result<Command> command = Command::order(seat_, 0, order); !command) {
        return command.error();
    }
    if (!unsettled_.empty() && last_number_ - unsettled_.front().number + 1 >= command_window) {
        return Error{"the server has yet to answer the last " + std::to_string(command_window) + " commands",
                     ErrorCode::full};
    }
    earliest_target_ = std::max(earliest_target_, target);
    unsettled_.push_back({++last_number_, earliest_target_, {order.begin(), order.end()}});
    return last_number_;
}

bool Outbox::close_through(Tick tick) {
    if (tick <= closed_through_) {
        return false;
    }
    closed_through_ = tick;
    earliest_target_ = std::max(earliest_target_, tick + 1);
    return true;
}

void Outbox::restart(const Admitted& admitted) {
    last_number_ = std::max(last_number_, admitted.settled);
    last_sent_ = admitted.settled;
    closed_through_ = {};
    while (!unsettled_.empty() && unsettled_.front().number <= admitted.settled) {
        const std::uint32_t number = unsettled_.front().number;
        settle(number, std::count(admitted.refused.begin(), admitted.refused.end(), number) == 0);
    }
}

const Submit* Outbox::next_unsent() {
    for (const Submit& submit : unsettled_) {
        if (submit.number > last_sent_) {
            last_sent_ = submit.number;
            return &submit;
        }
    }
    return nullptr;
}

void Outbox::settle(std::uint32_t number, bool accepted) {
    if (std::erase_if(unsettled_, [number](const Submit& submit) { return submit.number == number; }) != 0) {
        listener_.on_command(number, accepted);
    }
}

void Outbox::settle_those_in(std::span<const Command> commands) {
    for (const Command& command : commands) {
        if (command.seat() == seat_ && command.kind() == CommandKind::order) {
            settle(command.number(), true);
        }
    }
}

void Outbox::refuse_all() {
    while (!unsettled_.empty()) {
        settle(unsettled_.front().number, false);
    }
}

std::vector<Command> Outbox::guess(Tick tick, Tick newest) const {
    std::vector<Command> commands;
    for (const Submit& submit : unsettled_) {
        if (std::max(submit.target, newest + 1) == tick) {
            commands.push_back(*Command::order(seat_, submit.number, submit.order));
        }
    }
    return commands;
}

} // namespace lockhit::detail::lockstep
