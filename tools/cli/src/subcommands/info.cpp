#include "subcommands/info.hpp"

#include "cli/console.hpp"
#include "cli/verify.hpp"
#include "lockhit/replay/summary.hpp"
#include "replay/clock_text.hpp"
#include "replay_text.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

nlohmann::ordered_json contents_json(const Reader& reader, const ReplaySummary& summary) {
    const ReplayHeader& header = reader.header();
    nlohmann::ordered_json metadata = nlohmann::ordered_json::array();
    for (const auto& [key, value] : header.metadata) {
        metadata.push_back({{"key", key}, {"value", value}});
    }
    return {{"simulation", header.simulation.name},
            {"behaviour_version", header.simulation.behaviour_version},
            {"rules_hash", hash_text(header.start.rules_hash())},
            {"ticks_per_second", header.simulation.ticks_per_second},
            {"first_tick", count(header.start.tick())},
            {"last_tick", count(summary.last_tick)},
            {"ticks", reader.counts().ticks},
            {"commands", summary.commands},
            {"resumes", reader.counts().resumes},
            {"ticks_skipped", reader.counts().ticks_skipped},
            {"keyframes", reader.counts().keyframes},
            {"desyncs", reader.counts().desyncs},
            {"start_hash", hash_text(header.start_hash)},
            {"final_hash", hash_text(summary.last_hash.value_or(header.start_hash))},
            {"metadata", metadata}};
}

/// The same keys for a file with no header to read.
nlohmann::ordered_json no_contents_json() {
    nlohmann::ordered_json contents;
    for (const char* const key : {"simulation", "behaviour_version", "rules_hash", "ticks_per_second",
                                  "first_tick", "last_tick", "ticks", "commands", "resumes", "ticks_skipped",
                                  "keyframes", "desyncs", "start_hash", "final_hash", "metadata"}) {
        contents[key] = nullptr;
    }
    contents["ticks"] = 0;
    return contents;
}

void print_info_json(const std::string& file, const Verification& verdict,
                     const nlohmann::ordered_json& contents) {
    using Json = nlohmann::ordered_json;
    Json object{{"file", file}, {"status", to_string(verdict.status)}};
    object.update(contents);
    object["unreadable"] = verdict.unreadable;
    object["message"] = verdict.message.empty() ? nullptr : Json(verdict.message);
    print_json(object);
}

void print_info_lines(const Reader& reader, const ReplaySummary& summary) {
    const auto row = [](std::string_view name, const auto& value) {
        print_line(fmt::format("{:<12}{}", name, value));
    };
    const ReplayHeader& header = reader.header();
    const SimulationInfo& simulation = header.simulation;
    const ReplayCounts& counts = reader.counts();
    row("simulation", fmt::format("{}, version {}", simulation.name, simulation.behaviour_version));
    row("rules", fmt::format("{}, {} bytes", hash_text(header.start.rules_hash()), simulation.rules.size()));
    row("ticks",
        fmt::format("{}, from {} to {}", counts.ticks, count(header.start.tick()), count(summary.last_tick)));
    row("length",
        fmt::format("{} at {} ticks a second", detail::clock_text(counts.ticks, simulation.ticks_per_second),
                    simulation.ticks_per_second));
    row("commands", summary.commands);
    if (counts.resumes != 0) {
        row("gaps", resumes_text(counts.resumes, counts.ticks_skipped));
    }
    row("keyframes", counts.keyframes);
    if (counts.desyncs != 0) {
        row("evidence", fmt::format("of {} {}", counts.desyncs, counts.desyncs == 1 ? "desync" : "desyncs"));
    }
    row("start hash", hash_text(header.start_hash));
    row("final hash", hash_text(summary.last_hash.value_or(header.start_hash)));
    for (const auto& [key, value] : header.metadata) {
        row("metadata", fmt::format("{} = {}", key, value));
    }
}

} // namespace

ExitCode run_info(const InfoOptions& options) {
    Result<Reader> reader = Reader::open(options.file);
    const ReplaySummary summary = reader ? summary_of(*reader) : ReplaySummary{{}, {}, 0, reader.error()};
    // Given an error in place of a reader, `verify` only says what that error makes of a file.
    const Verification verdict = summary.fault ? verify(Result<Reader>{*summary.fault}, {}) : Verification{};
    if (options.json) {
        print_info_json(options.file, verdict, reader ? contents_json(*reader, summary) : no_contents_json());
    } else if (reader) {
        print_info_lines(*reader, summary);
    }
    if (summary.fault) {
        print_error(options.file + ": " + verdict.message);
    }
    return exit_code_for(verdict.status);
}

} // namespace lockhit::cli
