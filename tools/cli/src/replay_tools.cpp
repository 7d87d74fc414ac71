#include "cli/replay_commands.hpp"

#include "cli/desync.hpp"
#include "cli/synctest.hpp"
#include "lockhit/cli/replay_tools.hpp"
#include "subcommands/dump.hpp"
#include "subcommands/info.hpp"

#include <filesystem>

namespace lockhit {
namespace cli {
namespace {

void declare_verify(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] = line.add("verify", verify_summary, run_verify);
    options.factory = factory;
    add_verify_arguments(command, options);
}

void declare_info(CommandLine& line) {
    const auto [command, options] = line.add("info", "Sum up a replay without simulating it", run_info);
    command.text("file", "FILE", options.file, "A replay").required();
    command.flag("--json", options.json, "Print one JSON object");
}

void declare_dump(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] = line.add("dump", "Print a replay's state at a tick", run_dump);
    options.factory = factory;
    command.text("file", "FILE", options.file, "A replay").required();
    command.whole("--tick", options.tick, "The state once this many ticks have run").required();
    command.flag("--json", options.json, "Print one JSON object for each field");
}

void declare_desync(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] = line.add("desync", "Explain a match's first desync", run_desync);
    options.factory = factory;
    command.list("files", "FILE", options.files, "One or more replays of the match, or a folder of them")
        .required();
    command.flag("--json", options.json, "Print one JSON object");
}

void declare_replay_synctest(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] =
        line.add("synctest", "Find state that escapes the snapshot", run_synctest);
    options.factory = factory;
    command.text("file", "FILE", options.file, "A replay, whose commands are run").required();
    command.whole("--ticks", options.ticks, "How many to run (default: all)");
    command.flag("--json", options.json, "Print one JSON object");
}

} // namespace

void add_verify_arguments(const Arguments& command, VerifyOptions& options) {
    command
        .list("paths", "PATH", options.paths,
              "Replays, folders to search for .lhr files, or - for a list on standard input")
        .required();
    command.whole("--jobs", options.jobs, "Threads to use (default: one for each core)", 1, 1024);
    command.text("--shard", "K/N", options.shard, "Take only the Kth of N shares of the files, from 1");
    command.hash("--expect-rules", options.pins.rules_hash, "The hash that the rules must have");
    command.hash("--expect-start", options.pins.start_hash, "The hash that the first state must have");
    command.hash("--expect-hash", options.pins.final_hash, "The hash that the last state must have");
    command.whole("--max-tick-work", options.max_tick_work, "Another limit on the work of one tick", 1);
    command.flag("--json", options.json, "Print one JSON object for each file");
}

void declare_replay_commands(CommandLine& line, const SimulationFactory& factory) {
    declare_info(line);
    declare_dump(line, factory);
    declare_desync(line, factory);
}

} // namespace cli

int run_replay_tools(int argc, char** argv, const SimulationFactory& factory) {
    cli::CommandLine line{argc > 0 ? std::filesystem::path{argv[0]}.filename().string() : "",
                          "Tools for this game's replays."};
    cli::declare_verify(line, factory);
    cli::declare_replay_commands(line, factory);
    cli::declare_replay_synctest(line, factory);
    return line.run(argc, argv);
}

} // namespace lockhit
