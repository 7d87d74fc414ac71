#pragma once

#include "map/nav_mesh.hpp"
#include "map/search/wedge.hpp"

namespace lockhit::detail {

/// An offset between two points of the world, in one word so that it is copied and chosen at one go.
class Way {
public:
    Way() = default;
    explicit Way(Point offset)
        : bits_{static_cast<std::uint64_t>(offset.y) << 32 | static_cast<std::uint32_t>(offset.x)} {}

    operator Point() const {
        return {static_cast<std::int32_t>(bits_), static_cast<std::int64_t>(bits_) >> 32};
    }
    /// It takes no branch.
    [[nodiscard]] Way or_if(bool takes_other, Way other) const {
        other.bits_ = bits_ ^ ((bits_ ^ other.bits_) & (0 - static_cast<std::uint64_t>(takes_other)));
        return other;
    }

private:
    std::uint64_t bits_ = 0;
};

/// A node that is in view, and the way to it.
struct SeenNode {
    std::uint32_t node = 0;
    Way way{};
};

/// Finds the nodes that can be seen from a place, by following the view from triangle to triangle. A node
/// hides what is exactly behind it. Each result lasts until the next.
class Viewpoint {
public:
    /// For a look into every pocket.
    static constexpr std::uint32_t any_rank = no_index;

    /// It looks only into the pockets that hold `rank`.
    std::span<const SeenNode> all_round(const NavMesh& mesh, Place from, std::uint32_t rank);
    /// At least all that a path can go on to when it passes the node with the wall on that hand.
    std::span<const SeenNode> past(const NavMesh& mesh, std::uint32_t node, Hand hand);
    /// At least all that lie in the wedge.
    std::span<const SeenNode> within(const NavMesh& mesh, Place from, const Wedge& wedge);

    /// How many triangles the last look passed.
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    /// What is seen through an exit, strictly between two ways.
    struct View {
        std::uint32_t exit = 0;
        Way right{};
        Way left{};
    };

    void start(const NavMesh& mesh, Vec2 eye);
    template <class Look>
    void look_round(const NavMesh& mesh, Place from, const Look& look);
    void see_start_of(const NavMesh& mesh, std::uint32_t edge);
    [[nodiscard]] View view_through(const NavMesh& mesh, std::uint32_t edge) const;
    std::span<const SeenNode> follow_views(const NavMesh& mesh, std::uint32_t rank);

    Vec2 eye_{};
    /// Both are as long as they could need to be.
    std::vector<View> views_;
    std::vector<SeenNode> seen_;
    std::size_t view_count_ = 0;
    std::size_t seen_count_ = 0;
    std::int64_t steps_ = 0;
};

} // namespace lockhit::detail
