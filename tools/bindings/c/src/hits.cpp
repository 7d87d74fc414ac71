#include "buffers.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/sweep.hpp"
#include "shapes.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

/// The caller's own column, once every value in it is known to be from `least` to `most`.
std::span<const Fixed> read_column(const LockhitFixed* first, std::size_t count, const char* name,
                                   Fixed least, Fixed most) {
    const std::span<const LockhitFixed> values = read_array(first, count, name);
    const auto is_outside = [low = static_cast<std::uint32_t>(least.raw()),
                             range = static_cast<std::uint32_t>((most - least).raw())](LockhitFixed value) {
        return static_cast<std::uint32_t>(value) - low > range;
    };
    // With no early way out, this runs on vectors.
    std::uint32_t faults = 0;
    for (const LockhitFixed value : values) {
        faults |= is_outside(value) ? 1U : 0U;
    }
    if (faults != 0) {
        const auto fault = std::find_if(values.begin(), values.end(), is_outside);
        const std::string place = std::string{name} + "[" + std::to_string(fault - values.begin()) + "]";
        refuse_range(place.c_str(), *fault, least.raw(), most.raw());
    }
    static_assert(std::is_standard_layout_v<Fixed> && sizeof(Fixed) == sizeof(LockhitFixed));
    return {reinterpret_cast<const Fixed*>(values.data()), values.size()};
}

LockhitWide time_or_never(std::optional<Wide> time) {
    return time ? time->raw() : -1;
}

} // namespace

LockhitResult lockhit_in_range(const LockhitVec2* from, LockhitAmount range, const LockhitBody* body,
                               LockhitBool* within) {
    return guarded(__func__, [&] {
        need(within, "within") = to_c(in_range(read_point(need(from, "from"), "from"),
                                               read_number<Amount>(range, "range"), read_body(body, "body")));
    });
}

LockhitResult lockhit_shape_hits(const LockhitShape* shape, const LockhitPose* pose, const LockhitBody* body,
                                 LockhitBool* hit) {
    return guarded(__func__, [&] {
        need(hit, "hit") = to_c(hits(need(shape, "shape").shape, read_pose(pose), read_body(body, "body")));
    });
}

LockhitResult lockhit_shape_find_hits(const LockhitShape* shape, const LockhitPose* pose,
                                      const LockhitFixed* x, const LockhitFixed* y,
                                      const LockhitFixed* radius, uint32_t body_count, uint32_t* found,
                                      uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const BodyColumns bodies{read_column(x, body_count, "x", -world_limit, world_limit),
                                 read_column(y, body_count, "y", -world_limit, world_limit),
                                 read_column(radius, body_count, "radius", {}, max_body_radius)};
        claim_room(find_hits(need(shape, "shape").shape, read_pose(pose), bodies,
                             read_array(found, capacity, "found")),
                   found, capacity, count);
    });
}

LockhitResult lockhit_shape_distance(const LockhitShape* shape, const LockhitPose* pose,
                                     const LockhitBody* body, LockhitAmount* gap) {
    return guarded(__func__, [&] {
        need(gap, "gap") =
            distance(need(shape, "shape").shape, read_pose(pose), read_body(body, "body")).raw();
    });
}

LockhitResult lockhit_shape_bounds(const LockhitShape* shape, const LockhitPose* pose, LockhitVec2* low,
                                   LockhitVec2* high) {
    return guarded(__func__, [&] {
        const Bounds box = bounds(need(shape, "shape").shape, read_pose(pose));
        need(low, "low") = to_c(box.low);
        need(high, "high") = to_c(box.high);
    });
}

LockhitResult lockhit_first_contact(const LockhitMovingBody* a, const LockhitMovingBody* b,
                                    LockhitWide* time) {
    return guarded(__func__, [&] {
        need(time, "time") = time_or_never(first_contact(read_moving_body(a, "a"), read_moving_body(b, "b")));
    });
}

LockhitResult lockhit_shape_first_contact(const LockhitShape* shape, const LockhitPose* pose,
                                          const LockhitMovingBody* body, LockhitWide* time) {
    return guarded(__func__, [&] {
        need(time, "time") = time_or_never(
            first_contact(need(shape, "shape").shape, read_pose(pose), read_moving_body(body, "body")));
    });
}

LockhitResult lockhit_position_at(const LockhitMovingBody* body, LockhitWide time, LockhitVec2* position) {
    return guarded(__func__, [&] {
        need(position, "position") = to_c(position_at(read_moving_body(body, "body"),
                                                      Wide::from_raw(within(time, "time", 0, Wide::scale))));
    });
}
