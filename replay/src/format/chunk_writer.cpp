#include "format/chunk_writer.hpp"

#include "errors.hpp"
#include "format/checksum.hpp"

namespace lockhit::detail {
namespace {

template <class Int>
void append_integer(std::vector<std::uint8_t>& bytes, Int value) {
    for (std::size_t i = 0; i < sizeof(Int); ++i) {
        bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    }
}

} // namespace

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
        append_integer(bytes, replay_format);
        seal(bytes, 0);
    }
    const std::size_t head = bytes.size();
    append_integer(bytes, static_cast<std::uint32_t>(type));
    append_integer(bytes, static_cast<std::uint32_t>(payload.size()));
    seal(bytes, head);
    bytes.insert(bytes.end(), payload.begin(), payload.end());
    seal(bytes, bytes.size() - payload.size());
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

void ChunkWriter::seal(std::vector<std::uint8_t>& bytes, std::size_t start) {
    checksum_ = chained_checksum(std::span{bytes}.subspan(start), checksum_);
    append_integer(bytes, checksum_);
}

} // namespace lockhit::detail
