#pragma once

#include "format/constants.hpp"
#include "lockhit/base/result.hpp"

#include <filesystem>
#include <fstream>
#include <memory>
#include <span>

namespace lockhit::detail {

/// Frames payloads as chunks and flushes each. After an error it must not be used again.
class ChunkWriter {
public:
    explicit ChunkWriter(std::ostream& stream) : stream_{&stream} {}
    static Result<ChunkWriter> create(const std::filesystem::path& path);

    /// The first chunk brings the preamble with it.
    Result<void> write(ChunkType type, std::span<const std::uint8_t> payload);
    Result<void> close();

    /// Where the next chunk will start.
    [[nodiscard]] std::uint64_t offset() const { return offset_; }

private:
    /// Follows the bytes from `start` on with their checksum.
    void append_checksum(std::vector<std::uint8_t>& bytes, std::size_t start);

    std::unique_ptr<std::ofstream> file_;
    std::ostream* stream_;
    std::string name_ = "the replay";
    std::uint64_t checksum_ = 0;
    std::uint64_t offset_ = 0;
};

} // namespace lockhit::detail
