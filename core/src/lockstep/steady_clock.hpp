#pragma once

#include "lockstep/tick_rate.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace lockhit::detail::lockstep {

/// Turns the game's clock, which may step either way, into one that only runs. A step forward cannot be told
/// from a pause, and neither is anyone else's silence, so each counts as a short time.
class SteadyClock {
public:
    SteadyClock(TickRate rate, Microseconds timeout)
        : longest_step_{std::max(std::min(timeout / 2, Microseconds::seconds(1)), 2 * rate.period())} {}

    /// It starts at the first time that it is given.
    Microseconds read(Microseconds given) {
        const std::optional<Microseconds> last = std::exchange(last_given_, given);
        return now_ = last ? now_ + std::clamp(given - *last, Microseconds{}, longest_step_) : given;
    }

private:
    Microseconds longest_step_;
    std::optional<Microseconds> last_given_;
    Microseconds now_{};
};

} // namespace lockhit::detail::lockstep
