#include "lockhit/geometry/spatial_index.hpp"

#include "geometry/grid.hpp"
#include "lockhit/geometry/sweep.hpp"

#include <utility>

namespace lockhit {
namespace {

using detail::Grid;
using detail::Point;

/// Holds what `bounds` does, for a fraction of the work: it turns the shape's own rectangle, and crops that
/// to the shape's reach.
inline std::pair<Point, Point> rough_bounds(const Shape& shape, const Pose& pose) {
    const auto [low, high] = detail::ShapeAccess::rectangle(shape);
    const Point half{(high.x - low.x) / 2, (high.y - low.y) / 2};
    const Point axis = pose.direction;
    const Point centre = turned_out_of(axis, low + half);
    const Point slant{detail::absolute(axis.x), detail::absolute(axis.y)};
    const Point size{dot(slant, half) >> Direction::fraction_bits,
                     dot(slant, {half.y, half.x}) >> Direction::fraction_bits};
    const std::int64_t reach = shape.reach().raw();
    // The band of a hit test, and the rounding here.
    constexpr Point margin{32, 32};
    const Point back{std::min(size.x - centre.x, reach), std::min(size.y - centre.y, reach)};
    const Point ahead{std::min(size.x + centre.x, reach), std::min(size.y + centre.y, reach)};
    return {Point{pose.anchor} - back - margin, Point{pose.anchor} + ahead + margin};
}

// The two ways to gather ids for the kernel to sort. `add` takes one word of bodies, and then `count` may be
// more than the kernel sorts.

struct SmallIds {
    detail::SmallIdList ids;
    std::size_t count = 0;

    void add(const Grid& grid, const detail::Blocks& blocks, std::size_t word) {
        count = grid.kernel().list_small_ids(grid.small_ids(), blocks, word, ids, count);
    }
    void sort_into(const Grid& grid, std::uint64_t* sorted) {
        grid.kernel().sort_small_ids(ids, count, sorted);
    }
};

struct LargeIds {
    detail::IdList ids;
    std::size_t count = 0;

    void add(const Grid& grid, const detail::Blocks& blocks, std::size_t word) {
        // A local, so that the compiler knows that writing an id leaves it alone.
        std::size_t next = count;
        for (std::uint64_t bits = blocks.wanted[word]; bits != 0; bits &= bits - 1) {
            ids[next++] = grid.id(blocks.body(word, static_cast<std::size_t>(std::countr_zero(bits))));
        }
        count = next;
    }
    void sort_into(const Grid& grid, std::uint64_t* sorted) { grid.kernel().sort_ids(ids, {sorted, count}); }
};

template <class Ids>
void collect_hits(const Grid& grid, const Shape& shape, const Pose& pose, std::uint32_t groups,
                  std::vector<std::uint64_t>& found) {
    // Ids gather here, and spill into `found` only when there are too many for the kernel to sort.
    Ids gathered;
    const auto spill = [&] {
        found.insert(found.end(), gathered.ids.data(),
                     gathered.ids.data() + std::exchange(gathered.count, 0));
    };
    const auto [low, high] = rough_bounds(shape, pose);
    grid.for_each_batch(low, high, groups, [&](detail::Blocks& blocks) {
        keep_hits(grid.kernel(), shape, pose, grid.columns(), blocks);
        for (std::size_t word = 0; word < blocks.words; ++word) {
            gathered.add(grid, blocks, word);
            if (gathered.count > detail::most_sorted_ids) {
                spill();
            }
        }
    });
    if (found.empty()) {
        // Growing by the same amount each time spares a branch on the count.
        found.assign(detail::block_size + 1, 0);
        if (gathered.count > detail::block_size) {
            found.resize(gathered.count + 1);
        }
        gathered.sort_into(grid, found.data());
        found.erase(found.begin() + static_cast<std::ptrdiff_t>(gathered.count), found.end());
    } else {
        spill();
        std::sort(found.begin(), found.end());
    }
}

} // namespace

SpatialIndex::SpatialIndex(Fixed cell_size) : grid_{std::make_unique<Grid>(cell_size)} {}
SpatialIndex::SpatialIndex(SpatialIndex&& other) noexcept = default;
SpatialIndex& SpatialIndex::operator=(SpatialIndex&& other) noexcept = default;
SpatialIndex::~SpatialIndex() = default;

Result<void> SpatialIndex::rebuild(std::span<const IndexEntry> entries) {
    return grid_->rebuild(entries);
}

void SpatialIndex::find_hits(const Shape& shape, const Pose& pose, std::vector<std::uint64_t>& found,
                             std::uint32_t groups) const {
    found.clear();
    if (grid_->small_ids() != nullptr) {
        collect_hits<SmallIds>(*grid_, shape, pose, groups, found);
    } else {
        collect_hits<LargeIds>(*grid_, shape, pose, groups, found);
    }
}

void SpatialIndex::find_contacts(const MovingBody& disc, std::vector<Contact>& found,
                                 std::uint32_t groups) const {
    found.clear();
    const Point from = disc.from;
    const Point to = disc.to;
    const Point corner{detail::body_steps(disc.radius), detail::body_steps(disc.radius)};
    const Point low = Point{std::min(from.x, to.x), std::min(from.y, to.y)} - corner;
    const Point high = Point{std::max(from.x, to.x), std::max(from.y, to.y)} + corner;
    const Grid& grid = *grid_;
    const auto sweep = [&](std::uint32_t i) {
        const Body body = grid.body(i);
        const Vec2 moved = grid.moved(i);
        // Most bodies were never in the path's rectangle.
        const Point centre = body.position;
        const std::int64_t outside =
            std::max({low.x - centre.x, centre.x - high.x, low.y - centre.y, centre.y - high.y});
        if (outside > detail::extent_of(body, moved)) {
            return;
        }
        if (const auto time = first_contact(disc, {body.position - moved, body.position, body.radius})) {
            found.push_back({grid.id(i), *time});
        }
    };
    grid.for_each_batch(low, high, groups,
                        [&sweep](const detail::Blocks& blocks) { blocks.for_each_wanted(sweep); });
    std::sort(found.begin(), found.end(), [](const Contact& a, const Contact& b) {
        return a.time != b.time ? a.time < b.time : a.id < b.id;
    });
}

} // namespace lockhit
