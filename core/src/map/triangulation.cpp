#include "map/triangulation.hpp"

#include "math/mix.hpp"

#include <array>
#include <bit>
#include <deque>

namespace lockhit::detail {
namespace {

/// Whether `d` is inside the circle through a counter-clockwise triangle. The terms may wrap, but for points
/// in the frame their sum fits.
bool is_in_circle(Point a, Point b, Point c, Point d) {
    const auto term = [&d](Point one, Point two, Point three) {
        return Int128::from_words(0, squared(one - d)) * side_of(d, two, three);
    };
    return term(a, b, c) + term(b, c, a) + term(c, a, b) > 0;
}

/// In rounds that double in size, each along a Z curve, so that both the walks and the flips are few.
std::uint64_t insertion_rank(Vec2 point) {
    const auto x = static_cast<std::uint64_t>(point.x.raw() + map_frame);
    const auto y = static_cast<std::uint64_t>(point.y.raw() + map_frame);
    std::uint64_t rank = static_cast<std::uint64_t>(15 - std::countr_zero(split_mix(x << 32 | y) | 1U << 15));
    for (int bit = 31; bit >= 2; --bit) {
        rank = rank << 2 | (x >> bit & 1) << 1 | (y >> bit & 1);
    }
    return rank;
}

} // namespace

class Triangulation::Builder {
public:
    Builder(Triangulation& mesh, WorkLimit& work) : mesh_{mesh}, edges_{mesh.edges_}, work_{work} {}

    void build(std::span<const Border> borders) {
        for (const Border& border : borders) {
            points_.push_back(border.line.from);
            points_.push_back(border.line.to);
        }
        std::sort(points_.begin(), points_.end(), comes_before);
        points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
        std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
        order.reserve(points_.size());
        for (const Vec2 point : points_) {
            order.emplace_back(insertion_rank(point), size32(order));
        }
        std::sort(order.begin(), order.end());

        add_frame();
        std::uint32_t triangle = 0;
        for (std::size_t i = 0; i < order.size() && !work_.is_passed(); ++i) {
            std::int64_t steps = 0;
            triangle = mesh_.walk_to(points_[order[i].second], triangle, steps);
            work_.spend(2 * steps);
            add_vertex(order[i].second, triangle);
        }
        for (std::uint32_t border = 0; border < borders.size(); ++border) {
            const std::uint32_t end = vertex_at(borders[border].line.to);
            for (std::uint32_t at = vertex_at(borders[border].line.from); at != end && !work_.is_passed();) {
                at = add_edge_towards(at, end, border);
            }
        }
        for (std::uint32_t edge = 0; edge < edges_.size() && has_flipped_; ++edge) {
            suspects_.push_back(edge);
        }
        flip_to_delaunay(true);
    }

private:
    using Pair = std::pair<std::uint32_t, std::uint32_t>;

    [[nodiscard]] std::uint32_t vertex_at(Vec2 point) const {
        return static_cast<std::uint32_t>(
            std::lower_bound(points_.begin(), points_.end() - 4, point, comes_before) - points_.begin());
    }
    [[nodiscard]] HalfEdge from(std::uint32_t vertex, std::uint32_t twin) const {
        return {points_[vertex], vertex, twin};
    }
    [[nodiscard]] std::uint32_t end_vertex(std::uint32_t edge) const {
        return edges_[next_edge(edge)].vertex;
    }

    void put(std::uint32_t edge, const HalfEdge& value) {
        edges_[edge] = value;
        edge_from_[value.vertex] = edge;
        if (value.twin != no_index) {
            edges_[value.twin].twin = edge;
        }
    }

    void add_frame() {
        const std::uint32_t first = size32(points_);
        const Fixed far = Fixed::from_raw(map_frame);
        points_.insert(points_.end(), {{-far, -far}, {far, -far}, {far, far}, {-far, far}});
        edge_from_.resize(points_.size());
        edges_.reserve(6 * points_.size());
        edges_ = {from(first, no_index), from(first + 1, no_index), from(first + 2, 3),
                  from(first, 2),        from(first + 2, no_index), from(first + 3, no_index)};
        for (std::uint32_t edge = 0; edge < 6; ++edge) {
            edge_from_[edges_[edge].vertex] = edge;
        }
    }

    /// Replaces the triangle, and its neighbour too if the vertex is on their edge, by a fan round the
    /// vertex.
    void add_vertex(std::uint32_t vertex, std::uint32_t triangle) {
        std::array<HalfEdge, 4> rim{edges_[3 * triangle], edges_[3 * triangle + 1], edges_[3 * triangle + 2]};
        std::array<std::uint32_t, 4> fan{3 * triangle, size32(edges_), size32(edges_) + 3};
        std::size_t count = 3;
        for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            if (side_of(mesh_.start_of(edge), mesh_.end_of(edge), points_[vertex]) == 0) {
                const std::uint32_t twin = edges_[edge].twin;
                rim = {edges_[next_edge(edge)], edges_[previous_edge(edge)], edges_[next_edge(twin)],
                       edges_[previous_edge(twin)]};
                fan[count++] = twin - twin % 3;
            }
        }
        edges_.resize(edges_.size() + 6);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t next = (i + 1) % count;
            put(fan[i], rim[i]);
            put(fan[i] + 1, from(rim[next].vertex, fan[next] + 2));
            put(fan[i] + 2, from(vertex, fan[(i + count - 1) % count] + 1));
            suspects_.push_back(fan[i]);
        }
        flip_to_delaunay(false);
    }

    /// Afterwards the edge ends at what was its own triangle's far corner, and its twin starts there.
    void flip(std::uint32_t edge) {
        const std::uint32_t twin = edges_[edge].twin;
        const std::array<HalfEdge, 4> rim{edges_[next_edge(edge)], edges_[previous_edge(edge)],
                                          edges_[next_edge(twin)], edges_[previous_edge(twin)]};
        put(edge, from(rim[3].vertex, twin));
        put(twin, from(rim[1].vertex, edge));
        put(next_edge(edge), rim[1]);
        put(previous_edge(edge), rim[2]);
        put(next_edge(twin), rim[3]);
        put(previous_edge(twin), rim[0]);
    }

    /// Round a new vertex, only the two edges of a flip that face it can need one in turn.
    void flip_to_delaunay(bool checks_all_four) {
        while (!suspects_.empty() && work_.spend(4)) {
            const std::uint32_t edge = suspects_.back();
            suspects_.pop_back();
            const std::uint32_t twin = edges_[edge].twin;
            if (twin == no_index || edges_[edge].border != no_index ||
                !is_in_circle(mesh_.start_of(edge), mesh_.end_of(edge), mesh_.start_of(previous_edge(edge)),
                              mesh_.start_of(previous_edge(twin)))) {
                continue;
            }
            flip(edge);
            suspects_.insert(suspects_.end(), {previous_edge(edge), next_edge(twin)});
            if (checks_all_four) {
                suspects_.insert(suspects_.end(), {next_edge(edge), previous_edge(twin)});
            }
        }
    }

    /// The first edge from a vertex inside the frame that passes the test.
    template <class Test>
    std::uint32_t find_edge_from(std::uint32_t vertex, const Test& test) {
        std::uint32_t edge = edge_from_[vertex];
        for (; !test(edge); work_.spend(1)) {
            edge = edges_[previous_edge(edge)].twin;
        }
        return edge;
    }

    std::uint32_t edge_between(Pair ends) {
        // The frame's corners have the highest numbers, and no full circle of edges.
        const std::uint32_t far = std::max(ends.first, ends.second);
        return find_edge_from(std::min(ends.first, ends.second),
                              [&](std::uint32_t edge) { return end_vertex(edge) == far; });
    }

    /// Makes an edge of the border from `start` to the next vertex on the way to `end`, and gives that.
    std::uint32_t add_edge_towards(std::uint32_t start, std::uint32_t end, std::uint32_t border) {
        const auto side = [&](Vec2 point) { return sign_of(side_of(points_[start], points_[end], point)); };
        const std::uint32_t first = find_edge_from(start, [&](std::uint32_t edge) {
            return side(mesh_.end_of(edge)) <= 0 && side(mesh_.start_of(previous_edge(edge))) > 0;
        });
        std::uint32_t reached = end_vertex(first);
        for (std::uint32_t edge = next_edge(first); side(points_[reached]) != 0;) {
            crossed_.emplace_back(edges_[edge].vertex, end_vertex(edge));
            const std::uint32_t twin = edges_[edge].twin;
            reached = edges_[previous_edge(twin)].vertex;
            edge = side(points_[reached]) > 0 ? next_edge(twin) : previous_edge(twin);
        }
        while (!crossed_.empty() && work_.spend(8)) {
            Pair ends = crossed_.front();
            crossed_.pop_front();
            const std::uint32_t edge = edge_between(ends);
            const HalfEdge left = edges_[previous_edge(edge)];
            const HalfEdge right = edges_[previous_edge(edges_[edge].twin)];
            if (side_of(right.start, left.start, mesh_.start_of(edge)) > 0 &&
                side_of(right.start, left.start, mesh_.end_of(edge)) < 0) {
                flip(edge);
                has_flipped_ = true;
                ends = {left.vertex, right.vertex};
            }
            if (side(points_[ends.first]) * side(points_[ends.second]) < 0) {
                crossed_.push_back(ends);
            }
        }
        if (crossed_.empty()) {
            HalfEdge& made = edges_[edge_between({start, reached})];
            made.border = edges_[made.twin].border = border;
        }
        return reached;
    }

    Triangulation& mesh_;
    std::vector<HalfEdge>& edges_;
    WorkLimit& work_;
    std::vector<Vec2> points_;
    std::vector<std::uint32_t> edge_from_;
    std::vector<std::uint32_t> suspects_;
    std::deque<Pair> crossed_;
    bool has_flipped_ = false;
};

Triangulation::Triangulation(std::span<const Border> borders, WorkLimit& work) {
    Builder{*this, work}.build(borders);
}

std::uint32_t Triangulation::walk_to(Vec2 point, std::uint32_t triangle, std::int64_t& steps) const {
    // Always trying the edges in one order can lead round in a circle.
    for (std::uint32_t dice = 1;; dice = dice * 1'664'525 + 1'013'904'223, ++steps) {
        std::uint32_t edge = 3 * triangle + (dice >> 16) % 3;
        int inside = 0;
        for (; inside < 3 && side_of(start_of(edge), end_of(edge), point) >= 0; ++inside) {
            edge = next_edge(edge);
        }
        if (inside == 3) {
            return triangle;
        }
        triangle = twin_of(edge) / 3;
    }
}

} // namespace lockhit::detail
