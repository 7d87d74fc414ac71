#pragma once

#include "lockhit/lockstep/client.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockstep/command_log.hpp"
#include "support/catch.hpp"

#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <sstream>

namespace lockhit::test {

using namespace std::chrono_literals;
using namespace lockhit::literals;

inline constexpr LinkDef good_link{.latency = 20ms};
inline constexpr LinkDef bad_link{.latency = 150ms, .jitter = 40ms, .loss = 20_pct, .duplicates = 5_pct};
inline constexpr LinkDef cut_link{.loss = 100_pct};

/// Notes all that a participant is told, and records its replay.
class Witness : public MatchListener {
public:
    void on_tick(Tick tick, std::span<const Command> commands, std::uint64_t hash) override;
    void on_resume(const Resume& resume) override;
    void on_desync(const Desync& desync) override { desyncs.push_back(desync); }
    void on_command_fate(std::uint32_t number, bool accepted) override { fates.emplace(number, accepted); }
    void on_event(const EventReport& report) override { events.push_back(report); }

    void start_recording();
    /// Finishes the replay, and verifies it.
    Verification verify_replay();

    CommandLog ledger;
    /// For a relay, its ticks are run here, and `hashes` are the true ones.
    std::optional<CommandLog> truth;
    std::uint32_t unagreed_ticks = 0;
    std::map<Tick, std::uint64_t> hashes;
    std::vector<std::pair<Tick, ResumeReason>> resumes;
    std::vector<Desync> desyncs;
    std::multimap<std::uint32_t, bool> fates;
    std::vector<EventReport> events;

private:
    std::stringstream replay_;
    std::optional<Recorder> recorder_;
};

/// A client, as one process would hold it.
struct Guest : Witness {
    Guest(ClientDef def, bool predicts, Transport& end, const SimulationInfo& info);

    /// Sends an order of this many bytes, each of which is `value`.
    Result<std::uint32_t> order(std::uint8_t value = 1, std::size_t size = 12);

    Seat seat;
    Transport& transport;
    CommandLog predicted;
    Client client;
    /// The sum of the bytes of each order sent, by number.
    std::map<std::uint32_t, std::uint32_t> sent;
    /// The chance of an order in each step.
    Ratio busyness{};
    /// A frozen guest is not updated.
    bool frozen = false;
    /// Its own clock, and how much that gains in each step.
    Microseconds clock{};
    Microseconds drift{};
};

struct TableDef {
    std::size_t seats = 2;
    bool relay = false;
    std::uint64_t seed = 1;
    /// The tokens and the listener are filled in.
    ServerDef server{};
    SimulationInfo info = CommandLog::usual_info();
};

/// A server and its guests on a simulated network.
class Table {
public:
    static constexpr Microseconds step_time = 10ms;

    explicit Table(const TableDef& def);
    static std::string token_of(Seat seat) { return "token " + std::to_string(static_cast<int>(seat)); }

    /// The token is filled in, unless `def` has one.
    Guest& join(ClientDef def, const LinkDef& link = good_link, bool predicts = false,
                const SimulationInfo& info = CommandLog::usual_info());
    /// Takes every seat with a guest that gives five orders a second, and runs until the match starts.
    void fill(const LinkDef& link = good_link, bool predicts = false);

    void step();
    void run(Microseconds time);
    /// Fails the test if it has not happened within `limit`.
    void run_until(const std::function<bool()>& happened, Microseconds limit = 120s);
    /// Ends the match at the given tick or the present one, and runs until the server has finished.
    void finish(Tick last = {});

    /// Checks that a guest finished on the server's last tick and hash, and that each of its commands ran
    /// once if it was accepted, and never if it was refused.
    void check_finished(const Guest& guest, bool is_right = true) const;
    /// The ticks at which, by a guest's state, a seat did something of this kind.
    static std::vector<Tick> ticks_of(const Witness& witness, Seat seat, CommandKind kind);

    SimulatedNetwork network;
    Rng rng;
    Witness host;
    Server server;
    std::deque<Guest> guests;
    /// How far the server's clock is from the network's.
    Microseconds clock_error{};
};

} // namespace lockhit::test
