#include "lockhit/enet/enet_transport.hpp"
#include "net/datagram.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <chrono>
#include <vector>

using namespace lockhit;
using namespace std::chrono_literals;
using detail::net::Buffer;

namespace {

/// A server and a client on loopback.
struct Loopback {
    EnetTransport server = *EnetTransport::listen();
    EnetTransport client = *EnetTransport::connect("127.0.0.1", server.port());

    /// Sends from the client until something arrives, and gives the server's name for it.
    Peer greet() {
        for (int tries = 0; tries < 20'000; ++tries, server.wait(1ms)) {
            client.send(server_peer, Buffer{7}, Delivery::unreliable);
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
    std::vector<Buffer> sent;
    for (int packet = 0; packet < 900; ++packet) {
        sent.emplace_back(max_packet_bytes, static_cast<std::uint8_t>(packet));
        loopback.server.send(client, sent.back(), Delivery::reliable);
    }
    std::vector<Buffer> received;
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

    loopback.server.send(first, Buffer{1}, Delivery::reliable);
    loopback.server.send(second, Buffer{2}, Delivery::reliable);
    Buffer received;
    for (int tries = 0; tries < 20'000 && received.empty(); ++tries, loopback.client.wait(1ms)) {
        loopback.server.receive();
        if (const std::optional<Packet> packet = loopback.client.receive()) {
            received.push_back(packet->bytes[0]);
        }
    }
    CHECK(received == Buffer{2});
}

TEST_CASE("a client connects again by itself when its connection ends") {
    const test::Scratch scratch;
    Loopback loopback{*EnetTransport::listen({.key_file = scratch.path("key")})};
    loopback.greet();
    const std::uint16_t port = loopback.server.port();
    loopback.server.close(20ms);
    loopback.server = *EnetTransport::listen();
    loopback.server = *EnetTransport::listen({.port = port, .key_file = scratch.path("key")});
    CHECK(loopback.greet() != server_peer);
}

TEST_CASE("a peer that is dropped gets its last answer, and leaves its place to another") {
    Loopback loopback{*EnetTransport::listen({.max_peers = 1})};
    const Peer first = loopback.greet();
    loopback.server.send(first, Buffer{1}, Delivery::unreliable);
    loopback.server.drop(first);
    loopback.server.send(first, Buffer{2}, Delivery::unreliable);
    loopback.server.flush();

    EnetTransport next = *EnetTransport::connect("127.0.0.1", loopback.server.port());
    Buffer answers;
    std::optional<Packet> heard;
    for (int tries = 0; tries < 20'000 && !heard; ++tries, loopback.server.wait(1ms)) {
        while (const std::optional<Packet> packet = loopback.client.receive()) {
            answers.push_back(packet->bytes[0]);
        }
        next.send(server_peer, Buffer{9}, Delivery::unreliable);
        next.receive();
        heard = loopback.server.receive();
        loopback.server.flush();
    }
    CHECK(answers == Buffer{1});
    CHECK((heard && heard->from != first && heard->bytes[0] == 9));
}

TEST_CASE("a port that is taken, an empty address and too many peers are errors") {
    const EnetTransport first = *EnetTransport::listen();
    CHECK_CONTAINS(EnetTransport::listen({.port = first.port()}).error().message,
                   "cannot listen on 127.0.0.1:" + std::to_string(first.port()));
    CHECK_CONTAINS(EnetTransport::connect("", 1).error().message, "\"\" is not an IPv4 address");
    CHECK_CONTAINS(EnetTransport::listen({.max_peers = 4096}).error().message, "outside 1 to 4095");
}

TEST_CASE("a key file is read as typed, and one that holds anything else is an error and is left alone") {
    const test::Scratch scratch;
    const ListenDef def{.key_file = scratch.path("key")};
    // Alice's keys in RFC 7748, section 6.1.
    const std::string secret = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a";
    scratch.write("key", secret + "\r\n");
    CHECK(EnetTransport::listen(def)->server_key() ==
          "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a");
    for (const std::string& text :
         {std::string{}, secret.substr(2), secret + "0", secret + "\nx", "g" + secret.substr(1)}) {
        scratch.write("key", text);
        CHECK_CONTAINS(EnetTransport::listen(def).error().message,
                       "key: a key file holds 64 hexadecimal digits");
        CHECK(scratch.read("key") == text);
    }
    CHECK_CONTAINS(EnetTransport::listen({.key_file = scratch.path("no/key")}).error().message,
                   "key: cannot write the key");
}

TEST_CASE("a server's key that is empty or cut short is an error, and does not turn the check off") {
    const EnetTransport server = *EnetTransport::listen();
    for (const std::string& key : {std::string{}, server.server_key().substr(2)}) {
        CHECK_CONTAINS(EnetTransport::connect("127.0.0.1", server.port(), key).error().message,
                       "is not 64 hexadecimal digits");
    }
}
