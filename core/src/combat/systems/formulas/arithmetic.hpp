#pragma once

#include "combat/ruleset/formula.hpp"

// The part of a formula that needs no world.
namespace lockhit::detail {

constexpr Precise truth(bool fact) {
    return Precise::from_int(fact ? 1 : 0);
}

/// The result of an operation from `Op::negate` on.
[[nodiscard]] Precise calculate(Op op, const Precise* operands);

/// Zero for a formula that was left out. `read(step, operands)` gives each step that is not arithmetic.
template <class Read>
Precise run_formula(const Formula& formula, const Read& read) {
    if (formula.steps.size() <= 1) {
        return formula.given() ? read(formula.steps[0], nullptr) : Precise{};
    }
    std::array<Precise, max_formula_depth> stack;
    std::size_t depth = 0;
    for (const FormulaStep& step : formula.steps) {
        depth -= operands_of(step.op);
        stack[depth] = step.op < Op::negate ? read(step, &stack[depth]) : calculate(step.op, &stack[depth]);
        ++depth;
    }
    return stack[0];
}

} // namespace lockhit::detail
