#pragma once

#include "lockhit/base/result.hpp"
#include "net/datagram.hpp"

#include <enet/enet.h>

#include <array>

namespace lockhit::detail::net {

bool is_loopback(Address address);

/// A UDP socket that never blocks.
class Socket {
public:
    struct Arrival {
        Address from;
        /// Valid until the next `receive`. Empty if it could not be read.
        Bytes datagram;
    };

    /// Starts the system's sockets where that is needed. The system counts the calls.
    Socket() { enet_initialize(); }
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket();

    /// Call it only while a `Socket` exists.
    static Result<Address> resolve(const std::string& name, std::uint16_t port);
    Result<void> open(const std::string& name, std::uint16_t port);

    void send(Address to, Bytes datagram) const;
    /// Nothing only when no datagram is waiting.
    std::optional<Arrival> receive();
    /// Sleeps until a datagram comes, for at most `time`.
    void wait(Time time) const;
    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    ENetSocket socket_ = ENET_SOCKET_NULL;
    std::uint16_t port_ = 0;
    std::array<std::uint8_t, 2048> received_{};
};

} // namespace lockhit::detail::net
