#include "lockhit/replay/reader.hpp"

#include "base/propagate.hpp"
#include "entry_reader.hpp"
#include "errors.hpp"

namespace lockhit {

Result<Reader> Reader::open(const std::filesystem::path& path) {
    return detail::without_throwing(
        ErrorCode::io, [&path] { return detail::EntryReader::open(detail::ChunkReader::open(path)); });
}

Result<Reader> Reader::open(std::istream& stream) {
    return detail::without_throwing(
        ErrorCode::io, [&stream] { return detail::EntryReader::open(detail::ChunkReader{stream}); });
}

Result<Reader> Reader::open(std::unique_ptr<std::istream> stream) {
    return detail::without_throwing(ErrorCode::io, [&stream] {
        return detail::EntryReader::open(stream ? Result{detail::ChunkReader{std::move(stream)}}
                                                : Error{"there is no stream"});
    });
}

Reader::Reader(std::unique_ptr<detail::EntryReader> entries) : entries_{std::move(entries)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Result<std::optional<RecordedTick>> Reader::next() {
    const auto use = entries_->on_keyframe ? detail::KeyframeUse::load : detail::KeyframeUse::skip;
    Result<detail::EntryKind> entry = entries_->advance(use);
    while (entry && *entry == detail::EntryKind::keyframe) {
        entry = entries_->advance(use);
    }
    LOCKHIT_RETURN_IF_ERROR(entry);
    return *entry == detail::EntryKind::end ? std::nullopt : std::optional{entries_->recorded()};
}

void Reader::on_keyframe(std::function<void(const Snapshot&)> use) {
    entries_->on_keyframe = std::move(use);
}

void Reader::on_evidence(std::function<void(const Evidence&)> use) {
    entries_->on_evidence = std::move(use);
}

const ReplayHeader& Reader::header() const {
    return entries_->header();
}

Tick Reader::tick() const {
    return entries_->here().tick;
}

const ReplayCounts& Reader::counts() const {
    return entries_->here().counts;
}

std::optional<std::uint64_t> Reader::final_hash() const {
    return entries_->final_hash();
}

} // namespace lockhit
