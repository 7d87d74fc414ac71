#pragma once

#include "lockhit/state/command.hpp"

#include <cstdint>
#include <optional>

namespace lockhit {

/// What a relay tells in place of the hash of a tick on which its seats never agreed.
inline constexpr std::uint64_t unagreed_hash = 0;

/// A client's hash that is not the agreed one, or a tick on which a relay's seats are evenly split.
struct Desync {
    /// The first bad tick.
    Tick tick{};
    /// Whose hash `actual` is: `no_seat` for a spectator.
    Seat seat = no_seat;
    std::uint64_t actual = 0;
    /// The referee's or the majority's hash. A tie has none, and nobody is repaired.
    std::optional<std::uint64_t> expected;

    bool operator==(const Desync&) const = default;
};

} // namespace lockhit
