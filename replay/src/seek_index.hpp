#pragma once

#include "entry_reader.hpp"
#include "lockhit/replay/source.hpp"

namespace lockhit::detail {

/// A keyframe or a resume.
struct SeekPoint {
    Bookmark before;
    Tick tick{};
    bool is_resume = false;
};

/// Where a replay's stored states are. It is found by reading all of the file, and not from the end chunk's
/// index, which a cut file lacks and a forged one could falsify. No keyframe is unpacked, so any may
/// prove to be unusable.
struct SeekIndex {
    /// In the file's order, without the keyframes between a desync that it has evidence of and the repair.
    /// Starting from one of those would hide the desync.
    std::vector<SeekPoint> points;
    Tick last_tick{};
    bool has_unagreed_ticks = false;
    /// Why reading stopped, if the replay is not whole.
    Result<void> status;
};

Result<SeekIndex> build_seek_index(const ReplaySource& source);

} // namespace lockhit::detail
