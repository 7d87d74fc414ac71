#include "base/characters.hpp"

#include <array>
#include <cstdint>

namespace lockhit::detail {

std::string lowered(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) {
        c = lowered(c);
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::size_t utf8_length(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const std::uint32_t lead = static_cast<std::uint8_t>(text[0]);
    if (lead < 0x80) {
        return 1;
    }
    const std::size_t length = lead >= 0xF0 ? 4 : (lead >= 0xE0 ? 3 : 2);
    if (lead < 0xC0 || lead > 0xF4 || text.size() < length) {
        return 0;
    }
    std::uint32_t code = lead & (0x7FU >> length);
    for (const char c : text.substr(1, length - 1)) {
        const std::uint32_t byte = static_cast<std::uint8_t>(c);
        if ((byte & 0xC0U) != 0x80) {
            return 0;
        }
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> lowest_code{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < lowest_code[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

} // namespace lockhit::detail
