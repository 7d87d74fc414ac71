#include "lockhit/lockstep/host_link.hpp"

#include "lockstep/queue.hpp"

namespace lockhit {
namespace detail::lockstep {

constexpr Peer host_peer{UINT64_MAX};

/// The packets on their way to one end.
class Mailbox {
public:
    void post(std::span<const std::uint8_t> bytes) { waiting_.push_back(bytes); }

    std::optional<Packet> collect(Peer from) {
        if (waiting_.empty()) {
            return std::nullopt;
        }
        collected_.assign(waiting_[0].begin(), waiting_[0].end());
        waiting_.pop_front();
        return Packet{from, collected_};
    }

private:
    ListQueue<std::uint8_t> waiting_;
    std::vector<std::uint8_t> collected_;
};

class HostServerEnd final : public Transport {
public:
    explicit HostServerEnd(Transport& remote) : remote_{remote} {}

    Mailbox to_server;
    Mailbox to_client;

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        to == host_peer ? to_client.post(bytes) : remote_.send(to, bytes, delivery);
    }

    std::optional<Packet> receive() override {
        const std::optional<Packet> local = to_server.collect(host_peer);
        return local ? local : remote_.receive();
    }

    void flush() override { remote_.flush(); }

    void drop(Peer peer) override {
        if (peer != host_peer) {
            remote_.drop(peer);
        }
    }

private:
    Transport& remote_;
};

class HostClientEnd final : public Transport {
public:
    explicit HostClientEnd(HostServerEnd& server) : server_{server} {}

    void send(Peer /*to*/, std::span<const std::uint8_t> bytes, Delivery /*delivery*/) override {
        server_.to_server.post(bytes);
    }

    std::optional<Packet> receive() override { return server_.to_client.collect(server_peer); }

private:
    HostServerEnd& server_;
};

} // namespace detail::lockstep

struct HostLink::Ends {
    explicit Ends(Transport& remote) : server{remote} {}

    detail::lockstep::HostServerEnd server;
    detail::lockstep::HostClientEnd client{server};
};

HostLink::HostLink(Transport& remote) : ends_{std::make_unique<Ends>(remote)} {}
HostLink::HostLink(HostLink&& other) noexcept = default;
HostLink& HostLink::operator=(HostLink&& other) noexcept = default;
HostLink::~HostLink() = default;

Transport& HostLink::server() {
    return ends_->server;
}

Transport& HostLink::client() {
    return ends_->client;
}

} // namespace lockhit
