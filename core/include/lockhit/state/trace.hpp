#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lockhit {

/// Stored in replays, so the numbers never change.
enum class StepKind : std::uint8_t {
    phase,     ///< The phase named by `subject` ended, and `result` is the state's hash.
    hit_test,  ///< `inputs` are the arguments of `lockhit hit`, and `result` is `hit` or `miss`.
    rng_draw,  ///< `subject` is what the draw was for.
    hook_call, ///< `subject` is the game's function.
    note,      ///< Anything else that a simulation wants compared.
};

/// One thing that a tick did, as text to compare between two runs of that tick.
struct TraceStep {
    StepKind kind = StepKind::note;
    /// What was behind it, such as `"cleave", cast by unit[4] at tick 4806`.
    std::string cause{};
    /// What it was about, such as `unit[17]`.
    std::string subject{};
    std::string inputs{};
    std::string result{};

    bool operator==(const TraceStep&) const = default;
};

/// A step belongs to the next `phase` after it.
using Trace = std::vector<TraceStep>;

} // namespace lockhit
