#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

// The constants of a replay file, which docs/replay-format.md specifies.
namespace lockhit::detail {

/// A transfer that drops the top bit, changes line ends either way or stops at Ctrl-Z changes these bytes.
inline constexpr std::array<std::uint8_t, 8> replay_magic{0x89, 'L', 'H', 'R', '\r', '\n', 0x1A, '\n'};
/// The format that is written. Every earlier one is read too.
inline constexpr std::uint32_t replay_format = 2;

/// Stored in files, so the numbers never change.
enum class ChunkType : std::uint32_t { header = 1, ticks, keyframe, evidence, resume, end };

/// A reader passes over a chunk of such a type that it does not know.
constexpr bool is_optional(ChunkType type) {
    return static_cast<std::uint32_t>(type) >> 31 != 0;
}

struct Chunk {
    ChunkType type = ChunkType::header;
    /// Where in the file it starts.
    std::uint64_t offset = 0;
    std::vector<std::uint8_t> payload;
};

inline constexpr std::size_t max_chunk_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_name_bytes = 256;
inline constexpr std::size_t max_metadata_entries = 256;
inline constexpr std::size_t max_metadata_value_bytes = 65'536;
inline constexpr std::uint32_t max_ticks_per_second = 1000;
inline constexpr std::size_t max_chunk_ticks = max_ticks_per_second;
inline constexpr std::size_t max_chunk_commands = 16'000;
inline constexpr std::uint32_t max_evidence_chunks = 4096;
/// How many of them may be longer than one with no state and no step. In format 1, the limit on all of them.
inline constexpr std::uint32_t max_full_evidence_chunks = 16;
inline constexpr std::size_t bare_evidence_bytes = 39;
inline constexpr std::size_t max_evidence_states = 3;
inline constexpr std::size_t max_trace_steps = 200'000;
/// The end chunk lists no more keyframes than this, and a file holds no more.
inline constexpr std::size_t max_keyframes = 1'000'000;

} // namespace lockhit::detail
