#include "lockhit/geometry/spatial_index.hpp"

#include "geometry/block_scan.hpp"
#include "geometry/grid.hpp"
#include "lockhit/geometry/sweep.hpp"
#include "math/root.hpp"

namespace lockhit {
namespace {

using detail::Grid;
using detail::Point;

/// Calls `use(i)` for each body of the groups that may have overlapped the rectangle in this tick.
template <class Use>
void for_each_candidate(const Grid& grid, Point low, Point high, std::uint32_t groups, const Use& use) {
    grid.for_each_run(low, high, [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t i = begin; i < end; ++i) {
            if ((grid.details(i).groups & groups) != 0) {
                use(i);
            }
        }
    });
}

/// Rounding up makes "the gap is at most r" the very same test as `in_range`.
Amount gap_to(Vec2 from, Body body) {
    const Point offset = Point{body.position} - from;
    const std::int64_t to_centre = detail::root_rounded_up(detail::wide_dot(offset, offset));
    return Amount::from_raw(std::max<std::int64_t>(to_centre - body.radius.raw(), 0));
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
    auto note = [&](std::uint32_t i) {
        const Grid::Details& details = grid.details(i);
        if ((details.groups & groups) != 0) {
            found.push_back(details.id);
        }
    };
    detail::BlockScan scan{detail::best_sift(), shape, pose, grid.columns(), note};
    const Bounds around = bounds(shape, pose);
    grid.for_each_run(around.low, around.high,
                      [&scan](std::uint32_t begin, std::uint32_t end) { scan.add(begin, end); });
    scan.finish();
    std::sort(found.begin(), found.end());
}

void SpatialIndex::find_nearest(Vec2 from, Amount range, std::size_t count, std::vector<Neighbour>& found,
                                std::uint32_t groups) const {
    // No two points are as far apart as this.
    range = std::min(range, Amount::from_int(100'000));
    // Search ever wider circles. One that holds `count` bodies holds the nearest `count`.
    for (Amount searched = std::min(range, grid_->cell_size());; searched = std::min(range, searched * 2)) {
        found.clear();
        const Point corner{searched.raw(), searched.raw()};
        for_each_candidate(*grid_, Point{from} - corner, Point{from} + corner, groups, [&](std::uint32_t i) {
            if (in_range(from, searched, grid_->body(i))) {
                found.push_back({grid_->details(i).id, gap_to(from, grid_->body(i))});
            }
        });
        if (found.size() >= std::min(count, grid_->size()) || searched == range) {
            break;
        }
    }
    const auto kept = found.begin() + static_cast<std::ptrdiff_t>(std::min(count, found.size()));
    std::partial_sort(found.begin(), kept, found.end(), [](const Neighbour& a, const Neighbour& b) {
        return a.distance != b.distance ? a.distance < b.distance : a.id < b.id;
    });
    found.erase(kept, found.end());
}

void SpatialIndex::find_contacts(const MovingBody& disc, std::vector<Contact>& found,
                                 std::uint32_t groups) const {
    found.clear();
    const Point from = disc.from;
    const Point to = disc.to;
    const Point corner{detail::body_steps(disc.radius), detail::body_steps(disc.radius)};
    const Point low = Point{std::min(from.x, to.x), std::min(from.y, to.y)} - corner;
    const Point high = Point{std::max(from.x, to.x), std::max(from.y, to.y)} + corner;
    for_each_candidate(*grid_, low, high, groups, [&](std::uint32_t i) {
        const Body body = grid_->body(i);
        const Grid::Details& details = grid_->details(i);
        if (const auto time =
                first_contact(disc, {body.position - details.moved, body.position, body.radius})) {
            found.push_back({details.id, *time});
        }
    });
    std::sort(found.begin(), found.end(), [](const Contact& a, const Contact& b) {
        return a.time != b.time ? a.time < b.time : a.id < b.id;
    });
}

} // namespace lockhit
