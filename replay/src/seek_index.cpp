#include "seek_index.hpp"

#include "base/propagate.hpp"

namespace lockhit::detail {
namespace {

/// `found` is given the desyncs that the file has evidence of.
Result<SeekIndex> read_seek_index(const ReplaySource& source, std::span<const Desync> known,
                                  std::vector<Desync>& found) {
    Result<Reader> reader = source.open();
    LOCKHIT_RETURN_IF_ERROR(reader);
    reader->on_evidence([&found](const Evidence& evidence) { found.push_back(evidence.desync); });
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
        for (const Desync& desync : known) {
            has_diverged = has_diverged || (desync.tick == here.tick && desync.actual == here.hash);
        }
    }
    index.last_tick = here.tick;
    index.status = entries.status();
    return index;
}

} // namespace

Result<SeekIndex> build_seek_index(const ReplaySource& source) {
    std::vector<Desync> desyncs;
    Result<SeekIndex> index = read_seek_index(source, {}, desyncs);
    if (desyncs.empty()) {
        return index;
    }
    // Evidence comes after its desync, so it takes a second pass.
    std::vector<Desync> again;
    return read_seek_index(source, desyncs, again);
}

} // namespace lockhit::detail
