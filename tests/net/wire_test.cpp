// Real UDP on loopback, through a forwarder.
#include "lockhit/enet/enet_transport.hpp"
#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockstep/command_log.hpp"
#include "net/forwarder.hpp"
#include "net/handshake.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace lockhit::test {
namespace {

const std::string seat_token = "a token that nobody else may learn";

/// A transport at each end of a forwarder, and what each has received.
struct Ends {
    explicit Ends(const PathDef& path = {}, const ListenDef& def = {})
        : server{*EnetTransport::listen(def)}, forwarder{server.port(), path},
          client{*EnetTransport::connect("127.0.0.1", forwarder.port(), server.server_key())} {
        run_until([this] {
            client.send(server_peer, Buffer{0}, Delivery::unreliable);
            step();
            return !at_server.empty();
        });
    }

    void step() {
        forwarder.forward();
        while (const std::optional<Packet> packet = server.receive()) {
            peer = packet->from;
            at_server.emplace_back(packet->bytes.begin(), packet->bytes.end());
        }
        while (const std::optional<Packet> packet = client.receive()) {
            at_client.emplace_back(packet->bytes.begin(), packet->bytes.end());
        }
    }

    /// Sends a packet each way, and runs until both have come. All that was sent before has then been read.
    void exchange(std::uint8_t mark) {
        client.send(server_peer, Buffer{mark}, Delivery::reliable);
        server.send(peer, Buffer{mark}, Delivery::reliable);
        run_until([&] {
            step();
            return std::count(at_server.begin(), at_server.end(), Buffer{mark}) != 0 &&
                   std::count(at_client.begin(), at_client.end(), Buffer{mark}) != 0;
        });
    }

    std::vector<Buffer> send_download(std::size_t bytes) {
        std::vector<Buffer> sent;
        for (std::size_t number = 0; number * max_packet_bytes < bytes; ++number) {
            sent.emplace_back(max_packet_bytes, static_cast<std::uint8_t>(number % 251));
            server.send(peer, sent.back(), Delivery::reliable);
        }
        return sent;
    }

    EnetTransport server;
    Forwarder forwarder;
    EnetTransport client;
    Peer peer{};
    std::vector<Buffer> at_server;
    std::vector<Buffer> at_client;
};

/// A referee and one seat, with a forwarder between them.
struct WiredMatch {
    explicit WiredMatch(const PathDef& path, const std::optional<std::string>& key = std::nullopt)
        : forwarder{server_end.port(), path}, client_end{*EnetTransport::connect("127.0.0.1",
                                                                                 forwarder.port(), key)} {}

    void play_until(const std::function<bool()>& is_done) {
        run_until([&] {
            forwarder.forward();
            server.update(real_time());
            client.update(real_time());
            if (server.stats().seats[0].taken) {
                server.start();
            }
            return is_done();
        });
    }

    EnetTransport server_end = *EnetTransport::listen();
    Forwarder forwarder;
    EnetTransport client_end;
    CommandLog truth;
    CommandLog copy;
    Server server = *Server::referee({.seat_tokens = {seat_token}}, server_end, truth);
    Client client = *Client::create({.seat = Seat{0}, .token = seat_token}, client_end, copy);
};

bool any_holds(const std::vector<Buffer>& datagrams, std::string_view text) {
    return std::any_of(datagrams.begin(), datagrams.end(), [text](const Buffer& datagram) {
        return std::string{datagram.begin(), datagram.end()}.find(text) != std::string::npos;
    });
}

std::ptrdiff_t count_of(const CommandLog& log, CommandKind kind) {
    return std::count_if(log.entries.begin(), log.entries.end(),
                         [kind](const CommandLog::Entry& entry) { return entry.kind == kind; });
}

} // namespace

TEST_CASE("someone who listens to a match reads neither the token nor an order") {
    WiredMatch match{{}};
    match.play_until([&] { return match.copy.tick() > Tick{2}; });
    const std::string order = "attack at dawn";
    REQUIRE(match.client.send(Buffer{order.begin(), order.end()}));
    match.play_until([&] { return count_of(match.copy, CommandKind::order) == 1; });
    CHECK(match.client_end.server_key() == match.server_end.server_key());
    for (const std::string& secret : {seat_token.substr(0, 8), order, std::string{"ledger"}}) {
        CHECK_FALSE(any_holds(match.forwarder.seen_up, secret));
        CHECK_FALSE(any_holds(match.forwarder.seen_down, secret));
    }
}

TEST_CASE("a server with another key is refused, and is sent nothing but greetings") {
    const std::string expected = EnetTransport::listen()->server_key();
    WiredMatch match{{}, expected};
    match.play_until([&] { return match.client.status() == ClientStatus::failed; });
    CHECK_CONTAINS(match.client.error().message, "the server's key is " + match.server_end.server_key() +
                                                     " and not " + expected + ": it is an impostor");
    CHECK(match.server.stats().traffic.packets_received == 0);
    REQUIRE_FALSE(match.forwarder.seen_up.empty());
    for (const Buffer& datagram : match.forwarder.seen_up) {
        CHECK(detail::net::read_greeting(datagram));
    }
}

TEST_CASE("datagrams that are replayed, reflected or changed deliver nothing, and move no connection") {
    Ends ends;
    ends.client.send(server_peer, Buffer{1}, Delivery::unreliable);
    ends.server.send(ends.peer, Buffer{1}, Delivery::unreliable);
    ends.exchange(2);
    const Peer peer = ends.peer;
    std::vector<Buffer> copies = ends.forwarder.seen_up;
    copies.insert(copies.end(), ends.forwarder.seen_down.begin(), ends.forwarder.seen_down.end());

    // These two never arrive as they were sent, so only their tags give the changes away.
    ends.forwarder.up.def.loss_percent = ends.forwarder.down.def.loss_percent = 100;
    ends.client.send(server_peer, Buffer(40, 9), Delivery::unreliable);
    ends.server.send(peer, Buffer(40, 9), Delivery::unreliable);
    ends.forwarder.forward();
    ends.forwarder.up.def.loss_percent = ends.forwarder.down.def.loss_percent = 0;
    for (const Buffer& lost : {ends.forwarder.seen_up.back(), ends.forwarder.seen_down.back()}) {
        REQUIRE(lost.size() == 65);
        for (std::size_t byte = 0; byte < lost.size(); ++byte) {
            copies.push_back(lost);
            copies.back()[byte] ^= 1;
        }
    }

    ends.at_server.clear();
    ends.at_client.clear();
    const auto elsewhere = loopback_socket();
    for (const Buffer& copy : copies) {
        elsewhere->send(ends.forwarder.server, copy);
        ends.forwarder.send_to_client(copy);
        ends.step();
    }
    ends.exchange(3);
    CHECK(ends.at_server == std::vector<Buffer>{{3}});
    CHECK(ends.at_client == std::vector<Buffer>{{3}});
    CHECK(ends.peer == peer);
    while (const auto answer = elsewhere->receive()) {
        CHECK(detail::net::connection_of(answer->datagram) == 0);
    }
}

TEST_CASE("a server keeps its key in a file, and a recording of one run means nothing to the next") {
    const Scratch scratch;
    const ListenDef def{.key_file = scratch.path("key")};
    Ends ends{{}, def};
    ends.exchange(1);
    const std::string key = ends.server.server_key();
    CHECK(key.size() == 64);
    CHECK(scratch.read("key").find(key) == std::string::npos);
#ifndef _WIN32
    using std::filesystem::perms;
    CHECK(std::filesystem::status(scratch.path("key")).permissions() ==
          (perms::owner_read | perms::owner_write));
#endif

    ends.server = *EnetTransport::listen(def);
    CHECK(ends.server.server_key() == key);
    ends.forwarder.server.port = ends.server.port();
    for (const Buffer& datagram : ends.forwarder.seen_up) {
        ends.forwarder.send_to_server(datagram);
    }
    ends.at_server.clear();
    // The old server said no goodbye, so the client has to notice by itself.
    run_until([&] {
        ends.client.send(server_peer, Buffer{2}, Delivery::unreliable);
        ends.step();
        return !ends.at_server.empty();
    });
    CHECK(ends.at_server.front() == Buffer{2});
}

TEST_CASE("oversized and empty datagrams hold up none that are behind them") {
    Ends ends;
    ends.exchange(1);
    for (int round = 0; round < 5; ++round) {
        ends.forwarder.send_to_server(Buffer(5000, 1));
        ends.forwarder.send_to_server({});
    }
    ends.client.send(server_peer, Buffer{2}, Delivery::unreliable);
    ends.forwarder.forward();
    const std::optional<Packet> packet = ends.server.receive();
    CHECK((packet && packet->bytes[0] == 2));
}

TEST_CASE("3 MiB arrive whole through a fifth lost and a change of address, and fit a 1,280-byte path") {
    Ends ends{{.delay = Time{2}, .loss_percent = 20}};
    const std::vector<Buffer> sent = ends.send_download(3 << 20);
    for (const std::size_t packets : {sent.size() / 2, sent.size()}) {
        ends.forwarder.change_port();
        run_until([&] {
            ends.step();
            return ends.at_client.size() >= packets;
        });
    }
    CHECK((ends.at_client == sent));
    std::size_t longest = 0;
    for (const Buffer& datagram : ends.forwarder.seen_down) {
        longest = std::max(longest, datagram.size());
    }
    CHECK(longest > max_packet_bytes);
    CHECK(longest + 48 <= 1280);
}

TEST_CASE("a changed address costs under two seconds, and neither the seat nor an order", "[long]") {
    const Time round_trip{GENERATE(150, 400)};
    WiredMatch match{{.delay = round_trip / 2}};
    match.play_until([&] { return match.copy.tick() > Tick{20}; });

    match.forwarder.change_port();
    const Time changed = real_time();
    const Tick unsent = match.server.tick() + 1;
    REQUIRE(match.client.send(Buffer{1}));
    match.play_until([&] { return match.copy.tick() >= unsent; });
    CHECK((real_time() - changed).count() < 2000);
    match.play_until([&] { return count_of(match.copy, CommandKind::order) == 1; });
    CHECK(match.client.stats().reconnects == 0);
    CHECK(count_of(match.truth, CommandKind::seat_joined) == 1);
    CHECK(count_of(match.truth, CommandKind::seat_left) == 0);
}

TEST_CASE("unreliable packets get through beside a download at 1 Mbit/s", "[long]") {
    Ends ends{{.delay = Time{25}, .bits_per_second = 1'000'000, .max_wait = Time{250}}};
    const std::size_t pieces = ends.send_download(500'000).size();
    std::size_t ticks = 0;
    std::size_t ticks_heard = 0;
    Time next_tick{};
    run_until([&] {
        if (real_time() >= next_tick) {
            next_tick = real_time() + Time{33};
            ends.server.send(ends.peer, Buffer(70, 0), Delivery::unreliable);
            ++ticks;
        }
        ends.step();
        ticks_heard += std::erase(ends.at_client, Buffer(70, 0));
        return ends.at_client.size() == pieces;
    });
    CHECK(ticks_heard * 10 >= ticks * 8);
    CHECK(ends.forwarder.seen_down.size() < (pieces + ticks) * 3 / 2);
}

} // namespace lockhit::test
