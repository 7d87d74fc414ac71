#pragma once

#include "lockstep/scenario_server.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit match`, as typed.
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

/// Plays a scenario with a server and a client for each seat, over a simulated network on a virtual clock.
ExitCode run_match(const MatchOptions& options);

} // namespace lockhit::cli
