#include "base/utf8_paths.hpp"
#include "base/whole_numbers.hpp"
#include "cli/console.hpp"
#include "lockhit/base/text.hpp"
#include "lockstep/bot_client.hpp"
#include "lockstep/real_time.hpp"
#include "output/recording.hpp"
#include "replay/paths.hpp"
#include "scenario_arguments.hpp"
#include "subcommands.hpp"

namespace lockhit::cli {
namespace {

struct JoinOptions {
    std::string address;
    scenarios::Choice choice{.source = "arena"};
    std::optional<std::uint8_t> seat;
    std::string token;
    std::optional<std::string> server_key;
    bool predict = false;
    std::uint32_t timeout_seconds = 30;
    std::optional<std::string> output;
    bool json = false;
};

Result<EnetTransport> connect_to(const std::string& address, const std::optional<std::string>& server_key) {
    const std::size_t colon = address.find(':');
    const std::uint16_t port =
        colon == std::string::npos
            ? default_port
            : detail::parse_whole<std::uint16_t>(address.substr(colon + 1)).value_or(0);
    if (port == 0) {
        return Error{in_quotes(address) + " is not HOST or HOST:PORT, with a port from 1 to 65535"};
    }
    return EnetTransport::connect(address.substr(0, colon), port, server_key);
}

/// Joins a match over UDP, as a bot in a seat or as a spectator.
ExitCode run_join(const JoinOptions& options) {
    const ClientDef def{.seat = options.seat ? Seat{*options.seat} : no_seat,
                        .token = options.token,
                        .timeout = Microseconds::seconds(options.timeout_seconds)};
    const scenarios::Setup setup = load_scenario(options.choice, options.output).or_throw();
    // Before the seat is taken, perhaps from the very process that is writing the file.
    if (options.output) {
        detail::check_can_record(detail::to_path(*options.output)).or_throw();
    }
    EnetTransport transport = connect_to(options.address, options.server_key).or_throw();
    const auto client = BotClient::create(setup, def, options.predict, transport, options.output).or_throw();
    const auto update = [&client](Microseconds now) {
        client->update(now);
        return !client->is_over();
    };
    run_in_real_time(transport, update, [&client] { client->leave(); });
    return client->report(options.json);
}

} // namespace

void declare_join(CommandLine& line) {
    const auto [command, options] = line.add("join", "Join a served match as a bot or a spectator", run_join);
    command.text("address", "ADDRESS", options.address, "HOST or HOST:PORT").required();
    add_scenario_arguments(command, options.choice, "The server's, for its rules (default arena)");
    const Argument token =
        command.text("--token", "TEXT", options.token, "The seat's or the spectators', as serve printed it");
    command.whole("--seat", options.seat, "The seat for the bot to play (default: spectate)", 0, 254)
        .needs(token);
    command.text("--server-key", "KEY", options.server_key,
                 "Refuse any server but the one that printed this key");
    command.flag("--predict", options.predict, "Run ahead and roll back");
    command.whole("--timeout", options.timeout_seconds, "Seconds of silence before giving up (default 30)", 1,
                  3600);
    command.text("-o,--output", "FILE", options.output, "Record the match in this replay");
    add_replace_flag(command);
    command.flag("--json", options.json, "Print one JSON object");
}

} // namespace lockhit::cli
