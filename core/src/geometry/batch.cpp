#include "geometry/block_scan.hpp"

namespace lockhit {

std::size_t detail::find_hits_with(SiftBlocks sift, const Shape& shape, const Pose& pose,
                                   const BodyColumns& bodies, std::span<std::uint32_t> found) {
    const std::size_t size =
        std::min({bodies.x.size(), bodies.y.size(), bodies.radius.size(), std::size_t{UINT32_MAX}});
    const BodyColumns even{bodies.x.first(size), bodies.y.first(size), bodies.radius.first(size)};
    std::size_t count = 0;
    auto note = [&count, found](std::uint32_t index) {
        if (count < found.size()) {
            found[count] = index;
        }
        ++count;
    };
    BlockScan scan{size < block_size ? nullptr : sift, shape, pose, even, note};
    scan.add(0, static_cast<std::uint32_t>(size));
    scan.finish();
    return count;
}

std::size_t find_hits(const Shape& shape, const Pose& pose, const BodyColumns& bodies,
                      std::span<std::uint32_t> found) {
    return detail::find_hits_with(detail::best_sift(), shape, pose, bodies, found);
}

} // namespace lockhit
