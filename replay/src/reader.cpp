#include "lockhit/replay/reader.hpp"

#include "chunk_reader.hpp"
#include "failure.hpp"
#include "records.hpp"
#include "stored_states.hpp"

namespace lockhit {

struct Reader::Reading {
    detail::ChunkReader chunks;
    ReplayHeader header;
    Tick tick;
    /// The ticks chunk in hand, and how much of it has been given out.
    detail::TicksRecord record{};
    std::size_t ticks_given = 0;
    std::size_t commands_given = 0;
    /// Set if the last chunk read was one.
    std::optional<Resume> resume{};
    ReplayCounts counts{};
    std::optional<std::uint64_t> final_hash{};
    Result<void> health{};
    /// The hash that the file has for `tick`.
    std::uint64_t hash = header.start_hash;
    std::vector<detail::EndRecord::Keyframe> keyframes{};
    std::function<void(const Snapshot&)> on_keyframe{};
    std::function<void(const Evidence&)> on_evidence{};

    static Result<Reader> start(Result<detail::ChunkReader> source) {
        const Result<detail::Chunk> chunk = source ? source->read() : source.error();
        if (!chunk) {
            return chunk.error();
        }
        if (chunk->type != detail::ChunkType::header) {
            return detail::corrupt_at(chunk->offset, "the first chunk is not a header");
        }
        Result<ReplayHeader> decoded = detail::decode_header(*chunk);
        if (!decoded) {
            return decoded.error();
        }
        const Tick first = decoded->start.tick();
        return Reader{std::make_unique<Reading>(Reading{std::move(*source), std::move(*decoded), first})};
    }

    /// Goes on until there is a tick or a resume to give, or the end.
    Result<void> read_on() {
        resume.reset();
        Result<void> read;
        while (read && !resume && !final_hash && ticks_given == record.ticks.size()) {
            read = read_chunk();
        }
        return read;
    }

    Result<void> read_chunk() {
        const Result<detail::Chunk> chunk = chunks.read();
        if (!chunk) {
            return chunk.error();
        }
        const std::string type = "type " + std::to_string(static_cast<std::uint32_t>(chunk->type));
        switch (chunk->type) {
        case detail::ChunkType::ticks:
            return take_ticks(*chunk);
        case detail::ChunkType::resume:
            return take_resume(*chunk);
        case detail::ChunkType::end:
            return take_end(*chunk);
        case detail::ChunkType::keyframe:
            return take_keyframe(*chunk);
        case detail::ChunkType::evidence:
            return take_evidence(*chunk);
        default:
            return detail::corrupt_at(chunk->offset, "a chunk of " + type + " does not belong here");
        }
    }

    Result<void> take_ticks(const detail::Chunk& chunk) {
        Result<detail::TicksRecord> decoded = detail::decode_ticks(chunk);
        if (!decoded) {
            return decoded.error();
        }
        if (decoded->ticks.size() > UINT32_MAX - count(tick)) {
            return detail::corrupt_at(chunk.offset, "a ticks chunk runs past the last tick that there is");
        }
        if (decoded->first != tick + 1) {
            return detail::corrupt_at(chunk.offset, "tick " + std::to_string(count(decoded->first)) +
                                                        " follows tick " + std::to_string(count(tick)));
        }
        record = std::move(*decoded);
        ticks_given = commands_given = 0;
        return {};
    }

    Result<void> take_resume(const detail::Chunk& chunk) {
        Result<Resume> decoded = detail::decode_resume(chunk);
        if (!decoded) {
            return decoded.error();
        }
        const Tick to = decoded->state.tick();
        if (to < tick) {
            return detail::corrupt_at(chunk.offset, "a resume goes back to tick " +
                                                        std::to_string(count(to)) + " from tick " +
                                                        std::to_string(count(tick)));
        }
        ++counts.resumes;
        counts.ticks_skipped += count(to) - count(tick);
        tick = to;
        hash = decoded->state.hash();
        resume = std::move(*decoded);
        return {};
    }

    Result<void> take_keyframe(const detail::Chunk& chunk) {
        const Result<detail::KeyframeRecord> keyframe = detail::decode_keyframe(chunk);
        if (!keyframe) {
            return keyframe.error();
        }
        const std::optional<Snapshot>& state = keyframe->state;
        if (keyframe->tick != tick || (state && (state->tick() != tick || state->hash() != hash))) {
            return detail::corrupt_at(chunk.offset,
                                      "a keyframe is not the state of tick " + std::to_string(count(tick)));
        }
        if (keyframes.size() == detail::max_keyframes ||
            (!keyframes.empty() && keyframes.back().tick == tick)) {
            return detail::corrupt_at(chunk.offset, "there is one keyframe too many");
        }
        keyframes.push_back({tick, chunk.offset});
        ++counts.keyframes;
        counts.keyframes_unchecked += state ? 0U : 1U;
        if (state && on_keyframe) {
            on_keyframe(*state);
        }
        return {};
    }

    Result<void> take_evidence(const detail::Chunk& chunk) {
        const Result<Evidence> evidence =
            counts.desyncs < detail::max_evidence_chunks
                ? detail::decode_evidence(chunk)
                : detail::corrupt_at(chunk.offset, "there is one evidence chunk too many");
        if (!evidence) {
            return evidence.error();
        }
        ++counts.desyncs;
        if (on_evidence) {
            on_evidence(*evidence);
        }
        return {};
    }

    Result<void> take_end(const detail::Chunk& chunk) {
        const Result<detail::EndRecord> end = detail::decode_end(chunk);
        if (!end) {
            return end.error();
        }
        if (end->ticks != counts.ticks) {
            return detail::corrupt_at(chunk.offset, "the end chunk claims " + std::to_string(end->ticks) +
                                                        " ticks, and the file has " +
                                                        std::to_string(counts.ticks));
        }
        if (end->keyframes != keyframes) {
            return detail::corrupt_at(chunk.offset,
                                      "the end chunk's index is not that of the file's keyframes");
        }
        final_hash = end->final_hash;
        return chunks.expect_end();
    }
};

Result<Reader> Reader::open(const std::filesystem::path& path) {
    return detail::without_throwing(ErrorCode::io,
                                    [&path] { return Reading::start(detail::ChunkReader::open(path)); });
}

Result<Reader> Reader::open(std::istream& stream) {
    return detail::without_throwing(ErrorCode::io,
                                    [&stream] { return Reading::start(detail::ChunkReader{stream}); });
}

Result<Reader> Reader::open(std::unique_ptr<std::istream> stream) {
    return detail::without_throwing(ErrorCode::io, [&stream] {
        return Reading::start(stream ? Result{detail::ChunkReader{std::move(stream)}}
                                     : Error{"there is no stream"});
    });
}

Reader::Reader(std::unique_ptr<Reading> reading) : reading_{std::move(reading)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Result<std::optional<RecordedTick>> Reader::next() {
    Reading& reading = *reading_;
    if (reading.health && !reading.final_hash && reading.ticks_given == reading.record.ticks.size()) {
        reading.health = detail::without_throwing(ErrorCode::io, [&reading] { return reading.read_on(); });
    }
    if (!reading.health) {
        return reading.health.error();
    }
    if (reading.final_hash) {
        return std::optional<RecordedTick>{};
    }
    if (const std::optional<Resume>& resume = reading.resume) {
        return std::optional{RecordedTick{reading.tick, {}, reading.hash, &*resume}};
    }
    ++reading.counts.ticks;
    const detail::TicksRecord::Entry entry = reading.record.ticks[reading.ticks_given++];
    const auto commands = std::span{reading.record.commands}.subspan(reading.commands_given, entry.commands);
    reading.commands_given += entry.commands;
    reading.tick = reading.tick + 1;
    reading.hash = entry.hash;
    return std::optional{RecordedTick{reading.tick, commands, entry.hash}};
}

void Reader::on_keyframe(std::function<void(const Snapshot&)> use) {
    reading_->on_keyframe = std::move(use);
}

void Reader::on_evidence(std::function<void(const Evidence&)> use) {
    reading_->on_evidence = std::move(use);
}

const ReplayHeader& Reader::header() const {
    return reading_->header;
}

Tick Reader::tick() const {
    return reading_->tick;
}

const ReplayCounts& Reader::counts() const {
    return reading_->counts;
}

std::optional<std::uint64_t> Reader::final_hash() const {
    return reading_->final_hash;
}

std::uint64_t Reader::bytes_read() const {
    return reading_->chunks.offset();
}

} // namespace lockhit
