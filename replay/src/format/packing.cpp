#include "format/packing.hpp"

#if LOCKHIT_ZSTD
#include <zstd.h>
#include <zstd_errors.h>

#include <new>
#endif

namespace lockhit::detail {

bool can_unpack() {
    return LOCKHIT_ZSTD != 0;
}

std::optional<std::vector<std::uint8_t>> pack_bytes([[maybe_unused]] std::span<const std::uint8_t> bytes) {
#if LOCKHIT_ZSTD
    // Packing happens inside a game's frame, so it takes the quickest of the usual levels.
    constexpr int level = 1;
    std::vector<std::uint8_t> packed(ZSTD_compressBound(bytes.size()));
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level);
    if (ZSTD_isError(size) == 0) {
        packed.resize(size);
        return packed;
    }
#endif
    return std::nullopt;
}

std::optional<std::vector<std::uint8_t>> unpack_bytes([[maybe_unused]] std::span<const std::uint8_t> packed,
                                                      [[maybe_unused]] std::size_t size) {
#if LOCKHIT_ZSTD
    std::vector<std::uint8_t> bytes(size);
    const std::size_t unpacked = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(unpacked) == ZSTD_error_memory_allocation) {
        throw std::bad_alloc{};
    }
    if (unpacked == size) {
        return bytes;
    }
#endif
    return std::nullopt;
}

} // namespace lockhit::detail
