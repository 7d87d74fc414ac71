#include "format/chunk_writer.hpp"

#include "base/bytes.hpp"
#include "errors.hpp"
#include "format/checksum.hpp"

namespace lockhit::detail {

Result<ChunkWriter> ChunkWriter::create(const std::filesystem::path& path, bool replace) {
    Result<NewRecording> recording = make_recording(path, replace);
    if (!recording) {
        return recording.error();
    }
    auto stream = std::make_unique<std::ostream>(recording->file.get());
    ChunkWriter writer{*stream};
    writer.file_ = std::move(recording->file);
    writer.file_stream_ = std::move(stream);
    writer.set_aside_ = std::move(recording->set_aside);
    writer.name_ = std::move(recording->name);
    return writer;
}

Result<void> ChunkWriter::write(ChunkType type, std::span<const std::uint8_t> payload) {
    std::vector<std::uint8_t> bytes;
    if (type == ChunkType::header) {
        bytes.assign(replay_magic.begin(), replay_magic.end());
        ByteWriter{bytes}.integer(replay_format);
        append_checksum(bytes, 0);
    }
    const std::size_t head = bytes.size();
    ByteWriter{bytes}.integer(static_cast<std::uint32_t>(type));
    ByteWriter{bytes}.integer(static_cast<std::uint32_t>(payload.size()));
    append_checksum(bytes, head);
    bytes.insert(bytes.end(), payload.begin(), payload.end());
    append_checksum(bytes, bytes.size() - payload.size());
    offset_ += bytes.size();

    errno = 0;
    stream_->write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!*stream_ || !stream_->flush()) {
        return io_error("cannot write " + name_);
    }
    return {};
}

Result<void> ChunkWriter::close() {
    return !file_ || file_->sync_and_close() ? Result<void>{} : io_error("cannot close " + name_);
}

void ChunkWriter::append_checksum(std::vector<std::uint8_t>& bytes, std::size_t start) {
    checksum_ = chained_checksum(std::span{bytes}.subspan(start), checksum_);
    ByteWriter{bytes}.integer(checksum_);
}

} // namespace lockhit::detail
