#pragma once

#include "lifetimes.hpp"
#include "lockhit/lockstep/transport.hpp"

struct LockhitTransport : lockhit::c::Counted {
    [[nodiscard]] virtual lockhit::Transport& transport() = 0;
    [[nodiscard]] virtual bool is_enet() const { return false; }

    /// Whether a server, a client or a host's link has it.
    std::atomic<bool> is_claimed{false};
};

namespace lockhit::c {

/// Far enough from overflow for any sum of times.
inline Microseconds read_time(std::int64_t time, const char* name) {
    return Microseconds{within(time, name, 0, std::int64_t{1} << 56)};
}

} // namespace lockhit::c
