#include "verify.hpp"

#include "console.hpp"
#include "lockhit/replay/verify.hpp"
#include "progress.hpp"
#include "replay_files.hpp"
#include "replay_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <future>
#include <map>
#include <thread>

namespace lockhit::cli {
namespace {

namespace fs = std::filesystem;

/// Verifies files on several threads, in the order given.
class Verifiers {
public:
    Verifiers(const std::vector<std::string>& files, const SimulationFactory& factory, std::size_t jobs)
        : files_{files}, factory_{factory}, verdicts_(files.size()) {
        for (std::promise<Verification>& verdict : verdicts_) {
            awaited_.push_back(verdict.get_future());
        }
        while (workers_.size() < std::min(jobs, files.size())) {
            workers_.push_back(std::async(std::launch::async, [this] { work(); }));
        }
    }

    Verification wait_for(std::size_t file, Progress& progress) {
        while (awaited_[file].wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
            progress.show(bytes_read_);
        }
        progress.clear();
        return awaited_[file].get();
    }

private:
    void work() {
        for (std::size_t file = next_++; file < files_.size(); file = next_++) {
            std::uint64_t counted = 0;
            const auto count_bytes = [&](std::uint64_t read) {
                bytes_read_ += read - std::exchange(counted, read);
            };
            try {
                verdicts_[file].set_value(verify(files_[file], factory_, {.progress = count_bytes}));
            } catch (...) {
                verdicts_[file].set_exception(std::current_exception());
            }
        }
    }

    const std::vector<std::string>& files_;
    const SimulationFactory& factory_;
    std::vector<std::promise<Verification>> verdicts_;
    std::vector<std::future<Verification>> awaited_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::uint64_t> bytes_read_ = 0;
    /// Last, so that they are waited for before anything that they use is destroyed.
    std::vector<std::future<void>> workers_;
};

std::uint64_t total_size(const std::vector<std::string>& files) {
    std::uint64_t total = 0;
    for (const std::string& file : files) {
        std::error_code failure;
        const std::uintmax_t size = fs::file_size(file, failure);
        total += failure ? 0 : size;
    }
    return total;
}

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

void print_verdict_json(const std::string& file, const Verification& verdict) {
    using Json = nlohmann::ordered_json;
    print_json({{"file", file},
                {"status", to_string(verdict.status)},
                {"ticks", verdict.ticks},
                {"hashes_checked", verdict.hashes_checked},
                {"final_hash", verdict.final_hash ? Json(hash_text(*verdict.final_hash)) : nullptr},
                {"first_bad_tick", verdict.first_bad_tick ? Json(count(*verdict.first_bad_tick)) : nullptr},
                {"resumes", verdict.resumes},
                {"ticks_skipped", verdict.ticks_skipped},
                {"keyframes_unchecked", verdict.keyframes_unchecked},
                {"message", verdict.message.empty() ? nullptr : Json(verdict.message)}});
}

void print_verdict_line(const std::string& file, const Verification& verdict) {
    std::string line = fmt::format("{}: {}, {} ticks, {} hashes checked", file, to_string(verdict.status),
                                   verdict.ticks, verdict.hashes_checked);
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
}

void print_tally(const std::map<ReplayStatus, std::size_t>& tally, std::size_t files) {
    std::string line = fmt::format("{} files", files);
    for (const auto& [status, times] : tally) {
        line += fmt::format(", {} {}", times, to_string(status));
    }
    print_line(line);
}

} // namespace

ExitCode run_verify(const VerifyOptions& options) {
    ExitCode outcome = ExitCode::ok;
    std::vector<std::string> files;
    for (const std::string& path : options.paths) {
        if (const Result<void> added = add_replays(path, files); !added) {
            outcome = refuse(added.error());
        }
    }
    Progress progress{total_size(files)};
    Verifiers verifiers{files, options.factory,
                        options.jobs.value_or(std::max(std::thread::hardware_concurrency(), 1U))};
    std::map<ReplayStatus, std::size_t> tally;
    for (std::size_t file = 0; file < files.size(); ++file) {
        const Verification verdict = verifiers.wait_for(file, progress);
        (options.json ? print_verdict_json : print_verdict_line)(files[file], verdict);
        if (exit_code_for(verdict.status) == ExitCode::unusable) {
            print_error(files[file] + ": " + verdict.message);
        }
        outcome = worse(outcome, exit_code_for(verdict.status));
        ++tally[verdict.status];
    }
    if (!options.json && files.size() > 1) {
        print_tally(tally, files.size());
    }
    return outcome;
}

} // namespace lockhit::cli
