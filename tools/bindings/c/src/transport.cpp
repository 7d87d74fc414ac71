#include "transport.hpp"

#include "buffers.hpp"
#include "lockhit/lockstep/host_link.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "values.hpp"

#include <array>

using namespace lockhit;
using namespace lockhit::c;

struct LockhitSimulatedNetwork final : Counted {
    explicit LockhitSimulatedNetwork(std::uint64_t seed) : network{seed} {}

    SimulatedNetwork network;
};

namespace {

static_assert(max_packet_bytes == LOCKHIT_MAX_PACKET_BYTES);

class CallbackTransport final : public Transport, public LockhitTransport {
public:
    explicit CallbackTransport(const LockhitTransportCallbacks& callbacks) : game_{callbacks} {
        game_.adopt();
    }

    Transport& transport() override { return *this; }

private:
    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        game_.send(game_.user, static_cast<std::uint64_t>(to), bytes.data(),
                   static_cast<std::uint32_t>(bytes.size()), to_c(delivery == Delivery::reliable));
    }

    std::optional<Packet> receive() override {
        std::uint64_t from = 0;
        const std::size_t length = game_.receive(game_.user, &from, packet_.data());
        if (length == 0) {
            return std::nullopt;
        }
        return Packet{Peer{from}, {packet_.data(), std::min(length, packet_.size())}};
    }

    void flush() override { game_.tell(&LockhitTransportCallbacks::flush); }

    void drop(Peer peer) override {
        game_.tell(&LockhitTransportCallbacks::drop, static_cast<std::uint64_t>(peer));
    }

    Callbacks<LockhitTransportCallbacks> game_;
    /// One byte over the limit, so that a packet that was too long is counted as such.
    std::array<std::uint8_t, max_packet_bytes + 1> packet_{};
};

/// A transport that is a part of a link or of a network.
class BorrowedEnd final : public LockhitTransport {
public:
    BorrowedEnd(const Counted& owner, Transport& end) : owner_{&owner}, end_{end} {}

    Transport& transport() override { return end_; }

private:
    Hold<const Counted> owner_;
    Transport& end_;
};

struct Hosting final : Counted {
    explicit Hosting(LockhitTransport* handle)
        : remote{&need(handle, "remote"), "remote"}, link{remote->transport()} {}

    Claim<LockhitTransport> remote;
    HostLink link;
};

LinkDef read_link(const LockhitLinkDef& given) {
    constexpr std::int64_t hour = 3'600'000'000;
    return {Microseconds{within(given.latency, "link.latency", 0, hour)},
            Microseconds{within(given.jitter, "link.jitter", 0, hour)},
            Ratio::from_raw(within(given.loss, "link.loss", 0, Ratio::scale)),
            Ratio::from_raw(within(given.duplicates, "link.duplicates", 0, Ratio::scale))};
}

} // namespace

LockhitResult lockhit_transport_create(const LockhitTransportCallbacks* callbacks,
                                       LockhitTransport** transport) {
    return guarded(__func__, [&] {
        LockhitTransport*& handle = need(transport, "transport");
        const LockhitTransportCallbacks game = read_struct(callbacks, "callbacks");
        need(game.send, "callbacks.send");
        need(game.receive, "callbacks.receive");
        handle = new CallbackTransport{game};
    });
}

LockhitResult lockhit_transport_host(LockhitTransport* remote, LockhitTransport** server,
                                     LockhitTransport** client) {
    return guarded(__func__, [&] {
        need(server, "server");
        need(client, "client");
        const Hold hosting{new Hosting{remote}};
        // Only the two ends hold it.
        destroy(hosting.get());
        auto server_end = std::make_unique<BorrowedEnd>(*hosting.get(), hosting->link.server());
        *client = new BorrowedEnd{*hosting.get(), hosting->link.client()};
        *server = server_end.release();
    });
}

LockhitResult lockhit_network_create(uint64_t seed, LockhitSimulatedNetwork** network,
                                     LockhitTransport** server) {
    return guarded(__func__, [&] {
        need(network, "network");
        need(server, "server");
        auto made = std::make_unique<LockhitSimulatedNetwork>(seed);
        *server = new BorrowedEnd{*made, made->network.server()};
        *network = made.release();
    });
}

void lockhit_network_destroy(LockhitSimulatedNetwork* network) {
    destroy(network);
}

LockhitResult lockhit_network_connect(LockhitSimulatedNetwork* network, const LockhitLinkDef* link,
                                      LockhitTransport** client) {
    return guarded(__func__, [&] {
        LockhitTransport*& handle = need(client, "client");
        Transport& end = need(network, "network").network.connect(read_link(read_struct(link, "link")));
        handle = new BorrowedEnd{*network, end};
    });
}

LockhitResult lockhit_network_advance(LockhitSimulatedNetwork* network, int64_t time, int64_t* now) {
    return guarded(__func__, [&] {
        std::int64_t& clock = need(now, "now");
        SimulatedNetwork& links = need(network, "network").network;
        const Microseconds step = read_time(time, "time");
        read_time((links.now() + step).count(), "the clock");
        links.advance(step);
        clock = links.now().count();
    });
}
