#include "format/chunk_reader.hpp"

#include "base/bytes.hpp"
#include "base/propagate.hpp"
#include "errors.hpp"
#include "format/checksum.hpp"

#include <algorithm>
#include <fstream>

namespace lockhit::detail {
namespace {

Error not_a_replay(std::span<const std::uint8_t> start, std::size_t first_wrong_byte) {
    const bool has_letters = start.size() >= 4 && std::equal(&start[1], &start[1] + 3, &replay_magic[1]);
    return {"not a lockhit replay: the signature differs at byte " + std::to_string(first_wrong_byte) +
                (has_letters ? " (was it copied or opened as text?)" : ""),
            ErrorCode::corrupt};
}

} // namespace

Result<ChunkReader> ChunkReader::open(const std::filesystem::path& path) {
    // Some libraries open a folder, and then read it as an empty file.
    if (std::error_code unused; std::filesystem::is_directory(path, unused)) {
        errno = EISDIR;
        return io_error("cannot open it");
    }
    errno = 0;
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file) {
        return io_error("cannot open it");
    }
    return ChunkReader{std::move(file)};
}

Result<Chunk> ChunkReader::read() {
    LOCKHIT_RETURN_IF_ERROR(offset_ == 0 ? read_preamble() : Result<void>{});
    Chunk chunk;
    chunk.offset = offset_;
    std::vector<std::uint8_t> head;
    LOCKHIT_RETURN_IF_ERROR(read_checked(head, 8, "a chunk's type and length"));
    ByteReader fields{head};
    chunk.type = static_cast<ChunkType>(fields.integer<std::uint32_t>());
    const auto length = fields.integer<std::uint32_t>();
    if (length > max_chunk_bytes) {
        return corrupt_at(chunk.offset, "a chunk claims " + std::to_string(length) +
                                            " bytes, and the limit is " + std::to_string(max_chunk_bytes));
    }
    LOCKHIT_RETURN_IF_ERROR(read_checked(chunk.payload, length, "a chunk's contents"));
    return chunk;
}

Result<void> ChunkReader::expect_end() {
    std::vector<std::uint8_t> extra;
    Result<void> filled = fill(extra, 1);
    if (!extra.empty()) {
        return corrupt_at(offset_ - 1, "there are bytes after the end chunk");
    }
    return filled;
}

Result<void> ChunkReader::go_to(Position position) {
    // The replay need not start where its stream does.
    const auto distance = static_cast<std::streamoff>(position.offset) - static_cast<std::streamoff>(offset_);
    stream_->clear();
    errno = 0;
    if (!stream_->seekg(distance, std::ios::cur)) {
        return io_error("cannot seek in it");
    }
    offset_ = position.offset;
    checksum_ = position.checksum;
    return {};
}

Result<void> ChunkReader::read_preamble() {
    std::vector<std::uint8_t> bytes;
    LOCKHIT_RETURN_IF_ERROR(fill(bytes, replay_magic.size()));
    const auto wrong = std::mismatch(bytes.begin(), bytes.end(), replay_magic.begin()).first;
    if (wrong != bytes.end()) {
        return not_a_replay(bytes, static_cast<std::size_t>(wrong - bytes.begin()));
    }
    LOCKHIT_RETURN_IF_ERROR(read_checked(bytes, replay_magic.size() + 4, "the preamble"));
    format_ = static_cast<std::uint32_t>(little_endian(Bytes{bytes}.last(4)));
    if (format_ < 1 || format_ > replay_format) {
        return Error{"the replay has format " + std::to_string(format_) +
                         ", and this build reads formats 1 to " + std::to_string(replay_format),
                     ErrorCode::unsupported};
    }
    return {};
}

Result<void> ChunkReader::read_checked(std::vector<std::uint8_t>& bytes, std::size_t size,
                                       std::string_view what) {
    const std::uint64_t start = offset_ - bytes.size();
    LOCKHIT_RETURN_IF_ERROR(fill(bytes, size + sizeof checksum_));
    if (bytes.size() < size + sizeof checksum_) {
        return Error{"the replay stops after " + std::to_string(offset_) + " bytes, before its end chunk",
                     ErrorCode::incomplete};
    }
    const std::uint64_t stored = little_endian(Bytes{bytes}.subspan(size));
    bytes.resize(size);
    if (stored != chained_checksum(bytes, checksum_)) {
        return corrupt_at(start, "the checksum of " + std::string{what} + ", which ends at byte " +
                                     std::to_string(offset_ - 1) + ", is wrong");
    }
    checksum_ = stored;
    return {};
}

Result<void> ChunkReader::fill(std::vector<std::uint8_t>& bytes, std::size_t size) {
    // Memory grows with the bytes that arrive, not with the size that the file claims.
    constexpr std::size_t piece = 64 * 1024;
    while (bytes.size() < size && !stream_->eof()) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(size, had + piece));
        errno = 0;
        try {
            stream_->read(reinterpret_cast<char*>(&bytes[had]),
                          static_cast<std::streamsize>(bytes.size() - had));
        } catch (const std::ios::failure&) {
            // A stream may be set to throw at its end, which is no failure here. Its flags tell the two
            // apart.
        }
        const auto arrived = static_cast<std::size_t>(stream_->gcount());
        bytes.resize(had + arrived);
        offset_ += arrived;
        // Some standard libraries report a failed read as the end of the file, and only `errno` tells.
        if (stream_->bad() || (stream_->fail() && (!stream_->eof() || errno == EIO || errno == ETIMEDOUT))) {
            return io_error("cannot read it");
        }
    }
    return {};
}

} // namespace lockhit::detail
