#include "net/server_end.hpp"

#include "net/handshake.hpp"

#include <sodium.h>

namespace lockhit::detail::net {
namespace {

/// An answer takes three multiplications on the curve, so a flood of greetings could starve the match. This
/// allows 500 a second, and 64 at once.
constexpr Time time_per_answer{2};
constexpr Time max_answer_burst = 64 * time_per_answer;
/// At that rate, an offer lasts at least two seconds.
constexpr std::size_t max_offers = 1088;

} // namespace

// Ids start at random, so that a server which is started again does not mistake its earlier clients.
ServerEnd::ServerEnd(Transmit transmit, const KeyPair& keys, std::size_t max_peers)
    : Endpoint{std::move(transmit)}, keys_{keys}, max_peers_{max_peers},
      offers_(max_offers), last_id_{randombytes_random()} {}

void ServerEnd::take(Address from, Bytes datagram, Time now) {
    const ConnectionId id = connection_of(datagram);
    if (id == 0) {
        return take_greeting(from, datagram, now);
    }
    // A copy tries the datagram, so that the link can still open it.
    if (is_offered(id) && !is_closed_ && links_.size() < max_peers_ &&
        Cipher{*offer_for(id)}.open(datagram)) {
        links_.try_emplace(Peer{id}, *offer_for(id), from, transmit_, now);
        offer_for(id).reset();
    }
    deliver(Peer{id}, from, datagram, now);
}

void ServerEnd::update(Time now) {
    // A stranger who never joins must not keep a place.
    for (auto& [peer, link] : links_) {
        if (now - link.last_used() > max_idle) {
            link.end(now);
        }
    }
    Endpoint::update(now);
}

void ServerEnd::take_greeting(Address from, Bytes datagram, Time now) {
    const std::optional<ConnectionId> current = read_greeting(datagram);
    if (!current || is_closed_ || is_offered(*current) || links_.contains(Peer{*current}) ||
        answered_until_ - now >= max_answer_burst) {
        return;
    }
    answered_until_ = std::max(answered_until_, now) + time_per_answer;
    do {
        ++last_id_;
    } while (last_id_ == 0 || links_.contains(Peer{last_id_}));
    if (const std::optional<Answer> answer = answer_greeting(datagram, keys_, last_id_)) {
        offer_for(last_id_) = answer->cipher;
        transmit_(from, answer->datagram);
    }
}

} // namespace lockhit::detail::net
