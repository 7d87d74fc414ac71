#include "text/area_text.hpp"

#include "base/characters.hpp"
#include "combat/ruleset/formula.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>

namespace lockhit::detail::loading {
namespace {

/// The text as a run of pieces, each with its words by level. What is not a list has one.
using Pieces = std::vector<std::vector<std::string_view>>;

/// `stretches` is the text between bars, which each take the number before and the number after them.
Pieces number_lists(const std::vector<std::string_view>& stretches) {
    constexpr std::string_view ends = " \t\n=();,";
    Pieces pieces;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        std::string_view rest = trimmed(stretches[i]);
        if (i > 0) {
            const std::string_view number =
                rest.substr(0, std::min(rest.find_first_of(ends), rest.find('+', 1)));
            pieces.back().push_back(number);
            rest.remove_prefix(number.size());
        }
        if (i + 1 == stretches.size()) {
            pieces.push_back({rest});
        } else if (i == 0 || !rest.empty()) {
            const std::size_t start = rest.find_last_of(ends) + 1;
            pieces.push_back({rest.substr(0, start)});
            pieces.push_back({rest.substr(start)});
        }
    }
    return pieces;
}

} // namespace

Result<Area> parse_area(std::string_view text) {
    const std::vector<std::string_view> stretches = split_at_any(text, "|");
    const auto names_figure = [](std::string_view stretch) {
        return !trimmed(stretch).empty() && is_letter(trimmed(stretch)[0]);
    };
    const auto figures =
        static_cast<std::size_t>(std::count_if(stretches.begin(), stretches.end(), names_figure));
    if (figures > 1 && figures < stretches.size()) {
        return Error{in_quotes(text) + " mixes two kinds of list (give a shape for each level, or one shape "
                                       "with numbers such as radius=2|3|4)"};
    }
    const Pieces pieces = figures > 1 ? Pieces{stretches} : number_lists(stretches);
    std::size_t levels = 1;
    for (const std::vector<std::string_view>& piece : pieces) {
        levels = std::max(levels, piece.size());
    }
    if (levels > max_levels) {
        return Error{fmt::format("there are at most {} levels", max_levels)};
    }

    Area area;
    for (std::size_t level = 1; level <= levels; ++level) {
        std::string written;
        for (const std::vector<std::string_view>& piece : pieces) {
            written += at_level(piece, level);
        }
        Result<Shape> shape = parse_shape(written);
        if (!shape) {
            return level == 1 ? shape.error() : shape.error().at(fmt::format("level {}", level));
        }
        area.by_level.push_back(std::move(*shape));
    }
    drop_repeated_levels(area.by_level);
    return area;
}

} // namespace lockhit::detail::loading
