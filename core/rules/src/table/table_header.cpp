#include "table/table_header.hpp"

#include "base/characters.hpp"
#include "base/words.hpp"
#include "lockhit/base/text.hpp"
#include "text/nearest_word.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lockhit::detail::loading {
namespace {

std::string snake_case(std::string_view title) {
    constexpr std::string_view gaps = " \t\n_-.():*";
    std::string name;
    bool gap = false;
    for (const char c : title) {
        if (gaps.find(c) != std::string_view::npos) {
            gap = !name.empty();
            continue;
        }
        name += gap ? "_" : "";
        name += lowered(c);
        gap = false;
    }
    return name;
}

/// Underscores do not count, so `TargetX` is `target_x`.
std::optional<std::string_view> known_name(std::string_view title, std::span<const std::string_view> known) {
    const auto normalised_word = [](std::string name) {
        std::erase(name, '_');
        return name;
    };
    const std::string wanted = normalised_word(snake_case(title));
    const auto found = std::find_if(known.begin(), known.end(), [&](std::string_view name) {
        return normalised_word(std::string{name}) == wanted;
    });
    return found == known.end() ? std::nullopt : std::optional{*found};
}

bool header_has(const Record& header, std::string_view name) {
    return std::any_of(header.begin(), header.end(), [name](const Cell& cell) {
        return known_name(cell.text, {&name, 1}).has_value();
    });
}

/// A whole header beats a commented one, and both beat any row that merely has some known names.
std::size_t header_likeness(const Record& record, const TableColumns& columns) {
    const auto in_record = [&record](std::string_view name) { return header_has(record, name); };
    const auto count =
        static_cast<std::size_t>(std::count_if(columns.known.begin(), columns.known.end(), in_record));
    if (count < 2 || !std::all_of(columns.required.begin(), columns.required.end(), in_record)) {
        return count;
    }
    return columns.known.size() + (starts_comment(record[0].text) ? 1 : 2);
}

/// The separator that a first line of `sep=;` names, or the usual three.
std::string_view possible_separators(std::string_view text) {
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    const bool named = text.size() > 4 && lowered(text.substr(0, 4)) == "sep=" && text[4] != '\n';
    return named ? text.substr(4, 1) : ",;\t";
}

/// The known column that an unknown one may be meant for: one typo away, or, like `body_radius` for `body`, a
/// longer name for one that the header lacks.
std::optional<std::string_view> likely_column(const std::string& name, const Record& header,
                                              const TableColumns& columns) {
    if (const std::optional<std::string_view> mistake = nearest_word(name, columns.known)) {
        return mistake;
    }
    const std::string words = '_' + name + '_';
    for (const std::string_view known : columns.known) {
        if (words.find(fmt::format("_{}_", known)) != std::string::npos && !header_has(header, known)) {
            return known;
        }
    }
    return std::nullopt;
}

Result<Column> read_title(const Cell& title, const Record& header, const TableColumns& columns) {
    if (const std::optional<std::string_view> known = known_name(title.text, columns.known)) {
        return Column{std::string{*known}, false,
                      std::find(columns.lists.begin(), columns.lists.end(), *known) != columns.lists.end()};
    }
    if (is_note_title(title.text)) {
        return note_column(title.text);
    }
    const std::string name = snake_case(title.text);
    const std::optional<std::string_view> likely = likely_column(name, header, columns);
    if (!likely && columns.others_are_notes && !known_name(title.text, columns.never_notes)) {
        return Column{.is_note = true};
    }
    return Error{fmt::format("column {}: unknown column {} {}; to keep it as a note, start its name with #",
                             title.column, in_quotes(title.text),
                             suggestion(likely.value_or(name), columns.known, "columns"))};
}

Result<std::vector<Column>> read_header(const Record& header, const TableColumns& columns) {
    std::vector<Column> read;
    for (const Cell& title : header) {
        const Result<Column> column = read_title(title, header, columns);
        if (!column) {
            return column.error();
        }
        const auto twin = std::find_if(read.begin(), read.end(),
                                       [&column](const Column& other) { return other.name == column->name; });
        if (!column->is_note && twin != read.end()) {
            return Error{fmt::format("column {}: {} is also column {} (remove one of them)", title.column,
                                     in_quotes(column->name), twin - read.begin() + 1)};
        }
        read.resize(title.column - 1, Column{.is_note = columns.others_are_notes});
        read.push_back(*column);
    }
    for (const std::string_view name : columns.required) {
        if (!header_has(header, name)) {
            return Error{fmt::format("the header has no column {} (it needs {})", in_quotes(name),
                                     listed(columns.required))};
        }
    }
    return read;
}

} // namespace

bool is_note_title(std::string_view title) {
    constexpr std::array<std::string_view, 8> notes{"note",   "notes",   "comment",     "comments",
                                                    "remark", "remarks", "description", "备注"};
    return starts_comment(title) || known_name(title, notes);
}

Column note_column(std::string_view title) {
    return {.is_note = true, .is_prose = !starts_comment(title)};
}

HeaderReader header_reader(const TableColumns& columns) {
    return {[columns](const Record& row) { return header_likeness(row, columns); },
            [columns](const Record& row) { return read_header(row, columns); },
            listed(columns.required.empty() ? columns.known : columns.required)};
}

HeaderPlace find_header(std::string_view text, const HeaderReader& reader) {
    // So that an unclosed quote in a title is not followed to the end of a large file.
    constexpr std::size_t longest_header = 65'536;
    const std::string_view separators = possible_separators(text);
    HeaderPlace best;
    for (RecordReader lines{text, ',', 1}; lines.line() <= max_header_line; lines.skip_line()) {
        for (const char separator : separators) {
            const Result<Record> record =
                RecordReader{lines.rest().substr(0, longest_header), separator, 1}.next();
            const std::size_t likeness = record ? reader.likeness(*record) : 0;
            if (likeness > best.likeness) {
                best = {lines.rest(), lines.line(), separator, likeness};
            }
        }
    }
    return best;
}

} // namespace lockhit::detail::loading
