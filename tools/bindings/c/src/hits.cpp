#include "buffers.hpp"
#include "lockhit/geometry/hit.hpp"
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

} // namespace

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

LockhitResult lockhit_shape_bounds(const LockhitShape* shape, const LockhitPose* pose, LockhitVec2* low,
                                   LockhitVec2* high) {
    return guarded(__func__, [&] {
        const Bounds box = bounds(need(shape, "shape").shape, read_pose(pose));
        need(low, "low") = to_c(box.low);
        need(high, "high") = to_c(box.high);
    });
}
