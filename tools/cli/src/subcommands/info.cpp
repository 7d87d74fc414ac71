#include "base/utf8_paths.hpp"
#include "cli/console.hpp"
#include "cli/replay_commands.hpp"
#include "cli/verify.hpp"
#include "lockhit/replay/summary.hpp"
#include "replay/clock_text.hpp"
#include "report_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

struct InfoOptions {
    std::string file;
    bool json = false;
};

/// What a file with no header cannot say is null.
void print_info_json(const std::string& file, const Verification& verdict, const Result<Reader>& reader,
                     const ReplaySummary& summary) {
    using Json = nlohmann::ordered_json;
    const ReplayHeader* const header = reader ? &reader->header() : nullptr;
    Json entries = Json::array();
    for (const auto& [key, value] : reader ? header->metadata : Metadata{}) {
        entries.push_back({{"key", key}, {"value", value}});
    }
    print_json({{"file", file},
                {"status", to_string(verdict.status)},
                {"simulation", reader ? Json(header->simulation.name) : nullptr},
                {"behaviour_version", reader ? Json(header->simulation.behaviour_version) : nullptr},
                {"rules_hash", reader ? Json(hash_text(header->start.rules_hash())) : nullptr},
                {"ticks_per_second", reader ? Json(header->simulation.ticks_per_second) : nullptr},
                {"first_tick", reader ? Json(count(header->start.tick())) : nullptr},
                {"last_tick", reader ? Json(count(summary.last_tick)) : nullptr},
                {"ticks", reader ? reader->counts().ticks : 0},
                {"commands", reader ? Json(summary.commands) : nullptr},
                {"resumes", reader ? Json(reader->counts().resumes) : nullptr},
                {"ticks_skipped", reader ? Json(reader->counts().ticks_skipped) : nullptr},
                {"ticks_unagreed", reader ? Json(reader->counts().ticks_unagreed) : nullptr},
                {"keyframes", reader ? Json(reader->counts().keyframes) : nullptr},
                {"desyncs", reader ? Json(reader->counts().desyncs) : nullptr},
                {"start_hash", reader ? Json(hash_text(header->start_hash)) : nullptr},
                {"final_hash", summary.last_hash ? Json(hash_text(*summary.last_hash)) : nullptr},
                {"metadata", reader ? entries : nullptr},
                {"unreadable", verdict.unreadable},
                {"message", verdict.message.empty() ? nullptr : Json(verdict.message)}});
}

void print_info_lines(const Reader& reader, const ReplaySummary& summary) {
    const auto row = [](std::string_view name, const auto& value) {
        print_line(fmt::format("{:<12}{}", name, value));
    };
    const auto& [simulation, start, start_hash, metadata] = reader.header();
    const ReplayCounts& counts = reader.counts();
    row("simulation", fmt::format("{}, version {}", simulation.name, simulation.behaviour_version));
    row("rules", fmt::format("{}, {} bytes", hash_text(start.rules_hash()), simulation.rules.size()));
    row("ticks",
        fmt::format("{}, from {} to {}", counts.ticks, count(start.tick()), count(summary.last_tick)));
    row("length",
        fmt::format("{} at {} ticks a second", detail::clock_text(counts.ticks, simulation.ticks_per_second),
                    simulation.ticks_per_second));
    row("commands", summary.commands);
    if (counts.resumes != 0) {
        row("gaps", resumes_text(counts.resumes, counts.ticks_skipped));
    }
    if (counts.ticks_unagreed != 0) {
        row("unagreed", fmt::format("{} ticks have no hash", counts.ticks_unagreed));
    }
    row("keyframes", counts.keyframes);
    if (counts.desyncs != 0) {
        row("evidence", "of " + counted(counts.desyncs, "desync"));
    }
    row("start hash", hash_text(start_hash));
    row("final hash",
        summary.last_hash ? hash_text(*summary.last_hash) : "never agreed (verify works it out)");
    for (const auto& [key, value] : metadata) {
        row("metadata", fmt::format("{} = {}", key, value));
    }
}

/// Prints what a replay of any simulation holds, without simulating it.
ExitCode run_info(const InfoOptions& options) {
    Result<Reader> reader = Reader::open(detail::to_path(options.file));
    const ReplaySummary summary = reader ? summary_of(*reader) : ReplaySummary{};
    std::optional<Error> fault = reader ? summary.fault : reader.error();
    if (!fault && reader->counts().ticks_skipped != 0) {
        fault = Error{fmt::format("it has a gap: {} ticks are missing", reader->counts().ticks_skipped),
                      ErrorCode::incomplete};
    }
    // Given an error in place of a reader, `verify` only turns that error into a verdict.
    const Verification verdict = fault ? verify(Result<Reader>{*fault}, {}) : Verification{};
    if (options.json) {
        print_info_json(options.file, verdict, reader, summary);
    } else if (reader) {
        print_info_lines(*reader, summary);
    }
    if (fault) {
        print_error(options.file + ": " + verdict.message);
    }
    return exit_code_for(verdict.status);
}

} // namespace

void declare_info(CommandLine& line) {
    const auto [command, options] = line.add("info", "Sum up a replay without simulating it", run_info);
    command.text("file", "FILE", options.file, "A replay").required();
    command.flag("--json", options.json, "Print one JSON object");
}

} // namespace lockhit::cli
