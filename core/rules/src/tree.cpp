#include "tree.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lockhit::detail::loading {
namespace {

std::string column_letters(std::size_t column) {
    return column == 0 ? "" : column_letters((column - 1) / 26) + static_cast<char>('A' + (column - 1) % 26);
}

} // namespace

std::string TreeFile::place() const {
    return printable(sheet.empty() ? name : name + ": " + sheet);
}

std::string TreeFile::row_place(std::size_t line) const {
    return place() + (sheet.empty() ? ":" : ", row ") + std::to_string(line);
}

std::string TreeFile::cell_place(std::size_t line, std::size_t column) const {
    return sheet.empty() ? row_place(line) + ": " + column_name(column)
                         : fmt::format("{}!{}{}", place(), column_letters(column), line);
}

std::string TreeFile::row_name(std::size_t line) const {
    return (sheet.empty() ? "line " : "row ") + std::to_string(line);
}

std::string TreeFile::column_name(std::size_t column) const {
    return "column " + (sheet.empty() ? std::to_string(column) : column_letters(column));
}

std::string Tree::describe(Place place) const {
    const TreeFile& file = files[place.file];
    if (place.line == 0) {
        return file.place();
    }
    return file.sheet.empty() ? fmt::format("{}:{}", file.row_place(place.line), place.column)
                              : file.cell_place(place.line, place.column);
}

std::size_t weight_of(std::string_view text) {
    const bool is_area = text.find('=') != std::string_view::npos;
    const auto bars = static_cast<std::size_t>(is_area ? std::count(text.begin(), text.end(), '|') : 0);
    return (1 + text.size() / 32) * (1 + std::min(bars, max_levels));
}

std::string too_many_values() {
    return fmt::format("the rules are over the limit of {} keys and values, counting all that aliases repeat",
                       max_tree_values);
}

std::string normalised_word(std::string_view word) {
    std::string letters = lowered(word);
    std::erase_if(letters, [](char c) { return is_space(c) || c == '_' || c == '-'; });
    return letters;
}

std::optional<std::size_t> find_word(std::string_view word, std::span<const std::string_view> known) {
    const std::string wanted = normalised_word(word);
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (wanted.starts_with(lowered(known[i][0])) && normalised_word(known[i]) == wanted) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<bool> flag_in(std::string_view text) {
    constexpr std::array<std::string_view, 14> false_then_true{"false", "true", "no",    "yes",      "0",
                                                               "1",     "否",   "是",    "falsch",   "wahr",
                                                               "faux",  "vrai", "falso", "verdadero"};
    const auto word = std::find(false_then_true.begin(), false_then_true.end(), lowered(text));
    return word == false_then_true.end() ? std::nullopt
                                         : std::optional{(word - false_then_true.begin()) % 2 == 1};
}

} // namespace lockhit::detail::loading
