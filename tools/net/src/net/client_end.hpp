#pragma once

#include "net/endpoint.hpp"
#include "net/handshake.hpp"

namespace lockhit::detail::net {

/// Greets a server until it has a link, and again whenever the server may have lost that.
class ClientEnd final : public Endpoint {
public:
    /// With no `server_key`, it holds the server to the key that it first proves.
    ClientEnd(Transmit transmit, Address server, const std::optional<Key>& server_key)
        : Endpoint{std::move(transmit)}, server_{server}, server_key_{server_key} {}

    void take(Address from, Bytes datagram, Time now) override;
    void send(Peer to, Bytes packet, Delivery delivery, Time now) override;
    void update(Time now) override;
    [[nodiscard]] std::optional<Key> server_key() const override { return server_key_; }
    [[nodiscard]] std::optional<Error> fatal_error() const override;

private:
    /// One try at a new link.
    struct Attempt {
        ConnectionId current = 0;
        Greeting greeting{current};
        Time next_greeting{};
        /// The key of someone else who answered, and the greetings that have been sent since.
        std::optional<Key> wrong_key{};
        int greetings_since = 0;
    };

    Address server_;
    std::optional<Key> server_key_;
    std::optional<Attempt> attempt_;
    /// A client connects again only if it has something to say, so one that was turned away leaves its place.
    bool wants_link_ = true;
};

} // namespace lockhit::detail::net
