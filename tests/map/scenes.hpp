#pragma once

#include "lockhit/map/pathfinder.hpp"
#include "lockhit/math/rng.hpp"
#include "oracle.hpp"

#include <array>
#include <string>

namespace lockhit::test {

enum class SceneKind : std::uint8_t {
    clutter, ///< Polygons, turned boxes, circles, segments and slivers that overlap at random.
    lattice, ///< Walls between a few points in rows, so that many touch or line up exactly.
    grid,
    ground, ///< A mesh of triangles with holes.
    gap,    ///< A yard, split by a wall whose one gap is within a few steps of the body's width.
};

inline constexpr std::array scene_kinds{SceneKind::clutter, SceneKind::lattice, SceneKind::grid,
                                        SceneKind::ground, SceneKind::gap};

/// A random map, from a few hundred steps across to the whole world, with a body to try on it.
class Scene {
public:
    Scene(SceneKind kind, std::uint64_t seed);

    /// Makes obstacles of most of the map's walls.
    void take_obstacles();

    Real between(Real low, Real high);
    /// Anywhere in the scene.
    Vec2 any_point();
    /// Anywhere, or where the body is against a wall or a corner, or a few steps either side of that.
    Vec2 awkward_point();

    [[nodiscard]] Map map() const;
    [[nodiscard]] Pathfinder pathfinder() const;
    [[nodiscard]] Real radius_steps() const { return static_cast<Real>(radius.raw()); }
    /// For the report of a failure.
    [[nodiscard]] std::string text() const;

    MapDef def;
    std::vector<Wall> obstacles;
    /// All that blocks, with cells and holes as plain walls.
    std::vector<Wall> solids;
    Fixed radius;
    /// Half of its width, in steps.
    Real reach = 0;

private:
    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(rng_.below(bound)); }
    Real of_any_size(Real low, Real high) { return std::exp(between(std::log(low), std::log(high))); }
    Spot any_turn();
    void set_radius(Real steps);
    void add(const std::vector<Spot>& spots, Real thickness = 0);
    void fence_in(const std::vector<Vec2>& corners);

    void make_clutter();
    void make_lattice();
    void make_grid();
    void make_ground();
    void make_gap();
    void add_jaw(Spot tip, Spot away);

    Rng rng_;
    Spot centre_;
};

std::string text_of(Vec2 point);

} // namespace lockhit::test
