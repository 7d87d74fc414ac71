#pragma once

#include "lockhit/replay/header.hpp"
#include "lockhit/state/desync.hpp"
#include "lockhit/state/resume.hpp"

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>

namespace lockhit {

struct RecorderDef {
    /// The time between keyframes, which is the most that a seek has to simulate. Zero writes none.
    std::uint32_t keyframe_seconds = 30;
    /// How far back states are kept for `add_evidence`. It should be more than the longest that a desync
    /// takes to be reported.
    std::uint32_t evidence_seconds = 60;
    /// The memory for those states. Where it is too little, older ones are kept more sparsely, down to about
    /// five in all. Zero keeps none.
    std::uint64_t evidence_bytes = std::uint64_t{64} << 20;
    /// Whether to write over an earlier file, in place of setting it aside.
    bool replace = false;
};

/// Writes a replay as the match is played, and flushes it at least once for each second of play.
///
/// A failed write is an `io` error that names the file and the cause. What was flushed before it can still be
/// read, nothing more is written, and every later call returns the same error.
class Recorder {
public:
    /// Makes the file, and starts from `simulation` as it is now. An earlier `match.lhr` becomes
    /// `match.1.lhr`, or the next free number. A file that another recorder is writing is an `io` error.
    static Result<Recorder> create(const std::filesystem::path& path, const Simulation& simulation,
                                   const Metadata& metadata = {}, const RecorderDef& def = {});
    /// The same over a binary stream, which must outlast the recorder.
    static Result<Recorder> create(std::ostream& stream, const Simulation& simulation,
                                   const Metadata& metadata = {}, const RecorderDef& def = {});

    /// A recorder that was moved from may only be assigned to or destroyed.
    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) noexcept;
    /// Without `finish`, flushes the ticks that it holds and leaves the replay incomplete, so that an
    /// abandoned match never passes for a whole one. A failure here is not reported.
    ~Recorder();

    /// Call after each step, with that step's commands. Any tick but the next, other rules, or more than
    /// 16,000 commands is an `invalid` error, and records nothing.
    Result<void> record(std::span<const Command> commands, const Simulation& simulation);
    /// The same from what `MatchListener::on_tick` is told, for a relay. With no simulation, there are no
    /// keyframes and no states for evidence. With `unagreed_hash`, the tick is stored with no hash.
    Result<void> record(Tick tick, std::span<const Command> commands, std::uint64_t hash);

    /// Call when the state has been replaced. An earlier tick than the last recorded, other rules, or a state
    /// too large for a chunk, is an `invalid` error, and records nothing.
    Result<void> resume(const Resume& resume);

    /// Call when told of a desync, whoever's it is. It writes the states around the bad tick into the replay,
    /// and runs that tick again in `simulation` with a trace, from the last state kept before it, then puts
    /// the state back. A replay takes the first 4,096 desyncs, and the states of the first 16 that have any.
    Result<void> add_evidence(const Desync& desync, Simulation& simulation);
    /// For debugging: call just before each step, at the cost of a hash. Evidence can then prove a write from
    /// outside the tick.
    void before_step(const Simulation& simulation);

    /// Marks the replay as whole, and syncs and closes the file or flushes the stream. Calling it again does
    /// nothing.
    Result<void> finish();

    /// Where `create` moved an earlier file to, if it did.
    [[nodiscard]] const std::optional<std::filesystem::path>& earlier_file() const;

private:
    class Recording;
    explicit Recorder(std::unique_ptr<Recording> recording);

    std::unique_ptr<Recording> recording_;
};

} // namespace lockhit
