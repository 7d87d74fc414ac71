#include "subcommands/selftest.hpp"

#include "cli/console.hpp"
#include "lockhit/selftest/selftest.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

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

} // namespace lockhit::cli
