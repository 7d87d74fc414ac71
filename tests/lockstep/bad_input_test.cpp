#include "lockstep/table.hpp"
#include "lockstep/wire/identity.hpp"
#include "lockstep/wire/messages.hpp"

using namespace lockhit;
using namespace lockhit::test;
using namespace lockhit::detail::lockstep;

namespace {

/// One end of a session, spoken by hand over a clean link, so that it can say what the library never would.
class Mock {
public:
    Mock(Transport& transport, Peer other) : transport_{transport}, other_{other} {}

    void send_raw(const Buffer& bytes) { transport_.send(other_, bytes, Delivery::unreliable); }
    void send(const Datagram& datagram) { send_raw(encode(datagram)); }

    Segment segment(detail::Bytes bytes) { return {session, {.sequence = ++sequence_}, 0, offset_, bytes}; }

    void say_raw(const Buffer& bytes) {
        send(segment(bytes));
        offset_ += bytes.size();
    }

    template <class Message>
    void say(const Message& message) {
        say_raw(encode(encode(message)));
    }

    void send_bulk(const Buffer& bytes) {
        send(Fragment{session, static_cast<std::uint32_t>(bytes.size()), bytes});
    }

    /// Skips to the next packet of a kind. Its views last until the next call.
    template <class Kind>
    Kind await() {
        while (const std::optional<Packet> packet = transport_.receive()) {
            if (const Datagram datagram = decode<Datagram>(packet->bytes).value_or(Closed{});
                std::holds_alternative<Kind>(datagram)) {
                return std::get<Kind>(datagram);
            }
        }
        throw std::runtime_error{"the packet has not come"};
    }

    Session session{};

private:
    Transport& transport_;
    Peer other_;
    std::uint64_t sequence_ = 0;
    std::uint64_t offset_ = 0;
};

/// A client that has joined and says that it has the starting state.
Mock mock_client(Table& table, Seat seat) {
    Mock mock{table.network.connect({}), server_peer};
    const Buffer request =
        encode(JoinRequest{identity_of(CommandLog::usual_info()), seat, Table::token_of(seat)});
    mock.send(Hello{.request = request});
    table.step();
    mock.session = mock.await<Welcome>().session;
    mock.say_raw({});
    table.run(300ms);
    mock.say(ClientMessage{Resumed{Tick{0}, CommandLog{}.hash()}});
    table.step();
    return mock;
}

/// What a client makes of a server that hands over these bytes as the state at `tick`.
Error fate_of_handover(const Buffer& state_transfer, Tick tick = {}) {
    SimulatedNetwork network{1};
    Guest guest{{}, false, network.connect({}), CommandLog::usual_info()};
    Mock server{network.server(), Peer{1}};
    guest.client.update(0s);
    server.send(Welcome{server.await<Hello>().attempt, server.session});
    server.say(ServerMessage{TransferBegins{tick}});
    server.send_bulk(state_transfer);
    guest.client.update(1s);
    CHECK(guest.ledger.hash() == CommandLog{}.hash());
    CHECK(guest.client.stats().traffic.dropped.bad_snapshots == (guest.resumes.empty() ? 1 : 0));
    return guest.client.error();
}

} // namespace

TEST_CASE("malformed, oversized, repeated, stale and far-off packets are counted, and touch nothing") {
    Table table{{}};
    const Guest& honest = table.join({.seat = Seat{0}});
    Mock mock = mock_client(table, Seat{1});
    table.run(1s);
    const auto counts = [&](std::uint64_t Dropped::*kind, const std::function<void()>& misbehave) {
        const std::uint64_t before = table.server.stats().traffic.dropped.*kind;
        misbehave();
        table.run(50ms);
        return table.server.stats().traffic.dropped.*kind - before;
    };
    const Buffer far_off(4, 0);
    CHECK(counts(&Dropped::malformed, [&] { mock.send_raw({}); }) == 1);
    CHECK(counts(&Dropped::malformed, [&] { mock.send_raw({9, 9}); }) == 1);
    CHECK(counts(&Dropped::malformed, [&] { mock.send(Welcome{}); }) == 1);
    CHECK(counts(&Dropped::malformed, [&] { mock.send_bulk({1}); }) == 1);
    CHECK(counts(&Dropped::malformed, [&] { mock.say(ServerMessage{Finished{}}); }) == 1);
    CHECK(counts(&Dropped::malformed, [&] { mock.say(ClientMessage{Resumed{}}); }) == 1);
    CHECK(counts(&Dropped::malformed, [&] { mock.say(ClientMessage{Submit{1, {}, Buffer(1025)}}); }) == 1);
    CHECK(counts(&Dropped::oversized, [&] { mock.send_raw(Buffer(1201)); }) == 1);
    CHECK(counts(&Dropped::repeated, [&] {
              mock.send(Segment{mock.session, {.sequence = 1}, 0, 0, {}});
          }) == 1);
    CHECK(counts(&Dropped::repeated, [&] { mock.say(ClientMessage{HashReport{Tick{0}, 1}}); }) == 1);
    CHECK(counts(&Dropped::stale, [&] { mock.send(Closed{Session{77}}); }) == 1);
    CHECK(counts(&Dropped::future, [&] { mock.say(ClientMessage{HashReport{Tick{100'000}, 1}}); }) == 1);
    CHECK(counts(&Dropped::future, [&] { mock.say(ClientMessage{Submit{2, {}, {}}}); }) == 1);
    CHECK(counts(&Dropped::future, [&] { mock.say(ClientMessage{Submit{1, Tick{100'000}, {}}}); }) == 1);
    CHECK(counts(&Dropped::repeated, [&] { mock.say(ClientMessage{Submit{1, {}, {}}}); }) == 1);
    CHECK(counts(&Dropped::future, [&] {
              mock.send(Segment{mock.session, {999}, 0, UINT64_MAX, far_off});
          }) == 1);
    CHECK(counts(&Dropped::future, [&] { mock.send(Segment{mock.session, {999}, 1U << 30, 0, {}}); }) == 1);
    CHECK(counts(&Dropped::stale, [&] {
              mock.send(Segment{mock.session, {.sequence = 100}, 0, 0, {}});
              mock.say(ClientMessage{Submit{2, {}, {}}});
          }) == 1);

    CHECK(table.host.ledger.entries.size() == 2);
    table.finish();
    table.check_finished(honest);
    CHECK(table.host.desyncs.empty());
    CHECK(honest.client.stats().stalls == 0);
}

TEST_CASE("a command carries the seat of its session, and a spectator's is dropped") {
    Table table{{.seats = 2}};
    Mock spectator = mock_client(table, no_seat);
    Mock player = mock_client(table, Seat{1});
    table.server.start();
    spectator.say(ClientMessage{Submit{1, {}, Buffer{5}}});
    player.say(ClientMessage{Submit{1, {}, Buffer{6}}});
    table.run(1s);
    REQUIRE(table.host.ledger.entries.size() == 2);
    CHECK(table.host.ledger.entries[1].seat == Seat{1});
    CHECK(table.host.ledger.entries[1].byte_sum == 6);

    // Nor can one peer end another's session.
    spectator.send(Closed{player.session});
    table.run(1s);
    CHECK(table.server.stats().seats[1].taken);
}

TEST_CASE("a message past the limit ends its own session and no other") {
    Table table{{}};
    const Guest& honest = table.join({.seat = Seat{0}});
    Mock mock = mock_client(table, Seat{1});
    mock.say_raw({0xFF, 0xFF, 0x7F, 0});
    table.step();
    CHECK(table.server.stats().traffic.dropped.oversized == 1);
    mock.say_raw({});
    table.step();
    CHECK(mock.await<Closed>().session == mock.session);
    table.finish(Tick{30});
    table.check_finished(honest);
}

TEST_CASE("another protocol is denied whatever its request looks like") {
    Table table{{}};
    Mock mock{table.network.connect({}), server_peer};
    mock.send_raw({0, 1, 7, 3, 'n', 'e', 'w'});
    table.step();
    const Denied denied = mock.await<Denied>();
    CHECK(denied.attempt == 7);
    CHECK(denied.unsupported);
    CHECK(denied.reason == "the server speaks protocol 2, and this client speaks 1");
}

TEST_CASE("a flood is cut off at the limit, and the match keeps its pace") {
    Table table{{}};
    const Guest& honest = table.join({.seat = Seat{0}});
    Mock member = mock_client(table, Seat{1});
    Mock stranger{table.network.connect({}), server_peer};
    table.run(2s);
    for (int packet = 0; packet < 5000; ++packet) {
        member.say_raw({});
        stranger.say_raw({});
    }
    table.run(2s);
    CHECK(table.server.stats().traffic.dropped.flood == 4000 + 4900);
    CHECK(honest.client.stats().stalls == 0);
}

TEST_CASE("random changes to valid packets never disturb another seat") {
    Table table{{}};
    const Guest& honest = table.join({.seat = Seat{0}});
    Mock mock = mock_client(table, Seat{1});
    const Buffer message = encode(encode(ClientMessage{Submit{1, Tick{3}, Buffer{1, 2, 3}}}));
    for (int packet = 0; packet < 5000; ++packet) {
        Buffer bytes = encode(Datagram{mock.segment(message)});
        for (int changes = 0; changes < 2; ++changes) {
            const auto at = static_cast<std::size_t>(table.rng.below(bytes.size()));
            bytes[at] = static_cast<std::uint8_t>(table.rng.next());
        }
        mock.send_raw(bytes);
        table.run(packet % 5 == 0 ? Table::step_time : 0ms);
    }
    CHECK(table.server.stats().traffic.dropped.malformed > 1000);
    table.finish();
    table.check_finished(honest);
    CHECK(honest.desyncs.empty());
}

TEST_CASE("a spectator that vanishes, or talks and never follows, costs memory only until a limit") {
    Table table{{.seats = 1, .server = {.timeout = 2s, .max_lag = 4s}}};
    Mock deaf = mock_client(table, no_seat);
    Guest& vanishing = table.join({});
    table.fill();
    vanishing.frozen = true;
    std::vector<std::uint32_t> spectators;
    std::uint64_t most_held = 0;
    for (int second = 0; second < 6; ++second) {
        deaf.say_raw({});
        spectators.push_back(table.server.stats().spectators);
        most_held = std::max(most_held, table.server.stats().bytes_held);
        table.run(1100ms);
    }
    CHECK(spectators == std::vector<std::uint32_t>{2, 2, 1, 1, 0, 0});
    CHECK(most_held > 400);
    CHECK(table.server.stats().bytes_held < 100);
}

TEST_CASE(
    "a seat that says it will wait for an hour, and never reports, holds a relay's ticks up for 5 minutes") {
    Table table{{.relay = true, .info = {.name = "ledger", .ticks_per_second = 2}}};
    table.join({.seat = Seat{0}}, good_link, false, table.host.ledger.info());
    Guest& silent =
        table.join({.seat = Seat{1}, .timeout = 3600s}, good_link, false, table.host.ledger.info());
    table.run(1s);
    silent.frozen = true;
    table.run(290s);
    CHECK(table.host.hashes.size() < 5);
    table.run(20s);
    CHECK(table.host.hashes.size() > 2 * 300);
}

TEST_CASE("a relay refuses a seat's snapshot that is damaged, false or relabelled, and asks another seat") {
    for (const std::string fault : {"damaged", "false", "relabelled"}) {
        CAPTURE(fault);
        Table table{{.relay = true}};
        Mock donor = mock_client(table, Seat{0});
        const Guest& honest = table.join({.seat = Seat{1}});
        table.server.end_at(Tick{1});
        table.run_until([&] { return honest.ledger.tick() == Tick{1}; });
        donor.say(ClientMessage{HashReport{Tick{1}, honest.ledger.hash()}});
        table.run(100ms);

        CommandLog state{fault == "relabelled" ? SimulationInfo{.name = "other"} : CommandLog::usual_info()};
        state.step(std::array{Command{CommandKind::seat_joined, Seat{0}, 0},
                              Command{CommandKind::seat_joined, Seat{1}, 0}});
        REQUIRE(state.hash() == honest.ledger.hash());
        state.error = fault == "false" ? 1 : 0;
        Buffer saved = Snapshot{state}.save();
        if (fault == "damaged") {
            ++saved.at(20);
        }
        donor.send_bulk(saved);
        table.run(100ms);
        CHECK(table.server.stats().traffic.dropped.bad_snapshots == 1);

        const Guest& newcomer = table.join({});
        table.finish();
        table.check_finished(honest);
        table.check_finished(newcomer);
    }
}

TEST_CASE("a client refuses a bad snapshot, and its simulation stays as it was") {
    const Buffer valid = Snapshot{CommandLog{}}.save();
    const Buffer foreign = Snapshot{CommandLog{{.name = "other"}}}.save();
    const Buffer cut_tick{5};
    CHECK_CONTAINS(fate_of_handover(encode(StateTransfer{}), Tick{9}).message, "not a snapshot");
    CHECK(fate_of_handover(encode(StateTransfer{valid, {}})).message.empty());
    CHECK_CONTAINS(fate_of_handover({1, 2, 3, 4}).message, "snapshot is unusable: it is malformed");
    CHECK_CONTAINS(fate_of_handover(encode(StateTransfer{valid, cut_tick}), Tick{1}).message, "malformed");
    CHECK_CONTAINS(fate_of_handover(encode(StateTransfer{detail::Bytes{valid}.first(40), {}})).message,
                   "damaged");
    CHECK_CONTAINS(fate_of_handover(encode(StateTransfer{foreign, {}})).message, "is of \"other\"");
    CHECK_CONTAINS(fate_of_handover(encode(StateTransfer{valid, {}}), Tick{9}).message,
                   "for a different tick");
}
