#pragma once

#include "map/triangulation.hpp"

namespace lockhit::detail {

/// What winds round the far corners of the frame.
struct Outside {
    std::int32_t walls = 0;
    std::int32_t ground = 0;
};

/// Whether each triangle is free.
[[nodiscard]] std::vector<bool> free_triangles(const Triangulation& mesh, std::span<const Border> borders,
                                               Outside outside);

/// The edge of all that is free among borders that may cross, as loops that have it on their left and that
/// turn at every corner. Empty if the limit on work is passed.
[[nodiscard]] std::vector<Loop> outline_of_free_space(std::span<const Border> borders, Outside outside,
                                                      WorkLimit& work);

} // namespace lockhit::detail
