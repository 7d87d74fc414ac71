#pragma once

#include "lockhit/lockstep/listener.hpp"
#include "lockhit/lockstep/server_status.hpp"
#include "lockhit/lockstep/traffic.hpp"
#include "lockhit/lockstep/transport.hpp"

#include <memory>
#include <span>
#include <string>
#include <string_view>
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
    /// forward. A server that is waiting for seats, or is paused short of that tick, ends once it gets there.
    void end_at(Tick last);

    /// Makes no tick after the present one until `resume`, whatever the seats ask. Every client stops on that
    /// tick. Keep calling `update`. A match that has not started will start paused. During a pause, it
    /// declines the seats' requests to resume.
    void pause();
    /// Ends a pause, whoever began it. With no pause, it declines the seats' requests for one.
    void resume();
    /// The seats that ask to pause or, during a pause, to resume. Valid until the next `update`, `pause` or
    /// `resume`.
    [[nodiscard]] std::span<const Seat> seats_asking() const;

    /// Revokes the seat's token, and frees the seat in the next `update`. Its client fails with an error that
    /// gives `reason`, of up to 256 bytes. The seat stays empty, unless `next_token` gives it another token.
    /// `no_seat` does the same to all spectators.
    Result<void> kick(Seat seat, std::string_view reason = {}, std::string_view next_token = {});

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
