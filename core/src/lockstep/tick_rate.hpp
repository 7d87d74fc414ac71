#pragma once

#include "lockhit/lockstep/transport.hpp"
#include "lockhit/state/command.hpp"

#include <algorithm>

namespace lockhit::detail::lockstep {

/// Converts between ticks and time.
struct TickRate {
    std::uint32_t per_second = 30;

    /// How long after tick 0 it comes. No rounding error builds up over a match.
    [[nodiscard]] Microseconds time_of(Tick tick) const {
        return Microseconds{std::int64_t{count(tick)} * 1'000'000 / per_second};
    }

    [[nodiscard]] Microseconds period() const { return time_of(Tick{1}); }

    /// Rounded up. For spans of up to some days; a negative one has none.
    [[nodiscard]] std::uint32_t ticks_in(Microseconds span) const {
        return static_cast<std::uint32_t>((std::max(span, Microseconds{}).count() * per_second + 999'999) /
                                          1'000'000);
    }
};

/// How many ticks `later` is past `earlier`, or none.
constexpr std::uint32_t ticks_between(Tick earlier, Tick later) {
    return later > earlier ? count(later) - count(earlier) : 0;
}

} // namespace lockhit::detail::lockstep
