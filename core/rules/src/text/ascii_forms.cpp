#include "text/source_text.hpp"

#include "base/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace lockhit::detail::loading {
namespace {

struct Lookalike {
    char32_t first;
    char32_t last;
    std::string_view ascii;
};

constexpr std::array<Lookalike, 15> lookalikes{{
    {0x00A0, 0x00A0, " "},  // no-break space
    {0x2000, 0x200A, " "},  // spaces of set widths
    {0x200B, 0x200F, ""},   // joiners and direction marks
    {0x2010, 0x2014, "-"},  // hyphens and dashes
    {0x2018, 0x2019, "'"},  // curly single quotes
    {0x201C, 0x201E, "\""}, // curly double quotes
    {0x202F, 0x202F, " "},  // narrow no-break space
    {0x2060, 0x2060, ""},   // word joiner
    {0x2212, 0x2212, "-"},  // minus sign
    {0x3000, 0x3000, " "},  // ideographic space
    {0x3001, 0x3001, ","},  // ideographic comma
    {0x3002, 0x3002, "."},  // ideographic full stop
    {0x3010, 0x3010, "["},  // what the bracket keys type in Chinese
    {0x3011, 0x3011, "]"},
    {0xFEFF, 0xFEFF, ""}, // a byte-order mark, where two files were joined
}};

char32_t code_point(std::string_view character) {
    char32_t code = static_cast<std::uint8_t>(character[0]) & (0x7FU >> character.size());
    for (const char c : character.substr(1)) {
        code = code << 6U | (static_cast<std::uint8_t>(c) & 0x3FU);
    }
    return code;
}

} // namespace

std::string with_ascii_forms(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
        text.remove_prefix(character.size());
        if (character.size() == 1) {
            plain += character[0];
            continue;
        }
        const char32_t code = code_point(character);
        const auto known = std::find_if(lookalikes.begin(), lookalikes.end(), [code](const Lookalike& range) {
            return code >= range.first && code <= range.last;
        });
        if (code >= 0xFF01 && code <= 0xFF5E) {
            plain += static_cast<char>(code - 0xFF01 + '!');
        } else {
            plain += known == lookalikes.end() ? character : known->ascii;
        }
    }
    return plain;
}

} // namespace lockhit::detail::loading
