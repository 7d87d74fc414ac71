#pragma once

#include "net/endpoint.hpp"

namespace lockhit::detail::net {

/// Answers greetings. A client takes up a place only with its first sealed datagram, which shows that it
/// heard the answer. Its `Peer` is its connection's id, whatever its address.
class ServerEnd final : public Endpoint {
public:
    ServerEnd(Transmit transmit, const KeyPair& keys, std::size_t max_peers);

    void take(Address from, Bytes datagram, Time now) override;
    void update(Time now) override;
    [[nodiscard]] std::optional<Key> server_key() const override { return keys_.public_key; }

private:
    void take_greeting(Address from, Bytes datagram, Time now);
    /// Where an answer that no client has yet taken up is kept, until a later one needs the room.
    std::optional<Cipher>& offer_for(ConnectionId id) { return offers_[id % offers_.size()]; }
    bool is_offered(ConnectionId id) { return offer_for(id) && offer_for(id)->id() == id; }

    KeyPair keys_;
    std::size_t max_peers_;
    std::vector<std::optional<Cipher>> offers_;
    ConnectionId last_id_;
    /// Runs ahead of the clock by the time that the latest answers have used up.
    Time answered_until_{};
};

} // namespace lockhit::detail::net
