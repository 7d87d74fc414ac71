#pragma once

#include "combat/systems/formulas/scope.hpp"
#include "geometry/moving_shape.hpp"

// Noting whom an area tested, for drawing and for traces. Nothing here changes state.
namespace lockhit::detail {

/// An area, with the rows that it was found to hit.
struct TestedArea {
    MovingShape area;
    const Filter& filter;
    Test test = Test::bodies;
    Fixed margin{};
    /// For a sweep, each is ranked by its moment of contact.
    std::span<const Pick> hits{};
    bool is_swept = false;
};

[[nodiscard]] inline bool is_watched(const Fight& fight) {
    return fight.trace != nullptr || fight.keeps_area_tests;
}

/// For a fight that `is_watched`.
void note_area(const Scope& scope, const TestedArea& tested);
/// The same, for an area that stands still.
void note_area(const Scope& scope, TestedArea tested, std::span<const std::uint64_t> rows);

} // namespace lockhit::detail
