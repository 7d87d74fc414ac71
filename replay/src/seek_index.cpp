#include "seek_index.hpp"

#include "base/propagate.hpp"

#include <set>

namespace lockhit::detail {
namespace {

/// The tick and the wrong hash of each.
using Desyncs = std::set<std::pair<Tick, std::uint64_t>>;

/// `found` is given the desyncs that the file has evidence of.
Result<SeekIndex> read_seek_index(const ReplaySource& source, const Desyncs& known, Desyncs& found) {
    Result<Reader> reader = source.open();
    LOCKHIT_RETURN_IF_ERROR(reader);
    reader->on_evidence(
        [&found](const Evidence& evidence) { found.emplace(evidence.desync.tick, evidence.desync.actual); });
    EntryReader& entries = EntryReader::of(*reader);
    const Bookmark& here = entries.here();
    SeekIndex index;
    bool has_diverged = false;
    const auto next = [&entries] { return entries.advance(KeyframeUse::skip); };
    for (auto entry = next(); entry && *entry != EntryKind::end; entry = next()) {
        const bool is_resume = *entry == EntryKind::resume;
        has_diverged = has_diverged && !is_resume;
        if (*entry != EntryKind::tick && !has_diverged) {
            index.points.push_back({entries.before_state(), here.tick, is_resume});
        }
        has_diverged = has_diverged || (here.is_agreed && known.contains({here.tick, here.hash}));
    }
    index.last_tick = here.tick;
    index.has_unagreed_ticks = here.counts.ticks_unagreed != 0;
    index.status = entries.status();
    return index;
}

} // namespace

Result<SeekIndex> build_seek_index(const ReplaySource& source) {
    Desyncs desyncs;
    Result<SeekIndex> index = read_seek_index(source, {}, desyncs);
    if (desyncs.empty()) {
        return index;
    }
    // Evidence comes after its desync, so it takes a second pass.
    Desyncs again;
    return read_seek_index(source, desyncs, again);
}

} // namespace lockhit::detail
