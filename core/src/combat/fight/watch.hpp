#pragma once

#include "combat/fight/evaluate.hpp"
#include "geometry/moving_shape.hpp"
#include "lockhit/math/decimal.hpp"

// Noting what a tick does, for drawing and for traces. Nothing here changes state, and a tick that nobody
// watches pays one test at each call.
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

/// `kind` is `rng_draw` or `hook_call`, and the fight has a trace.
void note_step(const Scope& scope, StepKind kind, std::string subject, std::string result);
/// For a call into the game that may draw from the world's generator. The result tells whether it did.
void note_game_call(const Fight& fight, std::string_view name);

/// Notes a value that came from the generator or from a hook, and passes it on.
template <class Value>
Value noted(const Scope& scope, StepKind kind, std::string_view subject, Value value) {
    if (scope.fight.trace != nullptr) {
        if constexpr (std::is_same_v<Value, bool>) {
            note_step(scope, kind, std::string{subject}, value ? "true" : "false");
        } else if constexpr (std::is_integral_v<Value>) {
            note_step(scope, kind, std::string{subject}, std::to_string(value));
        } else {
            note_step(scope, kind, std::string{subject}, to_string(value));
        }
    }
    return value;
}

} // namespace lockhit::detail
