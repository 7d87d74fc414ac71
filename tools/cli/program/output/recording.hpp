#pragma once

#include "cli/command_line.hpp"
#include "lockhit/replay/recorder.hpp"

#include <string>

// What becomes of an earlier file at a replay's path. A process runs one subcommand, which chooses for all of
// its replays. By default the file is set aside.
namespace lockhit::cli {

/// Adds `--replace`, with which any earlier file is written over.
void add_replace_flag(const Arguments& command);

/// Marks the replays as made by `subcommand`, and writes over earlier ones that have the same mark.
void replace_own_replays(std::string subcommand);

/// Deletes the file if it is a replay with that mark.
void remove_own_replay(const std::string& path);

/// Says on standard error where an earlier file went.
Result<Recorder> start_recording(const std::string& path, const Simulation& simulation, Metadata metadata,
                                 RecorderDef def = {});

} // namespace lockhit::cli
