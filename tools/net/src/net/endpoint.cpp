#include "net/endpoint.hpp"

namespace lockhit::detail::net {

void Endpoint::send(Peer to, Bytes packet, Delivery delivery, Time now) {
    if (Link* const link = find(to)) {
        link->send(packet, delivery, now);
    }
}

void Endpoint::update(Time now) {
    for (auto entry = links_.begin(); entry != links_.end();) {
        entry->second.update(now);
        entry = entry->second.has_ended() ? links_.erase(entry) : std::next(entry);
    }
}

std::optional<Packet> Endpoint::next_packet() {
    if (inbox_.empty()) {
        return std::nullopt;
    }
    const Peer from = inbox_.front().first;
    given_ = std::move(inbox_.front().second);
    inbox_.pop_front();
    return Packet{from, given_};
}

void Endpoint::drop(Peer peer, Time now) {
    if (Link* const link = find(peer)) {
        link->drop(now);
    }
    std::erase_if(inbox_, [peer](const auto& packet) { return packet.first == peer; });
}

bool Endpoint::close(bool at_once, Time now) {
    is_closed_ = true;
    inbox_.clear();
    for (auto& [peer, link] : links_) {
        if (at_once || !link.has_undelivered()) {
            link.end(now);
        }
    }
    update(now);
    return links_.empty();
}

Link* Endpoint::find(Peer peer) {
    const auto found = links_.find(peer);
    return found == links_.end() ? nullptr : &found->second;
}

bool Endpoint::deliver(Peer peer, Address from, Bytes datagram, Time now) {
    Link* const link = find(peer);
    std::optional<std::vector<Buffer>> packets =
        link != nullptr ? link->take(from, datagram, now) : std::nullopt;
    if (!packets) {
        return false;
    }
    for (Buffer& packet : *packets) {
        inbox_.emplace_back(peer, std::move(packet));
    }
    return true;
}

} // namespace lockhit::detail::net
