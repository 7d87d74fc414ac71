#pragma once

#include "lockhit/state/command.hpp"

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#define XXH_INLINE_ALL
#include <xxhash.h>

// Rewrites a sound replay and makes its checksums good. It follows docs/replay-format.md and shares no code
// with the library. A target that includes it needs `lockhit_use(TARGET xxhash)`.
namespace lockhit::test {

/// The little-endian bytes of a value.
inline std::string bytes_of(std::uint64_t value, std::size_t width) {
    std::string bytes;
    for (std::size_t i = 0; i < width; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

/// The little-endian value of up to four bytes.
inline std::uint32_t value_at(std::string_view bytes, std::size_t at, std::size_t width) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < width; ++i) {
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes.at(at + i))} << (8 * i);
    }
    return value;
}

/// Adds `block` and its checksum to a file that is empty or ends in a checksum.
inline void append_sealed(std::string& file, const std::string& block) {
    std::uint64_t seed = 0;
    if (!file.empty()) {
        seed = value_at(file, file.size() - 8, 4) | std::uint64_t{value_at(file, file.size() - 4, 4)} << 32;
    }
    file += block + bytes_of(XXH3_64bits_withSeed(block.data(), block.size(), seed), 8);
}

/// A replay without its checksums.
struct ReplayParts {
    static constexpr std::uint32_t header_type = 1;
    static constexpr std::uint32_t ticks_type = 2;
    static constexpr std::uint32_t keyframe_type = 3;
    static constexpr std::uint32_t end_type = 6;

    struct Chunk {
        std::uint32_t type = 0;
        std::string payload{};
        /// Where it lay in the file, with its checksums.
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    explicit ReplayParts(const std::string& replay) : format{value_at(replay, 8, 4)} {
        for (std::size_t at = 20; at < replay.size(); at = chunks.back().end) {
            const std::size_t length = value_at(replay, at + 4, 4);
            chunks.push_back({value_at(replay, at, 4), replay.substr(at + 16, length), at, at + 24 + length});
        }
    }

    [[nodiscard]] std::string sealed() const {
        std::string file;
        append_sealed(file, "\x89LHR\r\n\x1a\n" + bytes_of(format, 4));
        for (const Chunk& chunk : chunks) {
            append_sealed(file, bytes_of(chunk.type, 4) + bytes_of(chunk.payload.size(), 4));
            append_sealed(file, chunk.payload);
        }
        return file;
    }

    /// How many ticks lie in the chunks that end by byte `size`.
    [[nodiscard]] std::uint32_t ticks_within(std::size_t size) const {
        std::uint32_t ticks = 0;
        for (const Chunk& chunk : chunks) {
            ticks += chunk.type == ticks_type && chunk.end <= size ? value_at(chunk.payload, 5, 4) : 0;
        }
        return ticks;
    }

    /// Where a change to the byte at `at` is found: the start of its block, or in the signature that byte.
    [[nodiscard]] std::size_t place_of_damage(std::size_t at) const {
        std::size_t offset = at < 8 ? at : 0;
        for (const Chunk& chunk : chunks) {
            if (at >= chunk.begin) {
                offset = chunk.begin + (at >= chunk.begin + 16 ? 16 : 0);
            }
        }
        return offset;
    }

    std::uint32_t format;
    std::vector<Chunk> chunks;
};

/// The commands and the hash of one tick, as a replay stores them.
struct StoredTick {
    std::vector<Command> commands;
    std::uint64_t hash = 0;
};

inline StoredTick take_tick(std::string_view payload, std::size_t& at) {
    const auto take = [&](std::size_t width) { return value_at(payload, (at += width) - width, width); };
    StoredTick tick;
    for (std::uint32_t left = take(2); left > 0; --left) {
        const auto kind = static_cast<CommandKind>(take(1));
        const auto seat = static_cast<Seat>(take(1));
        const std::uint32_t number = take(4);
        std::vector<std::uint8_t> bytes(take(2));
        for (std::uint8_t& byte : bytes) {
            byte = static_cast<std::uint8_t>(take(1));
        }
        tick.commands.push_back(kind == CommandKind::order ? *Command::order(seat, number, bytes)
                                                           : Command{kind, seat, number});
    }
    tick.hash = take(4);
    tick.hash |= std::uint64_t{take(4)} << 32;
    return tick;
}

inline std::string bytes_of(const StoredTick& tick) {
    std::string bytes = bytes_of(tick.commands.size(), 2);
    for (const Command& command : tick.commands) {
        bytes += {static_cast<char>(command.kind()), static_cast<char>(command.seat())};
        bytes += bytes_of(command.number(), 4) + bytes_of(command.bytes().size(), 2);
        bytes.append(command.bytes().begin(), command.bytes().end());
    }
    return bytes + bytes_of(tick.hash, 8);
}

/// The replay once `change` has had its way with one tick, which must be a recorded step.
inline std::string with_changed_tick(const std::string& replay, Tick tick,
                                     const std::function<void(StoredTick&)>& change) {
    ReplayParts parts{replay};
    for (ReplayParts::Chunk& chunk : parts.chunks) {
        if (chunk.type != ReplayParts::ticks_type) {
            continue;
        }
        std::string& payload = chunk.payload;
        std::size_t at = 9;
        for (Tick next{value_at(payload, 1, 4)}; at < payload.size(); next = next + 1) {
            const std::size_t begin = at;
            StoredTick stored = take_tick(payload, at);
            if (next == tick) {
                change(stored);
                payload.replace(begin, at - begin, bytes_of(stored));
                return parts.sealed();
            }
        }
    }
    throw std::out_of_range{"the replay has no step to tick " + std::to_string(count(tick))};
}

/// The replay with one bit of a tick's hash turned over.
inline std::string with_changed_hash(const std::string& replay, Tick tick) {
    return with_changed_tick(replay, tick, [](StoredTick& stored) { stored.hash ^= 1; });
}

} // namespace lockhit::test
