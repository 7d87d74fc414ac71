#include "lockhit/lockstep/host_link.hpp"
#include "lockstep/table.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// How many ticks a guest's state is behind the server's.
std::uint32_t ticks_behind(const Table& table, const Guest& guest) {
    return count(table.server.tick()) - count(guest.ledger.tick());
}

} // namespace

TEST_CASE("over a bad network ten clients end on the server's hash, hardly stall, and their replays verify") {
    for (const bool relay : {false, true}) {
        for (const bool predicts : {false, true}) {
            CAPTURE(relay, predicts);
            Table table{{.seats = 10, .relay = relay}};
            table.fill(bad_link, predicts);
            table.finish(Tick{900});
            CHECK(table.host.desyncs.empty());
            CHECK(table.host.verify_replay().hashes_checked == 900);
            for (Guest& guest : table.guests) {
                table.check_finished(guest);
                CHECK(guest.sent.size() > 100);
                CHECK(guest.client.stats().stalls < 9);
                CHECK(guest.client.stats().traffic.dropped.repeated > 0);
                CHECK(guest.verify_replay().status == ReplayStatus::ok);
                CHECK(guest.hashes.size() == 901);
            }
        }
    }
}

TEST_CASE("on a clean link nothing stalls, no command is late, and a client uses under 4 KB a second") {
    for (const Microseconds latency : {0ms, 20ms, 150ms}) {
        CAPTURE(latency.count());
        Table table{{.seats = 10}};
        table.fill({.latency = latency});
        table.finish(Tick{600});
        CHECK(table.server.stats().late_commands == 0);
        const ClientStats stats = table.guests[0].client.stats();
        CHECK(stats.stalls == 0);
        CHECK(stats.traffic.bytes_received < 20 * 4000);
        CHECK(stats.traffic.bytes_sent < 20 * 4000);
        // Each end reads its packets at the next step.
        CHECK(stats.round_trip >= 2 * latency);
        CHECK(stats.round_trip <= 2 * latency + 2 * Table::step_time);
    }
}

TEST_CASE("a fixed clock keeps time while a player is frozen, and its late command lands on the next tick") {
    Table table{{}};
    table.fill();
    Guest& slow = table.guests[1];
    slow.busyness = {};
    table.run(1s);
    slow.frozen = true;
    const Tick before = table.server.tick();
    table.run(3s);
    CHECK(table.server.tick() == before + 90);
    CHECK(table.guests[0].client.stats().stalls == 0);

    slow.frozen = false;
    REQUIRE(slow.order());
    // One step to send it and two on the way, which is under one tick.
    table.run(1s);
    const std::vector<Tick> ran = Table::ticks_of(table.host, slow.seat, CommandKind::order);
    REQUIRE(ran.size() == 1);
    CHECK(ran[0] <= before + 92);
    CHECK(table.server.stats().late_commands == 1);
    CHECK(ticks_behind(table, slow) <= 2);
}

TEST_CASE("a server that waits for all stops for a frozen player, and no command is ever late") {
    Table table{{.seats = 3, .server = {.pacing = Pacing::wait_for_all}}};
    table.fill(bad_link);
    table.run(5s);
    CHECK(table.server.tick() > Tick{125});
    table.guests[1].frozen = true;
    table.run(2s);
    const Tick held_at = table.server.tick();
    table.run(3s);
    CHECK(table.server.tick() == held_at);

    table.guests[1].frozen = false;
    table.finish(held_at + 150);
    CHECK(table.server.stats().late_commands == 0);
    CHECK(table.server.stats().stalls > 0);
    for (const Guest& guest : table.guests) {
        table.check_finished(guest);
    }
}

TEST_CASE("a server that waits for all goes on without a seat that has timed out") {
    Table table{{.server = {.pacing = Pacing::wait_for_all, .timeout = 2s}}};
    table.fill();
    table.guests[1].frozen = true;
    table.finish(Tick{60});
    table.check_finished(table.guests[0]);
    CHECK(Table::ticks_of(table.host, Seat{1}, CommandKind::seat_left).size() == 1);
}

TEST_CASE("the input delay follows the round trip up and down") {
    Table table{{.seats = 1}};
    table.fill();
    const Guest& guest = table.guests[0];
    for (const auto& [latency, round_trip_ticks] : {std::pair{250ms, 15U}, {50ms, 3U}, {500ms, 30U}}) {
        CAPTURE(latency.count());
        table.network.change(guest.transport, {.latency = latency});
        table.run(20s);
        CHECK(guest.client.stats().input_delay_ticks > round_trip_ticks);
        CHECK(guest.client.stats().input_delay_ticks <= round_trip_ticks + 3);
        CHECK(ticks_behind(table, guest) <= round_trip_ticks / 2 + 2);
    }
}

TEST_CASE("one lost packet costs no round trip") {
    Table table{{.seats = 1}};
    constexpr LinkDef far{.latency = 300ms};
    table.fill(far);
    const Guest& guest = table.guests[0];
    table.run(10s);
    // A tick's packet leaves in the step that makes the tick, and is lost as it lands.
    const Tick tick = table.server.tick() + 1;
    table.run_until([&] { return table.server.tick() == tick; });
    table.run(far.latency - Table::step_time);
    table.network.change(guest.transport, {.latency = far.latency, .loss = 100_pct});
    table.step();
    table.network.change(guest.transport, far);
    table.run(20ms);
    CHECK(guest.ledger.tick() < tick);
    table.run(20ms);
    CHECK(guest.ledger.tick() >= tick);
}

TEST_CASE("a client that was cut off catches up, by no more than its limit in one update") {
    Table table{{.seats = 1}};
    const Guest& guest = table.join({.seat = Seat{0}, .max_ticks_per_update = 3});
    table.run(2s);
    table.network.change(guest.transport, cut_link);
    table.run(4s);
    table.network.change(guest.transport, good_link);
    CHECK(guest.client.stats().stalls >= 115);
    std::uint32_t most = 0;
    for (int step = 0; step < 200; ++step) {
        const Tick before = guest.ledger.tick();
        table.step();
        most = std::max(most, count(guest.ledger.tick()) - count(before));
    }
    CHECK(most == 3);
    CHECK(ticks_behind(table, guest) <= 6);
    CHECK(guest.client.stats().reconnects == 0);
}

TEST_CASE("commands past a seat's rate wait their turn, and only one that could never fit is refused") {
    Table table{{.seats = 1, .server = {.commands_per_second = 10, .command_bytes_per_second = 1000}}};
    table.fill();
    Guest& guest = table.guests[0];
    guest.busyness = {};
    for (int order = 0; order < 30; ++order) {
        REQUIRE(guest.order(1, order < 25 ? 1 : (order == 27 ? 1001 : 500)));
    }
    table.finish(Tick{300});
    table.check_finished(guest);
    std::map<std::uint32_t, int> in_second;
    for (const Tick tick : Table::ticks_of(guest, Seat{0}, CommandKind::order)) {
        ++in_second[count(tick) / 30];
    }
    CHECK(in_second == std::map<std::uint32_t, int>{{0, 10}, {1, 10}, {2, 6}, {3, 2}, {4, 1}});
    CHECK_FALSE(guest.fates.find(28)->second);
    CHECK(guest.client.stats().commands_refused == 1);
    CHECK(table.server.stats().traffic.dropped.flood == 1);
}

TEST_CASE("by default a burst of 3,000 orders all runs, in order, within four seconds") {
    for (const std::size_t seats : {std::size_t{2}, std::size_t{255}}) {
        Table table{{.seats = seats}};
        Guest& guest = table.join({.seat = Seat{0}}, {.latency = 50ms, .loss = 5_pct});
        table.server.start();
        table.run(1s);
        for (int order = 0; order < 3000; ++order) {
            REQUIRE(guest.order());
        }
        table.finish(table.server.tick() + 4 * 30);
        table.check_finished(guest);
        const std::vector<CommandLog::Entry>& entries = guest.ledger.entries;
        CHECK(entries.size() == 1 + 3000);
        CHECK(std::is_sorted(entries.begin(), entries.end(),
                             [](const auto& a, const auto& b) { return a.number < b.number; }));
    }
}

TEST_CASE("a tick far longer than a packet gets through a bad link") {
    Table table{{.seats = 4, .server = {.command_bytes_per_second = 60'000}}};
    table.fill(bad_link);
    for (Guest& guest : table.guests) {
        for (int order = 0; order < 40; ++order) {
            REQUIRE(guest.order(7, max_command_bytes));
        }
    }
    table.finish(Tick{300});
    for (const Guest& guest : table.guests) {
        table.check_finished(guest);
        CHECK(guest.fates.find(40)->second);
        CHECK(guest.client.stats().traffic.dropped.oversized == 0);
    }
}

TEST_CASE("a player hosts a match beside a remote client") {
    SimulatedNetwork network{1};
    HostLink link{network.server()};
    CommandLog truth;
    Server server = *Server::referee({.seat_tokens = {"a", "b"}}, link.server(), truth);
    Guest host{{.seat = Seat{0}, .token = "a"}, false, link.client(), truth.info()};
    Guest remote{{.seat = Seat{1}, .token = "b"}, false, network.connect(bad_link), truth.info()};
    server.end_at(Tick{90});
    while (server.status() != ServerStatus::finished && network.now() < 60s) {
        network.advance(10ms);
        server.update(network.now());
        for (Guest* guest : {&host, &remote}) {
            if (guest->sent.empty()) {
                static_cast<void>(guest->order());
            }
            guest->client.update(network.now());
        }
    }
    CHECK(truth.tick() == Tick{90});
    CHECK(truth.entries.size() == 4);
    CHECK(host.ledger.hash() == truth.hash());
    CHECK(remote.ledger.hash() == truth.hash());
    CHECK(host.client.stats().round_trip <= 10ms);
}

TEST_CASE(
    "a seat that stalls again and again leaves, and takes about a fifth of the time however it rejoins") {
    // Awake for one step in five seconds, and for long enough to rejoin.
    for (const Microseconds awake : {10ms, 1000ms}) {
        CAPTURE(awake.count());
        Table table{{.server = {.pacing = Pacing::wait_for_all}}};
        table.fill();
        for (int round = 0; round < 60; ++round) {
            table.guests[1].frozen = true;
            table.run(5s - awake);
            table.guests[1].frozen = false;
            table.run(awake);
        }
        // Four fifths of 300 s, less the 10 s that it starts with.
        CHECK(table.server.tick() >= Tick{230 * 30});
        CHECK(!Table::ticks_of(table.host, Seat{1}, CommandKind::seat_left).empty());
        CHECK(Table::ticks_of(table.host, Seat{0}, CommandKind::seat_left).empty());
    }
}

TEST_CASE("a seat whose stalls are far apart is waited for every time") {
    Table table{{.server = {.pacing = Pacing::wait_for_all, .timeout = 2s}}};
    table.fill();
    for (int round = 0; round < 10; ++round) {
        table.guests[1].frozen = true;
        table.run(1s);
        table.guests[1].frozen = false;
        table.run(6s);
    }
    CHECK(table.server.stats().stalls >= 10);
    CHECK(table.server.stats().late_commands == 0);
    CHECK(Table::ticks_of(table.host, Seat{1}, CommandKind::seat_left).empty());
}

TEST_CASE("on a clean link no command is late at 30 or 60 frames a second") {
    for (const int frame : {16, 17, 33, 34}) {
        for (const Microseconds latency : {10ms, 20ms, 35ms, 50ms}) {
            for (const bool predicts : {false, true}) {
                CAPTURE(frame, latency.count(), predicts);
                Table table{{.seats = 1}};
                Guest& guest = table.join({.seat = Seat{0}}, {.latency = latency}, predicts);
                for (int time = 0; time < 20'000; ++time) {
                    table.network.advance(1ms);
                    table.server.update(table.network.now());
                    if (time > 3000 && time % (7 * frame) == 0) {
                        static_cast<void>(guest.order());
                    }
                    if (time % frame == 0) {
                        guest.client.update(table.network.now());
                    }
                }
                CHECK(guest.fates.size() > 60);
                CHECK(table.server.stats().late_commands == 0);
            }
        }
    }
}
