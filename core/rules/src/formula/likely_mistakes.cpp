#include "formula/likely_mistakes.hpp"

namespace lockhit::detail::loading {
namespace {

/// What is known of one value on the stack.
struct Term {
    /// The step itself, unless the value is worked out from others.
    const FormulaStep* step = nullptr;
    bool is_time = false;
    bool is_number_over_number = false;

    [[nodiscard]] bool is_number() const { return step != nullptr && step->op == Op::constant; }
    template <class Test>
    [[nodiscard]] bool is_ever(const Test& test) const {
        return is_number() && std::any_of(step->by_level.begin(), step->by_level.end(), test);
    }
    [[nodiscard]] bool is_ever_zero() const {
        return is_ever([](Precise each) { return each == Precise{}; });
    }
    [[nodiscard]] bool is_share() const {
        return is_ever([](Precise each) { return each > Precise{} && each < Precise::from_int(1); });
    }
    [[nodiscard]] bool is_health() const {
        return step != nullptr && step->op == Op::stat &&
               (step->name == "health" || step->name == "missing_health");
    }
};

std::string_view slip_in(Op op, const Term& a, const Term& b) {
    const bool needs_like_terms =
        op == Op::add || op == Op::subtract || op == Op::min || op == Op::max || op == Op::random;
    if (op == Op::divide && ((a.is_number_over_number && b.is_number()) || b.is_time)) {
        return "divides where it may mean levels (they are separated by |, as in 80|120|160)";
    }
    if (op == Op::divide && b.is_ever_zero()) {
        return "divides by zero";
    }
    if (needs_like_terms && a.is_time != b.is_time && !(a.is_time ? b : a).is_ever_zero()) {
        return "mixes a time with a bare number (give each its unit, as in 8s - 500ms * level)";
    }
    if (op >= Op::less && ((a.is_health() && b.is_share()) || (b.is_health() && a.is_share()))) {
        return "compares health with less than 1 (for a share, write 30% * target.max_health)";
    }
    return {};
}

} // namespace

std::string_view find_likely_mistake(const Formula& formula, const std::vector<std::size_t>& time_steps) {
    std::vector<Term> stack;
    for (std::size_t place = 0; place < formula.steps.size(); ++place) {
        const FormulaStep& step = formula.steps[place];
        if (operands_of(step.op) == 0) {
            stack.push_back({&step, std::binary_search(time_steps.begin(), time_steps.end(), place)});
        } else if (operands_of(step.op) == 1) {
            stack.back() = {nullptr, step.op == Op::negate && stack.back().is_time};
        } else {
            const Term b = stack.back();
            stack.pop_back();
            const Term a = stack.back();
            if (const std::string_view mistake = slip_in(step.op, a, b); !mistake.empty()) {
                return mistake;
            }
            stack.back() = {nullptr, step.op < Op::less && (a.is_time || b.is_time),
                            step.op == Op::divide && a.is_number() && b.is_number()};
        }
    }
    return {};
}

} // namespace lockhit::detail::loading
