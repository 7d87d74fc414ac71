#include "allocations.hpp"
#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/host_link.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/rules/load.hpp"
#include "match.hpp"

#include <chrono>

using namespace lockhit;
using namespace lockhit::literals;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view endless_duel = R"(
skills:
  cleave: {aim: direction, actions: {area: sector radius=4 angle=60, damage: 1}}
units:
  knight: {health: 1000000, radius: 0.5, skills: cleave}
scenarios:
  duel:
    units: [{unit: knight, seat: 0}, {unit: knight, seat: 1, team: 1, at: (3 0)}]
)";

template <class Work>
void uncounted(const Work& work) {
    const std::size_t before = test::allocation_count;
    work();
    test::allocation_count = before;
}

/// An end of the simulated network, whose own allocations are left out of the count.
class Uncounted final : public Transport {
public:
    explicit Uncounted(Transport& transport) : end{transport} {}

    void send(Peer to, std::span<const std::uint8_t> bytes, Delivery delivery) override {
        uncounted([&] { end.send(to, bytes, delivery); });
    }
    std::optional<Packet> receive() override {
        std::optional<Packet> packet;
        uncounted([&] { packet = end.receive(); });
        return packet;
    }

    Transport& end;
};

struct Duellist {
    Duellist(const RulesFiles& files, std::uint8_t index, Transport& transport)
        : confirmed{test::required(start_world(files.rules, files.scenarios[0]))}, predicted{files.rules},
          client{test::required(Client::create({.seat = Seat{index}, .token = "a", .predicted = &predicted},
                                               transport, confirmed))},
          blow{to_command(Seat{index}, 0, Order::cast({index, 0}, 0, UnitId{1U - index, 0}))} {}

    World confirmed;
    World predicted;
    Client client;
    Command blow;
};

} // namespace

TEST_CASE("a server and its predicting clients allocate nothing in a match that has been busier before") {
    const RulesFiles files =
        test::required(parse_rules(std::vector<RulesSource>{{"duel.yaml", endless_duel}}));
    for (const bool is_relay : {false, true}) {
        CAPTURE(is_relay);
        SimulatedNetwork network{1};
        Uncounted server_end{network.server()};
        Uncounted guest_end{network.connect({.latency = 150ms, .jitter = 140ms, .loss = 30_pct})};
        HostLink link{server_end};
        World world = test::required(start_world(files.rules, files.scenarios[0]));
        const ServerDef def{.seat_tokens = {"a", "a"}, .max_lag = 4s};
        Server server =
            test::required(is_relay ? Server::relay(def, link.server(), world.info(), Snapshot{world})
                                    : Server::referee(def, link.server(), world));
        Duellist host{files, 0, link.client()};
        Duellist guest{files, 1, guest_end};

        const auto play = [&](int frames, int frames_between_blows) {
            for (int frame = 0; frame < frames; ++frame) {
                uncounted([&] { network.advance(10ms); });
                server.update(network.now());
                for (Duellist* const duellist : {&host, &guest}) {
                    if (frame % frames_between_blows == 0) {
                        static_cast<void>(duellist->client.send(duellist->blow.bytes()));
                    }
                    duellist->client.update(network.now());
                }
            }
        };
        // A relay takes a checkpoint each minute, which allocates. The count is between the first two.
        play(4000, 2);
        network.change(guest_end.end, {.latency = 75ms, .jitter = 50ms, .loss = 10_pct});
        play(3000, 10);
        const ClientStats before = guest.client.stats();
        CHECK(test::allocations_in([&] { play(3000, 10); }) == 0);
        CHECK(guest.client.stats().ticks > before.ticks + 850);
        CHECK(guest.client.stats().rollbacks > before.rollbacks + 100);
        CHECK(guest.confirmed.unit({1, 0})->health < 999'700_amt);
    }
}
