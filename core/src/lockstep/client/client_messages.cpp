// The part of the client that acts on what the server says.
#include "lockstep/client/client_impl.hpp"
#include <utility>

namespace lockhit {

namespace lockstep = detail::lockstep;

void Client::Impl::read_messages(Microseconds now) {
    lockstep::Connection* const connection = uplink_.connection();
    if (connection == nullptr) {
        return;
    }
    std::uint32_t arrived = 0;
    while (!is_over() && !timeline_.is_full() && connection->receive(message_)) {
        arrived += follows_ && std::holds_alternative<lockstep::NextTick>(message_) ? 1U : 0U;
        std::visit([this](const auto& valid) { take(valid); }, message_);
    }
    const Tick newest = timeline_.newest();
    pacer_.observe(Tick{lockstep::ticks_between(Tick{arrived}, newest)}, newest, connection->link(), now);
    counts_.round_trip = connection->link().round_trip();
}

void Client::Impl::take(const lockstep::Admitted& admitted) {
    uplink_.note_admission(admitted.first_session);
    server_waits_ = admitted.waits_for_all;
    pacer_.set_server_waits(admitted.waits_for_all);
    outbox_.restart(admitted);
}

void Client::Impl::take(const lockstep::TransferBegins& restart) {
    if (timeline_.has_state() && restart.tick < timeline_.reachable()) {
        return stop(Error{"the server has gone back to tick " + std::to_string(count(restart.tick)) +
                          ", so this is another match"});
    }
    follows_ = true;
    timeline_.await_state(restart.tick);
}

void Client::Impl::take(const lockstep::CatchUp& catch_up) {
    if (follows_ || !timeline_.is_joined_up() || catch_up.reported < hashes_.kept_after(timeline_.newest())) {
        ++uplink_.dropped().malformed;
        return;
    }
    follows_ = true;
    status_ = ClientStatus::playing;
    ++counts_.reconnects;
    for (Tick tick = catch_up.reported; tick < timeline_.confirmed(); tick = tick + 1) {
        uplink_.send(lockstep::HashReport{tick + 1, hashes_.of(tick + 1)});
    }
}

void Client::Impl::take(const lockstep::NextTick& next) {
    if (!follows_) {
        ++uplink_.dropped().malformed;
        return;
    }
    if (std::exchange(stands_still_, false)) {
        pacer_.restart();
    }
    outbox_.settle_those_in(next.commands);
    timeline_.add(next.commands);
}

void Client::Impl::take(const lockstep::Progress& progress) {
    if (progress.switches != progress_.switches) {
        asks_ = has_asked_ = false;
    }
    progress_ = progress;
    stands_still_ = stands_still_ || progress.is_paused();
}

void Client::Impl::take(const lockstep::Refused& refused) {
    outbox_.settle(refused.number, false);
}

void Client::Impl::take(const lockstep::Mismatch& mismatch) {
    if (std::exchange(last_desync_, mismatch.desync) != mismatch.desync) {
        listener_.on_desync(mismatch.desync);
    }
}

void Client::Impl::take(const lockstep::SnapshotWanted& /*wanted*/) {
    uplink_.connection()->send_bulk(Snapshot{simulation_}.save());
}

void Client::Impl::take(const lockstep::LastTick& last) {
    last_tick_ = last.tick;
}

void Client::Impl::take(const lockstep::Finished& /*finished*/) {
    was_checked_to_the_end_ = true;
    stop({});
    // The news of the last tick may have come in this same update, with the prediction still past it.
    if (predictor_) {
        predictor_->run_to(timeline_.confirmed(), outbox_);
    }
    outbox_.refuse_all();
    events_.withdraw_through(Tick{UINT32_MAX});
}

} // namespace lockhit
