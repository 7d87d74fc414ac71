#include "lockhit/geometry/body.hpp"

#include "lockhit/math/decimal.hpp"

namespace lockhit {

Result<void> check(Body body) {
    if (is_valid(body)) {
        return {};
    }
    if (!is_valid(Body{body.position})) {
        return Error{to_string(body.position) + " is outside the world (it reaches " +
                     to_string(world_limit) + " from the origin on each axis)"};
    }
    return Error{"body radius " + to_string(body.radius) + " is outside 0 to " + to_string(max_body_radius)};
}

} // namespace lockhit
