// A game with five real bugs, and lockhit's tools in its own executable.
//
//   example-broken_game play BUG     writes server.lhr, seat0.lhr and seat1.lhr
//   example-broken_game desync seat1.lhr
#include "game.hpp"

#include "lockhit/cli/replay_tools.hpp"
#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/replay/recorder.hpp"

#include <algorithm>
#include <iostream>

using namespace lockhit;

namespace {

/// One machine's game, and its replay.
class Participant final : public MatchListener {
public:
    Participant(Bug bug, Machine machine, std::string file) : game{bug, machine}, file_{std::move(file)} {}

    void start_recording() { recorder_ = Recorder::create(file_, game); }
    bool finish_recording() { return recorder_ && recorder_->finish(); }

    BrokenGame game;

private:
    void on_resume(const Resume& resume) override {
        recorder_ ? report(recorder_->resume(resume)) : start_recording();
    }
    void before_tick() override {
        if (recorder_) {
            recorder_->before_step(game);
        }
    }
    void on_tick(Tick /*tick*/, std::span<const Command> commands, std::uint64_t /*hash*/) override {
        report(recorder_ ? recorder_->record(commands, game) : recorder_.error());
    }
    void on_desync(const Desync& desync) override {
        report(recorder_ ? recorder_->add_evidence(desync, game) : recorder_.error());
    }

    static void report(const Result<void>& outcome) {
        if (!outcome) {
            std::cerr << outcome.error().message << '\n';
        }
    }

    std::string file_;
    Result<Recorder> recorder_ = Error{"the match has not begun"};
};

/// Seat 0 puts on boots, strikes seat 1 and grabs at coins, a second apart. Seat 1 has the other build.
bool play(Bug bug) {
    SimulatedNetwork network{1};
    const LinkDef link{.latency = Microseconds::milliseconds(40)};
    Participant host{bug, {}, "server.lhr"};
    Participant first{bug, {Seat{0}}, "seat0.lhr"};
    Participant second{bug, {Seat{1}, true}, "seat1.lhr"};
    Result<Server> server =
        Server::referee({.seat_tokens = {"a", "b"}, .listener = &host}, network.server(), host.game);
    Result<Client> seat0 = Client::create({.seat = Seat{0}, .token = "a", .listener = &first},
                                          network.connect(link), first.game);
    Result<Client> seat1 = Client::create({.seat = Seat{1}, .token = "b", .listener = &second},
                                          network.connect(link), second.game);
    if (!server || !seat0 || !seat1) {
        return false;
    }
    host.start_recording();
    server->end_at(Tick{150});
    for (int frame = 1; server->status() != ServerStatus::finished; ++frame) {
        network.advance(Microseconds::milliseconds(10));
        const std::array move{static_cast<std::uint8_t>(frame / 100 - 1)};
        const bool presses = frame == 100 || frame == 200 || (frame >= 300 && frame < 320);
        if (presses && !seat0->send(move)) {
            return false;
        }
        server->update(network.now());
        seat0->update(network.now());
        seat1->update(network.now());
        first.game.draw();
        second.game.draw();
    }
    std::cout << "Recording server.lhr, seat0.lhr and seat1.lhr\n";
    return host.finish_recording() && first.finish_recording() && second.finish_recording();
}

} // namespace

int main(int argc, char** argv) {
    if (argc == 3 && std::string_view{argv[1]} == "play") {
        constexpr std::array<std::string_view, 6> bugs{"none",          "cache",        "local_rng",
                                                       "address_order", "float_builds", "drawing"};
        const auto bug =
            static_cast<std::size_t>(std::find(bugs.begin(), bugs.end(), argv[2]) - bugs.begin());
        if (bug == bugs.size()) {
            std::cerr << "The bugs are none, cache, local_rng, address_order, float_builds and drawing.\n";
        }
        return bug < bugs.size() && play(static_cast<Bug>(bug)) ? 0 : 2;
    }
    return run_replay_tools(argc, argv, BrokenGame::make);
}
