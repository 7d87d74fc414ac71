#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Character classes that, unlike <cctype>, do not depend on the locale.
namespace lockhit::detail {

constexpr bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

constexpr char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
    return lowered(c) >= 'a' && lowered(c) <= 'z';
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);
/// The pieces between any of the separators, empty ones included.
std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators);

/// The length of the well-formed UTF-8 character that `text` starts with, or 0 if there is none.
std::size_t utf8_length(std::string_view text);

} // namespace lockhit::detail
