#include "lockstep/table.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

constexpr LinkDef far_link{.latency = 100ms};

/// A letter for each report on an event: `p`, `c` or `w`, in capitals if it was told as new.
std::string story_of(const Guest& guest, const EventKey& key) {
    std::string story;
    for (const EventReport& report : guest.events) {
        if (report.key == key) {
            story += (report.is_new ? "PCW" : "pcw")[static_cast<std::size_t>(report.status)];
        }
    }
    return story;
}

/// Two quiet guests, of which only the first predicts.
void seat_two(Table& table, std::uint32_t max_rollback_ticks = 20) {
    table.join({.seat = Seat{0}, .max_rollback_ticks = max_rollback_ticks}, far_link, true);
    table.join({.seat = Seat{1}}, {});
    table.run(10s);
}

} // namespace

TEST_CASE("a predicted order shows on the next tick, is told once, and needs no rollback") {
    Table table{{}};
    seat_two(table);
    Guest& guest = table.guests[0];
    const std::uint64_t rollbacks = guest.client.stats().rollbacks;
    CHECK(guest.client.stats().input_delay_ticks <= 2);
    const EventKey key{Seat{0}, *guest.order(), 0};
    table.run(70ms);
    CHECK(story_of(guest, key) == "P");
    CHECK(guest.predicted.entries.size() == guest.ledger.entries.size() + 1);
    table.run(1s);
    CHECK(story_of(guest, key) == "Pc");
    CHECK(story_of(table.guests[1], key) == "C");
    CHECK(guest.client.stats().rollbacks == rollbacks);
}

TEST_CASE("a prize that another seat took first is withdrawn") {
    Table table{{}};
    seat_two(table);
    Guest& guest = table.guests[0];
    // Ours lands 3 or 4 ticks into the next prize's eight. The other seat is near the server, and gets in
    // first.
    table.run_until([&] { return count(guest.predicted.tick()) % 8 == 2; });
    const Tick prize_from{count(guest.predicted.tick()) - 2};
    const EventKey ours{Seat{0}, *guest.order(), 1};
    table.run_until([&] { return table.guests[1].ledger.tick() + 2 >= prize_from; });
    const EventKey theirs{Seat{1}, *table.guests[1].order(), 1};
    table.run(1s);
    CHECK(story_of(guest, ours) == "Pw");
    CHECK(story_of(guest, theirs) == "C");
    CHECK(story_of(guest, {ours.seat, ours.number, 0}) == "Pc");
}

TEST_CASE("an order that lands late moves its event, which is not told again") {
    Table table{{}};
    seat_two(table);
    Guest& guest = table.guests[0];
    const EventKey key{Seat{0}, *guest.order(), 0};
    table.network.change(guest.transport, {.latency = 300ms});
    table.run(100ms);
    table.network.change(guest.transport, far_link);
    const Tick predicted_at = guest.predicted.entries.back().tick;
    table.run(2s);
    CHECK(guest.ledger.entries.back().tick > predicted_at);
    CHECK(story_of(guest, key) == "Pc");
}

TEST_CASE("prediction stops at its limit, and input delay covers the rest of the round trip") {
    Table table{{}};
    seat_two(table, 3);
    const Guest& guest = table.guests[0];
    // 200 ms is 6 ticks.
    CHECK(guest.client.stats().input_delay_ticks + 3 > 6);
    table.network.change(guest.transport, cut_link);
    table.run(2s);
    CHECK(guest.predicted.tick() == guest.ledger.tick() + 3);
}

TEST_CASE("in a busy match on a bad link, what is played and not withdrawn is just what happened") {
    Table table{{.seats = 4}};
    table.fill(bad_link, true);
    table.finish(Tick{900});
    for (const Guest& guest : table.guests) {
        CHECK(guest.predicted.hash() == table.host.ledger.hash());
        CHECK(guest.client.stats().rollbacks > 100);

        using Key = std::tuple<Seat, std::uint32_t, std::uint64_t>;
        std::map<Key, int> playing;
        int withdrawn = 0;
        for (const EventReport& report : guest.events) {
            int& plays = playing[{report.key.seat, report.key.number, report.key.ordinal}];
            withdrawn += report.status == EventStatus::withdrawn ? 1 : 0;
            plays += report.status == EventStatus::withdrawn ? -1 : static_cast<int>(report.is_new);
            REQUIRE((plays == 0 || plays == 1));
        }
        std::erase_if(playing, [](const auto& entry) { return entry.second == 0; });

        std::map<Key, int> happened;
        std::uint32_t last_prize = UINT32_MAX;
        for (const CommandLog::Entry& entry : table.host.ledger.entries) {
            if (entry.kind == CommandKind::order) {
                happened[{entry.seat, entry.number, 0}] = 1;
                if (std::exchange(last_prize, count(entry.tick) / 8) != count(entry.tick) / 8) {
                    happened[{entry.seat, entry.number, 1}] = 1;
                }
            }
        }
        CHECK(playing == happened);
        CHECK(withdrawn > 5);
    }
}

TEST_CASE("a match that ends under a predicting client leaves the last tick on show") {
    for (const Pacing pacing : {Pacing::fixed_clock, Pacing::wait_for_all}) {
        for (const LinkDef& link : {LinkDef{}, good_link, far_link, bad_link}) {
            // Each moment within a tick, so that the news of the end also comes with the last word.
            for (int steps = 0; steps < 4; ++steps) {
                CAPTURE(static_cast<int>(pacing), link.latency.count(), steps);
                Table table{{.server = {.pacing = pacing}}};
                table.fill(link, true);
                table.run(2s + steps * Table::step_time);
                REQUIRE(table.guests[0].order());
                table.step();
                table.finish();
                for (const Guest& guest : table.guests) {
                    table.check_finished(guest);
                    CHECK(guest.predicted.tick() == table.server.tick());
                    CHECK(guest.predicted.hash() == guest.ledger.hash());
                }
            }
        }
    }
}
