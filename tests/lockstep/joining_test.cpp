#include "lockhit/lockstep/host_link.hpp"
#include "lockstep/table.hpp"

#include <set>

using namespace lockhit;
using namespace lockhit::test;

namespace {

Error denial(Table& table, const ClientDef& def, const SimulationInfo& info = CommandLog::usual_info()) {
    const Guest& guest = table.join(def, good_link, false, info);
    table.run(1s);
    CHECK(guest.client.status() == ClientStatus::failed);
    CHECK(guest.resumes.empty());
    return guest.client.error();
}

/// An end of the network that notes whom it is told to drop, and can lose all that is sent reliably.
struct Tap final : Transport {
    explicit Tap(Transport& end) : inner{end} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        if (carries_snapshots || delivery == Delivery::unreliable) {
            inner.send(to, bytes, delivery);
        }
    }
    std::optional<Packet> receive() override { return inner.receive(); }
    void drop(Peer peer) override { dropped.insert(peer); }

    Transport& inner;
    bool carries_snapshots = true;
    std::set<Peer> dropped;
};

/// A referee of one seat behind a `Tap`.
struct TappedMatch {
    void run(Guest& guest, Microseconds time) {
        for (; time > 0s; time -= 10ms) {
            network.advance(10ms);
            server.update(network.now());
            guest.client.update(network.now());
        }
    }

    SimulatedNetwork network{1};
    Tap tap{network.server()};
    HostLink link{tap};
    CommandLog truth;
    Server server =
        *Server::referee({.seat_tokens = {"a"}, .timeout = 2s, .max_lag = 2s}, link.server(), truth);
};

} // namespace

TEST_CASE("a client with another simulation, version, tick rate or rules is denied, and told both sides") {
    Table table{{}};
    for (const SimulationInfo& info : std::vector<SimulationInfo>{{.name = "chess", .rules = {1}},
                                                                  {"ledger", 2, 30, {1}},
                                                                  {"ledger", 1, 60, {1}},
                                                                  {"ledger", 1, 30, {2}}}) {
        const Error error = denial(table, {.seat = Seat{0}}, info);
        CHECK(error.code == ErrorCode::unsupported);
        CHECK_CONTAINS(error.message,
                       "the server runs \"ledger\" version 1 at 30 ticks a second with rules " +
                           hash_text(CommandLog{}.rules_hash()));
        CHECK_CONTAINS(error.message, "this client runs \"" + info.name);
    }
    CHECK(table.server.stats().traffic.dropped.denied == 4);
}

TEST_CASE("a seat is taken and retaken only with its token") {
    Table table{{.server = {.spectator_token = "watch", .max_spectators = 1}}};
    table.fill();
    for (const char* token : {"token 1", "token 0 ", "token ", "watch"}) {
        CHECK(denial(table, {.seat = Seat{0}, .token = token}).message ==
              "cannot join: that is not the token of seat 0");
    }
    CHECK_CONTAINS(denial(table, {.seat = Seat{2}}).message, "there is no seat 2");
    CHECK_CONTAINS(denial(table, {}).message, "not the spectators' token");
    const Guest& spectator = table.join({.token = "watch"});
    table.run(1s);
    CHECK_CONTAINS(denial(table, {.token = "watch"}).message, "no room");
    table.finish();
    table.check_finished(spectator);
    table.check_finished(table.guests[0]);
    CHECK(table.guests[0].resumes.size() == 1);
    CHECK_CONTAINS(denial(table, {.seat = Seat{0}}).message, "the match is over");
}

TEST_CASE("the match waits for every seat, unless it is started") {
    Table table{{}};
    table.join({.seat = Seat{0}});
    table.run(20s);
    CHECK(table.server.tick() == Tick{0});
    table.server.start();
    table.run(1s);
    table.join({.seat = Seat{1}});
    table.finish(Tick{90});
    CHECK(Table::ticks_of(table.guests[1], Seat{0}, CommandKind::seat_joined) == std::vector{Tick{1}});
    CHECK(Table::ticks_of(table.guests[0], Seat{1}, CommandKind::seat_joined).at(0) > Tick{30});
    CHECK(table.guests[0].client.stats().stalls == 0);
}

TEST_CASE("only a client that lacks the starting state is sent it") {
    for (const bool relay : {false, true}) {
        Table table{{.relay = relay}};
        table.join({.seat = Seat{0}});
        CommandLog other;
        other.error = 5;
        Client client =
            *Client::create({.seat = Seat{1}, .token = "token 1"}, table.network.connect({}), other);
        table.run_until([&] {
            client.update(table.network.now());
            return other.tick() == Tick{10};
        });
        CHECK(other.error == 0);
        CHECK(table.server.stats().snapshots_sent == 1);
        CHECK(table.host.desyncs.empty());
    }
}

TEST_CASE("a late spectator starts from a snapshot, and records from there") {
    for (const bool relay : {false, true}) {
        Table table{{.relay = relay}};
        table.fill();
        table.run(20s);
        Guest& spectator = table.join({}, bad_link);
        table.finish(Tick{900});
        table.check_finished(spectator);
        const Tick first = spectator.resumes.at(0).first;
        CHECK(first > Tick{600});
        CHECK(spectator.verify_replay().hashes_checked == 900 - count(first));
        CHECK_CONTAINS(spectator.order().error().message, "a spectator gives no commands");
    }
}

TEST_CASE("a seat leaves on one tick for everyone: at once if it says so, and otherwise at the timeout") {
    Table table{{.seats = 4, .server = {.timeout = 2s}}};
    table.fill();
    table.run(1s);
    const Tick now = table.server.tick();
    table.guests[2].client.leave();
    table.guests[3].frozen = true;
    table.finish(Tick{150});
    for (const auto& [seat, after] : {std::pair{Seat{2}, 0U}, {Seat{3}, 59U}}) {
        const std::vector<Tick> left = Table::ticks_of(table.host, seat, CommandKind::seat_left);
        REQUIRE(left.size() == 1);
        CHECK(left[0] > now + after);
        CHECK(left[0] <= now + after + 3);
        CHECK(Table::ticks_of(table.guests[0], seat, CommandKind::seat_left) == left);
        CHECK(Table::ticks_of(table.guests[1], seat, CommandKind::seat_left) == left);
    }
}

TEST_CASE("a client that was cut off past the timeout comes back by itself, and each command runs once") {
    for (const bool relay : {false, true}) {
        Table table{{.relay = relay, .server = {.timeout = 2s}}};
        table.fill();
        Guest& guest = table.guests[0];
        guest.busyness = 30_pct;
        table.run(1s);
        table.network.change(guest.transport, cut_link);
        table.run(5s);
        table.network.change(guest.transport, good_link);
        table.run(3s);
        CHECK(count(table.server.tick()) - count(guest.ledger.tick()) < 16);
        table.finish();
        table.check_finished(guest);
        CHECK(guest.resumes.back().second == ResumeReason::reconnected);
        CHECK(Table::ticks_of(guest, Seat{0}, CommandKind::seat_joined).size() == 2);
        const Verification verification = guest.verify_replay();
        CHECK(verification.status == ReplayStatus::incomplete);
        CHECK(verification.ticks_skipped >= 150);
    }
}

TEST_CASE("a seat too far behind to compare starts again from a snapshot, and keeps its seat") {
    Table table{{.server = {.max_lag = 2s}}};
    table.fill();
    Guest& guest = table.guests[0];
    guest.frozen = true;
    table.run(5s);
    guest.frozen = false;
    table.finish(Tick{300});
    table.check_finished(guest);
    CHECK(guest.client.stats().reconnects == 1);
    CHECK(Table::ticks_of(guest, Seat{0}, CommandKind::seat_left).empty());
}

TEST_CASE("a relay's match outlives the loss of all its clients") {
    Table table{{.relay = true, .server = {.timeout = 2s}}};
    table.fill();
    table.run(70s);
    table.guests.clear();
    table.run(5s);
    const Guest& guest = table.join({.seat = Seat{0}});
    table.run(5s);
    table.finish();
    table.check_finished(guest);
    CHECK(guest.ledger.entries.size() > 600);
}

TEST_CASE("a second client with the token takes the seat for good, and goes on with its numbering") {
    Table table{{.seats = 1}};
    table.fill();
    table.run(2s);
    Guest& second = table.join({.seat = Seat{0}});
    table.run(2s);
    CHECK(table.guests[0].client.error().message ==
          "cannot join: another client has taken seat 0, or the server has restarted");
    CHECK(*second.order() == table.host.ledger.entries.back().number + 1);
    table.finish(Tick{200});
    table.check_finished(second);
}

TEST_CASE("a client holds 256 unanswered commands, and gives up on a server that stays silent") {
    Table table{{.seats = 1}};
    Guest& guest = table.join({.seat = Seat{0}, .timeout = 3s});
    CHECK_CONTAINS(guest.order().error().message, "not joined yet");
    table.run(1s);
    CHECK_CONTAINS(guest.order(1, 1025).error().message, "at most 1024 bytes");
    table.network.change(guest.transport, cut_link);
    for (int order = 0; order < 256; ++order) {
        REQUIRE(guest.order());
    }
    CHECK(guest.order().error().code == ErrorCode::full);
    table.run(4s);
    CHECK(guest.client.error().message == "the server has not answered for 3 s");
}

TEST_CASE("a setting out of range is refused by name") {
    SimulatedNetwork network{1};
    CommandLog ledger;
    const auto server = [&](const ServerDef& def) {
        return Server::referee(def, network.server(), ledger).error().message;
    };
    CHECK(server({}) == "the number of seats is 0, outside 1 to 255");
    CHECK_CONTAINS(server({.seat_tokens = {""}}), "a seat's token is 0");
    CHECK_CONTAINS(server({.seat_tokens = {"a"}, .timeout = 0s}), "timeout");
    CHECK_CONTAINS(server({.seat_tokens = {"a", "b"}, .commands_per_second = 8000}), "outside 1 to 7999");
    CHECK(server({.seat_tokens = std::vector<std::string>(255, "a")}).empty());
    CHECK_CONTAINS(
        Server::relay({.seat_tokens = {"a"}}, network.server(), {.name = "chess"}, Snapshot{ledger})
            .error()
            .message,
        "does not belong to \"chess\"");

    const auto client = [&](const ClientDef& def) {
        return Client::create(def, network.connect({}), ledger).error().message;
    };
    CommandLog stranger{{.name = "chess"}};
    CHECK_CONTAINS(client({.predicted = &ledger}), "a second object");
    CHECK_CONTAINS(client({.predicted = &stranger}), "is not \"ledger\"");
    CHECK_CONTAINS(client({.min_input_delay_ticks = 151}), "outside 1 to 150");
    ledger = CommandLog{{.name = "still", .ticks_per_second = 0}};
    CHECK_CONTAINS(client({}), "ticks_per_second is 0");
}

TEST_CASE("the transport is told to drop a peer that is denied or lost, and no other") {
    TappedMatch match;
    Guest right{{.seat = Seat{0}, .token = "a"}, false, match.network.connect(good_link), match.truth.info()};
    Guest wrong{{.seat = Seat{0}, .token = "b"}, false, match.network.connect(good_link), match.truth.info()};
    match.run(right, 3s);
    CHECK(match.tap.dropped.empty());
    match.run(wrong, 1s);
    CHECK(match.tap.dropped.size() == 1);
    match.run(wrong, 2s);
    CHECK(match.tap.dropped.size() == 2);
}

TEST_CASE("a client whose snapshot never comes fails at twice its timeout") {
    TappedMatch match;
    match.tap.carries_snapshots = false;
    match.server.start();
    Guest guest{{.timeout = 3s}, false, match.network.connect(good_link), match.truth.info()};
    match.run(guest, 5900ms);
    CHECK(guest.client.status() == ClientStatus::joining);
    match.run(guest, 200ms);
    CHECK(guest.client.status() == ClientStatus::failed);
    CHECK_CONTAINS(guest.client.error().message, "the match's state has not arrived within 6 s");
}

TEST_CASE("a client of a server that has restarted is told that this may be why") {
    TappedMatch match;
    Guest guest{{.seat = Seat{0}, .token = "a"}, false, match.network.connect(good_link), match.truth.info()};
    match.run(guest, 1s);
    match.server = *Server::referee({.seat_tokens = {"a"}}, match.tap, match.truth);
    match.run(guest, 1s);
    CHECK_CONTAINS(guest.client.error().message, "the server has restarted");
}

TEST_CASE("a relay that has been empty for longer than its log denies a join, and says why") {
    Table table{{.relay = true}};
    table.server.start();
    table.run(601s);
    CHECK_CONTAINS(denial(table, {.seat = Seat{0}}).message, "the relay has lost the match's state");
}
