#pragma once

#include "lockstep/tick_rate.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace lockhit::detail::lockstep {

/// A client's hashes of the last minute's ticks, to report again after a lost session.
class OwnHashes {
public:
    explicit OwnHashes(TickRate rate) : ring_(rate.ticks_in(Microseconds::seconds(60))) {}

    /// The state of this tick was handed over.
    void restart(Tick tick) { start_ = tick; }
    void add(Tick tick, std::uint64_t hash) { ring_[count(tick) % ring_.size()] = hash; }

    /// Once `newest` has run, it has the hash of each tick after this one.
    [[nodiscard]] Tick kept_after(Tick newest) const {
        return std::max(start_, Tick{ticks_between(static_cast<Tick>(ring_.size()), newest)});
    }
    [[nodiscard]] std::uint64_t of(Tick tick) const { return ring_[count(tick) % ring_.size()]; }

private:
    std::vector<std::uint64_t> ring_;
    Tick start_{};
};

} // namespace lockhit::detail::lockstep
