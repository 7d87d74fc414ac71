#pragma once

#include "format/constants.hpp"
#include "lockhit/replay/evidence.hpp"
#include "lockhit/state/resume.hpp"

// The chunks that hold states, to and from their payloads. Encoding refuses what decoding would refuse.
namespace lockhit::detail {

/// A few bytes can unpack to 64 MiB, so a keyframe's state is loaded only if the caller will use it.
enum class KeyframeUse : std::uint8_t { load, skip };

struct KeyframeRecord {
    Tick tick{};
    /// False if this build cannot unpack it.
    bool is_usable = true;
    /// Nothing unless it is usable and was asked for.
    std::optional<Snapshot> state{};
};

Result<std::vector<std::uint8_t>> encode_resume(const Resume& resume);
Result<std::vector<std::uint8_t>> encode_keyframe(const Snapshot& state);
/// What is too large for a chunk is left out: first the trace, and then the states.
std::vector<std::uint8_t> encode_evidence(Evidence evidence);

Result<Resume> decode_resume(const Chunk& chunk);
Result<KeyframeRecord> decode_keyframe(const Chunk& chunk, KeyframeUse use);
Result<Evidence> decode_evidence(const Chunk& chunk);

// For the header, which holds a state too.

/// A state's bytes, if they can be read back.
Result<std::vector<std::uint8_t>> save_state(const Snapshot& state);
Result<Snapshot> load_state(const Chunk& chunk, std::span<const std::uint8_t> saved);
Result<std::vector<std::uint8_t>> within_a_chunk(std::vector<std::uint8_t> payload, std::string_view things);
Error over_limit(std::string_view things, std::size_t most, std::size_t size);

} // namespace lockhit::detail
