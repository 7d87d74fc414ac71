#include "lockstep/scenario_server.hpp"

#include "base/propagate.hpp"
#include "cli/console.hpp"
#include "lockhit/base/text.hpp"
#include "scenario_arguments.hpp"
#include "scenarios/bots.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

void add_server_arguments(const Arguments& command, ServerOptions& options) {
    add_scenario_arguments(command, options.choice);
    command.whole("--ticks", options.ticks, "How long to play (default: the scenario's duration)");
    command.flag("--relay", options.relay, "The server simulates nothing, and the majority decides");
    command.flag("--wait", options.wait, "Each tick waits for every seat, in place of a fixed clock");
    command.flag("--json", options.json, "Print JSON objects");
}

Result<std::vector<Seat>> playable_seats(const Scenario& scenario) {
    std::vector<Seat> seats = scenarios::seats_of(scenario);
    if (seats.empty()) {
        return Error{"the scenario " + in_quotes(scenario.name) +
                     " has no seat for a client to take: give a unit one"};
    }
    return seats;
}

Result<std::unique_ptr<ScenarioServer>> ScenarioServer::create(const scenarios::Setup& setup,
                                                               const ServerOptions& options, ServerDef def,
                                                               std::size_t players, Transport& transport,
                                                               const std::optional<std::string>& file) {
    Result<World> world = start_world(setup.rules, setup.scenario);
    LOCKHIT_RETURN_IF_ERROR(world);
    std::unique_ptr<ScenarioServer> host{new ScenarioServer{setup.scenario, std::move(*world), file}};
    def.pacing = options.wait ? Pacing::wait_for_all : Pacing::fixed_clock;
    def.listener = &host->log_;
    Result<Server> server = options.relay
                                ? Server::relay(def, transport, host->world_.info(), Snapshot{host->world_})
                                : Server::referee(def, transport, host->world_);
    LOCKHIT_RETURN_IF_ERROR(server ? host->log_.start() : server.error());
    host->players_ = players;
    host->last_tick_ = Tick{options.ticks.value_or(setup.scenario.ticks)};
    server->end_at(host->last_tick_);
    host->server_ = std::move(*server);
    return host;
}

ScenarioServer::ScenarioServer(const Scenario& scenario, World world, const std::optional<std::string>& file)
    : world_{std::move(world)}, log_{"server", scenario, world_, file} {}

void ScenarioServer::update(Microseconds now) {
    log_.note_time(now);
    server_->update(now);
    if (world_.match_end() && last_tick_ > tick()) {
        last_tick_ = tick();
        server_->end_at(last_tick_);
    }
    if (status() == ServerStatus::waiting) {
        const std::vector<SeatStats> seats = server_->stats().seats;
        const auto taken =
            std::count_if(seats.begin(), seats.end(), [](const SeatStats& seat) { return seat.taken; });
        if (static_cast<std::size_t>(taken) >= players_) {
            server_->start();
        }
    }
}

void ScenarioServer::cut_short() {
    server_->end_at(tick());
    server_->start();
}

ExitCode ScenarioServer::report(bool json) {
    if (status() != ServerStatus::finished) {
        return log_.finish(Error{"the match was abandoned"});
    }
    const ServerStats stats = server_->stats();
    if (json) {
        log_.report_json(stats.traffic, {{"stalls", stats.stalls},
                                         {"late_commands", stats.late_commands},
                                         {"snapshots_sent", stats.snapshots_sent}});
    } else {
        log_.report_line(stats.traffic, fmt::format("{}, {}, {}", counted(log_.desyncs(), "desync"),
                                                    counted(stats.stalls, "stall"),
                                                    counted(stats.late_commands, "late command")));
    }
    return log_.finish({});
}

} // namespace lockhit::cli
