// The two ends on a virtual clock, for what would take too long over a socket.
#include "net/client_end.hpp"
#include "net/path.hpp"
#include "net/server_end.hpp"
#include "support/catch.hpp"

#include <sodium.h>

namespace lockhit::test {
namespace {

using namespace detail::net;

KeyPair new_keys() {
    REQUIRE(sodium_init() >= 0);
    return KeyPair::random();
}

struct VirtualEnds {
    explicit VirtualEnds(const PathDef& def) : up{def, 1}, down{def, 2} {}

    void run_for(Time time) {
        for (const Time until = now + time; now < until; now += Time{2}) {
            up.deliver(now, [this](Bytes datagram) { server.take({}, datagram, now); });
            down.deliver(now, [this](Bytes datagram) { client.take({}, datagram, now); });
            server.update(now);
            client.update(now);
        }
    }

    /// Gives the server's name for the client.
    Peer connect() {
        while (server.next_packet()) {
        }
        for (int tries = 0; tries < 100 && !server.has_packet(); ++tries) {
            client.send(server_peer, Buffer{0}, Delivery::unreliable, now);
            run_for(Time{100});
        }
        REQUIRE(server.has_packet());
        return server.next_packet()->from;
    }

    Time now{1};
    Path up;
    Path down;
    KeyPair keys = new_keys();
    ServerEnd server{[this](Address, Bytes datagram) { down.push(datagram, now); }, keys, 1};
    ClientEnd client{[this](Address, Bytes datagram) { up.push(datagram, now); }, {}, std::nullopt};
};

struct Download {
    std::int64_t seconds = 0;
    /// Of the small unreliable packets that are sent beside it.
    std::int64_t ticks_lost_percent = 0;
    std::int64_t worst_delay_ms = 0;
};

/// Sends 4.65 MB, and a tick every 32 ms, to a client that only listens.
Download download(VirtualEnds& ends, Peer peer) {
    constexpr std::uint32_t pieces = 3875;
    for (std::uint32_t number = 0; number < pieces; ++number) {
        Buffer piece;
        append_whole(piece, number);
        piece.resize(max_packet_bytes);
        ends.server.send(peer, piece, Delivery::reliable, ends.now);
    }
    Download result;
    std::int64_t ticks = 0;
    std::int64_t heard = 0;
    std::uint32_t arrived = 0;
    for (; arrived < pieces && ticks < 10'000; ++ticks) {
        Buffer tick;
        append_whole(tick, static_cast<std::uint32_t>(ends.now.count()));
        tick.resize(70);
        ends.server.send(peer, tick, Delivery::unreliable, ends.now);
        ends.run_for(Time{32});
        while (const std::optional<Packet> packet = ends.client.next_packet()) {
            const auto number = whole_at<std::uint32_t>(packet->bytes, 0);
            if (packet->bytes.size() == tick.size()) {
                ++heard;
                result.worst_delay_ms = std::max(result.worst_delay_ms, ends.now.count() - number);
            } else if (number != arrived++) {
                FAIL("a reliable packet is out of order");
            }
        }
    }
    REQUIRE(arrived == pieces);
    result.seconds = ticks * 32 / 1000;
    result.ticks_lost_percent = 100 * (ticks - heard) / ticks;
    return result;
}

} // namespace

TEST_CASE("4.65 MB nearly fill a link of 1 Mbit/s, and the ticks beside them are on time") {
    // With the headers and the ticks, the link needs 40 s. Its buffer is deep or shallow.
    const auto [buffer_ms, most_lost_percent] = GENERATE(std::pair{5000, 0}, std::pair{30, 25});
    VirtualEnds ends{{.delay = Time{75}, .bits_per_second = 1'000'000, .max_wait = Time{buffer_ms}}};
    const Download result = download(ends, ends.connect());
    CHECK(result.seconds < 55);
    CHECK(result.ticks_lost_percent <= most_lost_percent);
    CHECK(result.worst_delay_ms < 350);
}

TEST_CASE("a download keeps its pace through loss and jitter, and when its path becomes longer") {
    VirtualEnds ends{{.delay = Time{10}}};
    const Peer peer = ends.connect();
    CHECK(download(ends, peer).seconds < 2);
    ends.up.def = ends.down.def = {.delay = Time{75}, .jitter = Time{40}, .loss_percent = 20};
    CHECK(download(ends, peer).seconds < 40);
}

TEST_CASE("a connection outlasts 25 s of silence, and after 30 s the client makes a new one") {
    VirtualEnds ends{{.delay = Time{200}}};
    const Peer first = ends.connect();
    for (const int seconds : {25, 35}) {
        ends.server.send(first, Buffer{1}, Delivery::unreliable, ends.now);
        ends.up.def.loss_percent = ends.down.def.loss_percent = 100;
        ends.run_for(Time{seconds * 1000});
        ends.up.def.loss_percent = ends.down.def.loss_percent = 0;
        CHECK((ends.connect() == first) == (seconds == 25));
    }
}

TEST_CASE("a client that is sent nothing for 30 s loses its connection, however much it says") {
    VirtualEnds ends{{}};
    const Peer first = ends.connect();
    ends.run_for(Time{29'000});
    CHECK(ends.connect() == first);
    ends.run_for(Time{2000});
    CHECK(ends.connect() != first);
}

TEST_CASE("a client that was answered just before a long outage connects after it") {
    VirtualEnds ends{{.delay = Time{10}}};
    ends.run_for(Time{30});
    REQUIRE(ends.client.server_key());
    ends.up.def.loss_percent = 100;
    ends.run_for(Time{35'000});
    ends.up.def.loss_percent = 0;
    CHECK(ends.connect() != server_peer);
}

TEST_CASE("a client with no key holds the server to its first, and outlasts one forged answer") {
    VirtualEnds ends{{.delay = Time{10}}};
    const Peer first = ends.connect();
    ServerEnd impostor{[&](Address, Bytes answer) { ends.client.take({}, answer, ends.now); }, new_keys(), 1};
    const auto intercept_for = [&](Time time) {
        for (const Time until = ends.now + time; ends.now < until; ends.now += Time{10}) {
            ends.client.send(server_peer, Buffer{1}, Delivery::unreliable, ends.now);
            ends.client.update(ends.now);
            ends.up.deliver(ends.now, [&](Bytes datagram) { impostor.take({}, datagram, ends.now); });
        }
    };
    intercept_for(Time{1500});
    CHECK(ends.connect() == first);
    ends.run_for(Time{5000});
    CHECK_FALSE(ends.client.fatal_error());
    intercept_for(Time{4000});
    CHECK(ends.client.fatal_error());
    CHECK_FALSE(impostor.has_packet());
}

TEST_CASE("a server's public key is of no use without its secret half") {
    const KeyPair real = new_keys();
    const Greeting greeting{0};
    const auto is_accepted = [&greeting](const KeyPair& keys) {
        return greeting.accept(answer_greeting(greeting.datagram(), keys, 1)->datagram).has_value();
    };
    CHECK(is_accepted(real));
    CHECK_FALSE(is_accepted({new_keys().secret_key, real.public_key}));
}

TEST_CASE("a flood of greetings takes no place, and gets 500 answers a second that are no longer") {
    std::size_t answers = 0;
    const KeyPair keys = new_keys();
    const Greeting greeting{0};
    ServerEnd server{
        [&](Address, Bytes answer) { answers += answer.size() <= greeting.datagram().size() ? 1U : 9999U; },
        keys, 1};
    for (int sent = 0; sent < 10'000; ++sent) {
        server.take({}, greeting.datagram(), Time{sent / 10});
    }
    CHECK(answers >= 500);
    CHECK(answers <= 564);
    CHECK(server.close(false, Time{1000}));
}

} // namespace lockhit::test
