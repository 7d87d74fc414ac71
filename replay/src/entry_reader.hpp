#pragma once

#include "format/chunk_reader.hpp"
#include "format/records.hpp"
#include "format/stored_states.hpp"
#include "lockhit/replay/reader.hpp"

namespace lockhit::detail {

/// A position in a replay, with all that a reader needs to continue from it.
struct Bookmark {
    ChunkReader::Position chunk{};
    /// The tick that the file has reached, and its hash for it.
    Tick tick{};
    std::uint64_t hash = 0;
    ReplayCounts counts{};
    /// A digest of the index that the keyframes so far should have, and the tick of the last of them.
    std::uint64_t index = 0;
    Tick last_keyframe{};
    /// Whether `hash` is a hash at all.
    bool is_agreed = true;
    std::uint32_t full_evidence_chunks = 0;
};

enum class EntryKind : std::uint8_t { tick, keyframe, resume, end };

/// The implementation of `Reader`. It checks how the chunks follow each other, and also stops at keyframes.
class EntryReader {
public:
    static Result<Reader> open(Result<ChunkReader> chunks);
    static EntryReader& of(Reader& reader) { return *reader.entries_; }

    EntryReader(ChunkReader chunks, ReplayHeader header);

    /// Moves to the next entry. It skips a keyframe that this build cannot unpack. The end, or an error, is
    /// returned again by every later call.
    Result<EntryKind> advance(KeyframeUse use);
    /// Goes on from a bookmark from any reader of the same file, even after an error.
    Result<void> go_to(const Bookmark& bookmark);

    [[nodiscard]] const ReplayHeader& header() const { return header_; }
    /// Just after the present entry. Its position is that of the next chunk.
    [[nodiscard]] const Bookmark& here() const { return here_; }
    /// Just before the present keyframe or resume, and the state that it holds unless it was skipped.
    [[nodiscard]] const Bookmark& before_state() const { return before_chunk_; }
    [[nodiscard]] const Snapshot& state() const { return resume_ ? resume_->state : *keyframe_; }
    /// The present tick or resume.
    [[nodiscard]] RecordedTick recorded() const {
        return {here_.tick, commands_, here_.hash, resume_ ? &*resume_ : nullptr, here_.is_agreed};
    }
    [[nodiscard]] std::optional<std::uint64_t> final_hash() const { return final_hash_; }
    [[nodiscard]] const Result<void>& status() const { return status_; }

    std::function<void(const Snapshot&)> on_keyframe;
    std::function<void(const Evidence&)> on_evidence;

private:
    [[nodiscard]] bool has_entry() const;
    Result<void> read_chunk(KeyframeUse use);
    Result<void> take_ticks(const Chunk& chunk);
    Result<void> take_resume(const Chunk& chunk);
    Result<void> take_keyframe(const Chunk& chunk, KeyframeUse use);
    Result<void> take_evidence(const Chunk& chunk);
    Result<void> take_end(const Chunk& chunk);

    ChunkReader chunks_;
    ReplayHeader header_;
    Bookmark here_;
    Bookmark before_chunk_;
    /// The ticks chunk in hand, and how much of it has been given out.
    TicksRecord record_;
    std::size_t ticks_given_ = 0;
    std::size_t commands_given_ = 0;
    std::span<const Command> commands_;
    bool is_at_keyframe_ = false;
    std::optional<Snapshot> keyframe_;
    std::optional<Resume> resume_;
    std::optional<std::uint64_t> final_hash_;
    Result<void> status_;
};

} // namespace lockhit::detail
