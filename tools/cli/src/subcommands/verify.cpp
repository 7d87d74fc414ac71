#include "cli/verify.hpp"

#include "base/utf8_paths.hpp"
#include "cli/console.hpp"
#include "cli/replay_commands.hpp"
#include "corpus.hpp"
#include "report_text.hpp"
#include "verify_pool.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>

namespace lockhit::cli {
namespace {

std::uint64_t total_size(const std::vector<std::string>& files) {
    std::uint64_t total = 0;
    for (const std::string& file : files) {
        std::error_code failure;
        const std::uintmax_t size = std::filesystem::file_size(detail::to_path(file), failure);
        total += failure ? 0 : size;
    }
    return total;
}

std::vector<int> numbers_of(const std::vector<Seat>& seats) {
    std::vector<int> numbers;
    numbers.reserve(seats.size());
    for (const Seat seat : seats) {
        numbers.push_back(static_cast<int>(seat));
    }
    return numbers;
}

std::string seats_were(const std::vector<Seat>& seats) {
    return seats.empty()
               ? "no seat was"
               : fmt::format("{} {} {}", seats.size() == 1 ? "seat" : "seats",
                             fmt::join(numbers_of(seats), ", "), seats.size() == 1 ? "was" : "were");
}

void print_verdict_json(const std::string& file, const Verification& verdict, const MatchResult* result) {
    using Json = nlohmann::ordered_json;
    Json ties = Json::array();
    for (const Tie& tie : verdict.ties) {
        ties.push_back(
            {{"tick", count(tie.tick)}, {"right", numbers_of(tie.right)}, {"wrong", numbers_of(tie.wrong)}});
    }
    Json object{{"file", file},
                {"status", to_string(verdict.status)},
                {"first_tick", count(verdict.first_tick)},
                {"ticks", verdict.ticks},
                {"hashes_checked", verdict.hashes_checked},
                {"final_hash", verdict.final_hash ? Json(hash_text(*verdict.final_hash)) : nullptr},
                {"first_bad_tick", verdict.first_bad_tick ? Json(count(*verdict.first_bad_tick)) : nullptr},
                {"failed_pin", verdict.failed_pin ? Json(to_string(*verdict.failed_pin)) : nullptr},
                {"resumes", verdict.resumes},
                {"ticks_skipped", verdict.ticks_skipped},
                {"ticks_unagreed", verdict.ticks_unagreed},
                {"ties", ties},
                {"gap_after", verdict.gap_after ? Json(count(*verdict.gap_after)) : nullptr},
                {"keyframes_unchecked", verdict.keyframes_unchecked},
                {"unreadable", verdict.unreadable},
                {"message", verdict.message.empty() ? nullptr : Json(verdict.message)}};
    if (result != nullptr) {
        result->add_to(object);
    }
    print_json(object);
}

void print_verdict_lines(const std::string& file, const Verification& verdict, const MatchResult* result) {
    std::string line = fmt::format("{}: {}, {} ticks, {} hashes checked", file, to_string(verdict.status),
                                   verdict.ticks, verdict.hashes_checked);
    if (verdict.first_tick != Tick{}) {
        line += fmt::format(", starting from tick {}", count(verdict.first_tick));
    }
    if (verdict.ticks_unagreed != 0) {
        line += fmt::format(", {} never agreed", verdict.ticks_unagreed);
    }
    if (verdict.resumes != 0) {
        line += ", " + resumes_text(verdict.resumes, verdict.ticks_skipped);
    }
    if (verdict.keyframes_unchecked != 0) {
        line += fmt::format(", {} keyframes unchecked without zstd", verdict.keyframes_unchecked);
    }
    if (verdict.final_hash) {
        line += ", final hash " + hash_text(*verdict.final_hash);
    }
    if (verdict.status == ReplayStatus::desync || verdict.status == ReplayStatus::incomplete) {
        line += ": " + verdict.message;
    }
    print_line(line);
    for (const Tie& tie : verdict.ties) {
        print_line(fmt::format("tie at tick {}: {} right, and {} wrong", count(tie.tick),
                               seats_were(tie.right), seats_were(tie.wrong)));
    }
    if (result != nullptr) {
        print(result->text());
    }
}

/// How many files have each status, with those that failed a pin apart from the other desyncs.
using Tally = std::map<std::pair<ReplayStatus, bool>, std::size_t>;

void print_tally(const Tally& tally, std::size_t files) {
    std::string line = counted(files, "file");
    for (const auto& [kind, times] : tally) {
        line += fmt::format(", {} {}", times, kind.second ? "failed a pin" : to_string(kind.first));
    }
    print_line(line);
}

} // namespace

ExitCode exit_code_for(ReplayStatus status) {
    switch (status) {
    case ReplayStatus::ok:
        return ExitCode::ok;
    case ReplayStatus::desync:
        return ExitCode::mismatch;
    case ReplayStatus::incomplete:
        return ExitCode::incomplete;
    default:
        return ExitCode::unusable;
    }
}

ExitCode run_verify(const VerifyOptions& options) {
    const Result<Shard> shard = options.shard ? parse_shard(*options.shard) : Shard{};
    if (!shard) {
        return refuse(shard.error().at("--shard"));
    }
    ExitCode outcome = ExitCode::ok;
    const ReplayFiles corpus = gather_corpus(options.paths, *shard);
    for (const Error& error : corpus.errors) {
        outcome = refuse(error);
    }
    const std::vector<std::string>& files = corpus.files;
    Progress progress{total_size(files)};
    VerifyPool pool{files, options};
    Tally tally;
    for (std::size_t file = 0; file < files.size(); ++file) {
        const auto [verdict, result] = pool.wait_for(file, progress);
        (options.json ? print_verdict_json : print_verdict_lines)(files[file], verdict, result.get());
        if (exit_code_for(verdict.status) == ExitCode::unusable) {
            print_error(files[file] + ": " + verdict.message);
        }
        outcome = worse(outcome, exit_code_for(verdict.status));
        ++tally[{verdict.status, verdict.status == ReplayStatus::desync && verdict.failed_pin.has_value()}];
        // A run that is stopped then leaves whole lines. `main` reports a failure.
        static_cast<void>(flush_results());
    }
    if (!options.json && (files.size() > 1 || options.shard)) {
        print_tally(tally, files.size());
    }
    return outcome;
}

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

void declare_replay_verify(CommandLine& line, const SimulationFactory& factory) {
    const auto [command, options] = line.add("verify", verify_summary, run_verify);
    options.factory = factory;
    add_verify_arguments(command, options);
}

} // namespace lockhit::cli
