#pragma once

#include "net/path.hpp"
#include "net/socket.hpp"

#include <memory>
#include <thread>

namespace lockhit::test {

inline Time real_time() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Calls `step` about every millisecond until it gives true, which it must within a minute.
inline void run_until(const std::function<bool()>& step) {
    for (const Time start = real_time(); !step(); std::this_thread::sleep_for(Time{1})) {
        if (real_time() - start > Time{60'000}) {
            throw std::runtime_error{"it never happened"};
        }
    }
}

inline std::unique_ptr<detail::net::Socket> loopback_socket() {
    auto socket = std::make_unique<detail::net::Socket>();
    socket->open("127.0.0.1", 0).or_throw();
    return socket;
}

/// Stands between one client and its server on loopback, and keeps a copy of all that passes.
class Forwarder {
public:
    Forwarder(std::uint16_t server_port, const PathDef& def)
        : up{def, 1}, down{def, 2}, server{*detail::net::Socket::resolve("127.0.0.1", server_port)} {}

    /// For the client to connect to.
    [[nodiscard]] std::uint16_t port() const { return front_->port(); }
    /// The server sees the client at a new address, and all that is on its way or is sent to the old one is
    /// lost.
    void change_port() {
        back_ = loopback_socket();
        up = {up.def, 3};
        down = {down.def, 4};
    }
    void send_to_server(Bytes datagram) const { back_->send(server, datagram); }
    void send_to_client(Bytes datagram) const { front_->send(client_, datagram); }

    void forward() {
        while (const auto arrival = front_->receive()) {
            client_ = arrival->from;
            seen_up.emplace_back(arrival->datagram.begin(), arrival->datagram.end());
            up.push(arrival->datagram, real_time());
        }
        while (const auto arrival = back_->receive()) {
            seen_down.emplace_back(arrival->datagram.begin(), arrival->datagram.end());
            down.push(arrival->datagram, real_time());
        }
        up.deliver(real_time(), [this](Bytes datagram) { send_to_server(datagram); });
        down.deliver(real_time(), [this](Bytes datagram) { send_to_client(datagram); });
    }

private:
    // First, since a socket must exist before a name is resolved.
    std::unique_ptr<detail::net::Socket> front_ = loopback_socket();
    std::unique_ptr<detail::net::Socket> back_ = loopback_socket();
    detail::net::Address client_;

public:
    Path up;
    Path down;
    detail::net::Address server;
    std::vector<Buffer> seen_up;
    std::vector<Buffer> seen_down;
};

} // namespace lockhit::test
