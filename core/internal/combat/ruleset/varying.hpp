#pragma once

#include "combat/ruleset/fine_time.hpp"
#include "combat/ruleset/formula.hpp"
#include "combat/ruleset/values.hpp"

// Counts, times, speeds and turns that are usually one plain value, and may be a formula.
namespace lockhit::detail {

constexpr bool is_zero(std::uint32_t count) {
    return count == 0;
}
constexpr bool is_zero(Ticks ticks) {
    return ticks.count == 0;
}
constexpr bool is_zero(Arc arc) {
    return arc == Arc{};
}
constexpr bool is_zero(Speed speed) {
    return speed.per_second == Amount{};
}

/// With a formula, `plain` stays at its default. The binary form keeps the two under keys of their own.
template <class Plain, class Worked>
struct Varying {
    Plain plain{};
    Worked formula{};

    [[nodiscard]] bool given() const { return !is_zero(plain) || formula.given(); }
};

using Count = Varying<std::uint32_t, Value>;
using VaryingTicks = Varying<Ticks, Duration>;
using VaryingPeriod = Varying<Period, Duration>;
using VaryingSpeed = Varying<Speed, Value>;
using VaryingArc = Varying<Arc, Value>;

/// For a count whose default is 1.
[[nodiscard]] inline bool may_be_several(const Count& count) {
    return count.plain > 1 || count.formula.given();
}

template <class T>
inline constexpr bool is_varying = false;
template <class Plain, class Worked>
inline constexpr bool is_varying<Varying<Plain, Worked>> = true;

} // namespace lockhit::detail
