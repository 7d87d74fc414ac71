#pragma once

#include <array>
#include <span>
#include <string_view>

namespace lockhit::detail {

template <class... Words>
constexpr auto words(Words... each) {
    return std::array<std::string_view, sizeof...(Words)>{each...};
}

/// The names of an enum's values, for rules files and dumps. Binary rules, snapshots and hashes hold a word's
/// place in its list, so every list and its enum are append-only.
template <class Enum>
inline constexpr int words_of = 0;

/// None for a type that is not an enum with names.
template <class T>
constexpr std::span<const std::string_view> labels_of() {
    if constexpr (requires { words_of<T>.size(); }) {
        return words_of<T>;
    } else {
        return {};
    }
}

} // namespace lockhit::detail
