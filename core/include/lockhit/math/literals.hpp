#pragma once

#include "lockhit/math/digits.hpp"

#include <array>

namespace lockhit {
namespace detail {

template <char... Characters>
constexpr DecimalValue read_literal(DecimalUnit unit) {
    std::array<char, sizeof...(Characters)> text{};
    std::size_t size = 0;
    for (const char c : std::array{Characters...}) {
        if (c != '\'') {
            text[size++] = c;
        }
    }
    return read_decimal({text.data(), size}, unit);
}

template <class T, const DecimalUnit& Unit, char... Characters>
constexpr T literal() {
    constexpr DecimalValue value = read_literal<Characters...>(Unit);
    static_assert(value.status != DecimalStatus::malformed, "a lockhit literal is written in decimal");
    static_assert(value.status != DecimalStatus::too_large, "this literal is too large for its type");
    return T::from_raw(value.raw);
}

} // namespace detail

/// Literals whose digits go straight to integers as the program is compiled. One out of range does not
/// compile.
namespace literals {

/// A `Fixed`: `0.5_fx`.
template <char... Characters>
constexpr Fixed operator""_fx() {
    return detail::literal<Fixed, detail::unit_of<Fixed>, Characters...>();
}

/// An `Amount`: `1'000'000_amt`.
template <char... Characters>
constexpr Amount operator""_amt() {
    return detail::literal<Amount, detail::unit_of<Amount>, Characters...>();
}

/// A `Ratio`, in percent: `35_pct`.
template <char... Characters>
constexpr Ratio operator""_pct() {
    return detail::literal<Ratio, detail::percent_unit, Characters...>();
}

/// An `Arc`, in degrees, which also serves wherever an `Angle` is wanted: `60_deg`.
template <char... Characters>
constexpr Arc operator""_deg() {
    return detail::literal<Arc, detail::unit_of<Arc>, Characters...>();
}

} // namespace literals
} // namespace lockhit
