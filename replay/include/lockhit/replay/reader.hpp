#pragma once

#include "lockhit/replay/evidence.hpp"
#include "lockhit/replay/header.hpp"
#include "lockhit/state/resume.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>

namespace lockhit {

namespace detail {
class EntryReader;
}

/// One step of a recorded match, or a resume.
struct RecordedTick {
    /// The tick that these commands made.
    Tick tick{};
    /// Valid until the reader's next call to `next`.
    std::span<const Command> commands;
    /// The hash that the recording machine had after the step.
    std::uint64_t hash = 0;
    /// If set, this is no step: the recording machine's state was replaced, by one of `tick` and `hash`. That
    /// tick is no earlier than the one before. Valid as long as `commands`.
    const Resume* resume = nullptr;
    /// False where a relay's seats never agreed on a hash. `hash` is then `unagreed_hash`.
    bool is_agreed = true;
};

/// How much of a match a replay holds.
struct ReplayCounts {
    std::uint32_t ticks = 0;
    /// How often the state was replaced, after a reconnect or a repair. Nothing in the file proves those
    /// states.
    std::uint64_t resumes = 0;
    /// The ticks that those resumes jumped over.
    std::uint32_t ticks_skipped = 0;
    /// All keyframes, and those of them that a build without zstd could not unpack.
    std::uint32_t keyframes = 0;
    std::uint32_t keyframes_unchecked = 0;
    /// How many desyncs it has evidence of.
    std::uint32_t desyncs = 0;
    /// Those of `ticks` that have no hash.
    std::uint32_t ticks_unagreed = 0;
};

/// Reads a replay from start to end, in memory that does not grow with its length.
///
/// An error is `corrupt` (with a byte offset), `incomplete`, `unsupported` or `io`. It leaves naming the file
/// to the caller.
class Reader {
public:
    /// Opens the file and reads its header.
    static Result<Reader> open(const std::filesystem::path& path);
    /// The same over a binary stream, which must outlast the reader and end where the replay does.
    static Result<Reader> open(std::istream& stream);
    /// The same over a stream that the reader then owns.
    static Result<Reader> open(std::unique_ptr<std::istream> stream);

    /// A reader that was moved from may only be assigned to or destroyed.
    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// Valid while the reader is.
    [[nodiscard]] const ReplayHeader& header() const;

    /// The next tick, or none at the end of a whole replay. Only ticks of intact chunks are given. The end,
    /// or an error, is returned again by every later call.
    Result<std::optional<RecordedTick>> next();

    /// Has `next` call `use` with each keyframe that it passes. That is the state of the tick last given.
    /// Without this, keyframes are not unpacked, and so are not compared with their tick's hash.
    void on_keyframe(std::function<void(const Snapshot&)> use);
    /// The same for evidence, which comes some ticks after its desync.
    void on_evidence(std::function<void(const Evidence&)> use);

    /// The tick that `next` last gave, or the starting tick.
    [[nodiscard]] Tick tick() const;
    /// What `next` has given so far.
    [[nodiscard]] const ReplayCounts& counts() const;
    /// The hash that the end chunk holds, once `next` has reached it. It is `unagreed_hash` after a tick that
    /// has no hash.
    [[nodiscard]] std::optional<std::uint64_t> final_hash() const;

private:
    friend class detail::EntryReader;
    explicit Reader(std::unique_ptr<detail::EntryReader> entries);

    std::unique_ptr<detail::EntryReader> entries_;
};

} // namespace lockhit
