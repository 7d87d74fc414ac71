#include "subcommands/join.hpp"

#include "cli/console.hpp"
#include "lockhit/base/text.hpp"
#include "lockstep/bot_client.hpp"
#include "lockstep/real_time.hpp"
#include "output/output_file.hpp"

#include <charconv>

namespace lockhit::cli {
namespace {

Result<EnetTransport> connect_to(const std::string& address) {
    const std::size_t colon = address.find(':');
    std::uint16_t port = default_port;
    if (colon != std::string::npos) {
        const char* const end = address.data() + address.size();
        const auto [stop, failure] = std::from_chars(address.data() + colon + 1, end, port);
        if (failure != std::errc{} || stop != end || port == 0) {
            return Error{in_quotes(address) + " is not HOST or HOST:PORT, with a port from 1 to 65535"};
        }
    }
    return EnetTransport::connect(address.substr(0, colon), port);
}

} // namespace

ExitCode run_join(const JoinOptions& options) {
    if (const Result<void> apart = check_not_an_input(options.output, options.choice.paths()); !apart) {
        return refuse(apart.error());
    }
    const ClientDef def{.seat = options.seat ? Seat{*options.seat} : no_seat,
                        .token = options.token,
                        .timeout = Microseconds::seconds(options.timeout_seconds)};
    const Result<scenarios::Setup> setup = scenarios::load_setup(options.choice);
    Result<EnetTransport> transport = setup ? connect_to(options.address) : setup.error();
    const auto created = transport
                             ? BotClient::create(*setup, def, options.predict, *transport, options.output)
                             : transport.error();
    if (!created) {
        return refuse(created.error());
    }
    BotClient& client = **created;
    run_in_real_time(
        *transport,
        [&client](Microseconds now) {
            client.update(now);
            return !client.is_over();
        },
        [&client] { client.leave(); });
    return client.report(options.json);
}

} // namespace lockhit::cli
