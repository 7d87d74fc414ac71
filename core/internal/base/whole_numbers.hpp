#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace lockhit::detail {

/// Nothing unless all of the text is digits, and the number fits.
template <class Whole>
[[nodiscard]] std::optional<Whole> parse_whole(std::string_view text, int base = 10) {
    Whole number = 0;
    const auto [stop, failure] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return failure == std::errc{} && stop == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

} // namespace lockhit::detail
