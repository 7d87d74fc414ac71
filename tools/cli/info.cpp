#include "info.hpp"

#include "console.hpp"
#include "lockhit/replay/summary.hpp"
#include "replay_text.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::cli {
namespace {

void print_info_json(const std::string& file, const Reader& reader, const ReplaySummary& summary) {
    using Json = nlohmann::ordered_json;
    const ReplayHeader& header = reader.header();
    Json metadata = Json::array();
    for (const auto& [key, value] : header.metadata) {
        metadata.push_back({{"key", key}, {"value", value}});
    }
    print_json({{"file", file},
                {"simulation", header.simulation.name},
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
                {"whole", !summary.fault},
                {"metadata", metadata}});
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
        fmt::format("{} at {} ticks a second", clock_text(counts.ticks, simulation.ticks_per_second),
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

ExitCode report_fault(const std::string& file, const Error& fault) {
    const ExitCode unusable = refuse(fault.at(file));
    return fault.code == ErrorCode::incomplete ? ExitCode::incomplete : unusable;
}

} // namespace

ExitCode run_info(const InfoOptions& options) {
    Result<Reader> reader = Reader::open(options.file);
    if (!reader) {
        return report_fault(options.file, reader.error());
    }
    const ReplaySummary summary = summarize(*reader);
    options.json ? print_info_json(options.file, *reader, summary) : print_info_lines(*reader, summary);
    return summary.fault ? report_fault(options.file, *summary.fault) : ExitCode::ok;
}

} // namespace lockhit::cli
