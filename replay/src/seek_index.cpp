#include "seek_index.hpp"

namespace lockhit::detail {
namespace {

/// `found` is given the desyncs that the file has evidence of.
Result<Outline> read_outline(const ReplaySource& source, std::span<const Desync> known,
                             std::vector<Desync>& found) {
    Result<Reader> reader = source.open();
    if (!reader) {
        return reader.error();
    }
    reader->on_evidence([&found](const Evidence& evidence) { found.push_back(evidence.desync); });
    Reading& reading = Reading::of(*reader);
    const Bookmark& here = reading.here();
    Outline outline;
    bool has_diverged = false;
    const auto next = [&reading] { return reading.advance(KeyframeUse::pass_over); };
    for (auto entry = next(); entry && *entry != EntryKind::end; entry = next()) {
        const bool is_resume = *entry == EntryKind::resume;
        has_diverged = has_diverged && !is_resume;
        if (*entry != EntryKind::tick && !has_diverged) {
            outline.footholds.push_back({reading.before_state(), here.tick, is_resume});
        }
        for (const Desync& desync : known) {
            has_diverged = has_diverged || (desync.tick == here.tick && desync.actual == here.hash);
        }
    }
    outline.last_tick = here.tick;
    outline.health = reading.health();
    return outline;
}

} // namespace

Result<Outline> outline_of(const ReplaySource& source) {
    std::vector<Desync> desyncs;
    Result<Outline> outline = read_outline(source, {}, desyncs);
    if (desyncs.empty()) {
        return outline;
    }
    // Evidence comes after its desync, so it takes a second pass.
    std::vector<Desync> again;
    return read_outline(source, desyncs, again);
}

} // namespace lockhit::detail
