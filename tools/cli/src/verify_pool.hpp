#pragma once

#include "cli/progress.hpp"
#include "cli/verify.hpp"

#include <atomic>
#include <future>

namespace lockhit::cli {

/// Verifies files on several threads, in the order given. With more threads than files, several share a file.
class VerifyPool {
public:
    struct Outcome {
        Verification verdict;
        std::unique_ptr<MatchResult> result;
    };

    /// The arguments must outlast it.
    VerifyPool(const std::vector<std::string>& files, const VerifyOptions& options);
    /// Skips the files that have not been started.
    ~VerifyPool() { next_ = tasks_.size(); }

    Outcome wait_for(std::size_t file, Progress& progress);

private:
    void work(std::uint32_t jobs);
    Outcome check(const std::string& file, std::uint32_t jobs);

    const VerifyOptions& options_;
    /// One for each file. It is told how many threads it may use.
    std::vector<std::packaged_task<Outcome(std::uint32_t)>> tasks_;
    std::vector<std::future<Outcome>> awaited_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::uint64_t> bytes_checked_ = 0;
    /// Last, so that they are waited for before anything that they use is destroyed.
    std::vector<std::future<void>> workers_;
};

} // namespace lockhit::cli
