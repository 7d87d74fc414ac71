#include "table/table.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "table/doubtful_cells.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lockhit::detail::loading {

const Cell* Row::cell_at(std::size_t column) const {
    const auto found = std::partition_point(cells.begin(), cells.end(),
                                            [column](const Cell& cell) { return cell.column < column; });
    return found == cells.end() || found->column != column ? nullptr : &*found;
}

bool starts_comment(std::string_view text) {
    return (text.starts_with('#') && !is_sheet_error(text)) || text.starts_with("//");
}

std::string title_words(std::string title) {
    const auto is_gap = [](char c) { return std::string_view{" \t\n-.():*"}.find(c) != std::string::npos; };
    std::replace_if(title.begin(), title.end(), is_gap, '_');
    return lowered(title);
}

Column note_column(const std::string& title) {
    constexpr std::array<std::string_view, 8> notes{"note",   "notes",   "comment",     "comments",
                                                    "remark", "remarks", "description", "备注"};
    return starts_comment(title) ? Column::note
                                 : (find_word(title_words(title), notes) ? Column::prose : Column::gap);
}

std::pair<std::size_t, std::size_t> find_header(std::span<const Row> rows, const Likeness& likeness) {
    std::pair<std::size_t, std::size_t> best{};
    for (std::size_t i = 0; i < std::min(rows.size(), max_header_line); ++i) {
        const std::size_t score = rows[i].fault.empty() ? likeness(rows[i].cells) : 0;
        best = score > best.second ? std::pair{i, score} : best;
    }
    return best;
}

} // namespace lockhit::detail::loading
