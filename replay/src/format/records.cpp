#include "format/records.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "format/archive.hpp"
#include "format/checksum.hpp"
#include "format/stored_states.hpp"

namespace lockhit::detail {
namespace {

constexpr std::size_t least_metadata_entry_bytes = 8;
constexpr std::size_t least_tick_bytes = 10;
constexpr std::size_t least_command_bytes = 8;
constexpr std::size_t index_entry_bytes = 12;

static_assert(max_chunk_ticks * least_tick_bytes +
                      max_chunk_commands * (least_command_bytes + max_command_bytes) <
                  max_chunk_bytes / 2,
              "a ticks chunk within its counts is within the size of a chunk");

bool is_tick_rate(std::uint32_t ticks_per_second) {
    return ticks_per_second >= 1 && ticks_per_second <= max_ticks_per_second;
}

Result<void> check_limits(const SimulationInfo& info, const Metadata& metadata) {
    if (!is_tick_rate(info.ticks_per_second)) {
        return Error{"a replay has from 1 to " + std::to_string(max_ticks_per_second) +
                     " ticks a second, not " + std::to_string(info.ticks_per_second)};
    }
    if (info.name.size() > max_name_bytes) {
        return over_limit("bytes of a simulation's name", max_name_bytes, info.name.size());
    }
    if (metadata.size() > max_metadata_entries) {
        return over_limit("entries of metadata", max_metadata_entries, metadata.size());
    }
    for (const auto& [key, value] : metadata) {
        if (key.size() > max_name_bytes) {
            return over_limit("bytes of a metadata key", max_name_bytes, key.size()).at(in_quotes(key));
        }
        if (value.size() > max_metadata_value_bytes) {
            return over_limit("bytes of a metadata value", max_metadata_value_bytes, value.size())
                .at(in_quotes(key));
        }
    }
    return {};
}

Command read_command(ArchiveReader& archive) {
    const auto kind = static_cast<CommandKind>(archive.integer<std::uint8_t>());
    const auto seat = static_cast<Seat>(archive.integer<std::uint8_t>());
    const auto number = archive.integer<std::uint32_t>();
    if (kind > CommandKind::seat_left) {
        archive.fail("has an unknown kind of command");
    }
    const bool is_order = kind == CommandKind::order;
    const auto bytes = archive.counted<std::uint16_t>("bytes of a command", is_order ? max_command_bytes : 0);
    return is_order ? *Command::order(seat, number, bytes) : Command{kind, seat, number};
}

} // namespace

Result<std::vector<std::uint8_t>> encode_header(const ReplayHeader& header) {
    LOCKHIT_RETURN_IF_ERROR(check_limits(header.simulation, header.metadata));
    const Result<std::vector<std::uint8_t>> start = save_state(header.start);
    LOCKHIT_RETURN_IF_ERROR(start);
    ArchiveWriter archive;
    archive.counted<std::uint32_t>(header.simulation.name);
    archive.integer<std::uint32_t>(header.simulation.behaviour_version);
    archive.integer<std::uint32_t>(header.simulation.ticks_per_second);
    archive.counted<std::uint32_t>(header.simulation.rules);
    archive.counted<std::uint32_t>(*start);
    archive.integer<std::uint64_t>(header.start_hash);
    archive.integer<std::uint32_t>(header.metadata.size());
    for (const auto& [key, value] : header.metadata) {
        archive.counted<std::uint32_t>(key);
        archive.counted<std::uint32_t>(value);
    }
    return within_a_chunk(archive.payload(), "bytes of rules, starting state and metadata");
}

Result<ReplayHeader> decode_header(const Chunk& chunk) {
    ArchiveReader archive{chunk.payload};
    SimulationInfo info;
    info.name = archive.text("bytes of a name", max_name_bytes);
    info.behaviour_version = archive.integer<std::uint32_t>();
    info.ticks_per_second = archive.integer<std::uint32_t>();
    if (!is_tick_rate(info.ticks_per_second)) {
        archive.fail("claims " + std::to_string(info.ticks_per_second) + " ticks a second");
    }
    const auto rules = archive.counted<std::uint32_t>("bytes of rules", max_chunk_bytes);
    info.rules.assign(rules.begin(), rules.end());
    const auto saved = archive.counted<std::uint32_t>("bytes of snapshot", max_chunk_bytes);
    const auto start_hash = archive.integer<std::uint64_t>();
    Metadata metadata(archive.count<std::uint32_t>("entries of metadata", max_metadata_entries,
                                                   least_metadata_entry_bytes));
    for (auto& [key, value] : metadata) {
        key = archive.text("bytes of a metadata key", max_name_bytes);
        value = archive.text("bytes of a metadata value", max_metadata_value_bytes);
    }
    LOCKHIT_RETURN_IF_ERROR(archive.finish(chunk.offset, "the header"));
    Result<Snapshot> start = load_state(chunk, saved);
    LOCKHIT_RETURN_IF_ERROR(start);
    if (start->rules_hash() != chained_checksum(info.rules, 0)) {
        return corrupt_at(chunk.offset, "the header's rules are not those of its starting state");
    }
    return ReplayHeader{std::move(info), std::move(*start), start_hash, std::move(metadata)};
}

std::vector<std::uint8_t> encode_ticks(const TicksRecord& record) {
    ArchiveWriter archive;
    archive.integer<std::uint32_t>(count(record.first));
    archive.integer<std::uint32_t>(record.ticks.size());
    std::span<const Command> rest = record.commands;
    for (const TicksRecord::Entry& tick : record.ticks) {
        archive.integer<std::uint16_t>(tick.commands);
        for (const Command& command : rest.first(tick.commands)) {
            archive.integer<std::uint8_t>(static_cast<std::uint8_t>(command.kind()));
            archive.integer<std::uint8_t>(static_cast<std::uint8_t>(command.seat()));
            archive.integer<std::uint32_t>(command.number());
            archive.counted<std::uint16_t>(command.bytes());
        }
        rest = rest.subspan(tick.commands);
        archive.integer<std::uint64_t>(tick.hash);
    }
    return archive.payload();
}

Result<TicksRecord> decode_ticks(const Chunk& chunk) {
    ArchiveReader archive{chunk.payload};
    TicksRecord record;
    record.first = Tick{archive.integer<std::uint32_t>()};
    record.ticks.resize(archive.count<std::uint32_t>("ticks", max_chunk_ticks, least_tick_bytes));
    if (record.ticks.empty()) {
        archive.fail("is empty");
    }
    for (TicksRecord::Entry& tick : record.ticks) {
        tick.commands = archive.count<std::uint16_t>(
            "more commands", max_chunk_commands - record.commands.size(), least_command_bytes);
        for (std::size_t i = 0; i < tick.commands; ++i) {
            record.commands.push_back(read_command(archive));
        }
        tick.hash = archive.integer<std::uint64_t>();
    }
    LOCKHIT_RETURN_IF_ERROR(archive.finish(chunk.offset, "a ticks chunk"));
    return record;
}

std::vector<std::uint8_t> encode_end(const EndRecord& record) {
    ArchiveWriter archive;
    archive.integer<std::uint32_t>(record.ticks);
    archive.integer<std::uint64_t>(record.final_hash);
    archive.integer<std::uint32_t>(record.keyframes.size());
    for (const EndRecord::Keyframe& keyframe : record.keyframes) {
        archive.integer<std::uint32_t>(count(keyframe.tick));
        archive.integer<std::uint64_t>(keyframe.offset);
    }
    return archive.payload();
}

Result<EndRecord> decode_end(const Chunk& chunk) {
    ArchiveReader archive{chunk.payload};
    EndRecord record;
    record.ticks = archive.integer<std::uint32_t>();
    record.final_hash = archive.integer<std::uint64_t>();
    record.keyframes.resize(archive.count<std::uint32_t>("keyframes", max_keyframes, index_entry_bytes));
    for (EndRecord::Keyframe& keyframe : record.keyframes) {
        keyframe.tick = Tick{archive.integer<std::uint32_t>()};
        keyframe.offset = archive.integer<std::uint64_t>();
    }
    LOCKHIT_RETURN_IF_ERROR(archive.finish(chunk.offset, "the end chunk"));
    return record;
}

} // namespace lockhit::detail
