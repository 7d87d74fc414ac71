#pragma once

#include "lockhit/lockstep/client.hpp"
#include "lockstep/match_log.hpp"
#include "scenarios/drilled_world.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::cli {

/// A lockstep client of a scenario: a seat that its bot or its script plays, or a spectator.
class BotClient {
public:
    /// It fills in `def.predicted` and `def.listener` itself. `setup` must outlast the client.
    static Result<std::unique_ptr<BotClient>> create(const scenarios::Setup& setup, ClientDef def,
                                                     bool predicts, Transport& transport,
                                                     const std::optional<std::string>& file,
                                                     const std::optional<scenarios::Drill>& drill = {});

    void update(Microseconds now);
    void leave() { client_->leave(); }
    [[nodiscard]] bool is_over() const { return client_->status() >= ClientStatus::finished; }

    /// Finishes the replay, and prints a line of results or an error.
    [[nodiscard]] ExitCode report(bool json);

private:
    BotClient(const Scenario& scenario, Seat seat, World world, const std::optional<scenarios::Drill>& drill,
              const std::optional<std::string>& file);

    void give_orders();

    const Scenario& scenario_;
    Seat seat_;
    scenarios::DrilledWorld world_;
    std::optional<World> predicted_;
    MatchLog log_;
    std::optional<Client> client_;
    /// The last tick on which the seat has acted.
    std::optional<Tick> acted_on_;
    /// Orders that the client had no room for.
    std::uint64_t unsent_ = 0;
};

} // namespace lockhit::cli
