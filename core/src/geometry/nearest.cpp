#include "geometry/grid.hpp"
#include "math/root.hpp"

namespace lockhit {
namespace {

using detail::Grid;
using detail::Point;

struct IsNearer {
    bool operator()(const Neighbour& a, const Neighbour& b) const {
        return a.distance != b.distance ? a.distance < b.distance : a.id < b.id;
    }
};

/// Keeps in `found` a heap of the nearest `count` bodies that it is offered, the furthest on top.
void offer(const Neighbour& neighbour, std::size_t count, std::vector<Neighbour>& found) {
    if (found.size() == count) {
        if (!IsNearer{}(neighbour, found.front())) {
            return;
        }
        std::pop_heap(found.begin(), found.end(), IsNearer{});
        found.pop_back();
    }
    found.push_back(neighbour);
    std::push_heap(found.begin(), found.end(), IsNearer{});
}

/// Whether the offset is surely longer than `limit`, by squares that are made coarse enough to fit 64 bits.
bool is_far_beyond(Point offset, std::int64_t limit) {
    const Point coarse{offset.x / 8, offset.y / 8};
    return dot(coarse, coarse) > (limit / 8 + 1) * (limit / 8 + 1);
}

/// Offers every body of the groups that is within `range` steps and may be among the nearest.
void offer_within(const Grid& grid, Point from, std::int64_t range, std::size_t count, std::uint32_t groups,
                  std::vector<Neighbour>& found) {
    const auto measure = [&](std::uint32_t i) {
        const Body body = grid.body(i);
        const Point offset = Point{body.position} - from;
        if (is_far_beyond(offset, range + body.radius.raw())) {
            return;
        }
        // Rounding up makes "the gap is at most r" the very same test as `in_range`.
        const std::int64_t gap = detail::root_rounded_up(wide_dot(offset, offset)) - body.radius.raw();
        if (gap <= range) {
            offer({grid.id(i), Amount::from_raw(std::max<std::int64_t>(gap, 0))}, count, found);
            range = found.size() == count ? found.front().distance.raw() : range;
        }
    };
    const Point corner{range, range};
    grid.for_each_batch(from - corner, from + corner, groups, [&](detail::BodyBlocks& blocks) {
        grid.keep_near(from, range, blocks);
        blocks.for_each_wanted(measure);
    });
}

} // namespace

void SpatialIndex::find_nearest(Vec2 from, Amount range, std::size_t count, std::vector<Neighbour>& found,
                                std::uint32_t groups) const {
    found.clear();
    if (count == 0 || range < Amount{}) {
        return;
    }
    // No two points are as far apart as this.
    const std::int64_t furthest = std::min(range, Amount::from_int(100'000)).raw();
    // Search ever wider circles. One that holds `count` bodies holds the nearest `count`.
    for (std::int64_t searched = grid_->cell_steps() / 2;; searched *= 3) {
        offer_within(*grid_, from, std::min(searched, furthest), count, groups, found);
        if (found.size() == std::min(count, grid_->size()) || searched >= furthest) {
            break;
        }
        found.clear();
    }
    std::sort_heap(found.begin(), found.end(), IsNearer{});
}

} // namespace lockhit
