#pragma once

#include "lockhit/replay/reader.hpp"
#include "lockhit/state/factory.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace lockhit {

/// Told how many bytes of the file have been read, about once for each second of play.
using VerifyProgress = std::function<void(std::uint64_t bytes_read)>;

/// The verdict on a replay.
enum class ReplayStatus : std::uint8_t {
    ok,          ///< It is whole, and every hash matches.
    desync,      ///< A hash in an intact chunk does not match, whatever follows it.
    incomplete,  ///< It stops early, and every hash up to there matches.
    corrupt,     ///< It is damaged, is not a replay, or cannot be read.
    unsupported, ///< It needs another build or another simulation.
};

/// The status as it is spelled above.
[[nodiscard]] std::string_view to_string(ReplayStatus status);

/// What re-simulating a replay showed.
struct Verification {
    ReplayStatus status = ReplayStatus::ok;
    /// How many ticks the file holds before any damage or cut.
    std::uint32_t ticks = 0;
    /// One for each tick that was re-simulated. Checking stops with the first bad one.
    std::uint32_t hashes_checked = 0;
    /// How often verifying starts again from a snapshot in the file, and how many ticks that jumps over.
    std::uint64_t resumes = 0;
    std::uint32_t ticks_skipped = 0;
    /// Keyframes that were not compared with their tick's hash, since this build has no zstd.
    std::uint32_t keyframes_unchecked = 0;
    /// The hash of the last state, when the replay is `ok`, or is `incomplete` with a whole header.
    std::optional<std::uint64_t> final_hash;
    /// The first tick whose hash does not match, after a `desync`.
    std::optional<Tick> first_bad_tick;
    /// The cause of any status but `ok`, on one line that is safe to print. It does not name the file.
    std::string message;
};

/// Re-simulates from the starting snapshot and checks every hash. Give it what `Reader::open` returned. An
/// exception from the factory, the simulation or `progress` ends it as `corrupt`.
[[nodiscard]] Verification verify(Result<Reader> reader, const SimulationFactory& factory,
                                  const VerifyProgress& progress = {});
/// The same for a file.
[[nodiscard]] Verification verify(const std::filesystem::path& path, const SimulationFactory& factory,
                                  const VerifyProgress& progress = {});

} // namespace lockhit
