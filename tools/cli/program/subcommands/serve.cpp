#include "subcommands/serve.hpp"

#include "cli/console.hpp"
#include "output/output_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace lockhit::cli {
namespace {

/// 128 bits from the system's source of secrets.
std::string random_token() {
    std::random_device device;
    std::string token;
    while (token.size() < 32) {
        token += fmt::format("{:08x}", static_cast<std::uint32_t>(device()));
    }
    return token;
}

void print_invitation(const ServeOptions& options, std::uint16_t port, const std::vector<Seat>& seats,
                      const std::vector<std::string>& tokens) {
    if (options.server.json) {
        print_json({{"address", options.listen}, {"port", port}, {"tokens", tokens}});
    } else {
        print_line(
            fmt::format("listening on {}:{}, and starting once {} of these have joined:", options.listen,
                        port, options.players ? std::size_t{*options.players} : seats.size()));
        for (const Seat seat : seats) {
            print_line(fmt::format("  --seat {} --token {}", static_cast<int>(seat),
                                   tokens[static_cast<std::size_t>(seat)]));
        }
    }
    // Whoever waits for these lines may be reading a pipe. `main` reports a failure.
    static_cast<void>(flush_results());
}

} // namespace

ExitCode run_serve(const ServeOptions& options) {
    if (const Result<void> apart = check_not_an_input(options.output, options.server.choice.paths());
        !apart) {
        return refuse(apart.error());
    }
    const Result<scenarios::Setup> setup = scenarios::load_setup(options.server.choice);
    const Result<std::vector<Seat>> seats = setup ? playable_seats(setup->scenario) : setup.error();
    if (!seats) {
        return refuse(seats.error());
    }
    const std::size_t players = options.players ? *options.players : seats->size();
    if (players > seats->size()) {
        return refuse({fmt::format("--players: the scenario has {} seats, not {}", seats->size(), players)});
    }
    std::vector<std::string> tokens(static_cast<std::size_t>(seats->back()) + 1);
    for (std::string& token : tokens) {
        token = options.token ? *options.token : random_token();
    }
    Result<EnetTransport> transport =
        EnetTransport::listen({.address = options.listen, .port = options.port});
    const auto created = transport ? ScenarioServer::create(*setup, options.server, tokens, players,
                                                            *transport, options.output)
                                   : transport.error();
    if (!created) {
        return refuse(created.error());
    }
    ScenarioServer& server = **created;
    print_invitation(options, transport->port(), *seats, tokens);
    run_in_real_time(
        *transport,
        [&server](Microseconds now) {
            server.update(now);
            return server.status() != ServerStatus::finished;
        },
        [&server] { server.cut_short(); });
    return server.report(options.server.json);
}

} // namespace lockhit::cli
