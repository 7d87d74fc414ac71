#pragma once

#include "cli/command_line.hpp"
#include "lockhit/lockstep/server.hpp"
#include "lockstep/match_log.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::cli {

/// The arguments that `match` and `serve` share, as typed.
struct ServerOptions {
    scenarios::Choice choice;
    std::optional<std::uint32_t> ticks;
    bool relay = false;
    bool wait = false;
    bool json = false;
};

void add_server_arguments(const Arguments& command, ServerOptions& options);

/// The seats that a scenario's units belong to. It is an error if there is none.
Result<std::vector<Seat>> playable_seats(const Scenario& scenario);

/// A lockstep server of a scenario.
class ScenarioServer {
public:
    /// `def` gives the tokens. The match starts once `players` seats are taken. `setup` must outlast the
    /// server.
    static Result<std::unique_ptr<ScenarioServer>> create(const scenarios::Setup& setup,
                                                          const ServerOptions& options, ServerDef def,
                                                          std::size_t players, Transport& transport,
                                                          const std::optional<std::string>& file);

    void update(Microseconds now);
    /// Ends the match on the present tick.
    void cut_short();
    [[nodiscard]] ServerStatus status() const { return server_->status(); }
    [[nodiscard]] Tick tick() const { return server_->tick(); }
    [[nodiscard]] Tick last_tick() const { return last_tick_; }

    /// Finishes the replay, and prints a line of results or an error.
    [[nodiscard]] ExitCode report(bool json);

private:
    ScenarioServer(const Scenario& scenario, World world, const std::optional<std::string>& file);

    World world_;
    MatchLog log_;
    std::optional<Server> server_;
    std::size_t players_ = 0;
    Tick last_tick_{};
};

} // namespace lockhit::cli
