#include "lockstep/table.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

std::vector<Seat> listed(std::span<const Seat> seats) {
    return {seats.begin(), seats.end()};
}

void check_paused_at(const Guest& guest, const Table& table, bool predicts = false) {
    CAPTURE(static_cast<int>(guest.seat), guest.client.error().message);
    CHECK(guest.client.status() == ClientStatus::playing);
    CHECK(guest.client.server_status() == ServerStatus::paused);
    CHECK(guest.ledger.tick() == table.server.tick());
    CHECK((predicts ? guest.predicted : guest.ledger).hash() == table.host.hashes.at(table.server.tick()));
    CHECK(guest.client.tick_fraction() == Wide::from_int(1));
}

void check_ends_well(Table& table) {
    table.finish(table.server.tick() + 60);
    CHECK(table.host.desyncs.empty());
    for (const Guest& guest : table.guests) {
        table.check_finished(guest);
        CHECK(guest.client.server_status() == ServerStatus::finished);
    }
}

} // namespace

TEST_CASE("a client tells a match that is waiting to start from one that is playing") {
    Table table{{}};
    const Guest& early = table.join({.seat = Seat{0}});
    table.run(2s);
    CHECK(early.client.status() == ClientStatus::playing);
    CHECK(early.client.server_status() == ServerStatus::waiting);
    table.server.start();
    table.run(100ms);
    CHECK(early.client.server_status() == ServerStatus::playing);

    const Guest& late = table.join({.seat = Seat{1}});
    table.run_until([&] { return late.client.status() == ClientStatus::playing; });
    CHECK(late.client.server_status() == ServerStatus::playing);
    table.server.end_at({});
    table.run_until([&] { return early.client.server_status() == ServerStatus::ending; });
    CHECK(early.ledger.tick() == table.server.tick());
}

TEST_CASE("five minutes of pause on a bad link stop everyone on one tick, and cost no seat, order or stall") {
    for (const bool relay : {false, true}) {
        CAPTURE(relay);
        Table table{
            {.relay = relay, .server = {.pacing = relay ? Pacing::wait_for_all : Pacing::fixed_clock}}};
        table.fill(bad_link, true);
        table.run(5s);
        table.server.pause();
        const Tick paused_at = table.server.tick();
        CHECK(table.server.status() == ServerStatus::paused);
        table.run(3s);
        const ClientStats before = table.guests[0].client.stats();
        for (Guest& guest : table.guests) {
            guest.busyness = {};
        }
        const std::uint32_t order = *table.guests[0].order();
        table.run(5min);
        CHECK(table.server.tick() == paused_at);
        CHECK(table.guests[0].fates.count(order) == 0);
        for (const Guest& guest : table.guests) {
            check_paused_at(guest, table, true);
        }

        table.server.resume();
        table.run(1s);
        // No time is made up for.
        CHECK(table.server.tick() <= paused_at + 30);
        check_ends_well(table);
        const Guest& guest = table.guests[0];
        CHECK(guest.fates.find(order)->second);
        CHECK(guest.client.stats().reconnects == 0);
        CHECK(guest.client.stats().stalls < before.stalls + 30);
        CHECK(Table::ticks_of(guest, Seat{1}, CommandKind::seat_left).empty());
        CHECK(table.host.verify_replay().status == ReplayStatus::ok);
    }
}

TEST_CASE("the seats pause and resume a match only when all of them ask") {
    Table table{{.seats = 3}};
    table.fill(bad_link);
    Guest& spectator = table.join({});
    table.run(3s);
    CHECK(spectator.client.pause().error().message == "a spectator has no say in a pause");
    REQUIRE(table.guests[2].client.pause());
    REQUIRE(table.guests[0].client.pause());
    table.run(2s);
    CHECK(listed(table.server.seats_asking()) == std::vector{Seat{0}, Seat{2}});
    CHECK(listed(spectator.client.seats_asking()) == std::vector{Seat{0}, Seat{2}});

    REQUIRE(table.guests[0].client.resume());
    table.run(2s);
    REQUIRE(table.guests[1].client.pause());
    table.run(2s);
    CHECK(table.server.status() == ServerStatus::playing);
    REQUIRE(table.guests[0].client.pause());
    table.run(3s);
    for (const Guest& guest : table.guests) {
        check_paused_at(guest, table);
        CHECK(guest.client.seats_asking().empty());
    }

    REQUIRE(table.guests[0].client.resume());
    REQUIRE(table.guests[1].client.resume());
    table.run(2s);
    CHECK(table.server.status() == ServerStatus::paused);
    SECTION("the last seat asks") {
        REQUIRE(table.guests[2].client.resume());
        table.run(2s);
        check_ends_well(table);
    }
    SECTION("the last seat has gone") {
        table.guests[2].frozen = true;
        table.run(11s);
        CHECK(table.server.status() == ServerStatus::playing);
    }
}

TEST_CASE("the seats cannot end the server's pause, and what they asked for then lapses") {
    Table table{{}};
    table.server.pause();
    table.join({.seat = Seat{0}});
    table.join({.seat = Seat{1}});
    table.run(1s);
    for (Guest& guest : table.guests) {
        REQUIRE(guest.client.resume());
    }
    table.run(1s);
    CHECK(table.server.status() == ServerStatus::paused);
    CHECK(table.server.tick() == Tick{0});
    CHECK(table.server.seats_asking().size() == 2);
    table.server.resume();
    table.run(1s);
    CHECK(table.server.status() == ServerStatus::playing);
    CHECK(table.server.seats_asking().empty());
}

TEST_CASE("the server declines the requests by asking for what holds already") {
    for (const bool is_paused : {false, true}) {
        CAPTURE(is_paused);
        Table table{{}};
        table.fill();
        const auto ask = [&](Guest& guest, bool to_pause) {
            REQUIRE((to_pause ? guest.client.pause() : guest.client.resume()));
            table.run(1s);
        };
        ask(table.guests[0], is_paused);
        ask(table.guests[1], is_paused);
        const ServerStatus before = table.server.status();
        REQUIRE((before == ServerStatus::paused) == is_paused);

        ask(table.guests[0], !is_paused);
        is_paused ? table.server.pause() : table.server.resume();
        table.run(1s);
        CHECK(table.guests[0].client.seats_asking().empty());
        ask(table.guests[1], !is_paused);
        CHECK(table.server.status() == before);
        CHECK(listed(table.server.seats_asking()) == std::vector{Seat{1}});

        table.guests[1].client.leave();
        table.run(1s);
        CHECK(table.server.status() == before);
    }
}

TEST_CASE("a request to pause outlasts a reconnect") {
    Table table{{}};
    table.fill();
    Guest& guest = table.guests[0];
    REQUIRE(guest.client.pause());
    table.run(1s);
    table.guests[1].busyness = {};
    table.network.change(guest.transport, cut_link);
    table.run(12s);
    CHECK(table.server.seats_asking().empty());
    table.network.change(guest.transport, good_link);
    table.run(2s);
    CHECK(guest.client.stats().reconnects == 1);
    CHECK(listed(table.server.seats_asking()) == std::vector{Seat{0}});
}

TEST_CASE("whoever comes or returns during a pause is brought to its tick") {
    for (const bool relay : {false, true}) {
        CAPTURE(relay);
        Table table{{.seats = 4, .relay = relay}};
        for (const int seat : {0, 1, 2}) {
            table.join({.seat = static_cast<Seat>(seat)}, good_link, true).busyness = 5_pct;
        }
        table.run(1s);
        table.server.start();
        table.run(8s);
        // One misses the last ticks and the news, and another stops updating for longer than any timeout.
        table.network.change(table.guests[0].transport, cut_link);
        table.run(1s);
        table.server.pause();
        table.run(15s);
        table.network.change(table.guests[0].transport, good_link);
        table.guests[1].frozen = true;
        table.join({.seat = Seat{3}}, bad_link, true);
        table.join({}, bad_link, true);
        table.run(45s);
        table.guests[1].frozen = false;
        table.run(3s);
        for (const Guest& guest : table.guests) {
            check_paused_at(guest, table, true);
        }
        table.server.resume();
        check_ends_well(table);
        CHECK(table.guests[1].client.stats().reconnects == 1);
        for (const Seat seat : {Seat{0}, Seat{1}}) {
            CHECK(Table::ticks_of(table.guests[2], seat, CommandKind::seat_left).empty());
        }
    }
}

TEST_CASE("a pause is not held against a seat that the server was waiting for") {
    Table table{{.server = {.pacing = Pacing::wait_for_all}}};
    table.fill();
    table.guests[0].frozen = true;
    table.run(1s);
    table.server.pause();
    table.guests[0].frozen = false;
    table.run(20s);
    table.guests[0].frozen = true;
    table.server.resume();
    table.run(3s);
    CHECK(table.server.stats().seats[0].taken);
    table.guests[0].frozen = false;
    check_ends_well(table);
    CHECK(table.guests[0].client.stats().reconnects == 0);
}

TEST_CASE("a paused match can be ended where it stands") {
    Table table{{}};
    table.fill(good_link, true);
    table.run(1s);
    table.server.pause();
    table.run(1s);
    table.finish();
    table.check_finished(table.guests[0]);
}

TEST_CASE("an event that was predicted past a pause is played once, and the lead comes back with no jump") {
    Table table{{.seats = 1}};
    Guest& guest = table.join({.seat = Seat{0}, .max_rollback_ticks = 20}, {.latency = 150ms}, true);
    table.run(10s);
    const EventKey key{Seat{0}, *guest.order(), 0};
    table.run(70ms);
    table.server.pause();
    REQUIRE(guest.predicted.tick() > table.server.tick());
    table.run(5s);
    check_paused_at(guest, table, true);

    table.server.resume();
    for (int step = 0; step < 500; ++step) {
        const Tick before = guest.predicted.tick();
        table.step();
        REQUIRE(guest.predicted.tick() <= before + 1);
    }
    CHECK(guest.predicted.tick() > table.server.tick());
    std::vector<std::pair<EventStatus, bool>> told;
    for (const EventReport& report : guest.events) {
        if (report.key == key) {
            told.emplace_back(report.status, report.is_new);
        }
    }
    CHECK(told == std::vector{std::pair{EventStatus::predicted, true}, {EventStatus::confirmed, false}});
}

TEST_CASE("the time on show never runs backwards, through loss, an outage and a pause") {
    Table table{{}};
    table.fill(bad_link);
    const Guest& guest = table.guests[0];
    Wide drawn{};
    const auto watch = [&](int steps) {
        for (; steps > 0; --steps) {
            table.step();
            const Wide fraction = guest.client.tick_fraction();
            const Wide time = Wide::from_int(count(guest.ledger.tick())) + fraction;
            REQUIRE((time >= drawn && fraction >= Wide{} && fraction <= Wide::from_int(1)));
            drawn = time;
        }
    };
    watch(300);
    table.network.change(guest.transport, cut_link);
    watch(200);
    CHECK(guest.client.tick_fraction() == Wide::from_int(1));
    table.network.change(guest.transport, bad_link);
    watch(300);
    for (const int steps : {1, 5, 200}) {
        table.server.pause();
        watch(steps);
        table.server.resume();
        watch(100);
    }
    CHECK(guest.ledger.tick() + 20 > table.server.tick());
}
