#include "lockstep/table.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

constexpr Tick bad_tick{50};

void plant(Guest& guest, std::uint32_t fault = 1, Tick tick = bad_tick) {
    guest.ledger.faulty_tick = tick;
    guest.ledger.fault = fault;
}

/// Checks that the guest, and the server, were told once of the first bad tick, and that it was repaired.
void check_repaired(Table& table, Guest& guest, Tick tick = bad_tick) {
    REQUIRE(guest.desyncs.size() == 1);
    const Desync& desync = guest.desyncs[0];
    CHECK(desync.tick == tick);
    CHECK(desync.seat == guest.seat);
    CHECK(desync.expected == table.host.hashes.at(tick));
    CHECK(desync.actual != desync.expected);
    CHECK(std::count(table.host.desyncs.begin(), table.host.desyncs.end(), desync) == 1);
    CHECK(guest.client.stats().repairs == 1);
    CHECK(guest.client.stats().reconnects == 0);
    CHECK(Table::ticks_of(guest, guest.seat, CommandKind::seat_left).empty());
    table.check_finished(guest);

    const Verification verification = guest.verify_replay();
    CHECK(verification.first_bad_tick == tick);
    CHECK(verification.resumes == 1);
    CHECK(verification.ticks_skipped == 0);
}

void check_untroubled(const Table& table, const Guest& guest) {
    CHECK(guest.desyncs.empty());
    CHECK(guest.resumes.size() == 1);
    table.check_finished(guest);
}

} // namespace

TEST_CASE("in every order that four seats' hashes can arrive, the one that is wrong is told and repaired") {
    for (const bool relay : {false, true}) {
        std::array latencies{10ms, 150ms, 300ms, 450ms};
        do {
            CAPTURE(relay, latencies[0].count(), latencies[1].count(), latencies[2].count());
            Table table{{.seats = 4, .relay = relay}};
            for (std::uint8_t seat = 0; seat < 4; ++seat) {
                table.join({.seat = Seat{seat}}, {.latency = latencies[seat]}, seat % 2 == 0).busyness =
                    5_pct;
            }
            plant(table.guests[2]);
            table.finish(Tick{200});
            CHECK(table.host.desyncs.size() == 1);
            check_repaired(table, table.guests[2]);
            for (const std::size_t seat : {0U, 1U, 3U}) {
                check_untroubled(table, table.guests[seat]);
            }
        } while (std::next_permutation(latencies.begin(), latencies.end()));
    }
}

TEST_CASE("on a bad link a desync at any tick, the last too, is repaired before the client finishes") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Tick tick{seed < 4 ? 100 : 1 + seed * 37 % 99};
        Table table{{.seats = 3, .relay = seed % 2 == 0, .seed = seed}};
        table.fill(bad_link, seed % 4 < 2);
        plant(table.guests[0], 1, tick);
        table.finish(Tick{100});
        check_repaired(table, table.guests[0], tick);
        check_untroubled(table, table.guests[1]);
        check_untroubled(table, table.guests[2]);
    }
}

TEST_CASE("a referee outvotes every seat") {
    Table table{{.seats = 3}};
    table.fill();
    for (Guest& guest : table.guests) {
        plant(guest);
    }
    table.finish(Tick{100});
    for (Guest& guest : table.guests) {
        check_repaired(table, guest);
    }
}

TEST_CASE("two seats that agree outvote two that are wrong in different ways") {
    Table table{{.seats = 4, .relay = true}};
    table.fill(bad_link);
    plant(table.guests[0], 1);
    plant(table.guests[1], 2);
    table.finish(Tick{300});
    check_repaired(table, table.guests[0]);
    check_repaired(table, table.guests[1]);
    CHECK(table.host.verify_replay().hashes_checked == 300);
}

TEST_CASE("spectators are repaired, and have no vote") {
    Table table{{.seats = 1, .relay = true}};
    plant(table.join({}));
    plant(table.join({}));
    table.run(1s);
    const Guest& player = table.join({.seat = Seat{0}});
    table.finish(Tick{100});
    check_untroubled(table, player);
    for (const std::size_t spectator : {0U, 1U}) {
        REQUIRE(table.guests[spectator].desyncs.size() == 1);
        CHECK(table.guests[spectator].desyncs[0].seat == no_seat);
        table.check_finished(table.guests[spectator]);
    }
}

TEST_CASE("a tie is told once to every seat as a tie, in any order, and repairs nobody") {
    std::array latencies{10ms, 150ms, 300ms, 450ms};
    do {
        Table table{{.seats = 4, .relay = true}};
        for (std::uint8_t seat = 0; seat < 4; ++seat) {
            plant(table.join({.seat = Seat{seat}}, {.latency = latencies[seat]}), seat % 2U);
        }
        table.finish(Tick{100});
        CHECK(table.host.desyncs.size() == 4);
        for (const Guest& guest : table.guests) {
            CHECK(guest.desyncs ==
                  std::vector<Desync>{{bad_tick, guest.seat, guest.hashes.at(bad_tick), {}}});
            CHECK(guest.resumes.size() == 1);
            CHECK(guest.client.status() == ClientStatus::finished);
        }
        CHECK(table.guests[0].ledger.hash() != table.guests[1].ledger.hash());
    } while (std::next_permutation(latencies.begin(), latencies.end()));
}

TEST_CASE("a seat that joins a tied match breaks the tie, and the relay's replay has no gap") {
    Table table{{.seats = 3, .relay = true}};
    const Guest& right = table.join({.seat = Seat{0}});
    Guest& wrong = table.join({.seat = Seat{1}});
    plant(wrong);
    table.run(1s);
    table.server.start();
    table.run(10s);
    REQUIRE(wrong.desyncs.size() == 1);
    table.join({.seat = Seat{2}});
    table.finish(Tick{700});
    CHECK(right.resumes.size() == 1);
    CHECK(wrong.client.stats().repairs == 1);
    table.check_finished(wrong);
    CHECK(wrong.ledger.error == 0);

    const Verification verification = table.host.verify_replay();
    CHECK(verification.status == ReplayStatus::ok);
    CHECK(verification.ticks == 700);
    CHECK(verification.final_hash == right.ledger.hash());
}

TEST_CASE("a client fails when it needs an eleventh repair in a minute, and not when they are spread out") {
    for (const Microseconds gap : {5s, 7s}) {
        Table table{{.seats = 1}};
        table.fill();
        Guest& guest = table.guests[0];
        for (int fault = 0; fault < 15; ++fault) {
            ++guest.ledger.error;
            table.run(gap);
        }
        if (gap == 5s) {
            CHECK(guest.client.stats().repairs == 10);
            CHECK_CONTAINS(guest.client.error().message, "after 10 repairs in a minute");
        } else {
            CHECK(guest.client.stats().repairs == 15);
            CHECK(guest.client.status() == ClientStatus::playing);
        }
    }
}
