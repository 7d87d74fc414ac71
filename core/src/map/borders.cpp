#include "map/borders.hpp"

#include "map/box_tree.hpp"

namespace lockhit::detail {
namespace {

/// These make the limit on work bound the memory of all that follows as well.
constexpr std::int64_t work_of_a_crossing = 150;
constexpr std::int64_t work_of_a_piece = 50;

std::vector<Vec2> ends_and_crossings(std::span<const Border> borders, WorkLimit& work) {
    std::vector<Vec2> points;
    BoxTree tree;
    for (const Border& border : borders) {
        tree.add(border.line);
        points.insert(points.end(), {border.line.from, border.line.to});
    }
    tree.build();
    for (std::uint32_t one = 0; one < borders.size() && !work.is_passed(); ++one) {
        const Segment line = borders[one].line;
        tree.visit_along(line.from, line.to, 0, [&](std::uint32_t other) {
            const auto crossing = other > one ? crossing_of(line, borders[other].line) : std::nullopt;
            if (crossing) {
                points.push_back(*crossing);
            }
            return work.spend(crossing ? work_of_a_crossing : 4);
        });
    }
    points.resize(work.is_passed() ? 0 : points.size());
    std::sort(points.begin(), points.end(), comes_before);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

/// Whether some point of the segment rounds to `point`, with halves rounded to even.
bool passes(Segment line, Vec2 point) {
    const auto [from, to] = line;
    if (point.x < std::min(from.x, to.x) || point.x > std::max(from.x, to.x) ||
        point.y < std::min(from.y, to.y) || point.y > std::max(from.y, to.y)) {
        return false;
    }
    const Point way = Point{to} - from;
    const std::int64_t side = side_of(from, to, point);
    const std::uint64_t span = magnitude(way.x) + magnitude(way.y);
    return 2 * magnitude(side) < span ||
           (2 * magnitude(side) == span && ((point.x.raw() | point.y.raw()) & 1) == 0);
}

/// Turns a border to run from its lower end.
Border ordered(Border border) {
    return comes_before(border.line.from, border.line.to)
               ? border
               : Border{{border.line.to, border.line.from}, -border.walls, -border.ground, border.is_solid};
}

std::vector<Border> merged(std::vector<Border> pieces) {
    std::sort(pieces.begin(), pieces.end(), [](const Border& a, const Border& b) {
        return a.line.from != b.line.from ? comes_before(a.line.from, b.line.from)
                                          : comes_before(a.line.to, b.line.to);
    });
    std::vector<Border> sums;
    for (const Border& piece : pieces) {
        if (sums.empty() || sums.back().line.from != piece.line.from ||
            sums.back().line.to != piece.line.to) {
            sums.push_back({piece.line});
        }
        Border& sum = sums.back();
        sum = {sum.line, sum.walls + piece.walls, sum.ground + piece.ground, sum.is_solid || piece.is_solid};
    }
    std::erase_if(sums, [](const Border& sum) { return sum.walls == 0 && sum.ground == 0 && !sum.is_solid; });
    return sums;
}

} // namespace

void add_borders(std::span<const Vec2> loop, Border kind, std::vector<Border>& borders) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
        kind.line = {loop[i], loop[(i + 1) % loop.size()]};
        if (kind.line.from != kind.line.to) {
            borders.push_back(kind);
        }
    }
}

std::vector<Border> without_crossings(std::span<const Border> borders, WorkLimit& work) {
    const std::vector<Vec2> points = ends_and_crossings(borders, work);
    BoxTree tree;
    for (const Vec2 point : points) {
        tree.add({point, point});
    }
    tree.build();

    std::vector<Border> pieces;
    std::vector<Vec2> passed;
    for (const Border& border : borders) {
        const Segment line = border.line;
        passed.clear();
        tree.visit_along(line.from, line.to, 1, [&](std::uint32_t point) {
            if (passes(line, points[point])) {
                passed.push_back(points[point]);
            }
            return work.spend(work_of_a_piece);
        });
        if (work.is_passed()) {
            return {};
        }
        const auto progress = [&line](Point point) {
            return absolute(point.x - line.from.x.raw()) + absolute(point.y - line.from.y.raw());
        };
        std::sort(passed.begin(), passed.end(), [&](Vec2 a, Vec2 b) { return progress(a) < progress(b); });
        for (std::size_t i = 1; i < passed.size(); ++i) {
            pieces.push_back(
                ordered({{passed[i - 1], passed[i]}, border.walls, border.ground, border.is_solid}));
        }
    }
    return merged(std::move(pieces));
}

} // namespace lockhit::detail
