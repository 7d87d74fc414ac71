#pragma once

#include "combat/systems/formulas/scope.hpp"
#include "lockhit/math/decimal.hpp"

// Adding to the trace of a tick. Nothing here changes state, and a tick with no trace pays one test at each
// call.
namespace lockhit::detail {

/// Such as `unit[17]`.
[[nodiscard]] std::string unit_path(UnitId unit);
/// The skill, the caster and the command behind a step.
[[nodiscard]] std::string cause_of(const Scope& scope);

/// `kind` is `rng_draw` or `hook_call`, and the fight has a trace.
void trace_step(const Scope& scope, StepKind kind, std::string subject, std::string result);
/// For a call into the game that may draw from the world's generator. The result tells whether it did.
void trace_game_call(const Fight& fight, std::string_view name);

/// Notes a value that came from the generator or from a hook, and passes it on.
template <class Value>
Value traced(const Scope& scope, StepKind kind, std::string_view subject, Value value) {
    if (scope.fight.trace != nullptr) {
        if constexpr (std::is_same_v<Value, bool>) {
            trace_step(scope, kind, std::string{subject}, value ? "true" : "false");
        } else if constexpr (std::is_integral_v<Value>) {
            trace_step(scope, kind, std::string{subject}, std::to_string(value));
        } else {
            trace_step(scope, kind, std::string{subject}, to_string(value));
        }
    }
    return value;
}

} // namespace lockhit::detail
