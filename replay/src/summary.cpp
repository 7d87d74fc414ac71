#include "lockhit/replay/summary.hpp"

namespace lockhit {

ReplaySummary summary_of(Reader& reader) {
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

} // namespace lockhit
