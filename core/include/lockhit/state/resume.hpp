#pragma once

#include "lockhit/state/snapshot.hpp"

#include <cstdint>

namespace lockhit {

/// Why a participant took a snapshot's state. Stored in replays, so the numbers never change.
enum class ResumeReason : std::uint8_t {
    joined,      ///< It is the client's first state.
    reconnected, ///< The client had lost its place in the match, or had fallen too far behind.
    repaired,    ///< The client's state was wrong, or a relay's seats had not agreed on one.
};

/// A state that was handed over, and not reached by stepping.
struct Resume {
    Snapshot state;
    ResumeReason reason = ResumeReason::joined;
};

} // namespace lockhit
