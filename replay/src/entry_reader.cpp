#include "entry_reader.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "format/checksum.hpp"

namespace lockhit::detail {
namespace {

std::uint64_t index_with(std::uint64_t index, const EndRecord::Keyframe& keyframe) {
    return chained_checksum({}, chained_checksum({}, index + count(keyframe.tick)) + keyframe.offset);
}

} // namespace

Result<Reader> EntryReader::open(Result<ChunkReader> chunks) {
    const Result<Chunk> chunk = chunks ? chunks->read() : chunks.error();
    LOCKHIT_RETURN_IF_ERROR(chunk);
    if (chunk->type != ChunkType::header) {
        return corrupt_at(chunk->offset, "the first chunk is not a header");
    }
    Result<ReplayHeader> header = decode_header(*chunk);
    LOCKHIT_RETURN_IF_ERROR(header);
    return Reader{std::make_unique<EntryReader>(std::move(*chunks), std::move(*header))};
}

EntryReader::EntryReader(ChunkReader chunks, ReplayHeader header)
    : chunks_{std::move(chunks)}, header_{std::move(header)}, here_{chunks_.position(), header_.start.tick(),
                                                                    header_.start_hash} {}

Result<EntryKind> EntryReader::advance(KeyframeUse use) {
    is_at_keyframe_ = false;
    keyframe_.reset();
    resume_.reset();
    commands_ = {};
    while (status_ && !has_entry()) {
        before_chunk_ = here_;
        status_ = without_throwing(ErrorCode::io, [&] { return read_chunk(use); });
        here_.chunk = chunks_.position();
    }
    LOCKHIT_RETURN_IF_ERROR(status_);
    if (final_hash_ || is_at_keyframe_ || resume_) {
        return final_hash_ ? EntryKind::end : (is_at_keyframe_ ? EntryKind::keyframe : EntryKind::resume);
    }
    const TicksRecord::Entry entry = record_.ticks[ticks_given_++];
    commands_ = std::span{record_.commands}.subspan(commands_given_, entry.commands);
    commands_given_ += entry.commands;
    ++here_.counts.ticks;
    here_.tick = here_.tick + 1;
    here_.hash = entry.hash;
    here_.is_agreed = entry.hash != unagreed_hash || chunks_.format() == 1;
    here_.counts.ticks_unagreed += here_.is_agreed ? 0U : 1U;
    return EntryKind::tick;
}

Result<void> EntryReader::go_to(const Bookmark& bookmark) {
    here_ = bookmark;
    ticks_given_ = record_.ticks.size();
    final_hash_.reset();
    status_ = without_throwing(ErrorCode::io, [&] { return chunks_.go_to(bookmark.chunk); });
    return status_;
}

bool EntryReader::has_entry() const {
    return is_at_keyframe_ || resume_ || final_hash_ || ticks_given_ < record_.ticks.size();
}

Result<void> EntryReader::read_chunk(KeyframeUse use) {
    const Result<Chunk> chunk = chunks_.read();
    LOCKHIT_RETURN_IF_ERROR(chunk);
    if (is_optional(chunk->type)) {
        return {};
    }
    switch (chunk->type) {
    case ChunkType::ticks:
        return take_ticks(*chunk);
    case ChunkType::resume:
        return take_resume(*chunk);
    case ChunkType::end:
        return take_end(*chunk);
    case ChunkType::keyframe:
        return take_keyframe(*chunk, use);
    case ChunkType::evidence:
        return take_evidence(*chunk);
    default:
        return corrupt_at(chunk->offset, "a chunk of type " +
                                             std::to_string(static_cast<std::uint32_t>(chunk->type)) +
                                             " does not belong here");
    }
}

Result<void> EntryReader::take_ticks(const Chunk& chunk) {
    Result<TicksRecord> decoded = decode_ticks(chunk);
    LOCKHIT_RETURN_IF_ERROR(decoded);
    if (decoded->ticks.size() > UINT32_MAX - count(here_.tick)) {
        return corrupt_at(chunk.offset, "a ticks chunk runs past the highest possible tick");
    }
    if (decoded->first != here_.tick + 1) {
        return corrupt_at(chunk.offset,
                          "tick " + tick_text(decoded->first) + " follows tick " + tick_text(here_.tick));
    }
    record_ = std::move(*decoded);
    ticks_given_ = commands_given_ = 0;
    return {};
}

Result<void> EntryReader::take_resume(const Chunk& chunk) {
    Result<Resume> decoded = decode_resume(chunk);
    LOCKHIT_RETURN_IF_ERROR(decoded);
    const Tick to = decoded->state.tick();
    if (to < here_.tick) {
        return corrupt_at(chunk.offset, "a resume goes back to tick " + tick_text(to) + " from tick " +
                                            tick_text(here_.tick));
    }
    ++here_.counts.resumes;
    here_.counts.ticks_skipped += count(to) - count(here_.tick);
    here_.tick = to;
    here_.hash = decoded->state.hash();
    here_.is_agreed = true;
    resume_ = std::move(*decoded);
    return {};
}

Result<void> EntryReader::take_keyframe(const Chunk& chunk, KeyframeUse use) {
    Result<KeyframeRecord> keyframe = decode_keyframe(chunk, use);
    LOCKHIT_RETURN_IF_ERROR(keyframe);
    const Tick tick = here_.tick;
    std::optional<Snapshot>& state = keyframe->state;
    if (keyframe->tick != tick || !here_.is_agreed ||
        (state && (state->tick() != tick || state->hash() != here_.hash))) {
        return corrupt_at(chunk.offset, "a keyframe is not the state of tick " + tick_text(tick));
    }
    ReplayCounts& counts = here_.counts;
    if (counts.keyframes == max_keyframes || (counts.keyframes != 0 && here_.last_keyframe == tick)) {
        return corrupt_at(chunk.offset, "there is one keyframe too many");
    }
    here_.index = index_with(here_.index, {tick, chunk.offset});
    here_.last_keyframe = tick;
    ++counts.keyframes;
    counts.keyframes_unchecked += keyframe->is_usable ? 0U : 1U;
    if (state && on_keyframe) {
        on_keyframe(*state);
    }
    is_at_keyframe_ = keyframe->is_usable;
    keyframe_ = std::move(state);
    return {};
}

Result<void> EntryReader::take_evidence(const Chunk& chunk) {
    here_.full_evidence_chunks +=
        chunk.payload.size() > bare_evidence_bytes || chunks_.format() == 1 ? 1U : 0U;
    const Result<Evidence> evidence =
        here_.counts.desyncs < max_evidence_chunks && here_.full_evidence_chunks <= max_full_evidence_chunks
            ? decode_evidence(chunk)
            : corrupt_at(chunk.offset, "there is one evidence chunk too many");
    LOCKHIT_RETURN_IF_ERROR(evidence);
    ++here_.counts.desyncs;
    if (on_evidence) {
        on_evidence(*evidence);
    }
    return {};
}

Result<void> EntryReader::take_end(const Chunk& chunk) {
    const Result<EndRecord> end = decode_end(chunk);
    LOCKHIT_RETURN_IF_ERROR(end);
    if (end->ticks != here_.counts.ticks) {
        return corrupt_at(chunk.offset, "the end chunk claims " + std::to_string(end->ticks) +
                                            " ticks, and the file has " + std::to_string(here_.counts.ticks));
    }
    std::uint64_t index = 0;
    for (const EndRecord::Keyframe& keyframe : end->keyframes) {
        index = index_with(index, keyframe);
    }
    if (end->keyframes.size() != here_.counts.keyframes || index != here_.index) {
        return corrupt_at(chunk.offset, "the end chunk's index does not match the file's keyframes");
    }
    final_hash_ = end->final_hash;
    return chunks_.expect_end();
}

} // namespace lockhit::detail
