#pragma once

#include "cli/command_line.hpp"
#include "lockhit/replay/verify.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lockhit::cli {

/// How one match came out, worked out while it is verified.
class MatchResult {
public:
    virtual ~MatchResult() = default;

    /// If not, `add_tick` is called as `VerifyDef::on_any_tick` is, and a replay can take several jobs.
    [[nodiscard]] virtual bool needs_ticks_in_order() const = 0;
    virtual void add_tick(const Simulation& simulation) = 0;
    /// Not called for a replay that fails, whose result is then empty.
    virtual void finish(const Simulation& last) = 0;

    [[nodiscard]] virtual std::string text() const = 0;
    virtual void add_to(nlohmann::ordered_json& verdict) const = 0;
};

/// The arguments of `verify`, as typed.
struct VerifyOptions {
    std::vector<std::string> paths;
    std::optional<std::uint32_t> jobs;
    std::optional<std::string> shard;
    Pins pins;
    std::uint64_t max_tick_work = default_max_tick_work;
    bool json = false;
    SimulationFactory factory;
    /// If set, each verdict comes with a result.
    std::function<std::unique_ptr<MatchResult>()> make_result;
};

inline constexpr const char* verify_summary = "Re-simulate replays and check every hash";

/// The arguments of `verify` that suit any simulation.
void add_verify_arguments(const Arguments& command, VerifyOptions& options);

[[nodiscard]] ExitCode exit_code_for(ReplayStatus status);

/// Re-simulates each replay, and prints the verdicts in the order given.
ExitCode run_verify(const VerifyOptions& options);

} // namespace lockhit::cli
