#include "lockhit/selftest/selftest.hpp"
#include "cli/console.hpp"
#include "subcommands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

struct SelftestOptions {
    bool json = false;
};

/// Checks this build and device against pinned answers, and prints a line for each part.
ExitCode run_selftest(const SelftestOptions& options) {
    const SelftestReport report = selftest();
    for (const SelftestPart& part : report.parts) {
        if (options.json) {
            using Json = nlohmann::ordered_json;
            print_json({{"part", part.name},
                        {"status", part.passed() ? "ok" : "differs"},
                        {"difference", part.passed() ? Json{} : Json(part.difference)}});
        } else {
            print_line(
                fmt::format("{:<20} {}", part.name, part.passed() ? "ok" : "differs: " + part.difference));
        }
    }
    return report.passed() ? ExitCode::ok : ExitCode::mismatch;
}

} // namespace

void declare_selftest(CommandLine& line) {
    const auto [command, options] =
        line.add("selftest", "Check this build and device against pinned answers", run_selftest);
    command.flag("--json", options.json, "Print one JSON object for each part");
}

} // namespace lockhit::cli
