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
    End(Wires& wires, Peer self, const LinkDef& def) : link{def}, wires_{wires}, self_{self} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override;
    std::optional<Packet> receive() override;

    /// A client's link. The server's is unused.
    LinkDef link;

private:
    struct Flight {
        Peer from{};
        /// Its place among the sender's reliable packets, if it is one.
        std::optional<std::uint64_t> place;
        std::vector<std::uint8_t> bytes;
    };

    /// The reliable packets from one sender.
    struct Queue {
        std::uint64_t sent = 0;
        std::uint64_t released = 0;
        std::map<std::uint64_t, Flight> early;
    };

    [[nodiscard]] const LinkDef& link_with(Peer other) const;
    void launch(Flight flight, Microseconds start);
    void land(Flight flight, Microseconds time);

    Wires& wires_;
    Peer self_;
    std::multimap<Microseconds, Flight> flying_;
    std::map<Peer, Queue> reliable_;
    std::deque<Flight> landed_;
    Flight received_;
};

struct SimulatedNetwork::Wires {
    Rng rng;
    Microseconds now{};
    std::deque<End> ends{};
};

void SimulatedNetwork::End::send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) {
    if (static_cast<std::uint64_t>(to) >= wires_.ends.size() ||
        (to == server_peer) == (self_ == server_peer)) {
        return;
    }
    End& receiver = wires_.ends[static_cast<std::size_t>(to)];
    Flight flight{self_, std::nullopt, {bytes.begin(), bytes.end()}};
    if (delivery == Delivery::reliable) {
        flight.place = receiver.reliable_[self_].sent++;
    } else if (wires_.rng.chance(link_with(to).duplicates)) {
        receiver.launch(flight, wires_.now);
    }
    receiver.launch(std::move(flight), wires_.now);
}

std::optional<Packet> SimulatedNetwork::End::receive() {
    while (!flying_.empty() && flying_.begin()->first <= wires_.now) {
        auto due = flying_.extract(flying_.begin());
        land(std::move(due.mapped()), due.key());
    }
    if (landed_.empty()) {
        return std::nullopt;
    }
    received_ = std::move(landed_.front());
    landed_.pop_front();
    return Packet{received_.from, received_.bytes};
}

const LinkDef& SimulatedNetwork::End::link_with(Peer other) const {
    return self_ == server_peer ? wires_.ends[static_cast<std::size_t>(other)].link : link;
}

void SimulatedNetwork::End::launch(Flight flight, Microseconds start) {
    const LinkDef& def = link_with(flight.from);
    const Microseconds jitter{wires_.rng.between(-def.jitter.count(), def.jitter.count())};
    flying_.emplace(start + std::max(def.latency + jitter, Microseconds{}), std::move(flight));
}

void SimulatedNetwork::End::land(Flight flight, Microseconds time) {
    constexpr Microseconds resend_margin = Microseconds::milliseconds(30);
    const LinkDef& def = link_with(flight.from);
    const bool lost = wires_.rng.chance(def.loss);
    if (!flight.place) {
        if (!lost) {
            landed_.push_back(std::move(flight));
        }
    } else if (lost) {
        launch(std::move(flight), time + std::max(def.latency, Microseconds{}) + resend_margin);
    } else {
        Queue& queue = reliable_[flight.from];
        const std::uint64_t place = *flight.place;
        queue.early.emplace(place, std::move(flight));
        for (; !queue.early.empty() && queue.early.begin()->first == queue.released; ++queue.released) {
            landed_.push_back(std::move(queue.early.extract(queue.early.begin()).mapped()));
        }
    }
}

SimulatedNetwork::SimulatedNetwork(std::uint64_t seed) : wires_{std::make_unique<Wires>(Wires{Rng{seed}})} {
    wires_->ends.emplace_back(*wires_, server_peer, LinkDef{});
}

SimulatedNetwork::SimulatedNetwork(SimulatedNetwork&& other) noexcept = default;
SimulatedNetwork& SimulatedNetwork::operator=(SimulatedNetwork&& other) noexcept = default;
SimulatedNetwork::~SimulatedNetwork() = default;

Transport& SimulatedNetwork::server() {
    return wires_->ends.front();
}

Transport& SimulatedNetwork::connect(const LinkDef& link) {
    return wires_->ends.emplace_back(*wires_, Peer{wires_->ends.size()}, link);
}

void SimulatedNetwork::change(const Transport& client, const LinkDef& link) {
    for (End& end : wires_->ends) {
        if (&end == &client) {
            end.link = link;
        }
    }
}

Microseconds SimulatedNetwork::now() const {
    return wires_->now;
}

void SimulatedNetwork::advance(Microseconds time) {
    wires_->now += std::max(time, Microseconds{});
}

} // namespace lockhit
