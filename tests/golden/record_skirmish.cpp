// Records, in the present folder, a lockstep match in which seat 1 joins late and seat 0 loses its link.
#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/replay/recorder.hpp"
#include "scenarios/bots.hpp"
#include "scenarios/setup.hpp"

#include <fstream>
#include <iostream>

using namespace lockhit;
using namespace lockhit::literals;

namespace {

template <class Value>
Result<Value> checked(Result<Value> result) {
    if (!result) {
        std::cerr << result.error().message << '\n';
        std::exit(1);
    }
    return result;
}

/// A world, and its replay from the first state that it is given.
class Participant final : public MatchListener {
public:
    Participant(const scenarios::Setup& setup, const char* file)
        : world{*checked(start_world(setup.rules, setup.scenario))}, file_{file} {}

    void start() {
        recorder_ =
            *checked(Recorder::create(file_, world, {{"scenario", "skirmish"}}, {.keyframe_seconds = 4}));
    }
    void finish() {
        static_cast<void>(checked(recorder_ ? recorder_->finish() : Error{"a seat never joined"}));
    }

    void on_resume(const Resume& resume) override {
        recorder_ ? static_cast<void>(checked(recorder_->resume(resume))) : start();
    }
    void on_tick(Tick /*tick*/, std::span<const Command> commands, std::uint64_t /*hash*/) override {
        static_cast<void>(checked(recorder_->record(commands, world)));
        has_new_tick_ = true;
    }

    void play(Client& client, Seat seat, Microseconds now) {
        if (const auto order =
                std::exchange(has_new_tick_, false) ? scenarios::bot_order(world, seat, 1) : std::nullopt) {
            static_cast<void>(client.send(to_command(seat, 0, *order).bytes()));
        }
        client.update(now);
    }

    World world;

private:
    const char* file_;
    std::optional<Recorder> recorder_;
    bool has_new_tick_ = false;
};

} // namespace

int main() {
    const scenarios::Setup setup = *checked(scenarios::load_setup({"rules"}));
    Participant host{setup, "server.lhr"};
    Participant first{setup, "reconnect.lhr"};
    Participant late{setup, "late-join.lhr"};
    host.start();

    const Microseconds second = Microseconds::seconds(1);
    const LinkDef link{.latency = Microseconds::milliseconds(30)};
    SimulatedNetwork network{1};
    Transport& first_end = network.connect(link);
    const ServerDef def{.seat_tokens = {"a", "b"}, .timeout = second, .max_lag = second, .listener = &host};
    Server server = *checked(Server::referee(def, network.server(), host.world));
    Client first_client =
        *checked(Client::create({.seat = Seat{0}, .token = "a", .listener = &first}, first_end, first.world));
    Client late_client = *checked(Client::create({.seat = Seat{1}, .token = "b", .listener = &late},
                                                 network.connect(link), late.world));
    server.end_at(Tick{setup.scenario.ticks});

    while (server.status() != ServerStatus::finished || first_client.status() == ClientStatus::playing ||
           late_client.status() == ClientStatus::playing) {
        const std::uint32_t tick = count(server.tick());
        network.change(first_end, tick >= 150 && tick < 240 ? LinkDef{.loss = 100_pct} : link);
        network.advance(Microseconds::milliseconds(10));
        if (network.now() == second) {
            server.start();
        }
        server.update(network.now());
        first.play(first_client, Seat{0}, network.now());
        if (tick >= 60) {
            late.play(late_client, Seat{1}, network.now());
        }
    }
    for (Participant* const participant : {&host, &first, &late}) {
        participant->finish();
    }
    const std::vector<std::uint8_t> state = Snapshot{host.world}.save();
    std::ofstream file{"server.snapshot", std::ios::binary};
    file << std::string{state.begin(), state.end()} << std::flush;
    return file ? 0 : 1;
}
