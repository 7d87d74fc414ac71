// A server and two predicting clients, each wired into its own frame, over a bad simulated network.
#include "race.hpp"

#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/replay/recorder.hpp"

#include <chrono>
#include <iostream>
#include <sstream>

using namespace lockhit;
using namespace lockhit::literals;
using namespace std::chrono_literals;

namespace {

class Game final : public MatchListener {
public:
    Game(Seat seat, const std::string& token, Transport& transport)
        : client_{Client::create({.seat = seat, .token = token, .predicted = &shown_, .listener = this},
                                 transport, confirmed_)} {}

    bool frame(Microseconds now, bool key_pressed) {
        if (!client_ || client_->status() == ClientStatus::failed) {
            report(client_ ? client_->error() : client_.error());
            return false;
        }
        if (key_pressed && client_->status() == ClientStatus::playing) {
            report(client_->send(Race::sprint).error());
        }
        client_->update(now);
        draw(shown_);
        return true;
    }

    [[nodiscard]] bool ended_on(std::uint64_t hash) {
        report(client_->error());
        return client_->status() == ClientStatus::finished && confirmed_.hash() == hash && recorder_ &&
               recorder_->finish();
    }

private:
    void on_resume(const Resume& resume) override {
        if (recorder_) {
            report(recorder_->resume(resume).error());
        } else {
            recorder_ = Recorder::create(file_, confirmed_);
        }
    }

    void on_tick(Tick /*tick*/, std::span<const Command> commands, std::uint64_t /*hash*/) override {
        if (recorder_) {
            report(recorder_->record(commands, confirmed_).error());
        }
    }

    void on_desync(const Desync& desync) override {
        if (recorder_) {
            report(recorder_->add_evidence(desync, confirmed_).error());
        }
    }

    static void draw(const Race& /*race*/) {}

    static void report(const Error& error) {
        if (!error.message.empty()) {
            std::cerr << error.message << '\n';
        }
    }

    Race confirmed_;
    Race shown_;
    Result<Client> client_;
    std::ostringstream file_;
    Result<Recorder> recorder_ = Error{"the match has not begun"};
};

} // namespace

int main() {
    SimulatedNetwork network{7};
    const LinkDef link{.latency = 80ms, .jitter = 20ms, .loss = 10_pct};

    Race truth;
    Result<Server> server =
        Server::referee({.seat_tokens = {"ada's secret", "bo's secret"}}, network.server(), truth);
    if (!server) {
        std::cerr << server.error().message << '\n';
        return 1;
    }
    server->end_at(Tick{300});

    Game ada{Seat{0}, "ada's secret", network.connect(link)};
    Game bo{Seat{1}, "bo's secret", network.connect(link)};
    for (int frame = 0; server->status() != ServerStatus::finished; ++frame) {
        network.advance(16ms);
        server->update(network.now());
        if (!ada.frame(network.now(), frame % 10 == 0) || !bo.frame(network.now(), frame % 12 == 0)) {
            return 1;
        }
    }
    std::cout << "tick " << count(truth.tick()) << ", hash " << hash_text(truth.hash()) << '\n';
    return ada.ended_on(truth.hash()) && bo.ended_on(truth.hash()) && truth.runners().at(0).distance > 20_fx
               ? 0
               : 1;
}
