#include "xxh3.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace lockhit::bench {

std::uint64_t xxh3_of(std::span<const std::uint8_t> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace lockhit::bench
