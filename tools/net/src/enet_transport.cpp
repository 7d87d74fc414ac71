#include "lockhit/enet/enet_transport.hpp"

#include "lockhit/base/text.hpp"
#include "net/client_end.hpp"
#include "net/server_end.hpp"
#include "net/socket.hpp"

#include <sodium.h>

namespace lockhit {
namespace net = detail::net;
namespace {

constexpr std::uint32_t most_peers = 4095;
/// So that a flood cannot keep a call from returning.
constexpr int max_datagrams_per_poll = 4096;

net::Time steady_time() {
    return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now().time_since_epoch());
}

net::Time whole_milliseconds(Microseconds time) {
    return net::Time{(std::clamp<std::int64_t>(time.count(), 0, 60'000'000) + 999) / 1000};
}

} // namespace

struct EnetTransport::Host {
    Result<void> open(const std::string& address, std::uint16_t port) {
        if (sodium_init() < 0) {
            return Error{"libsodium did not start", ErrorCode::io};
        }
        return socket.open(address, port);
    }

    net::Transmit transmit() {
        return [this](net::Address to, net::Bytes datagram) { socket.send(to, datagram); };
    }

    /// Reads what has arrived, and sends what is due.
    void poll() {
        for (int left = max_datagrams_per_poll; left > 0; --left) {
            const std::optional<net::Socket::Arrival> arrival = socket.receive();
            if (!arrival) {
                break;
            }
            end->take(arrival->from, arrival->datagram, steady_time());
        }
        end->update(steady_time());
    }

    net::Socket socket;
    std::unique_ptr<net::Endpoint> end;
};

Result<EnetTransport> EnetTransport::listen(const ListenDef& def) {
    if (def.max_peers < 1 || def.max_peers > most_peers) {
        return Error{"max_peers is " + std::to_string(def.max_peers) + ", outside 1 to 4095"};
    }
    auto host = std::make_unique<Host>();
    if (const Result<void> opened = host->open(def.address, def.port); !opened) {
        return opened.error().at("cannot listen on " + printable(def.address) + ':' +
                                 std::to_string(def.port));
    }
    const Result<net::KeyPair> keys =
        def.key_file ? net::KeyPair::kept_in(*def.key_file) : net::KeyPair::random();
    if (!keys) {
        return keys.error();
    }
    host->end = std::make_unique<net::ServerEnd>(host->transmit(), *keys, def.max_peers);
    return EnetTransport{std::move(host)};
}

Result<EnetTransport> EnetTransport::connect(const std::string& address, std::uint16_t port,
                                             const std::optional<std::string>& server_key) {
    const std::optional<net::Key> key = server_key ? net::parse_key(*server_key) : std::nullopt;
    if (server_key && !key) {
        return Error{"the server's key, " + in_quotes(*server_key) + ", is not 64 hexadecimal digits"};
    }
    auto host = std::make_unique<Host>();
    const Result<net::Address> server = net::Socket::resolve(address, port);
    // A client of a local server opens no port to the outside.
    if (const Result<void> opened =
            server ? host->open(net::is_loopback(*server) ? "127.0.0.1" : "0.0.0.0", 0) : server.error();
        !opened) {
        return opened.error().at("cannot connect");
    }
    host->end = std::make_unique<net::ClientEnd>(host->transmit(), *server, key);
    return EnetTransport{std::move(host)};
}

EnetTransport::EnetTransport(std::unique_ptr<Host> host) : host_{std::move(host)} {}
EnetTransport::EnetTransport(EnetTransport&& other) noexcept = default;
EnetTransport& EnetTransport::operator=(EnetTransport&& other) noexcept = default;
EnetTransport::~EnetTransport() = default;

void EnetTransport::send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) {
    host_->end->send(to, bytes, delivery, steady_time());
}

std::optional<Packet> EnetTransport::receive() {
    if (!host_->end->has_packet()) {
        host_->poll();
    }
    return host_->end->next_packet();
}

void EnetTransport::flush() {
    host_->end->update(steady_time());
}

void EnetTransport::drop(Peer peer) {
    host_->end->drop(peer, steady_time());
}

std::optional<Error> EnetTransport::fatal_error() const {
    return host_->end->fatal_error();
}

std::uint16_t EnetTransport::port() const {
    return host_->socket.port();
}

std::string EnetTransport::server_key() const {
    const std::optional<net::Key> key = host_->end->server_key();
    return key ? net::key_text(*key) : "";
}

void EnetTransport::wait(Microseconds time) {
    if (!host_->end->has_packet()) {
        host_->socket.wait(whole_milliseconds(time));
    }
}

void EnetTransport::close(Microseconds time) {
    const net::Time deadline = steady_time() + whole_milliseconds(time);
    host_->poll();
    while (!host_->end->close(steady_time() >= deadline, steady_time())) {
        host_->socket.wait(net::Time{1});
        host_->poll();
    }
}

} // namespace lockhit
