#include "tree.hpp"

#include "base/characters.hpp"
#include "text/quantity.hpp"
#include "text/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::detail::loading {

std::string Tree::describe(Place place) const {
    return fmt::format("{}:{}", place_of(files[place.file].name, place.line), place.column);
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
    const std::string word = lowered(text);
    const bool is_true = word == "true" || word == "yes" || word == "1";
    return is_true || word == "false" || word == "no" || word == "0" ? std::optional{is_true} : std::nullopt;
}

} // namespace lockhit::detail::loading
