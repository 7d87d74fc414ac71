#include "integer_root.hpp"

#include <bit>

namespace lockhit::bench {

std::int32_t bit_by_bit_root(std::int32_t value) {
    if (value <= 0) {
        return 0;
    }
    std::uint64_t rest = static_cast<std::uint64_t>(value) << 16;
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << ((63 - std::countl_zero(rest)) & ~1); bit != 0; bit >>= 2) {
        // A mask, since a branch here would be mispredicted half of the time.
        const std::uint64_t fits = 0 - static_cast<std::uint64_t>(rest >= root + bit);
        rest -= (root + bit) & fits;
        root = (root >> 1) + (bit & fits);
    }
    return static_cast<std::int32_t>(root + (rest > root ? 1 : 0));
}

} // namespace lockhit::bench
