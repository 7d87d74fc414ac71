#pragma once

#include "combat/ruleset/precise.hpp"
#include "lockhit/state/command.hpp"

#include <algorithm>
#include <cstdint>

// Times that keep their fraction of a tick, so that what repeats does not drift.
namespace lockhit::detail {

/// A moment or a length of time, in `fine_tick`ths of a tick. The last tick plus the longest time fits.
using FineTime = std::int64_t;

inline constexpr FineTime fine_tick = Precise::scale;
/// Nothing repeats more often than this.
inline constexpr FineTime shortest_period = fine_tick / 1024;

constexpr FineTime fine(Tick tick) {
    return count(tick) * fine_tick;
}

inline constexpr FineTime last_fine_time = fine(Tick{UINT32_MAX});

/// Halves round up. The time is not negative.
constexpr Tick nearest_tick(FineTime time) {
    return Tick{static_cast<std::uint32_t>((std::min(time, last_fine_time) + fine_tick / 2) / fine_tick)};
}

/// How far the time lies past its nearest tick.
constexpr std::int32_t excess_of(FineTime time) {
    return static_cast<std::int32_t>(std::min(time, last_fine_time) - fine(nearest_tick(time)));
}

/// As `whole_ticks` with no rounding. A time that is not zero is at least `least`.
constexpr FineTime fine_ticks(Precise ticks, FineTime least = fine_tick) {
    const bool is_negative = ticks < Precise{};
    const Precise size = std::min(is_negative ? -ticks : ticks, Precise::from_int(max_ticks));
    const FineTime time = size == Precise{} ? 0 : std::max(static_cast<FineTime>(size.raw().low), least);
    return is_negative ? -time : time;
}

struct Ticks {
    std::uint32_t count = 0;
};

/// A time that may come round again and again. `count` is its `whole_ticks`.
struct Period : Ticks {
    /// How much longer than `count` it is. Zero in rules that lack `Feature::fine_time`.
    std::int32_t excess = 0;

    [[nodiscard]] constexpr FineTime exact() const { return count * fine_tick + excess; }
    /// For what cannot happen twice in one tick.
    [[nodiscard]] constexpr FineTime at_least_a_tick() const {
        return count == 0 ? 0 : std::max(exact(), fine_tick);
    }

    /// How many periods end in the tick that is `age` after their start. Each ends in its nearest tick, or if
    /// it is shorter than a tick, in the first that it is over by.
    [[nodiscard]] constexpr std::uint32_t ending_at(std::uint32_t age) const {
        if (excess == 0 || age == 0) {
            return count != 0 && age != 0 && age % count == 0 ? 1 : 0;
        }
        const FineTime end = fine(Tick{age}) + (exact() < fine_tick ? 0 : fine_tick / 2 - 1);
        return static_cast<std::uint32_t>(end / exact() - (end - fine_tick) / exact());
    }

    /// The ticks from the end of one period to the end of the next, which is the `nth` from 1. The first
    /// began `late` past its tick.
    [[nodiscard]] constexpr std::uint32_t ticks_of(std::uint32_t nth, FineTime late) const {
        const auto drift = [this, late](FineTime periods) {
            return (periods * (excess + fine_tick) + std::max<FineTime>(late + fine_tick / 2, 0)) /
                       fine_tick -
                   periods;
        };
        return static_cast<std::uint32_t>(count + drift(nth) - drift(nth - 1));
    }
};

} // namespace lockhit::detail
