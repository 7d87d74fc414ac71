#include "lockhit/enet/enet_transport.hpp"
#include "support/catch.hpp"

#include <chrono>
#include <vector>

using namespace lockhit;
using namespace std::chrono_literals;

namespace {

using Bytes = std::vector<std::uint8_t>;

/// A server and a client on loopback.
struct Loopback {
    EnetTransport server = *EnetTransport::listen();
    EnetTransport client = *EnetTransport::connect("127.0.0.1", server.port());

    /// Sends from the client until something arrives, and gives the server's name for it.
    Peer greet() {
        for (int tries = 0; tries < 20'000; ++tries, server.wait(1ms)) {
            client.send(server_peer, Bytes{7}, Delivery::unreliable);
            client.receive();
            if (const std::optional<Packet> packet = server.receive()) {
                return packet->from;
            }
        }
        throw std::runtime_error{"the client never got through"};
    }
};

} // namespace

TEST_CASE("a megabyte of reliable packets crosses loopback whole and in order") {
    Loopback loopback;
    const Peer client = loopback.greet();
    std::vector<Bytes> sent;
    for (int packet = 0; packet < 900; ++packet) {
        sent.emplace_back(max_packet_bytes, static_cast<std::uint8_t>(packet));
        loopback.server.send(client, sent.back(), Delivery::reliable);
    }
    std::vector<Bytes> received;
    for (int tries = 0; tries < 20'000 && received.size() < sent.size(); ++tries, loopback.client.wait(1ms)) {
        loopback.server.receive();
        while (const std::optional<Packet> packet = loopback.client.receive()) {
            REQUIRE(packet->from == server_peer);
            received.emplace_back(packet->bytes.begin(), packet->bytes.end());
        }
    }
    CHECK((received == sent));
}

TEST_CASE("a new connection has a new name, and what is sent to the old one goes nowhere") {
    Loopback loopback;
    const Peer first = loopback.greet();
    loopback.client.close(20ms);
    while (loopback.server.receive()) {
    }
    loopback.client = *EnetTransport::connect("127.0.0.1", loopback.server.port());
    const Peer second = loopback.greet();
    CHECK(second != first);

    loopback.server.send(first, Bytes{1}, Delivery::reliable);
    loopback.server.send(second, Bytes{2}, Delivery::reliable);
    Bytes received;
    for (int tries = 0; tries < 20'000 && received.empty(); ++tries, loopback.client.wait(1ms)) {
        loopback.server.receive();
        if (const std::optional<Packet> packet = loopback.client.receive()) {
            received.push_back(packet->bytes[0]);
        }
    }
    CHECK(received == Bytes{2});
}

TEST_CASE("a client connects again by itself when its connection ends") {
    Loopback loopback;
    loopback.greet();
    const std::uint16_t port = loopback.server.port();
    loopback.server.close(20ms);
    loopback.server = *EnetTransport::listen();
    loopback.server = *EnetTransport::listen({.port = port});
    CHECK(loopback.greet() != server_peer);
}

TEST_CASE("a peer that is dropped gets its last answer, and leaves its place to another") {
    Loopback loopback{*EnetTransport::listen({.max_peers = 1})};
    const Peer first = loopback.greet();
    loopback.server.send(first, Bytes{1}, Delivery::unreliable);
    loopback.server.drop(first);
    loopback.server.send(first, Bytes{2}, Delivery::unreliable);
    loopback.server.flush();

    EnetTransport next = *EnetTransport::connect("127.0.0.1", loopback.server.port());
    Bytes answers;
    std::optional<Packet> heard;
    for (int tries = 0; tries < 20'000 && !heard; ++tries, loopback.server.wait(1ms)) {
        while (const std::optional<Packet> packet = loopback.client.receive()) {
            answers.push_back(packet->bytes[0]);
        }
        next.send(server_peer, Bytes{9}, Delivery::unreliable);
        next.receive();
        heard = loopback.server.receive();
        loopback.server.flush();
    }
    CHECK(answers == Bytes{1});
    CHECK((heard && heard->from != first && heard->bytes[0] == 9));
}

TEST_CASE("a port that is taken, an empty address and too many peers are errors") {
    const EnetTransport first = *EnetTransport::listen();
    CHECK_CONTAINS(EnetTransport::listen({.port = first.port()}).error().message,
                   "cannot listen on 127.0.0.1:" + std::to_string(first.port()));
    CHECK_CONTAINS(EnetTransport::connect("", 1).error().message, "\"\" is not an IPv4 address");
    CHECK_CONTAINS(EnetTransport::listen({.max_peers = 4096}).error().message, "outside 1 to 4095");
}
