#include "lockstep/server/seat_record.hpp"

namespace lockhit::detail::lockstep {

Admitted SeatRecord::admit(Session session, std::optional<Session> tenure) {
    latest_session_ = session;
    tenure_ = tenure.value_or(session);
    return {.tenure = tenure.value_or(session),
            .settled = settled_,
            .refused = {refused_.begin(), refused_.end()}};
}

std::uint32_t SeatRecord::contribute(Tick tick, Member* member, std::vector<Command>& commands,
                                     Dropped& dropped) {
    if (taken != announced_taken_) {
        announced_taken_ = taken;
        commands.emplace_back(taken ? CommandKind::seat_joined : CommandKind::seat_left, seat_, changes_++);
    }
    std::uint32_t late = 0;
    for (; member != nullptr && !member->submits.empty(); member->submits.pop_front()) {
        const Submit& submit = member->submits.front();
        if (submit.target > tick + rate_.ticks_in(max_command_lead)) {
            ++dropped.future;
            refuse(*member, submit.number);
        } else if (submit.target > tick) {
            break;
        } else if (!afford(tick, submit)) {
            ++dropped.flood;
            refuse(*member, submit.number);
        } else {
            late += submit.target < tick ? 1U : 0U;
            commands.push_back(*Command::order(seat_, submit.number, submit.order));
        }
        settled_ = submit.number;
    }
    return late;
}

bool SeatRecord::afford(Tick tick, const Submit& submit) {
    if (const std::uint32_t second = count(tick) / rate_.per_second; second != second_) {
        second_ = second;
        commands_spent_ = 0;
        bytes_spent_ = 0;
    }
    if (commands_spent_ == def_.commands_per_second ||
        bytes_spent_ + submit.order.size() > def_.command_bytes_per_second) {
        return false;
    }
    ++commands_spent_;
    bytes_spent_ += submit.order.size();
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
