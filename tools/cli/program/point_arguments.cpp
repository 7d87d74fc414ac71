#include "point_arguments.hpp"

#include "cli/console.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/math/decimal.hpp"

namespace lockhit::cli {

Vec2 read_world_point(std::string_view flag, const std::optional<std::string>& text) {
    const Vec2 point = value_at(flag, parse<Vec2>(text.value_or("0,0")));
    value_at(flag, check(Body{point}));
    return point;
}

Fixed read_radius(std::string_view flag, const std::optional<std::string>& text) {
    const Fixed radius = value_at(flag, parse<Fixed>(text.value_or("0")));
    value_at(flag, check(Body{{}, radius}));
    return radius;
}

} // namespace lockhit::cli
