#pragma once

#include "map/node_graph.hpp"

#include <array>

namespace lockhit::detail {

/// The walking distance to each node from a few nodes of its region that lie far apart. By the triangle
/// inequality they bound any other distance from below, which keeps a search out of what leads the wrong way.
class Landmarks {
public:
    static constexpr std::size_t count = 32;
    /// Coarse, so that SIMD takes many at once.
    struct alignas(64) Distances : std::array<std::int16_t, count> {};

    /// What is known of the distances to a goal, from the nodes that lead straight to it.
    struct Goal {
        Distances least = all(far);
        Distances most = all(-far);
    };

    Landmarks(const NavMesh& mesh, const NodeGraph& graph);

    void add_last_leg(Goal& goal, std::uint32_t node, std::int64_t length) const {
        const std::int16_t leg = coarse(length);
        const Distances& own = distances_[node];
        for (std::size_t i = 0; i < count; ++i) {
            goal.least[i] = std::min(goal.least[i], static_cast<std::int16_t>(own[i] + leg));
            goal.most[i] = std::max(goal.most[i], static_cast<std::int16_t>(own[i] - leg));
        }
    }

    /// No way from the node to the goal is shorter. It may be negative.
    [[nodiscard]] std::int64_t bound(const Goal& goal, std::uint32_t node) const {
        const Distances& own = distances_[node];
        std::int16_t most = 0;
        for (std::size_t i = 0; i < count; ++i) {
            most = std::max({most, static_cast<std::int16_t>(goal.least[i] - own[i]),
                             static_cast<std::int16_t>(own[i] - goal.most[i])});
        }
        // Each of the distances may have been rounded down twice.
        return (most - 3) * (std::int64_t{1} << shift_);
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_in(distances_); }

private:
    /// Any two of these add up within 16 bits.
    static constexpr std::int16_t far = 16'383;

    static constexpr Distances all(std::int16_t value) {
        Distances distances{};
        distances.fill(value);
        return distances;
    }
    [[nodiscard]] std::int16_t coarse(std::int64_t length) const {
        return static_cast<std::int16_t>(std::min<std::int64_t>(length >> shift_, far));
    }

    void add_last_legs(const NavMesh& mesh);

    std::vector<Distances> distances_;
    int shift_ = 0;
};

} // namespace lockhit::detail
