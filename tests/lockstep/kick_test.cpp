#include "lockhit/base/text.hpp"
#include "lockstep/table.hpp"

#include <utility>

using namespace lockhit;
using namespace lockhit::test;

TEST_CASE("a kicked client is told why, its seat leaves in the next tick, and its token opens nothing") {
    for (const bool relay : {false, true}) {
        CAPTURE(relay);
        Table table{{.seats = 3, .relay = relay, .server = {.pacing = Pacing::wait_for_all}}};
        table.fill(bad_link);
        table.run(3s);
        const Tick kicked_at = table.server.tick();
        REQUIRE(table.server.kick(Seat{1}, "idle\x1b"));
        const Guest& again = table.join({.seat = Seat{1}});
        table.run(3s);
        for (const Guest* guest : {&std::as_const(table.guests[1]), &again}) {
            CHECK(guest->client.status() == ClientStatus::failed);
            CHECK(guest->client.error().message == "the server has kicked seat 1: " + printable("idle\x1b"));
        }
        // Nobody waits for it to come back, in a tick or at the end.
        CHECK(table.server.tick() > kicked_at + 60);
        table.server.end_at({});
        table.run_until([&] { return table.server.status() == ServerStatus::finished; }, 5s);
        table.check_finished(table.guests[0]);
        CHECK(Table::ticks_of(table.guests[0], Seat{1}, CommandKind::seat_left) ==
              std::vector{kicked_at + 1});
        CHECK(Table::ticks_of(table.guests[0], Seat{1}, CommandKind::order).back() <= kicked_at);
    }
}

TEST_CASE("a seat that is kicked while it is cut off is not waited for") {
    Table table{{}};
    table.fill();
    table.network.change(table.guests[1].transport, cut_link);
    table.run(11s);
    REQUIRE(table.server.kick(Seat{1}));
    table.server.end_at({});
    table.run_until([&] { return table.server.status() == ServerStatus::finished; }, 1s);
}

TEST_CASE("a kick can hand the seat to someone else, and the empty token never opens it") {
    Table table{{}};
    table.fill();
    table.run(1s);
    REQUIRE(table.server.kick(Seat{1}));
    CommandLog state;
    Client blank = *Client::create({.seat = Seat{1}}, table.network.connect(good_link), state);
    table.run_until([&] {
        blank.update(table.network.now());
        return blank.status() != ClientStatus::joining;
    });
    CHECK(blank.error().message == "cannot join: that is not the token of seat 1");

    REQUIRE(table.server.kick(Seat{1}, {}, "substitute"));
    Guest& substitute = table.join({.seat = Seat{1}, .token = "substitute"});
    substitute.busyness = 5_pct;
    table.finish(table.server.tick() + 90);
    table.check_finished(substitute);
    CHECK(table.guests[1].client.error().message == "the server has kicked seat 1");
    CHECK((table.guests[1].client.error().code == ErrorCode::kicked &&
           blank.error().code == ErrorCode::invalid));
    CHECK(Table::ticks_of(substitute, Seat{1}, CommandKind::seat_joined).size() == 2);
}

TEST_CASE("a seat that changes hands between two ticks leaves, joins, and only then gives orders") {
    for (const bool is_kicked : {true, false}) {
        CAPTURE(is_kicked);
        Table table{{}};
        table.fill();
        table.run(1s);
        table.server.pause();
        const Tick paused_at = table.server.tick();
        if (is_kicked) {
            REQUIRE(table.server.kick(Seat{1}, {}, "substitute"));
        } else {
            table.guests[1].client.leave();
        }
        table.run(1s);
        Guest& substitute = table.join({.seat = Seat{1}, .token = is_kicked ? "substitute" : ""});
        table.run(1s);
        REQUIRE(substitute.order());
        table.run(1s);
        table.server.resume();
        table.finish(paused_at + 60);
        table.check_finished(substitute);
        const auto ticks_of = [&](CommandKind kind) { return Table::ticks_of(substitute, Seat{1}, kind); };
        CHECK(ticks_of(CommandKind::seat_left) == std::vector{paused_at + 1});
        CHECK(ticks_of(CommandKind::seat_joined) == std::vector{Tick{1}, paused_at + 2});
        CHECK(ticks_of(CommandKind::order).back() >= paused_at + 2);
        CHECK(table.host.verify_replay().status == ReplayStatus::ok);
    }
}

TEST_CASE("a seat that changes hands before the start only joins") {
    Table table{{}};
    table.join({.seat = Seat{1}});
    table.run(1s);
    REQUIRE(table.server.kick(Seat{1}, {}, "substitute"));
    const Guest& substitute = table.join({.seat = Seat{1}, .token = "substitute"});
    table.run(1s);
    table.server.start();
    table.finish(Tick{30});
    CHECK(Table::ticks_of(substitute, Seat{1}, CommandKind::seat_left).empty());
    CHECK(Table::ticks_of(substitute, Seat{1}, CommandKind::seat_joined) == std::vector{Tick{1}});
}

TEST_CASE("kicking no seat sends the spectators away") {
    Table table{{}};
    table.fill();
    const Guest& spectator = table.join({});
    table.run(1s);
    REQUIRE(table.server.kick(no_seat, "closed doors"));
    table.run(1s);
    CHECK(spectator.client.error().message == "the server has kicked the spectators: closed doors");
    CHECK(table.server.stats().spectators == 0);
    CHECK(table.guests[0].client.status() == ClientStatus::playing);
}

TEST_CASE("a kick that makes no sense is refused, and changes nothing") {
    Table table{{}};
    table.fill();
    Server& server = table.server;
    CHECK(server.kick(Seat{2}).error().message == "there is no seat 2: the last is 1");
    CHECK(server.kick(Seat{0}, std::string(257, 'x')).error().message ==
          "the reason has 257 bytes, and may have at most 256");
    CHECK_FALSE(server.kick(Seat{0}, {}, std::string(65, 'x')));
    CHECK_FALSE(server.kick(Seat{0}, {}, Table::token_of(Seat{0})));
    table.finish(Tick{30});
    table.check_finished(table.guests[0]);
}

TEST_CASE("a listener may kick a seat that desyncs, and pause on the very tick that it is told") {
    struct Judge : MatchListener {
        void on_tick(Tick tick, std::span<const Command> /*commands*/, std::uint64_t /*hash*/) override {
            if (tick == Tick{50}) {
                server->pause();
            }
        }
        void on_desync(const Desync& desync) override { CHECK(server->kick(desync.seat, "desync")); }
        std::optional<Server> server;
    };
    SimulatedNetwork network{1};
    CommandLog truth;
    Judge judge;
    judge.server = *Server::referee({.seat_tokens = {"a"}, .listener = &judge}, network.server(), truth);
    CommandLog state;
    state.faulty_tick = Tick{10};
    state.fault = 1;
    Client client = *Client::create({.seat = Seat{0}, .token = "a"}, network.connect(good_link), state);
    for (int frame = 0; frame < 50; ++frame) {
        network.advance(130ms);
        judge.server->update(network.now());
        client.update(network.now());
    }
    CHECK(client.error().message == "the server has kicked seat 0: desync");
    CHECK(truth.tick() == Tick{50});
}
