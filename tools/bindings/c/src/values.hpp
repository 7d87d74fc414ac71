#pragma once

#include "failure.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/pose.hpp"
#include "lockhit/math/rng.hpp"

#include <vector>

// Numbers and geometry, checked on their way in from C, and on their way out.
namespace lockhit::c {

/// The lowest bit pattern is no number's.
template <class T>
T read_number(std::int64_t raw, const char* name) {
    return T::from_raw(within(raw, name, -T::max().raw(), T::max().raw()));
}

inline Vec2 read_vec2(LockhitVec2 v, const char* name) {
    return {read_number<Fixed>(v.x, name), read_number<Fixed>(v.y, name)};
}

inline Vec2 read_vec2(const LockhitVec2* v, const char* name) {
    return read_vec2(need(v, name), name);
}

inline Body checked_body(Body body, const char* name) {
    if (!is_valid(body)) {
        refuse(check(body).error().at(name).message);
    }
    return body;
}

/// A point of the world.
inline Vec2 read_point(LockhitVec2 point, const char* name) {
    return checked_body({read_vec2(point, name)}, name).position;
}

inline Body read_body(const LockhitBody* body, const char* name) {
    return checked_body({read_vec2(need(body, name).position, name), read_number<Fixed>(body->radius, name)},
                        name);
}

inline MovingBody read_moving_body(const LockhitMovingBody* body, const char* name) {
    return {read_vec2(need(body, name).from, name), read_vec2(body->to, name),
            checked_body({{}, read_number<Fixed>(body->radius, name)}, name).radius};
}

inline Pose read_pose(const LockhitPose* pose) {
    const Vec2 anchor = read_point(need(pose, "pose").anchor, "pose.anchor");
    if (pose->direction_x == 0 && pose->direction_y == 0) {
        return {anchor};
    }
    const std::optional<Direction> direction = Direction::from_raw(pose->direction_x, pose->direction_y);
    if (!direction) {
        refuse("the pose's direction is not a unit vector: make it with lockhit_pose_facing or _aimed");
    }
    return {anchor, *direction};
}

inline Rng read_rng(const LockhitRng* rng) {
    const auto& words = need(rng, "rng").words;
    return Rng{Rng::State{words[0], words[1], words[2], words[3]}};
}

inline LockhitRng to_c(const Rng& rng) {
    const Rng::State& words = rng.state();
    return {{words[0], words[1], words[2], words[3]}};
}

inline LockhitVec2 to_c(Vec2 v) {
    return {v.x.raw(), v.y.raw()};
}

/// For a list, which cannot choose among the overloads of `to_c`.
inline LockhitVec2 point_to_c(Vec2 point) {
    return to_c(point);
}

inline LockhitPose to_c(const Pose& pose) {
    return {to_c(pose.anchor), pose.direction.raw_x(), pose.direction.raw_y()};
}

inline LockhitBool to_c(bool value) {
    return value ? 1 : 0;
}

/// Adds loops to an outline, numbered on from those that it has.
inline void add_loops(std::vector<LockhitOutlinePoint>& points, const std::vector<std::vector<Vec2>>& loops,
                      std::uint32_t carrier = 0) {
    for (const std::vector<Vec2>& loop : loops) {
        const std::uint32_t number = points.empty() ? 0 : points.back().loop + 1;
        for (const Vec2 point : loop) {
            points.push_back({to_c(point), number, carrier});
        }
    }
}

} // namespace lockhit::c
