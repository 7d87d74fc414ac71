#pragma once

#include "lockhit/replay/verify.hpp"
#include "playback.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace lockhit::detail {

/// Checks the parts of a replay, each from one keyframe to the next, on threads of its own. They work from
/// the last part backwards, until they meet the caller, who plays from the start.
///
/// Their work counts only if it is all clean. Otherwise the caller plays on alone, so every fault is reported
/// as one job finds it, and state that escapes the snapshot cannot make one up.
class LaterParts {
public:
    /// The arguments must outlast it.
    LaterParts(const ReplaySource& source, const SimulationFactory& factory, const VerifyDef& def);
    LaterParts(const LaterParts&) = delete;
    LaterParts& operator=(const LaterParts&) = delete;
    ~LaterParts();

    /// Call with each keyframe that the caller has found to be right. If all from there on has been checked
    /// here, it gives the playback that ran the last part. Otherwise the next part is the caller's.
    std::unique_ptr<Playback> take_over_at(const Bookmark& keyframe);

    [[nodiscard]] std::uint64_t bytes_checked() const { return abandoned_ ? 0 : bytes_checked_.load(); }

private:
    std::optional<std::size_t> claim();
    Result<void> work_from(std::size_t first_part);
    bool is_clean(Playback& playback, std::size_t part);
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
    /// The parts from this one on are claimed, and those that start by this offset are the caller's.
    std::size_t first_claimed_ = 0;
    std::uint64_t callers_offset_ = 0;
};

} // namespace lockhit::detail
