#pragma once

#include "lockhit/lockstep/listener.hpp"
#include "lockhit/lockstep/traffic.hpp"
#include "lockhit/lockstep/transport.hpp"

#include <memory>
#include <string>
#include <vector>

namespace lockhit {

enum class Pacing : std::uint8_t {
    fixed_clock,  ///< Ticks keep time. A late command lands on the next tick.
    wait_for_all, ///< A tick waits until every taken seat has sent its commands for it.
};

struct ServerDef {
    /// One secret of 1 to 64 bytes for each seat, from seat 0. There are from 1 to 255 seats.
    std::vector<std::string> seat_tokens{};
    /// What a spectator must show. Without one there are no spectators, since they see the whole state.
    std::string spectator_token{};
    std::uint32_t max_spectators = 16;
    Pacing pacing = Pacing::fixed_clock;
    /// A seat leaves once it is silent for this long, or has held up ticks for this long in all. Each second
    /// in which it holds up none takes a quarter of a second off that sum. From 1 s to an hour.
    Microseconds timeout = Microseconds::seconds(10);
    /// A client whose hashes are this far behind joins again: first to catch up, and if it is too slow for
    /// that, from a snapshot. From 1 s to 5 minutes.
    Microseconds max_lag = Microseconds::seconds(30);
    /// For each seat, in each second of play. Commands past either limit wait their turn.
    std::uint32_t commands_per_second = 1000;
    std::uint32_t command_bytes_per_second = 32'768;
    /// Optional. It must outlast the server.
    MatchListener* listener = nullptr;
};

enum class ServerStatus : std::uint8_t {
    waiting,  ///< For every seat to be taken, or for `start`.
    playing,  ///< Making ticks.
    ending,   ///< The last tick is made, and clients are still being checked against it.
    finished, ///< Every client has been checked, or has gone.
};

struct SeatStats {
    bool taken = false;
    /// Zero with no client.
    Microseconds round_trip{};
};

struct ServerStats {
    Traffic traffic;
    std::vector<SeatStats> seats;
    std::uint32_t spectators = 0;
    /// Ticks that had to wait for a seat.
    std::uint64_t stalls = 0;
    /// Commands that landed after the tick that they were meant for.
    std::uint64_t late_commands = 0;
    std::uint64_t snapshots_sent = 0;
    /// Bytes that clients have yet to acknowledge.
    std::uint64_t bytes_held = 0;
};

/// Puts the seats' commands into numbered ticks, sends them to all, and compares everyone's hashes. One
/// thread at a time may use it. The transport must outlast it.
class Server {
public:
    /// A server that runs `simulation`, which must outlast it, and whose hashes are right by definition.
    static Result<Server> referee(const ServerDef& def, Transport& transport, Simulation& simulation);
    /// A server that runs nothing. The majority of seats decides, and supplies the snapshots after `start`.
    static Result<Server> relay(const ServerDef& def, Transport& transport, const SimulationInfo& info,
                                const Snapshot& start);

    /// A server that was moved from may only be assigned to or destroyed.
    Server(Server&& other) noexcept;
    Server& operator=(Server&& other) noexcept;
    ~Server();

    /// Reads what has arrived, makes the ticks that are due, and sends. Call it at least once a tick. `now`
    /// may come from any clock, even one that steps.
    void update(Microseconds now);

    /// Starts the match without waiting for the empty seats, which can still be taken later.
    void start();
    /// Makes `last` the final tick, or the present one if that is later. A later call can only bring it
    /// forward. A server that is still waiting for seats does not end until it has started.
    void end_at(Tick last);

    [[nodiscard]] ServerStatus status() const;
    /// The last tick made.
    [[nodiscard]] Tick tick() const;
    [[nodiscard]] ServerStats stats() const;

private:
    class Match;
    explicit Server(std::unique_ptr<Match> match);

    std::unique_ptr<Match> match_;
};

} // namespace lockhit
