#include "table/luban.hpp"

#include "base/characters.hpp"

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

/// Puts each title of a lower row under the nearest one that is above it or to the left.
void nest_titles(std::vector<Cell>& titles, const std::vector<Cell>& lower) {
    std::map<std::size_t, Cell> nested;
    for (const Cell& title : titles) {
        nested[title.column] = title;
    }
    for (Cell title : std::span{lower}.subspan(1)) {
        const Cell& parent =
            *std::prev(std::partition_point(titles.begin(), titles.end(), [&title](const Cell& each) {
                return each.column <= title.column;
            }));
        // A title that is merged down is in both rows.
        if (parent.line == title.line) {
            continue;
        }
        if (parent.column > 1 && note_column(title.text) == Column::gap) {
            // No key is this long, and a wide row would otherwise copy any length for each of its cells.
            const std::string group = parent.text.substr(0, 1000);
            title.text = note_column(group) == Column::gap ? group + '.' + title.text : group;
        }
        nested[title.column] = title;
    }
    titles.clear();
    for (auto& each : nested) {
        titles.push_back(std::move(each.second));
    }
}

/// The signs after `sep=`, as in `(list#sep=;),int`.
std::string separators_in(std::string_view text) {
    const std::size_t start = text.find("sep=");
    return start == std::string_view::npos
               ? ""
               : std::string{
                     text.substr(start + 4, 8).substr(0, text.find_first_of(")&", start + 5) - start - 4)};
}

/// By column, what separates the items of a list that is in one cell.
std::map<std::size_t, std::string> list_separators(const Row& types, const Row& header) {
    std::map<std::size_t, std::string> separators;
    for (const Cell& type : types.cells) {
        const std::string_view name = std::string_view{type.text}.substr(type.text.starts_with('(') ? 1 : 0);
        const std::string_view container = name.substr(0, name.find_first_of("#,)"));
        if (container == "list" || container == "array" || container == "set") {
            const Cell* const title = header.cell_at(type.column);
            const std::string signs = separators_in(name.substr(0, name.find(')'))) +
                                      (title != nullptr ? separators_in(title->text) : "");
            separators[type.column] = signs.empty() ? "," : signs;
        }
    }
    return separators;
}

} // namespace

bool has_luban_mark(std::span<const Cell> row, std::string_view mark) {
    if (row.empty() || row[0].column != 1 || !row[0].text.starts_with("##")) {
        return false;
    }
    return mark == "##" || lowered(row[0].text.substr(0, row[0].text.find_first_of("#&", 2))) == mark;
}

bool starts_vertical_table(std::span<const Cell> row) {
    return has_luban_mark(row, "##column") || has_luban_mark(row, "##vertical") ||
           (has_luban_mark(row, "##var") && row[0].text.find("#column") != std::string::npos);
}

std::vector<Cell> luban_titles(std::span<const Cell> row) {
    std::vector<Cell> titles;
    for (Cell title : row) {
        if (title.column > 1 && !starts_comment(title.text)) {
            if (title.text.ends_with(']') && !title.text.starts_with('[')) {
                continue;
            }
            if (title.text.find("default=") != std::string::npos) {
                title.fault = "has a default, which is not applied (remove it, and fill in each cell)";
            }
            title.text.erase(0, title.text.find_first_not_of("[{*"));
            title.text = title.text.substr(0, title.text.find_first_of("#&}]"));
        }
        titles.push_back(std::move(title));
    }
    return titles;
}

void read_luban_layout(Table& table) {
    const auto data = std::find_if(table.rows.begin(), table.rows.end(),
                                   [](const Row& row) { return !has_luban_mark(row.cells, "##"); });
    std::vector<Row> marked = table.above;
    marked.insert(marked.end(), table.rows.begin(),
                  table.rows.begin() + std::min<std::ptrdiff_t>(data - table.rows.begin(), max_header_line));
    table.rows.erase(table.rows.begin(), table.rows.begin() + (std::ssize(marked) - std::ssize(table.above)));

    std::vector<Cell> titles = luban_titles(table.header.cells);
    std::map<std::size_t, std::string> separators;
    for (const Row& row : marked) {
        if (has_luban_mark(row.cells, "##type")) {
            separators = list_separators(row, table.header);
        } else if (row.line > table.header.line &&
                   (has_luban_mark(row.cells, "##var") || has_luban_mark(row.cells, "##+"))) {
            nest_titles(titles, luban_titles(row.cells));
        }
    }
    for (Row& row : table.rows) {
        if (has_luban_mark(row.cells, "##var") && row.cells != table.header.cells) {
            row = {.line = row.line,
                   .fault = table.file.row_place(row.line) +
                            ": a second table starts here (give it a sheet or a file of its own)"};
        }
        std::erase_if(row.cells, [](const Cell& cell) { return cell.text == "null"; });
        for (Cell& cell : row.cells) {
            if (const auto signs = separators.find(cell.column);
                signs != separators.end() && !cell.is_number) {
                std::replace_if(
                    cell.text.begin(), cell.text.end(),
                    [&signs](char c) { return signs->second.find(c) != std::string::npos; }, '|');
            }
        }
    }
    table.header.cells = std::move(titles);
    table.is_luban = true;
}

} // namespace lockhit::detail::loading
