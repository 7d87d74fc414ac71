#include "cli/console.hpp"
#include "lockhit/rules/load.hpp"
#include "scenarios/setup.hpp"
#include "subcommands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> paths;
    std::string encoding;
    std::vector<std::string> hooks;
    bool json = false;
};

/// Loads rules files, and prints their hash or all their errors.
ExitCode run_check(const CheckOptions& options) {
    std::vector<Error> errors;
    const Result<RulesFiles> files =
        load_rules(options.paths, {scenarios::stand_in_hooks(options.hooks), options.encoding}, &errors);
    nlohmann::ordered_json report{{"status", files ? "ok" : "invalid"},
                                  {"rules_hash", nullptr},
                                  {"scenarios", nlohmann::ordered_json::array()},
                                  {"errors", nlohmann::ordered_json::array()}};
    for (const Error& error : errors) {
        print_error(error.message);
        report["errors"].push_back(error.message);
    }
    if (files) {
        report["rules_hash"] = fmt::format("{:016x}", files->rules.hash());
        for (const Scenario& scenario : files->scenarios) {
            report["scenarios"].push_back(scenario.name);
        }
    }
    if (options.json) {
        print_json(report);
    } else if (files) {
        print_line(fmt::format("ok {:016x}", files->rules.hash()));
    }
    return files ? ExitCode::ok : ExitCode::unusable;
}

} // namespace

void declare_check(CommandLine& line) {
    const auto [command, options] = line.add("check", "Check rules files and print their hash", run_check);
    command.list("rules", "RULES", options.paths, "YAML, JSON, CSV or TSV files, or folders of them")
        .required();
    command.encoding(options.encoding);
    command.list("--hook", "NAME", options.hooks, "A hook that the game registers; once for each");
    command.flag("--json", options.json, "Print one JSON object");
}

} // namespace lockhit::cli
