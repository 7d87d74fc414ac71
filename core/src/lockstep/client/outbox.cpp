#include "lockstep/client/outbox.hpp"

#include "base/propagate.hpp"

namespace lockhit::detail::lockstep {

Result<std::uint32_t> Outbox::add(Bytes order, Tick target) {
    Result<Command> command = Command::order(seat_, last_number_ + 1, order);
    LOCKHIT_RETURN_IF_ERROR(command);
    if (unsettled_.size() >= max_unsettled_commands) {
        return Error{"the server has not yet answered the last " + std::to_string(max_unsettled_commands) +
                         " commands",
                     ErrorCode::full};
    }
    earliest_target_ = std::max(earliest_target_, target);
    unsettled_.push_back({std::move(*command), earliest_target_});
    return ++last_number_;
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
    while (!unsettled_.empty() && unsettled_.front().command.number() <= admitted.settled) {
        const std::uint32_t number = unsettled_.front().command.number();
        settle(number, std::count(admitted.refused.begin(), admitted.refused.end(), number) == 0);
    }
}

std::optional<Submit> Outbox::next_unsent() {
    const auto next = first_after(last_sent_);
    if (next == unsettled_.end() ||
        next->command.number() - unsettled_.front().command.number() >= command_window) {
        return std::nullopt;
    }
    last_sent_ = next->command.number();
    return Submit{last_sent_, next->target, next->command.bytes()};
}

void Outbox::settle(std::uint32_t number, bool accepted) {
    if (const auto found = first_after(number - 1);
        found != unsettled_.end() && found->command.number() == number) {
        unsettled_.erase(found);
        refused_ += accepted ? 0U : 1U;
        listener_.on_command_fate(number, accepted);
    }
}

Outbox::Commands::iterator Outbox::first_after(std::uint32_t number) {
    return std::partition_point(
        unsettled_.begin(), unsettled_.end(),
        [number](const ScheduledCommand& scheduled) { return scheduled.command.number() <= number; });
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
        settle(unsettled_.front().command.number(), false);
    }
}

void Outbox::guess(Tick tick, Tick newest, std::vector<Command>& commands) const {
    commands.clear();
    for (const auto& [command, target] : unsettled_) {
        if (std::max(target, newest + 1) == tick) {
            commands.push_back(command);
        }
    }
}

} // namespace lockhit::detail::lockstep
