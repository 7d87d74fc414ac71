#include "table.hpp"

#include <algorithm>

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// Cuts the links of the guests from `first` on, for longer than the server's timeout.
void outage(Table& table, std::size_t first) {
    const auto change = [&](const LinkDef& link) {
        std::for_each(table.guests.begin() + static_cast<std::ptrdiff_t>(first), table.guests.end(),
                      [&](const Guest& guest) { table.network.change(guest.transport, link); });
    };
    change(cut_link);
    table.run(11s);
    change(good_link);
}

/// The guest goes wrong this many ticks after the server's present one.
Tick plant_in(Guest& guest, const Table& table, std::uint32_t ticks) {
    guest.ledger.fault = 1;
    return guest.ledger.faulty_tick = table.server.tick() + ticks;
}

/// The server's file has every tick, and leads to the state of a guest that is right.
void check_file(Table& table, const Guest& right) {
    const Verification verdict = table.host.verify_replay();
    CHECK(verdict.status == ReplayStatus::ok);
    CHECK(verdict.ticks == count(table.server.tick()));
    CHECK(verdict.final_hash == right.ledger.hash());
}

/// The server's end of a network on which snapshots take 1 Mbit/s.
class SlowSnapshots final : public Transport {
public:
    explicit SlowSnapshots(Transport& end) : end_{end} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        if (delivery == Delivery::reliable) {
            waiting_.emplace_back(to, std::vector<std::uint8_t>{bytes.begin(), bytes.end()});
        } else {
            end_.send(to, bytes, delivery);
        }
    }
    std::optional<Packet> receive() override { return end_.receive(); }
    /// One packet of 1,200 bytes in each step of 10 ms.
    void flush() override {
        if (!waiting_.empty()) {
            end_.send(waiting_.front().first, waiting_.front().second, Delivery::reliable);
            waiting_.pop_front();
        }
    }

private:
    Transport& end_;
    std::deque<std::pair<Peer, std::vector<std::uint8_t>>> waiting_;
};

/// A state of any size, in which nothing happens.
class Ballast final : public Simulation {
public:
    explicit Ballast(std::size_t bytes)
        : Simulation{{.name = "ballast", .ticks_per_second = 1}}, bytes_(bytes, 7) {}

private:
    void run_tick(std::span<const Command> /*commands*/) override {}
    void walk(StateWalker& walker) override { walker.table("ballast", 10'000'000).column("byte", bytes_); }

    std::vector<std::uint8_t> bytes_;
};

} // namespace

TEST_CASE("an outage of every link costs no tick, no command and no snapshot") {
    for (const bool relay : {false, true}) {
        Table table{{.seats = 3, .relay = relay}};
        table.fill();
        table.run(2s);
        outage(table, 0);
        table.finish(table.server.tick() + 150);
        for (Guest& guest : table.guests) {
            table.check_finished(guest);
            CHECK(guest.client.stats().reconnects == 1);
            CHECK(guest.verify_replay().hashes_checked == count(table.server.tick()));
        }
        CHECK(table.host.unagreed_ticks == 0);
        CHECK(table.host.desyncs.empty());
        CHECK(table.server.stats().snapshots_sent == 0);
        check_file(table, table.guests[0]);
    }
}

TEST_CASE("a seat that goes wrong while alone is outvoted by those who return") {
    Table table{{.seats = 3, .relay = true}};
    table.fill();
    table.run(2s);
    const Tick bad = plant_in(table.guests[0], table, 315);
    outage(table, 1);
    table.finish(table.server.tick() + 300);
    REQUIRE(table.host.desyncs.size() == 1);
    CHECK(table.host.desyncs[0].tick == bad);
    CHECK(table.host.desyncs[0].seat == Seat{0});
    for (const Guest& guest : table.guests) {
        table.check_finished(guest);
        CHECK(guest.ledger.error == 0);
    }
    check_file(table, table.guests[1]);
}

TEST_CASE("a seat that goes wrong just before or during its outage is told its first bad tick") {
    for (const bool relay : {false, true}) {
        for (const std::uint32_t ticks : {0U, 100U}) {
            Table table{{.seats = 3, .relay = relay}};
            table.fill();
            table.run(2s);
            const Tick bad = plant_in(table.guests[2], table, ticks);
            table.run(20ms);
            outage(table, 2);
            table.finish(table.server.tick() + 150);
            REQUIRE(table.guests[2].desyncs.size() == 1);
            CHECK(table.guests[2].desyncs[0].tick == bad);
            CHECK(table.host.desyncs == table.guests[2].desyncs);
            table.check_finished(table.guests[2]);
        }
    }
}

TEST_CASE("a match that ends during an outage waits for those who can still check it") {
    Table table{{.seats = 3, .relay = true}};
    table.fill();
    const Tick bad = plant_in(table.guests[1], table, 10);
    table.server.end_at(bad + 10);
    outage(table, 0);
    table.finish();
    CHECK(table.guests[1].desyncs.size() == 1);
    for (const Guest& guest : table.guests) {
        table.check_finished(guest);
    }
}

TEST_CASE("a newcomer is not given the state of a seat that was alone, and so can dispute it") {
    Table table{{.relay = true}};
    table.fill();
    table.guests[1].client.leave();
    plant_in(table.guests[0], table, 60);
    table.run(20s);
    const Guest& newcomer = table.join({.seat = Seat{1}});
    table.finish(table.server.tick() + 90);
    table.check_finished(newcomer);
    CHECK(table.host.desyncs.size() == 2);
    check_file(table, newcomer);
}

TEST_CASE("a relay's file holds all of a tied match, and says which hashes were never agreed") {
    Table table{{.relay = true}};
    table.fill();
    const Tick bad = plant_in(table.guests[1], table, 20);
    table.finish(Tick{900});
    CHECK(table.host.unagreed_ticks == 900 - count(bad) + 1);
    check_file(table, table.guests[0]);
}

TEST_CASE("a seat that plays alone for longer than the relay's log can still be joined") {
    Table table{{.relay = true, .info = {.name = "ledger", .ticks_per_second = 2}}};
    table.join({.seat = Seat{0}}, good_link, false, table.host.ledger.info());
    table.server.start();
    table.run(620s);
    const Guest& late = table.join({.seat = Seat{1}}, good_link, false, table.host.ledger.info());
    table.finish(table.server.tick() + 30);
    table.check_finished(late);
}

TEST_CASE("a seat whose process restarts does not vote twice") {
    Table table{{.relay = true}};
    table.fill();
    const Tick bad = plant_in(table.guests[1], table, 90);
    table.server.end_at(bad + 10);
    table.run(1s);
    table.network.change(table.guests[0].transport, cut_link);
    table.run(5s);
    table.guests[1].frozen = true;
    Guest& restarted = table.join({.seat = Seat{1}});
    restarted.ledger.faulty_tick = bad;
    restarted.ledger.fault = 1;
    table.run(7s);
    table.network.change(table.guests[0].transport, good_link);
    table.finish();
    table.check_finished(table.guests[0]);
    CHECK(table.host.unagreed_ticks == 11);
}

TEST_CASE("seats that were frozen for longer than a vote waits still outvote the one that played on") {
    Table table{{.seats = 3, .relay = true}};
    table.fill();
    table.run(58s);
    plant_in(table.guests[0], table, 60);
    table.guests[1].frozen = table.guests[2].frozen = true;
    table.run(70s);
    table.guests[1].frozen = table.guests[2].frozen = false;
    table.finish(table.server.tick() + 900);
    CHECK_FALSE(table.guests[0].desyncs.empty());
    for (const Guest& guest : table.guests) {
        table.check_finished(guest);
    }
    check_file(table, table.guests[1]);
}

TEST_CASE("a referee still compares the hashes of a client that was frozen past its own timeout") {
    Table table{{}};
    table.fill();
    const Tick bad = plant_in(table.guests[0], table, 100);
    table.guests[0].frozen = true;
    table.run(40s);
    table.guests[0].frozen = false;
    table.finish(table.server.tick() + 300);
    REQUIRE(table.host.desyncs.size() == 1);
    CHECK(table.host.desyncs[0].tick == bad);
}

TEST_CASE("a client that is cut off at any moment of the ending still finishes") {
    for (Microseconds delay = 0ms; delay < 200ms; delay += 10ms) {
        Table table{{.seats = 1}};
        table.fill();
        table.server.end_at(Tick{30});
        table.run_until([&table] { return table.server.tick() == Tick{30}; });
        table.run(delay);
        outage(table, 0);
        table.finish();
        table.check_finished(table.guests[0]);
    }
}

TEST_CASE("a client that is too slow to catch up starts again from a snapshot") {
    Table table{{.seats = 1, .server = {.max_lag = 2s}}};
    Guest& guest = table.join({.seat = Seat{0}, .max_ticks_per_update = 2});
    for (int frame = 0; frame < 40; ++frame) {
        guest.frozen = false;
        table.step();
        guest.frozen = true;
        table.run(290ms);
    }
    REQUIRE(guest.resumes.size() > 1);
    CHECK(guest.resumes[1].second == ResumeReason::reconnected);
}

TEST_CASE("a clock that steps either way holds nobody up, and costs nobody their seat") {
    for (const Microseconds step :
         {Microseconds{-20s}, Microseconds{-40s}, Microseconds{40s}, Microseconds{-24h}, Microseconds{24h}}) {
        for (const Pacing pacing : {Pacing::fixed_clock, Pacing::wait_for_all}) {
            for (const bool of_server : {true, false}) {
                CAPTURE(step.count(), pacing, of_server);
                Table table{{.server = {.pacing = pacing}}};
                table.fill();
                table.run(2s);
                const Tick before = table.guests[0].ledger.tick();
                (of_server ? table.clock_error : table.guests[0].clock) += step;
                table.run(3s);
                CHECK(count(table.guests[0].ledger.tick()) - count(before) >= 85);
                CHECK(count(table.guests[0].ledger.tick()) - count(before) <= 125);
                table.finish();
                for (const Guest& guest : table.guests) {
                    table.check_finished(guest);
                    CHECK(guest.client.stats().reconnects == 0);
                }
            }
        }
    }
}

TEST_CASE("a join goes on for as long as its snapshot is arriving") {
    SimulatedNetwork network{1};
    SlowSnapshots slow{network.server()};
    Ballast truth{4'650'000};
    Ballast own{0};
    Server server = Server::referee({.seat_tokens = {"a"}}, slow, truth).or_throw();
    Client client =
        Client::create({.seat = Seat{0}, .token = "a", .timeout = 5s}, network.connect(good_link), own)
            .or_throw();
    server.start();
    server.end_at(Tick{50});
    while (server.status() != ServerStatus::finished) {
        network.advance(10ms);
        server.update(network.now());
        client.update(network.now());
    }
    CHECK(client.error().message.empty());
    CHECK(own.hash() == truth.hash());
    CHECK(server.stats().snapshots_sent == 1);
}
