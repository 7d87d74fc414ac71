#pragma once

#include "lockhit/map/map.hpp"

#include <span>

namespace lockhit {

/// A way to walk, in straight lines.
struct Path {
    /// If not, it leads to the nearest place that can be reached.
    bool reached = false;
    Amount length{};
    /// From the start to the end, both included.
    std::vector<Vec2> points{};
};

/// Finds paths and free places on one map for bodies of one radius. Making one prepares the map for that
/// radius, so keep it. A copy shares that work. Each thread needs a copy of its own.
class Pathfinder {
public:
    /// Refuses a radius that is not that of a body, and a map that is too intricate at that radius.
    [[nodiscard]] static Result<Pathfinder> create(const Map& map, Fixed radius);

    Pathfinder(const Pathfinder& other);
    /// One that was moved from may only be assigned to or destroyed.
    Pathfinder(Pathfinder&& other) noexcept;
    Pathfinder& operator=(Pathfinder other) noexcept;
    ~Pathfinder();

    /// Replaces the walls that come and go, such as towers and doors. It is quick, but a path costs more for
    /// each obstacle near its way. After an error nothing has changed.
    Result<void> set_obstacles(std::span<const Wall> obstacles);

    /// Replaces the contents of `path`, so one that is kept stops allocating. From inside a wall, the path
    /// first leads out to the nearest free place. With no radius it turns at the very corners of walls, which
    /// a sweep stops short of. For a path that `Map::slide` can follow, give a radius of a step or more.
    void find_path(Vec2 from, Vec2 to, Path& path);
    /// The nearest place where the body is in no wall. Nothing if it fits nowhere.
    [[nodiscard]] std::optional<Vec2> nearest_free(Vec2 point);

    /// The memory that its copies share.
    [[nodiscard]] std::size_t prepared_bytes() const;

private:
    struct Parts;
    explicit Pathfinder(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace lockhit
