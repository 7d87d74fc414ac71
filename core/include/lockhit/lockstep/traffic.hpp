#pragma once

#include <cstdint>

namespace lockhit {

/// Counts of what arrived and was thrown away. docs/lockstep.md gives the limits.
struct Dropped {
    /// Packets and messages that cannot be read, or that the sender had no business to send.
    std::uint64_t malformed = 0;
    std::uint64_t oversized = 0;
    std::uint64_t repeated = 0;
    /// Packets of a connection that is over, or overtaken by 64 later ones.
    std::uint64_t stale = 0;
    /// Packets, commands and hashes from too far ahead.
    std::uint64_t future = 0;
    /// Packets and commands past a rate limit.
    std::uint64_t flood = 0;
    /// Requests to join that were turned down.
    std::uint64_t denied = 0;
    std::uint64_t bad_snapshots = 0;
};

/// What has passed to and from the transport. Its own headers and resends are not counted.
struct Traffic {
    std::uint64_t packets_sent = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t packets_received = 0;
    std::uint64_t bytes_received = 0;
    Dropped dropped;
};

} // namespace lockhit
