#include "net/client_end.hpp"

namespace lockhit::detail::net {
namespace {

constexpr Time greeting_interval{200};
/// After this it asks for a new link, and keeps the old one in case the server still has it.
constexpr Time max_silence{1000};
/// Anyone who sees a greeting can answer it, so the true server gets this many more before the client gives
/// up.
constexpr int greetings_after_impostor = 10;

} // namespace

void ClientEnd::take(Address /*from*/, Bytes datagram, Time now) {
    if (fatal_error()) {
        return;
    }
    if (connection_of(datagram) != 0) {
        // A server stays where it is.
        if (deliver(server_peer, server_, datagram, now)) {
            attempt_.reset();
        }
        return;
    }
    const auto accepted = attempt_ && !is_closed_ ? attempt_->greeting.accept(datagram) : std::nullopt;
    if (accepted && accepted->server_key != server_key_.value_or(accepted->server_key)) {
        attempt_->wrong_key = accepted->server_key;
    } else if (accepted) {
        server_key_ = accepted->server_key;
        links_.clear();
        links_.try_emplace(server_peer, accepted->cipher, server_, transmit_, now);
        attempt_.reset();
        wants_link_ = false;
    }
}

void ClientEnd::send(Peer to, Bytes packet, Delivery delivery, Time now) {
    wants_link_ = links_.empty();
    Endpoint::send(to, packet, delivery, now);
}

void ClientEnd::update(Time now) {
    Endpoint::update(now);
    const Link* const link = find(server_peer);
    if (is_closed_ || fatal_error() ||
        !(link != nullptr ? now - link->last_heard() > max_silence : wants_link_)) {
        return;
    }
    if (const ConnectionId current = link != nullptr ? link->id() : 0;
        !attempt_ || attempt_->current != current) {
        attempt_ = Attempt{.current = current, .next_greeting = now};
    }
    if (now >= attempt_->next_greeting) {
        attempt_->next_greeting = now + greeting_interval;
        attempt_->greetings_since += attempt_->wrong_key ? 1 : 0;
        transmit_(server_, attempt_->greeting.datagram());
    }
}

std::optional<Error> ClientEnd::fatal_error() const {
    if (!attempt_ || attempt_->greetings_since < greetings_after_impostor) {
        return std::nullopt;
    }
    return Error{"the server's key is " + key_text(*attempt_->wrong_key) + " and not " +
                 key_text(*server_key_) +
                 ": it is an impostor, or was started again without its key file. It was sent no token"};
}

} // namespace lockhit::detail::net
