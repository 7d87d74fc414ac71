#include "lockhit/base/text.hpp"

#include "base/characters.hpp"

#include <algorithm>
#include <cstdint>

namespace lockhit {
namespace {

/// Moves whole characters from `text` into the result until it has `limit` bytes.
std::string take_printable(std::string_view& text, std::size_t limit) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string safe;
    while (!text.empty() && safe.size() < limit) {
        const std::size_t length = detail::utf8_length(text);
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        text.remove_prefix(character.size());
        if (length != 0 && character >= " " && (character < "\x7F" || character >= "\xC2\xA0")) {
            safe += character;
            continue;
        }
        for (const char c : character) {
            const std::size_t byte = static_cast<std::uint8_t>(c);
            safe += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        }
    }
    return safe;
}

} // namespace

std::string printable(std::string_view text) {
    return take_printable(text, std::string::npos);
}

std::string in_quotes(std::string_view text) {
    const std::string start = take_printable(text, 60);
    return '"' + start + (text.empty() ? "\"" : "...\"");
}

} // namespace lockhit
