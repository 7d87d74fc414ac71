#include "base/characters.hpp"

#include <algorithm>

namespace lockhit::detail {

std::string lowered(std::string_view text) {
    std::string lower{text};
    std::transform(text.begin(), text.end(), lower.begin(), [](char c) { return lowered(c); });
    return lower;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
        pieces.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return pieces;
}

std::size_t utf8_length(std::string_view text) {
    if (text.empty() || (text[0] & 0x80) == 0) {
        return text.empty() ? 0 : 1;
    }
    const std::size_t length = text >= "\xF0" ? 4 : (text >= "\xE0" ? 3 : 2);
    const auto is_between = [text](const char* first, const char* end) {
        return text >= first && text < end;
    };
    // These leave out longer forms of shorter characters, surrogates, and all past U+10FFFF.
    const bool is_character = is_between("\xC2", "\xE0") || is_between("\xE0\xA0", "\xED\xA0") ||
                              is_between("\xEE", "\xF0") || is_between("\xF0\x90", "\xF4\x90");
    const std::string_view tail = text.substr(1, length - 1);
    const auto continuing =
        std::count_if(tail.begin(), tail.end(), [](char c) { return (c & 0xC0) == 0x80; });
    return is_character && static_cast<std::size_t>(continuing) == length - 1 ? length : 0;
}

} // namespace lockhit::detail
