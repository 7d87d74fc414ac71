#pragma once

#include "lockhit/state/command.hpp"

#include <cstdint>

namespace lockhit {

/// Tells an event from all others by its cause and not its tick, so that it can be recognised after a
/// rollback has moved it.
struct EventKey {
    /// The command behind it. The seat is `no_seat` for what the simulation does by itself.
    Seat seat = no_seat;
    std::uint32_t number = 0;
    /// Which consequence of that cause it is. `World` hashes the actions and targets that led to it.
    std::uint64_t ordinal = 0;

    bool operator==(const EventKey&) const = default;
};

} // namespace lockhit
