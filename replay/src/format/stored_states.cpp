#include "format/stored_states.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "format/archive.hpp"
#include "format/packing.hpp"

namespace lockhit::detail {

Error over_limit(std::string_view things, std::size_t most, std::size_t size) {
    return {"a replay holds at most " + std::to_string(most) + ' ' + std::string{things} + ", not " +
            std::to_string(size)};
}

Result<std::vector<std::uint8_t>> save_state(const Snapshot& state) {
    std::vector<std::uint8_t> saved = state.save();
    if (const Result<Snapshot> loaded = Snapshot::load(saved); !loaded) {
        return Error{"the state could not be read back: " + loaded.error().message};
    }
    return saved;
}

Result<Snapshot> load_state(const Chunk& chunk, std::span<const std::uint8_t> saved) {
    Result<Snapshot> state = Snapshot::load(saved);
    if (state || state.error().code == ErrorCode::unsupported) {
        return state;
    }
    return corrupt_at(chunk.offset, state.error().message);
}

Result<std::vector<std::uint8_t>> within_a_chunk(std::vector<std::uint8_t> payload, std::string_view things) {
    if (payload.size() > max_chunk_bytes) {
        return over_limit(things, max_chunk_bytes, payload.size());
    }
    return payload;
}

Result<std::vector<std::uint8_t>> encode_resume(const Resume& resume) {
    if (resume.reason > ResumeReason::repaired) {
        return Error{"the reason for the resume is unknown"};
    }
    const Result<std::vector<std::uint8_t>> state = save_state(resume.state);
    LOCKHIT_RETURN_IF_ERROR(state);
    ArchiveWriter archive;
    archive.integer<std::uint32_t>(count(resume.state.tick()));
    archive.integer<std::uint8_t>(static_cast<std::uint8_t>(resume.reason));
    archive.counted<std::uint32_t>(*state);
    return within_a_chunk(archive.payload(), "bytes of a state");
}

Result<Resume> decode_resume(const Chunk& chunk) {
    ArchiveReader archive{chunk.payload};
    const Tick tick{archive.integer<std::uint32_t>()};
    const auto reason = static_cast<ResumeReason>(archive.integer<std::uint8_t>());
    if (reason > ResumeReason::repaired) {
        archive.fail("has an unknown reason");
    }
    const auto saved = archive.counted<std::uint32_t>("bytes of snapshot", max_chunk_bytes);
    LOCKHIT_RETURN_IF_ERROR(archive.finish(chunk.offset, "a resume chunk"));
    Result<Snapshot> state = load_state(chunk, saved);
    LOCKHIT_RETURN_IF_ERROR(state);
    if (state->tick() != tick) {
        return corrupt_at(chunk.offset, "a resume chunk's snapshot is of another tick");
    }
    return Resume{std::move(*state), reason};
}

Result<std::vector<std::uint8_t>> encode_keyframe(const Snapshot& state) {
    const Result<std::vector<std::uint8_t>> saved = save_state(state);
    if (!saved || saved->size() > max_chunk_bytes) {
        return saved ? over_limit("bytes of a state", max_chunk_bytes, saved->size()) : saved.error();
    }
    const std::optional<std::vector<std::uint8_t>> packed = pack_bytes(*saved);
    ArchiveWriter archive;
    archive.integer<std::uint32_t>(count(state.tick()));
    archive.integer<std::uint8_t>(packed ? 1 : 0);
    archive.integer<std::uint32_t>(saved->size());
    archive.counted<std::uint32_t>(packed ? *packed : *saved);
    return within_a_chunk(archive.payload(), "bytes of a state");
}

Result<KeyframeRecord> decode_keyframe(const Chunk& chunk, KeyframeUse use) {
    ArchiveReader archive{chunk.payload};
    const Tick tick{archive.integer<std::uint32_t>()};
    const bool is_packed = archive.flag();
    const auto size = archive.integer<std::uint32_t>();
    const auto stored = archive.counted<std::uint32_t>("bytes of snapshot", max_chunk_bytes);
    if (size > max_chunk_bytes || (!is_packed && size != stored.size())) {
        archive.fail("claims a state of " + std::to_string(size) + " bytes");
    }
    LOCKHIT_RETURN_IF_ERROR(archive.finish(chunk.offset, "a keyframe"));
    if (const bool is_usable = !is_packed || can_unpack(); !is_usable || use == KeyframeUse::skip) {
        return KeyframeRecord{tick, is_usable};
    }
    const std::optional<std::vector<std::uint8_t>> saved =
        is_packed ? unpack_bytes(stored, size) : std::vector<std::uint8_t>{stored.begin(), stored.end()};
    if (!saved) {
        return corrupt_at(chunk.offset, "a keyframe does not unpack to the size that it claims");
    }
    Result<Snapshot> state = load_state(chunk, *saved);
    return state ? Result{KeyframeRecord{tick, true, std::move(*state)}} : state.error();
}

} // namespace lockhit::detail
