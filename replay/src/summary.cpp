#include "lockhit/replay/summary.hpp"

namespace lockhit {

ReplaySummary summary_of(Reader& reader) {
    ReplaySummary summary;
    if (reader.tick() == reader.header().start.tick()) {
        summary.last_hash = reader.header().start_hash;
    }
    Result<std::optional<RecordedTick>> next = reader.next();
    for (; next && *next; next = reader.next()) {
        summary.commands += (*next)->commands.size();
        summary.last_hash = (*next)->is_agreed ? std::optional{(*next)->hash} : std::nullopt;
    }
    if (!next) {
        summary.fault = next.error();
    }
    summary.last_tick = reader.tick();
    return summary;
}

} // namespace lockhit
