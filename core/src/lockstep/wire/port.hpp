#pragma once

#include "lockhit/lockstep/traffic.hpp"
#include "lockstep/wire/packets.hpp"

namespace lockhit::detail::lockstep {

/// A transport that speaks in datagrams, and counts what passes.
class Port {
public:
    explicit Port(Transport& transport) : transport_{transport} {}

    void send(Peer to, const Datagram& datagram, Delivery delivery = Delivery::unreliable) {
        encode_into(bytes_, datagram);
        ++traffic_.packets_sent;
        traffic_.bytes_sent += bytes_.size();
        transport_.send(to, bytes_, delivery);
    }

    /// Calls `use(peer, packet)` with each valid packet that has arrived, as its own type.
    template <class Use>
    void receive_all(const Use& use) {
        for (int left = max_packets_per_update; left > 0; --left) {
            const std::optional<Packet> packet = transport_.receive();
            if (!packet) {
                return;
            }
            ++traffic_.packets_received;
            traffic_.bytes_received += packet->bytes.size();
            if (packet->bytes.size() > max_packet_bytes) {
                ++dropped().oversized;
            } else if (const std::optional<Datagram> datagram = decode<Datagram>(packet->bytes)) {
                std::visit([&](const auto& valid) { use(packet->from, valid); }, *datagram);
            } else {
                ++dropped().malformed;
            }
        }
    }

    void flush() { transport_.flush(); }
    void drop(Peer peer) { transport_.drop(peer); }
    [[nodiscard]] std::optional<Error> fatal_error() const { return transport_.fatal_error(); }

    [[nodiscard]] Dropped& dropped() { return traffic_.dropped; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }

private:
    Transport& transport_;
    Traffic traffic_;
    Buffer bytes_;
};

} // namespace lockhit::detail::lockstep
