#pragma once

#include "lockhit/replay/verify.hpp"
#include "playback.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace lockhit::detail {

/// Verifies the segments of a replay, each from one keyframe to the next, on threads of its own. They work
/// from the last segment backwards, until they meet the caller, who plays from the start.
///
/// Their work counts only if it is all clean. Otherwise the caller plays on alone, so every fault is reported
/// as a single job would find it, and state that is missing from the snapshot cannot cause a false one.
class ParallelVerifier {
public:
    /// The arguments must outlast it.
    ParallelVerifier(const ReplaySource& source, const SimulationFactory& factory, const VerifyDef& def);
    ParallelVerifier(const ParallelVerifier&) = delete;
    ParallelVerifier& operator=(const ParallelVerifier&) = delete;
    ~ParallelVerifier();

    /// Call with each keyframe that the caller has found to be right. If all from there on has been checked
    /// here, it gives the playback that ran the last segment. Otherwise the next segment is the caller's.
    std::unique_ptr<Playback> take_over_at(const Bookmark& keyframe);

    [[nodiscard]] std::uint64_t bytes_checked() const { return abandoned_ ? 0 : bytes_checked_.load(); }

private:
    std::optional<std::size_t> claim();
    Result<void> work_from(std::size_t first_segment);
    bool is_clean(Playback& playback, std::size_t segment);
    void wait();

    const ReplaySource& source_;
    const SimulationFactory& factory_;
    const VerifyDef& def_;
    std::vector<Bookmark> starts_;
    std::unique_ptr<Playback> last_;
    std::atomic<bool> abandoned_ = false;
    std::atomic<std::uint64_t> bytes_checked_ = 0;
    std::vector<std::thread> threads_;

    std::mutex mutex_;
    /// The segments from this one on are claimed, and those that start by this offset are the caller's.
    std::size_t first_claimed_ = 0;
    std::uint64_t callers_offset_ = 0;
};

} // namespace lockhit::detail
