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
std::pair<Point, Point> rough_bounds(const Shape& shape, const Pose& pose) {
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
    const Grid& grid = *grid_;
    // Ids gather here, and spill into `found` only when there are too many for the kernel to sort.
    detail::IdList ids;
    std::size_t count = 0;
    const auto [low, high] = rough_bounds(shape, pose);
    grid.for_each_batch(low, high, groups, [&](detail::Blocks& blocks) {
        keep_hits(grid.kernel(), shape, pose, grid.columns(), blocks);
        // A local, so that the compiler knows that writing an id leaves it alone.
        std::size_t next = count;
        blocks.for_each_wanted([&](std::uint32_t i) {
            if (next == detail::most_sorted_ids) {
                found.insert(found.end(), ids.data(), ids.data() + std::exchange(next, 0));
            }
            ids[next++] = grid.id(i);
        });
        count = next;
    });
    if (found.empty()) {
        // Growing by the same amount each time spares a branch on the count.
        found.resize(std::max<std::size_t>(count, detail::block_size));
        found.resize(count);
        grid.kernel().sort_ids(ids, found);
    } else {
        found.insert(found.end(), ids.data(), ids.data() + count);
        std::sort(found.begin(), found.end());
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
