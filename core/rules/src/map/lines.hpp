#pragma once

#include <algorithm>
#include <string>
#include <string_view>

// What the readers of map files share: lines, the words on them, and a fault with its place.
namespace lockhit::detail::loading {

/// Thrown to end the reading of a map. Lines and columns count from 1, and a line of 0 is the whole text.
struct MapFault {
    std::size_t line = 0;
    std::size_t column = 1;
    std::string cause{};
};

/// Takes the first line off `text`, and gives it without its line feed.
constexpr std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Takes the first word off `line`. It is empty if there is none.
constexpr std::string_view take_word(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(word.size());
    return word;
}

} // namespace lockhit::detail::loading
