#pragma once

#include <cstddef>
#include <variant>

namespace lockhit::detail {

/// The variant that holds a default value of its alternative number `index`, which must exist.
template <class Variant, std::size_t Tried = 0>
Variant alternative(std::size_t index) {
    if constexpr (Tried + 1 < std::variant_size_v<Variant>) {
        if (index != Tried) {
            return alternative<Variant, Tried + 1>(index);
        }
    }
    return Variant{std::in_place_index<Tried>};
}

} // namespace lockhit::detail
