#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace lockhit::detail {

[[nodiscard]] bool can_unpack();

/// One zstd frame, or nothing in a build without zstd.
std::optional<std::vector<std::uint8_t>> pack_bytes(std::span<const std::uint8_t> bytes);

/// Nothing unless it comes to exactly `size` bytes, or in a build without zstd.
std::optional<std::vector<std::uint8_t>> unpack_bytes(std::span<const std::uint8_t> packed, std::size_t size);

} // namespace lockhit::detail
