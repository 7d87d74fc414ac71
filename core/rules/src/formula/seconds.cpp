#include "formula/seconds.hpp"

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

enum class Measure : std::uint8_t { number, seconds, ticks };

struct MeasuredTerm {
    Measure measure = Measure::number;
    /// The place after its last step.
    std::size_t end = 0;
};

bool takes_like_terms(Op op) {
    return op != Op::multiply && op != Op::divide && op != Op::power;
}

Measure measure_of(Op op, Measure a, Measure b) {
    if (op >= Op::less || (op == Op::divide && b == Measure::seconds && a != Measure::ticks)) {
        return Measure::number;
    }
    return std::max(a, b);
}

} // namespace

void convert_seconds(Formula& formula, std::vector<std::size_t>& time_steps, std::uint32_t ticks_per_second) {
    std::vector<MeasuredTerm> stack;
    std::vector<FormulaStep>& steps = formula.steps;
    for (std::size_t place = 0; place < steps.size(); ++place) {
        const Op op = steps[place].op;
        Measure measure = Measure::number;
        if (operands_of(op) == 2) {
            const MeasuredTerm b = stack.back();
            stack.pop_back();
            const MeasuredTerm a = stack.back();
            stack.pop_back();
            measure = measure_of(op, a.measure, b.measure);
            if (takes_like_terms(op) && std::min(a.measure, b.measure) == Measure::seconds &&
                a.measure != b.measure) {
                const std::size_t end = a.measure == Measure::seconds ? a.end : b.end;
                steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(end),
                             {FormulaStep{.by_level = {Precise::from_int(ticks_per_second)}},
                              FormulaStep{Op::multiply}});
                for (std::size_t& each : time_steps) {
                    each += each >= end ? 2 : 0;
                }
                time_steps.insert(std::lower_bound(time_steps.begin(), time_steps.end(), end), end);
                place += 2;
            }
        } else if (operands_of(op) == 1) {
            measure = is_arithmetic(op) && op != Op::logical_not ? stack.back().measure : Measure::number;
            stack.pop_back();
        } else if (std::binary_search(time_steps.begin(), time_steps.end(), place)) {
            measure = Measure::ticks;
        } else if (is_in_seconds(steps[place])) {
            measure = Measure::seconds;
        }
        stack.push_back({measure, place + 1});
    }
}

} // namespace lockhit::detail::loading
