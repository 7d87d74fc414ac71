#pragma once

#include "format/constants.hpp"
#include "lockhit/replay/header.hpp"

// What the header, ticks and end chunks hold, to and from their payloads. Decoding checks the limits of one
// chunk; how chunks follow each other is the reader's business.
namespace lockhit::detail {

struct TicksRecord {
    struct Entry {
        std::size_t commands = 0;
        std::uint64_t hash = 0;
    };

    Tick first{};
    std::vector<Entry> ticks;
    /// Those of all the ticks, in order.
    std::vector<Command> commands;
};

struct EndRecord {
    struct Keyframe {
        Tick tick{};
        std::uint64_t offset = 0;
    };

    std::uint32_t ticks = 0;
    std::uint64_t final_hash = 0;
    std::vector<Keyframe> keyframes{};
};

/// This refuses what decoding would refuse.
Result<std::vector<std::uint8_t>> encode_header(const ReplayHeader& header);
std::vector<std::uint8_t> encode_ticks(const TicksRecord& record);
std::vector<std::uint8_t> encode_end(const EndRecord& record);

Result<ReplayHeader> decode_header(const Chunk& chunk);
Result<TicksRecord> decode_ticks(const Chunk& chunk);
Result<EndRecord> decode_end(const Chunk& chunk);

} // namespace lockhit::detail
