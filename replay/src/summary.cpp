#include "lockhit/replay/summary.hpp"

#include <algorithm>

namespace lockhit {

ReplaySummary summarize(Reader& reader) {
    ReplaySummary summary;
    if (reader.tick() == reader.header().start.tick()) {
        summary.last_hash = reader.header().start_hash;
    }
    for (;;) {
        const Result<std::optional<RecordedTick>> next = reader.next();
        if (!next) {
            summary.fault = next.error();
            break;
        }
        const std::optional<RecordedTick>& recorded = *next;
        if (!recorded) {
            break;
        }
        summary.commands += recorded->commands.size();
        summary.last_hash = recorded->hash;
    }
    summary.last_tick = reader.tick();
    return summary;
}

std::string clock_text(std::uint32_t ticks, std::uint32_t ticks_per_second) {
    const std::uint64_t tenths = std::uint64_t{ticks} * 10 / std::max<std::uint32_t>(ticks_per_second, 1);
    return std::to_string(tenths / 600) + ':' + std::to_string(100 + tenths / 10 % 60).substr(1) + '.' +
           std::to_string(tenths % 10);
}

} // namespace lockhit
