#include "combat/systems/formulas/arithmetic.hpp"

#include "base/assert.hpp"

namespace lockhit::detail {
namespace {

/// The exponent is rounded to a whole number.
Precise raised(Precise base, Precise exponent) {
    const std::int64_t times = exponent.round();
    Precise result = truth(true);
    for (std::uint64_t left = magnitude(times); left != 0; left >>= 1) {
        result = (left & 1) != 0 ? result * base : result;
        base = base * base;
    }
    return times < 0 ? truth(true) / result : result;
}

} // namespace

Precise calculate(Op op, const Precise* operands) {
    const Precise a = operands[0];
    const Precise b = operands[operands_of(op) - 1];
    switch (op) {
    case Op::negate:
        return -a;
    case Op::floor: {
        // Rounding to a step first keeps a third of three from coming to nothing.
        const std::int64_t steps = a.amount().raw();
        return Precise::from_int(steps / Amount::scale - (steps % Amount::scale < 0 ? 1 : 0));
    }
    case Op::logical_not:
        return truth(a == Precise{});
    case Op::add:
        return a + b;
    case Op::subtract:
        return a - b;
    case Op::multiply:
        return a * b;
    case Op::divide:
        return a / b;
    case Op::power:
        return raised(a, b);
    case Op::min:
        return std::min(a, b);
    case Op::max:
        return std::max(a, b);
    case Op::less:
        return truth(a < b);
    case Op::less_or_equal:
        return truth(a <= b);
    default:
        LOCKHIT_ASSERT(op == Op::equal);
        return truth(a == b);
    }
}

bool has_failed(Op op, const Precise* operands, std::uint32_t failed, Precise result) {
    if (failed == 0) {
        return op != Op::min && op != Op::max &&
               (result.is_saturated() || (op == Op::divide && operands[1] == Precise{}));
    }
    // A sound operand can settle it alone, as in `min(500, 100 / distance)` or `false and ...`.
    const bool can_settle = op == Op::min || op == Op::max || (op == Op::multiply && result == Precise{});
    return !can_settle || failed == 3 || operands[failed == 1 ? 1 : 0] != result;
}

} // namespace lockhit::detail
