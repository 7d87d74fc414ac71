#include "replay_commands.hpp"

#include "desync.hpp"
#include "dump.hpp"
#include "info.hpp"
#include "lockhit/cli/replay_tools.hpp"
#include "synctest.hpp"
#include "verify.hpp"

#include <filesystem>

namespace lockhit {
namespace cli {
namespace {

void declare_verify(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] =
        line.add("verify", "Re-simulate replays and check every hash", run_verify);
    options.factory = factory;
    command.list("paths", "PATH", options.paths, "Replays, or folders to search for .lhr files").required();
    command.whole("--jobs", options.jobs, "Files at a time (default: one for each core)", 1, 1024);
    command.flag("--json", options.json, "Print one JSON object for each file");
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

void declare_replay_commands(CommandLine& line, const SimulationFactory& factory) {
    declare_verify(line, factory);
    declare_info(line);
    declare_dump(line, factory);
    declare_desync(line, factory);
}

} // namespace cli

int run_replay_tools(int argc, char** argv, const SimulationFactory& factory) {
    cli::CommandLine line{argc > 0 ? std::filesystem::path{argv[0]}.filename().string() : "",
                          "Tools for this game's replays."};
    cli::declare_replay_commands(line, factory);
    cli::declare_replay_synctest(line, factory);
    return line.run(argc, argv);
}

} // namespace lockhit
