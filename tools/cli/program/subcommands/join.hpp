#pragma once

#include "cli/exit_code.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit join`, as typed.
struct JoinOptions {
    std::string address;
    scenarios::Choice choice{.source = "arena"};
    std::optional<std::uint8_t> seat;
    std::string token;
    bool predict = false;
    std::uint32_t timeout_seconds = 30;
    std::optional<std::string> output;
    bool json = false;
};

/// Joins a match over UDP, as a bot in a seat or as a spectator.
ExitCode run_join(const JoinOptions& options);

} // namespace lockhit::cli
