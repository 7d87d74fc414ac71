#pragma once

#include "combat/ruleset/formula.hpp"

// The part of a formula that needs no world.
namespace lockhit::detail {

constexpr Precise truth(bool fact) {
    return Precise::from_int(fact ? 1 : 0);
}

/// The result of an operation that `is_arithmetic`.
[[nodiscard]] Precise calculate(Op op, const Precise* operands);

/// Whether that result comes from a division by zero or an overflow. `failed` has a bit for each operand that
/// does.
[[nodiscard]] bool has_failed(Op op, const Precise* operands, std::uint32_t failed, Precise result);

struct Evaluation {
    Precise value{};
    bool failed = false;
};

/// Zero for a formula that was left out. `read(step, operands)` gives each step that is not arithmetic.
template <class Read>
Evaluation run_formula(const Formula& formula, const Read& read) {
    if (formula.steps.size() <= 1) {
        return {formula.given() ? read(formula.steps[0], nullptr) : Precise{}};
    }
    std::array<Precise, max_formula_depth> stack;
    std::size_t depth = 0;
    std::uint32_t failed = 0;
    for (const FormulaStep& step : formula.steps) {
        depth -= operands_of(step.op);
        const bool is_read = !is_arithmetic(step.op);
        const Precise result = is_read ? read(step, &stack[depth]) : calculate(step.op, &stack[depth]);
        const bool fails =
            is_read ? failed >> depth != 0 : has_failed(step.op, &stack[depth], failed >> depth, result);
        failed = (failed & ((1U << depth) - 1)) | (fails ? 1U << depth : 0);
        stack[depth++] = result;
    }
    return {stack[0], failed != 0};
}

} // namespace lockhit::detail
