#pragma once

#include "format/constants.hpp"
#include "lockhit/base/result.hpp"

#include <filesystem>
#include <istream>
#include <memory>

namespace lockhit::detail {

/// Takes a file apart into chunks whose checksums hold. After an error only `go_to` may be used.
class ChunkReader {
public:
    /// Where a chunk starts, and the checksum that its own are chained to.
    struct Position {
        std::uint64_t offset = 0;
        std::uint64_t checksum = 0;

        bool operator==(const Position&) const = default;
    };

    explicit ChunkReader(std::istream& stream) : stream_{&stream} {}
    explicit ChunkReader(std::unique_ptr<std::istream> stream)
        : file_{std::move(stream)}, stream_{file_.get()} {}
    static Result<ChunkReader> open(const std::filesystem::path& path);

    /// The first chunk brings the preamble with it.
    Result<Chunk> read();
    /// Refuses any further byte.
    Result<void> expect_end();

    /// Goes to a position that a reader of the same file had.
    Result<void> go_to(Position position);

    [[nodiscard]] Position position() const { return {offset_, checksum_}; }
    /// Known once the first chunk has been read.
    [[nodiscard]] std::uint32_t format() const { return format_; }

private:
    Result<void> read_preamble();
    /// Reads until `bytes` has `size` of them, then reads and tests their checksum.
    Result<void> read_checked(std::vector<std::uint8_t>& bytes, std::size_t size, std::string_view what);
    /// Reads until `bytes` has `size` of them, or there are no more.
    Result<void> fill(std::vector<std::uint8_t>& bytes, std::size_t size);

    std::unique_ptr<std::istream> file_;
    std::istream* stream_;
    std::uint64_t offset_ = 0;
    std::uint64_t checksum_ = 0;
    std::uint32_t format_ = 0;
};

} // namespace lockhit::detail
