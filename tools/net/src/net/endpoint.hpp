#pragma once

#include "net/link.hpp"

namespace lockhit::detail::net {

/// The links of a server or a client, and the packets that they have delivered. It has no socket or clock.
class Endpoint {
public:
    explicit Endpoint(Transmit transmit) : transmit_{std::move(transmit)} {}
    Endpoint(const Endpoint&) = delete;
    Endpoint& operator=(const Endpoint&) = delete;
    virtual ~Endpoint() = default;

    /// Any bytes from anyone.
    virtual void take(Address from, Bytes datagram, Time now) = 0;
    virtual void send(Peer to, Bytes packet, Delivery delivery, Time now);
    /// Sends what is due, and forgets the links that have ended.
    virtual void update(Time now);
    [[nodiscard]] virtual std::optional<Key> server_key() const = 0;
    [[nodiscard]] virtual std::optional<Error> fatal_error() const { return std::nullopt; }

    [[nodiscard]] bool has_packet() const { return !inbox_.empty(); }
    /// Valid until the next call.
    std::optional<Packet> next_packet();
    void drop(Peer peer, Time now);
    /// Makes no more links, and ends each that has nothing left to deliver, or with `at_once` all of them.
    /// Says whether none is left.
    bool close(bool at_once, Time now);

protected:
    Link* find(Peer peer);
    /// Says whether the peer has a link, and the datagram was a new one from its other end.
    bool deliver(Peer peer, Address from, Bytes datagram, Time now);

    Transmit transmit_;
    std::map<Peer, Link> links_;
    bool is_closed_ = false;

private:
    std::deque<std::pair<Peer, Buffer>> inbox_;
    Buffer given_;
};

} // namespace lockhit::detail::net
