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

struct Mailboxes {
    Mailbox server;
    Mailbox client;
};

class HostServerEnd final : public Transport {
public:
    HostServerEnd(Mailboxes& mail, Transport& remote) : mail_{mail}, remote_{remote} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        to == host_peer ? mail_.client.post(bytes) : remote_.send(to, bytes, delivery);
    }

    std::optional<Packet> receive() override {
        const std::optional<Packet> local = mail_.server.collect(host_peer);
        return local ? local : remote_.receive();
    }

    void flush() override { remote_.flush(); }

    void drop(Peer peer) override {
        if (peer != host_peer) {
            remote_.drop(peer);
        }
    }

private:
    Mailboxes& mail_;
    Transport& remote_;
};

class HostClientEnd final : public Transport {
public:
    explicit HostClientEnd(Mailboxes& mail) : mail_{mail} {}

    void send(Peer /*to*/, std::span<const std::uint8_t> bytes, Delivery /*delivery*/) override {
        mail_.server.post(bytes);
    }

    std::optional<Packet> receive() override { return mail_.client.collect(server_peer); }

private:
    Mailboxes& mail_;
};

} // namespace detail::lockstep

struct HostLink::Ends {
    explicit Ends(Transport& remote) : server{mail, remote} {}

    detail::lockstep::Mailboxes mail;
    detail::lockstep::HostServerEnd server;
    detail::lockstep::HostClientEnd client{mail};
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
