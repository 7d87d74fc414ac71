#include "base/utf8_paths.hpp"
#include "base/whole_numbers.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/lockstep/simulated_network.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockstep/bot_client.hpp"
#include "lockstep/scenario_server.hpp"
#include "output/recording.hpp"
#include "subcommands.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace lockhit::cli {
namespace {

struct MatchOptions {
    ServerOptions server;
    std::uint32_t latency_ms = 0;
    std::uint32_t jitter_ms = 0;
    std::string loss = "0";
    std::string duplicates = "0";
    bool predict = false;
    std::optional<std::string> drill;
    std::optional<std::string> output;
};

/// Nobody else is on a simulated network.
constexpr const char* match_token = "match";
/// On a link so bad that the seats are never all there at once, this ends the wait.
constexpr Microseconds longest_wait_for_seats = Microseconds::seconds(600);

Result<Ratio> read_percent(std::string_view flag, std::string_view text) {
    Result<Ratio> ratio = parse<Ratio>(std::string{text} + (text.ends_with('%') ? "" : "%"));
    if (!ratio || *ratio < Ratio{} || *ratio > Ratio::from_raw(1'000'000)) {
        return Error{in_quotes(text) + " is not a percentage from 0 to 100"}.at(flag);
    }
    return ratio;
}

Result<LinkDef> read_link(const MatchOptions& options) {
    const Result<Ratio> loss = read_percent("--loss", options.loss);
    const Result<Ratio> duplicates = loss ? read_percent("--duplicates", options.duplicates) : loss;
    if (!duplicates) {
        return duplicates.error();
    }
    return LinkDef{Microseconds::milliseconds(options.latency_ms),
                   Microseconds::milliseconds(options.jitter_ms), *loss, *duplicates};
}

struct SeatDrill {
    Seat seat = no_seat;
    std::optional<scenarios::Drill> drill{};
};

Result<SeatDrill> read_drill(const std::optional<std::string>& flag, const std::vector<Seat>& seats) {
    if (!flag) {
        return SeatDrill{};
    }
    std::string_view rest = *flag;
    const auto take_piece = [&rest] {
        const std::string_view piece = rest.substr(0, rest.find(':'));
        rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
        return piece;
    };
    const std::optional<std::uint8_t> seat = detail::parse_whole<std::uint8_t>(take_piece());
    const std::optional<std::uint32_t> tick = detail::parse_whole<std::uint32_t>(take_piece());
    if (!seat || !tick || rest.find(':') == std::string_view::npos) {
        return Error{in_quotes(*flag) + " is not SEAT:TICK:PATH:DELTA, such as 3:120:unit[17].health:-80"}.at(
            "--inject");
    }
    if (std::find(seats.begin(), seats.end(), Seat{*seat}) == seats.end()) {
        return Error{fmt::format("the scenario has no seat {}", int{*seat})}.at("--inject");
    }
    const std::size_t colon = rest.rfind(':');
    return SeatDrill{
        Seat{*seat},
        {{Tick{*tick}, std::string{rest.substr(0, colon)}, std::string{rest.substr(colon + 1)}}}};
}

Result<void> make_folder(const std::optional<std::string>& folder) {
    std::error_code failure;
    if (folder) {
        std::filesystem::create_directories(detail::to_path(*folder), failure);
    }
    return failure
               ? Error{"cannot make the folder: " + failure.message(), ErrorCode::io}.at(folder.value_or(""))
               : Result<void>{};
}

class SimulatedMatch {
public:
    SimulatedMatch(const MatchOptions& options, const scenarios::Setup& setup)
        : options_{options}, setup_{setup}, network_{setup.scenario.seed} {}

    Result<void> seat_everyone(const LinkDef& link) {
        const Result<std::vector<Seat>> seats = playable_seats(setup_.scenario);
        const Result<SeatDrill> drill = seats ? read_drill(options_.drill, *seats) : seats.error();
        if (Result<void> ready = drill ? make_folder(options_.output) : drill.error(); !ready) {
            return ready;
        }
        const std::vector<std::string> tokens(static_cast<std::size_t>(seats->back()) + 1, match_token);
        auto server = ScenarioServer::create(setup_, options_.server, {.seat_tokens = tokens}, seats->size(),
                                             network_.server(), file_for("server"));
        if (!server) {
            return server.error();
        }
        server_ = std::move(*server);
        for (const Seat seat : *seats) {
            auto client = BotClient::create(setup_, {.seat = seat, .token = match_token}, options_.predict,
                                            network_.connect(link), file_for(seat),
                                            seat == drill->seat ? drill->drill : std::nullopt);
            if (!client) {
                return client.error();
            }
            clients_.push_back(std::move(*client));
        }
        remove_files_of_other_seats(*seats);
        return {};
    }

    void play() {
        const Microseconds step = std::min(Microseconds::milliseconds(5),
                                           Microseconds::seconds(1) / setup_.rules.ticks_per_second() / 2);
        Progress progress{count(server_->last_tick())};
        for (; !is_over(); network_.advance(step)) {
            server_->update(network_.now());
            for (const std::unique_ptr<BotClient>& client : clients_) {
                client->update(network_.now());
            }
            progress.show(count(server_->tick()));
        }
    }

    [[nodiscard]] ExitCode report() {
        ExitCode outcome = server_->report(options_.server.json);
        for (const std::unique_ptr<BotClient>& client : clients_) {
            outcome = worse(outcome, client->report(options_.server.json));
        }
        return outcome;
    }

private:
    [[nodiscard]] std::optional<std::string> file_for(const std::string& participant) const {
        if (!options_.output) {
            return std::nullopt;
        }
        return detail::path_text(detail::to_path(*options_.output) / detail::to_path(participant + ".lhr"));
    }

    [[nodiscard]] std::optional<std::string> file_for(Seat seat) const {
        return file_for(fmt::format("seat{}", static_cast<int>(seat)));
    }

    /// Those of an earlier match with more seats would pass for part of this one.
    void remove_files_of_other_seats(const std::vector<Seat>& seats) const {
        for (std::uint8_t seat = 0; Seat{seat} != no_seat; ++seat) {
            const std::optional<std::string> file = file_for(Seat{seat});
            if (file && std::find(seats.begin(), seats.end(), Seat{seat}) == seats.end()) {
                remove_own_replay(*file);
            }
        }
    }

    [[nodiscard]] bool is_over() const {
        if (server_->status() == ServerStatus::waiting) {
            return network_.now() > longest_wait_for_seats;
        }
        return server_->status() == ServerStatus::finished &&
               std::all_of(clients_.begin(), clients_.end(),
                           [](const auto& client) { return client->is_over(); });
    }

    const MatchOptions& options_;
    const scenarios::Setup& setup_;
    SimulatedNetwork network_;
    std::unique_ptr<ScenarioServer> server_;
    std::vector<std::unique_ptr<BotClient>> clients_;
};

/// Plays a scenario with a server and a client for each seat, over a simulated network on a virtual clock.
ExitCode run_match(const MatchOptions& options) {
    const Result<LinkDef> link = read_link(options);
    const Result<scenarios::Setup> setup = link ? scenarios::load_setup(options.server.choice) : link.error();
    if (!setup) {
        return refuse(setup.error());
    }
    replace_own_replays("match");
    SimulatedMatch match{options, *setup};
    if (const Result<void> seated = match.seat_everyone(*link); !seated) {
        return refuse(seated.error());
    }
    match.play();
    return match.report();
}

} // namespace

void declare_match(CommandLine& line) {
    const auto [command, options] =
        line.add("match", "Play a scenario in lockstep over a simulated network", run_match);
    add_server_arguments(command, options.server);
    command.whole("--latency", options.latency_ms, "Each way (default 0)", 0, 60'000).shown_as("MS");
    command.whole("--jitter", options.jitter_ms, "Up to this much more or less (default 0)", 0, 60'000)
        .shown_as("MS");
    command.text("--loss", "PERCENT", options.loss, "Packets lost, each way (default 0)");
    command.text("--duplicates", "PERCENT", options.duplicates, "Packets sent twice (default 0)");
    command.flag("--predict", options.predict, "Clients run ahead and roll back");
    command.text("--inject", "SEAT:TICK:PATH:DELTA", options.drill,
                 "A drill: add DELTA to that seat's field as that tick ends");
    command.text("-o,--output", "DIR", options.output, "Record server.lhr, seat0.lhr and so on here");
}

} // namespace lockhit::cli
