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

/// A replay's header, and the totals from reading on as far as possible.
struct Contents {
    SimulationInfo simulation{};
    Metadata metadata{};
    std::uint64_t rules_hash = 0;
    std::uint64_t start_hash = 0;
    Tick first_tick{};
    ReplaySummary summary{};
    ReplayCounts counts{};
};

Contents contents_of(Reader& reader) {
    const ReplaySummary summary = summary_of(reader);
    const ReplayHeader& header = reader.header();
    return {header.simulation, header.metadata,     header.start.rules_hash(),
            header.start_hash, header.start.tick(), summary,
            reader.counts()};
}

void print_info_json(const std::string& file, const Verification& verdict, const Contents& contents,
                     bool has_header) {
    using Json = nlohmann::ordered_json;
    const auto& [simulation, metadata, rules_hash, start_hash, first_tick, summary, counts] = contents;
    Json entries = Json::array();
    for (const auto& [key, value] : metadata) {
        entries.push_back({{"key", key}, {"value", value}});
    }
    const auto known = [has_header](const Json& value) { return has_header ? value : nullptr; };
    print_json({{"file", file},
                {"status", to_string(verdict.status)},
                {"simulation", known(simulation.name)},
                {"behaviour_version", known(simulation.behaviour_version)},
                {"rules_hash", known(hash_text(rules_hash))},
                {"ticks_per_second", known(simulation.ticks_per_second)},
                {"first_tick", known(count(first_tick))},
                {"last_tick", known(count(summary.last_tick))},
                {"ticks", counts.ticks},
                {"commands", known(summary.commands)},
                {"resumes", known(counts.resumes)},
                {"ticks_skipped", known(counts.ticks_skipped)},
                {"keyframes", known(counts.keyframes)},
                {"desyncs", known(counts.desyncs)},
                {"start_hash", known(hash_text(start_hash))},
                {"final_hash", known(hash_text(summary.last_hash.value_or(start_hash)))},
                {"metadata", known(entries)},
                {"unreadable", verdict.unreadable},
                {"message", verdict.message.empty() ? nullptr : Json(verdict.message)}});
}

void print_info_lines(const Contents& contents) {
    const auto row = [](std::string_view name, const auto& value) {
        print_line(fmt::format("{:<12}{}", name, value));
    };
    const auto& [simulation, metadata, rules_hash, start_hash, first_tick, summary, counts] = contents;
    row("simulation", fmt::format("{}, version {}", simulation.name, simulation.behaviour_version));
    row("rules", fmt::format("{}, {} bytes", hash_text(rules_hash), simulation.rules.size()));
    row("ticks", fmt::format("{}, from {} to {}", counts.ticks, count(first_tick), count(summary.last_tick)));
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
    row("start hash", hash_text(start_hash));
    row("final hash", hash_text(summary.last_hash.value_or(start_hash)));
    for (const auto& [key, value] : metadata) {
        row("metadata", fmt::format("{} = {}", key, value));
    }
}

/// Prints what a replay of any simulation holds, without simulating it.
ExitCode run_info(const InfoOptions& options) {
    Result<Reader> reader = Reader::open(options.file);
    const Contents contents = reader ? contents_of(*reader) : Contents{};
    const std::optional<Error> fault = reader ? contents.summary.fault : reader.error();
    // Given an error in place of a reader, `verify` only turns that error into a verdict.
    const Verification verdict = fault ? verify(Result<Reader>{*fault}, {}) : Verification{};
    if (options.json) {
        print_info_json(options.file, verdict, contents, static_cast<bool>(reader));
    } else if (reader) {
        print_info_lines(contents);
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
