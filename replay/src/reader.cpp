#include "lockhit/replay/reader.hpp"

#include "entry_reader.hpp"
#include "errors.hpp"

namespace lockhit {

Result<Reader> Reader::open(const std::filesystem::path& path) {
    return detail::without_throwing(
        ErrorCode::io, [&path] { return detail::Reading::open(detail::ChunkReader::open(path)); });
}

Result<Reader> Reader::open(std::istream& stream) {
    return detail::without_throwing(ErrorCode::io,
                                    [&stream] { return detail::Reading::open(detail::ChunkReader{stream}); });
}

Result<Reader> Reader::open(std::unique_ptr<std::istream> stream) {
    return detail::without_throwing(ErrorCode::io, [&stream] {
        return detail::Reading::open(stream ? Result{detail::ChunkReader{std::move(stream)}}
                                            : Error{"there is no stream"});
    });
}

Reader::Reader(std::unique_ptr<detail::Reading> reading) : reading_{std::move(reading)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Result<std::optional<RecordedTick>> Reader::next() {
    const auto use = reading_->on_keyframe ? detail::KeyframeUse::load : detail::KeyframeUse::pass_over;
    Result<detail::EntryKind> entry = reading_->advance(use);
    while (entry && *entry == detail::EntryKind::keyframe) {
        entry = reading_->advance(use);
    }
    if (!entry) {
        return entry.error();
    }
    return *entry == detail::EntryKind::end ? std::nullopt : std::optional{reading_->recorded()};
}

void Reader::on_keyframe(std::function<void(const Snapshot&)> use) {
    reading_->on_keyframe = std::move(use);
}

void Reader::on_evidence(std::function<void(const Evidence&)> use) {
    reading_->on_evidence = std::move(use);
}

const ReplayHeader& Reader::header() const {
    return reading_->header();
}

Tick Reader::tick() const {
    return reading_->here().tick;
}

const ReplayCounts& Reader::counts() const {
    return reading_->here().counts;
}

std::optional<std::uint64_t> Reader::final_hash() const {
    return reading_->final_hash();
}

} // namespace lockhit
