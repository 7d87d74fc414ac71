#include "lockhit/lockstep/simulated_network.hpp"

#include "lockhit/math/rng.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <vector>

namespace lockhit {

/// One end of the network, with the packets on their way to it. Ends are numbered by their `Peer`.
class SimulatedNetwork::End final : public Transport {
public:
    End(Impl& impl, Peer self, const LinkDef& def) : link{def}, impl_{impl}, self_{self} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override;
    std::optional<Packet> receive() override;

    /// A client's link. The server's is unused.
    LinkDef link;

private:
    struct PacketInFlight {
        Peer from{};
        /// Its number among the sender's reliable packets, if it is one.
        std::optional<std::uint64_t> sequence;
        std::vector<std::uint8_t> bytes;
    };

    /// The reliable packets from one sender.
    struct ReliableChannel {
        std::uint64_t sent = 0;
        std::uint64_t released = 0;
        std::map<std::uint64_t, PacketInFlight> early;
    };

    [[nodiscard]] const LinkDef& link_with(Peer other) const;
    void transmit(PacketInFlight packet, Microseconds start);
    void arrive(PacketInFlight packet, Microseconds time);

    Impl& impl_;
    Peer self_;
    std::multimap<Microseconds, PacketInFlight> in_flight_;
    std::map<Peer, ReliableChannel> reliable_;
    std::deque<PacketInFlight> arrived_;
    PacketInFlight received_;
};

struct SimulatedNetwork::Impl {
    Rng rng;
    Microseconds now{};
    std::deque<End> ends{};
};

void SimulatedNetwork::End::send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) {
    if (static_cast<std::uint64_t>(to) >= impl_.ends.size() ||
        (to == server_peer) == (self_ == server_peer)) {
        return;
    }
    End& receiver = impl_.ends[static_cast<std::size_t>(to)];
    PacketInFlight packet{self_, std::nullopt, {bytes.begin(), bytes.end()}};
    if (delivery == Delivery::reliable) {
        packet.sequence = receiver.reliable_[self_].sent++;
    } else if (impl_.rng.chance(link_with(to).duplicates)) {
        receiver.transmit(packet, impl_.now);
    }
    receiver.transmit(std::move(packet), impl_.now);
}

std::optional<Packet> SimulatedNetwork::End::receive() {
    while (!in_flight_.empty() && in_flight_.begin()->first <= impl_.now) {
        auto due = in_flight_.extract(in_flight_.begin());
        arrive(std::move(due.mapped()), due.key());
    }
    if (arrived_.empty()) {
        return std::nullopt;
    }
    received_ = std::move(arrived_.front());
    arrived_.pop_front();
    return Packet{received_.from, received_.bytes};
}

const LinkDef& SimulatedNetwork::End::link_with(Peer other) const {
    return self_ == server_peer ? impl_.ends[static_cast<std::size_t>(other)].link : link;
}

void SimulatedNetwork::End::transmit(PacketInFlight packet, Microseconds start) {
    const LinkDef& def = link_with(packet.from);
    const Microseconds jitter{impl_.rng.between(-def.jitter.count(), def.jitter.count())};
    in_flight_.emplace(start + std::max(def.latency + jitter, Microseconds{}), std::move(packet));
}

void SimulatedNetwork::End::arrive(PacketInFlight packet, Microseconds time) {
    constexpr Microseconds resend_margin = Microseconds::milliseconds(30);
    const LinkDef& def = link_with(packet.from);
    const bool lost = impl_.rng.chance(def.loss);
    if (!packet.sequence) {
        if (!lost) {
            arrived_.push_back(std::move(packet));
        }
    } else if (lost) {
        transmit(std::move(packet), time + std::max(def.latency, Microseconds{}) + resend_margin);
    } else {
        ReliableChannel& channel = reliable_[packet.from];
        const std::uint64_t sequence = *packet.sequence;
        channel.early.emplace(sequence, std::move(packet));
        for (; !channel.early.empty() && channel.early.begin()->first == channel.released;
             ++channel.released) {
            arrived_.push_back(std::move(channel.early.extract(channel.early.begin()).mapped()));
        }
    }
}

SimulatedNetwork::SimulatedNetwork(std::uint64_t seed) : impl_{std::make_unique<Impl>(Impl{Rng{seed}})} {
    impl_->ends.emplace_back(*impl_, server_peer, LinkDef{});
}

SimulatedNetwork::SimulatedNetwork(SimulatedNetwork&& other) noexcept = default;
SimulatedNetwork& SimulatedNetwork::operator=(SimulatedNetwork&& other) noexcept = default;
SimulatedNetwork::~SimulatedNetwork() = default;

Transport& SimulatedNetwork::server() {
    return impl_->ends.front();
}

Transport& SimulatedNetwork::connect(const LinkDef& link) {
    return impl_->ends.emplace_back(*impl_, Peer{impl_->ends.size()}, link);
}

void SimulatedNetwork::change(const Transport& client, const LinkDef& link) {
    for (End& end : impl_->ends) {
        if (&end == &client) {
            end.link = link;
        }
    }
}

Microseconds SimulatedNetwork::now() const {
    return impl_->now;
}

void SimulatedNetwork::advance(Microseconds time) {
    impl_->now += std::max(time, Microseconds{});
}

} // namespace lockhit
