#include "format/chunk_writer.hpp"

#include "base/bytes.hpp"
#include "errors.hpp"
#include "format/checksum.hpp"

namespace lockhit::detail {

Result<ChunkWriter> ChunkWriter::create(const std::filesystem::path& path) {
    auto file = std::make_unique<std::ofstream>();
    ChunkWriter writer{*file};
    const auto name = path.u8string();
    writer.name_ = printable(std::string{name.begin(), name.end()});
    const std::string failed = "cannot create " + writer.name_;

    // A buffer that was partly written would be written again on closing, which turns a cut into damage.
    file->rdbuf()->pubsetbuf(nullptr, 0);
    errno = 0;
    file->open(path, std::ios::binary);
    if (!*file) {
        return io_error(failed);
    }
    writer.file_ = std::move(file);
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
    if (file_) {
        errno = 0;
        file_->close();
        if (!*file_) {
            return io_error("cannot close " + name_);
        }
    }
    return {};
}

void ChunkWriter::append_checksum(std::vector<std::uint8_t>& bytes, std::size_t start) {
    checksum_ = chained_checksum(std::span{bytes}.subspan(start), checksum_);
    ByteWriter{bytes}.integer(checksum_);
}

} // namespace lockhit::detail
