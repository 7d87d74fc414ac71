#include "lockstep/client/timeline.hpp"

#include "base/propagate.hpp"

namespace lockhit::detail::lockstep {
namespace {

/// More than the longest `max_lag` at the highest tick rate, by when a server has given up on the client.
constexpr std::size_t max_waiting_ticks = 320'000;

/// Calls `use` with each tick of a state transfer. False if one is malformed.
template <class Use>
bool for_each_tick(Bytes ticks, const Use& use) {
    Decoder decoder{ticks};
    for (NextTick next; !decoder.finished(); use(next)) {
        if (decoder(next); !decoder.ok()) {
            return false;
        }
    }
    return true;
}

} // namespace

std::span<const Command> Timeline::step() {
    for (const Tick needed_after = std::min(confirmed(), awaited_.value_or(confirmed()));
         start_ < needed_after; start_ = start_ + 1) {
        ticks_.pop_front();
    }
    run_next();
    return ticks_[ticks_between(start_, confirmed()) - 1];
}

void Timeline::await_state(Tick tick) {
    if (tick != newest()) {
        ticks_.clear();
        start_ = tick;
    }
    awaited_ = tick;
}

bool Timeline::is_ready_for_state() const {
    return awaited_ && (!is_joined_up() || confirmed() >= *awaited_);
}

Result<void> Timeline::take_state(Bytes bytes) {
    const std::optional<StateTransfer> state_transfer = decode<StateTransfer>(bytes);
    if (!state_transfer) {
        return Error{"it is malformed", ErrorCode::corrupt};
    }
    const bool keeps_own = state_transfer->snapshot.empty() && !has_state_ && confirmed() == awaited_;
    LOCKHIT_RETURN_IF_ERROR(keeps_own ? Result<void>{} : restore(*state_transfer));
    has_state_ = true;
    awaited_.reset();
    return {};
}

Result<void> Timeline::restore(const StateTransfer& state_transfer) {
    std::uint64_t ticks = 0;
    if (!for_each_tick(state_transfer.ticks, [&ticks](const NextTick& /*next*/) { ++ticks; })) {
        return Error{"it is malformed", ErrorCode::corrupt};
    }
    const Result<Snapshot> snapshot = Snapshot::load(state_transfer.snapshot);
    LOCKHIT_RETURN_IF_ERROR(snapshot);
    if (!awaited_ || count(snapshot->tick()) + ticks != count(*awaited_) || ticks > 2 * max_waiting_ticks) {
        return Error{"it is for a different tick from the one announced", ErrorCode::corrupt};
    }
    const Tick target = is_joined_up() ? confirmed() : *awaited_;
    LOCKHIT_RETURN_IF_ERROR(snapshot->restore_into(simulation_));
    for_each_tick(state_transfer.ticks, [this](const NextTick& next) { simulation_.step(next.commands); });
    while (confirmed() < target) {
        run_next();
    }
    return {};
}

bool Timeline::is_full() const {
    return ticks_.size() >= max_waiting_ticks;
}

} // namespace lockhit::detail::lockstep
