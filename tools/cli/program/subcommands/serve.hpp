#pragma once

#include "lockstep/real_time.hpp"
#include "lockstep/scenario_server.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit serve`, as typed.
struct ServeOptions {
    ServerOptions server;
    std::string listen = ListenDef{}.address;
    std::uint16_t port = default_port;
    std::optional<std::uint32_t> players;
    std::optional<std::string> token;
    std::optional<std::string> output;
};

/// Serves one match of a scenario over UDP.
ExitCode run_serve(const ServeOptions& options);

} // namespace lockhit::cli
