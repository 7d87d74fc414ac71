#include "lockstep/bot_client.hpp"

#include "base/propagate.hpp"
#include "cli/console.hpp"
#include "scenarios/bots.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

Result<std::unique_ptr<BotClient>> BotClient::create(const scenarios::Setup& setup, ClientDef def,
                                                     bool predicts, Transport& transport,
                                                     const std::optional<std::string>& file,
                                                     const std::optional<scenarios::Drill>& drill) {
    Result<World> world = start_world(setup.rules, setup.scenario);
    LOCKHIT_RETURN_IF_ERROR(world);
    std::unique_ptr<BotClient> bot{new BotClient{setup.scenario, def.seat, std::move(*world), drill, file}};
    if (predicts) {
        def.predicted = &bot->predicted_.emplace(*start_world(setup.rules, setup.scenario));
    }
    def.listener = &bot->log_;
    Result<Client> client = Client::create(def, transport, bot->world_);
    LOCKHIT_RETURN_IF_ERROR(client);
    bot->client_ = std::move(*client);
    return bot;
}

BotClient::BotClient(const Scenario& scenario, Seat seat, World world,
                     const std::optional<scenarios::Drill>& drill, const std::optional<std::string>& file)
    : scenario_{scenario}, seat_{seat}, world_{std::move(world), drill}, log_{participant_name(seat),
                                                                              scenario, world_, file} {}

void BotClient::update(Microseconds now) {
    if (is_over()) {
        return;
    }
    log_.note_time(now);
    if (seat_ != no_seat && client_->status() == ClientStatus::playing) {
        give_orders();
    }
    client_->update(now);
}

void BotClient::give_orders() {
    const World& shown = predicted_ ? *predicted_ : static_cast<const World&>(world_);
    if (acted_on_ && shown.tick() <= *acted_on_) {
        return;
    }
    const auto send = [this](const Command& command) { unsent_ += client_->send(command.bytes()) ? 0U : 1U; };
    for (Tick tick = acted_on_ ? *acted_on_ + 1 : shown.tick(); tick <= shown.tick(); tick = tick + 1) {
        for (const Command& command : scripted_commands(scenario_, tick + 1)) {
            if (command.seat() == seat_) {
                send(command);
            }
        }
    }
    if (const std::optional<Order> order =
            scenario_.bots ? scenarios::bot_order(shown, scenario_, seat_) : std::nullopt) {
        send(to_command(seat_, 0, *order));
    }
    acted_on_ = shown.tick();
}

ExitCode BotClient::report(bool json) {
    if (!is_over()) {
        return log_.finish(Error{"the match was abandoned"});
    }
    if (client_->status() == ClientStatus::failed) {
        return log_.finish(client_->error());
    }
    const ClientStats stats = client_->stats();
    const std::uint64_t refused = unsent_ + stats.commands_refused;
    const std::int64_t round_trip_ms = stats.round_trip.count() / 1000;
    if (json) {
        log_.report_json(stats.traffic, {{"ticks", stats.ticks},
                                         {"round_trip_ms", round_trip_ms},
                                         {"input_delay_ticks", stats.input_delay_ticks},
                                         {"stalls", stats.stalls},
                                         {"rollbacks", stats.rollbacks},
                                         {"ticks_rolled_back", stats.ticks_rolled_back},
                                         {"reconnects", stats.reconnects},
                                         {"repairs", stats.repairs},
                                         {"commands_refused", refused}});
    } else {
        log_.report_line(stats.traffic,
                         fmt::format("round trip {} ms, input delay {}, {}, {}{}", round_trip_ms,
                                     counted(stats.input_delay_ticks, "tick"), counted(stats.stalls, "stall"),
                                     counted(stats.rollbacks, "rollback"),
                                     refused == 0 ? ""
                                                  : fmt::format(", {} refused or too late for the last tick",
                                                                counted(refused, "command"))));
    }
    const ExitCode finished = log_.finish({});
    return world_.outcome() ? finished : worse(finished, refuse(world_.outcome().error().at("--inject")));
}

} // namespace lockhit::cli
