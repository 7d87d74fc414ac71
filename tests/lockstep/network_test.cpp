#include "lockstep/table.hpp"

#include <set>

using namespace lockhit;
using namespace lockhit::test;

namespace {

struct Delivered {
    int number = 0;
    Microseconds took{};
    bool operator==(const Delivered&) const = default;
};

/// Sends 10,000 numbered packets over the bad link, one each millisecond.
std::vector<Delivered> deliveries(std::uint64_t seed, Delivery delivery) {
    SimulatedNetwork network{seed};
    Transport& client = network.connect(bad_link);
    std::vector<Delivered> arrived;
    for (int now = 0; now < 20'000; ++now, network.advance(1ms)) {
        if (now < 10'000) {
            client.send(server_peer,
                        std::array{static_cast<std::uint8_t>(now), static_cast<std::uint8_t>(now >> 8)},
                        delivery);
        }
        while (const std::optional<Packet> packet = network.server().receive()) {
            const int number = packet->bytes[0] | packet->bytes[1] << 8;
            arrived.push_back({number, 1ms * (now - number)});
        }
    }
    return arrived;
}

bool by_number(const Delivered& a, const Delivered& b) {
    return a.number < b.number;
}

} // namespace

TEST_CASE("a simulated link delays, loses, repeats and reorders as it is told to") {
    const std::vector<Delivered> arrived = deliveries(1, Delivery::unreliable);
    std::set<int> numbers;
    std::set<Microseconds> times;
    for (const Delivered& packet : arrived) {
        numbers.insert(packet.number);
        times.insert(packet.took);
    }
    // 95% are sent once and 5% twice: 8,080 should arrive, give or take 40, and 320 of them twice.
    CHECK(numbers.size() > 7900);
    CHECK(numbers.size() < 8260);
    CHECK(arrived.size() - numbers.size() > 240);
    CHECK(arrived.size() - numbers.size() < 400);
    CHECK(*times.begin() >= 110ms);
    CHECK(*times.begin() <= 111ms);
    CHECK(*times.rbegin() == 190ms);
    CHECK(!std::is_sorted(arrived.begin(), arrived.end(), by_number));
}

TEST_CASE("reliable packets all arrive, once and in order, and loss makes them late") {
    const std::vector<Delivered> arrived = deliveries(1, Delivery::reliable);
    REQUIRE(arrived.size() == 10'000);
    CHECK(std::adjacent_find(arrived.begin(), arrived.end(), std::not_fn(by_number)) == arrived.end());
    CHECK(arrived[5000].took > 450ms);
}

TEST_CASE("a seed decides the deliveries") {
    CHECK(deliveries(1, Delivery::unreliable) == deliveries(1, Delivery::unreliable));
    CHECK(deliveries(1, Delivery::unreliable) != deliveries(2, Delivery::unreliable));
}

TEST_CASE("standard durations convert to microseconds") {
    CHECK(Microseconds{2min}.count() == 120'000'000);
    CHECK(Microseconds{-3ms}.count() == -3000);
    CHECK(Microseconds{std::chrono::nanoseconds{INT64_MAX}}.count() == INT64_MAX / 1000);
    CHECK(Microseconds{std::chrono::duration<int, std::ratio<1, 60>>{3}} == Microseconds::milliseconds(50));
}
