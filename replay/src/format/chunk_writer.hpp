#pragma once

#include "file/new_recording.hpp"
#include "format/constants.hpp"
#include "lockhit/base/result.hpp"

#include <filesystem>
#include <memory>
#include <ostream>
#include <span>

namespace lockhit::detail {

/// Frames payloads as chunks and flushes each. After an error it must not be used again.
class ChunkWriter {
public:
    explicit ChunkWriter(std::ostream& stream) : stream_{&stream} {}
    static Result<ChunkWriter> create(const std::filesystem::path& path, bool replace);

    /// The first chunk brings the preamble with it.
    Result<void> write(ChunkType type, std::span<const std::uint8_t> payload);
    Result<void> close();

    /// Where the next chunk will start.
    [[nodiscard]] std::uint64_t offset() const { return offset_; }
    [[nodiscard]] const std::optional<std::filesystem::path>& set_aside() const { return set_aside_; }

private:
    /// Follows the bytes from `start` on with their checksum.
    void append_checksum(std::vector<std::uint8_t>& bytes, std::size_t start);

    std::unique_ptr<LockedFile> file_;
    std::unique_ptr<std::ostream> file_stream_;
    std::optional<std::filesystem::path> set_aside_;
    std::ostream* stream_;
    std::string name_ = "the replay";
    std::uint64_t checksum_ = 0;
    std::uint64_t offset_ = 0;
};

} // namespace lockhit::detail
