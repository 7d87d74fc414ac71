#include "combat/systems/formulas/trace.hpp"

#include "lockhit/base/text.hpp"

namespace lockhit::detail {

std::string unit_path(UnitId unit) {
    return unit == no_unit ? "nobody" : "unit[" + std::to_string(unit.index) + ']';
}

std::string cause_of(const Scope& scope) {
    const Cast& cast = scope.cast;
    std::string cause =
        (cast.skill == SkillId::none ? "the game's action" : in_quotes(scope.fight.skill(cast.skill).name)) +
        ", cast by " + unit_path(cast.caster) + " at tick " + std::to_string(count(cast.release_at));
    if (cast.key.seat != no_seat) {
        cause += " (command " + std::to_string(cast.key.number) + " of seat " +
                 std::to_string(number_of(cast.key.seat)) + ')';
    }
    return cause;
}

void trace_step(const Scope& scope, StepKind kind, std::string subject, std::string result) {
    scope.fight.trace->push_back({kind, cause_of(scope), std::move(subject),
                                  "target " + unit_path(scope.context.target), std::move(result)});
}

void trace_game_call(const Fight& fight, std::string_view name) {
    if (fight.trace != nullptr) {
        Rng copy = fight.state.rng;
        fight.trace->push_back(
            {StepKind::hook_call, "the game", std::string{name}, {}, "next draw " + hash_text(copy.next())});
    }
}

} // namespace lockhit::detail
