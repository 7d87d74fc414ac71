#include "geometry/kernel.hpp"

namespace lockhit {

void detail::keep_hits(const Kernel& kernel, const Shape& shape, const Pose& pose, const BodyColumns& bodies,
                       BodyBlocks& blocks) {
    SieveEdges edges;
    for (const PreparedPart& part : ShapeAccess::parts(shape)) {
        kernel.sift(make_sieve(part, pose, edges), bodies, blocks);
    }
    for (std::size_t word = 0; word < blocks.words; ++word) {
        std::uint64_t hit = blocks.wanted[word] & blocks.surely_hit[word];
        for (std::uint64_t unsure = blocks.wanted[word] & blocks.maybe_hit[word] & ~hit; unsure != 0;
             unsure &= unsure - 1) {
            const auto bit = static_cast<std::size_t>(std::countr_zero(unsure));
            const std::uint32_t i = blocks.body(word, bit);
            // Named, since GCC would otherwise build the body on the stack and stall reading it back.
            const Vec2 position{bodies.x[i], bodies.y[i]};
            hit |= static_cast<std::uint64_t>(hits(shape, pose, {position, bodies.radius[i]})) << bit;
        }
        blocks.wanted[word] = hit;
    }
}

std::size_t detail::find_hits_with(const Kernel& kernel, const Shape& shape, const Pose& pose,
                                   const BodyColumns& bodies, std::span<std::uint32_t> found) {
    const auto size = static_cast<std::uint32_t>(
        std::min({bodies.x.size(), bodies.y.size(), bodies.radius.size(), std::size_t{UINT32_MAX}}));
    // Only the plain kernel can work on less than a whole block.
    const Kernel& chosen = size < block_size ? plain_kernel : kernel;
    std::size_t count = 0;
    const auto test = [&](BodyBlocks& blocks) {
        keep_hits(chosen, shape, pose, bodies, blocks);
        BodyList list;
        const std::size_t listed = chosen.list_wanted(blocks, list);
        const std::span<std::uint32_t> room = found.subspan(std::min(count, found.size()));
        std::copy_n(list.begin(), std::min(listed, room.size()), room.begin());
        count += listed;
    };
    BlockQueue queue{test};
    const std::uint32_t rest = size < block_size ? 0 : size % block_size;
    queue.add_run(0, size - rest);
    queue.flush();
    if (rest != 0) {
        // The last block would run off the columns, so it starts earlier.
        queue.add_block(size - block_size, std::uint32_t{UINT16_MAX} << (block_size - rest));
        queue.flush();
    }
    return count;
}

std::size_t find_hits(const Shape& shape, const Pose& pose, const BodyColumns& bodies,
                      std::span<std::uint32_t> found) {
    return detail::find_hits_with(detail::best_kernel(), shape, pose, bodies, found);
}

} // namespace lockhit
