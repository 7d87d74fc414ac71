#include "workbook/workbook.hpp"

#include "base/characters.hpp"
#include "base/whole_numbers.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/digits.hpp"
#include "table/doubtful_cells.hpp"
#include "workbook/number_format.hpp"
#include "workbook/package.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace lockhit::detail::loading {
namespace {

constexpr const char* struck_through =
    "is struck through (delete it, start the row with # to disable it, or remove the line)";
constexpr const char* stored_as_date =
    "is stored as a date or a time of day (format the cell as text, and type the value again)";

std::size_t whole_in(std::string_view text, int base = 10) {
    const std::optional<std::uint32_t> number = parse_whole<std::uint32_t>(text, base);
    if (!number) {
        refuse_damaged(in_quotes(text) + " stands where a whole number belongs");
    }
    return *number;
}

bool is_on(std::string_view flag) {
    return flag != "0" && flag != "false";
}

struct CellAddress {
    std::size_t line = 0;
    std::size_t column = 0;
};

/// From `D14`.
CellAddress address_in(std::string_view text) {
    std::size_t column = 0;
    for (; !text.empty() && is_letter(text[0]) && column <= max_table_columns; text.remove_prefix(1)) {
        column = column * 26 + static_cast<std::size_t>(lowered(text[0]) - 'a' + 1);
    }
    return {whole_in(text), column};
}

/// A string, gathered from its runs. A phonetic guide is no part of it.
struct RichText {
    std::string text{};
    bool is_struck = false;

    void open(const XmlTag& tag) { is_struck |= tag.name == "strike" && is_on(tag["val"]); }
    void close(const XmlTag& tag, std::string_view piece) {
        if (tag.name == "t" && tag.parent != "rPh") {
            text += piece;
        }
    }
};

/// Excel writes a carriage return as `_x000D_`, and an underscore that could start such a code as `_x005F_`.
std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool is_code = text.starts_with("_x00") && text.size() >= 7 && text[6] == '_' &&
                             text[4] >= '0' && text[4] <= '7' &&
                             text.find_first_not_of("0123456789abcdefABCDEF", 5) == 6;
        plain += is_code ? static_cast<char>(whole_in(text.substr(4, 2), 16)) : text[0];
        text.remove_prefix(is_code ? 7 : 1);
    }
    return plain;
}

Cell cell_of_text(const RichText& rich) {
    Cell cell = make_cell(unescaped(rich.text), 0, 0);
    cell.fault = rich.is_struck ? struck_through : cell.fault;
    return cell;
}

Cell cell_of_number(std::string_view stored, const NumberFormat& format) {
    const std::optional<std::string> shown = shown_number(trimmed(stored), format);
    if (format.is_date || !shown) {
        return {.text = std::string{stored}, .fault = format.is_date ? stored_as_date : sheet_error};
    }
    if (format.adds_minus && (*shown)[0] != '-') {
        return {.text = *shown,
                .fault = "has a format that shows a minus sign (remove it, and type any sign)"};
    }
    std::string_view digits = *shown;
    take_sign(digits);
    const char* const too_long =
        "has over the 15 digits that a spreadsheet keeps (format the cell as text, and type it again)";
    return {.text = *shown, .fault = take_digits(digits).size() > 15 ? too_long : nullptr, .is_number = true};
}

struct CellStyle {
    NumberFormat format{};
    bool is_struck = false;
};

/// A `c` element, as far as it has been read.
struct StoredCell {
    std::string type{};
    std::size_t style = 0;
    std::optional<std::string> formula{};
    std::optional<std::string> value{};
    RichText inline_text{};
};

class WorkbookReader {
public:
    explicit WorkbookReader(std::string_view bytes) : package_{bytes} {}

    std::vector<Sheet> read() {
        const Links top = links_of("");
        const auto main = std::find_if(top.begin(), top.end(),
                                       [](const auto& link) { return link.second.type == "officeDocument"; });
        if (main == top.end()) {
            refuse_damaged("it names no main part");
        }
        Links links = links_of(main->second.path);
        for (const auto& [id, link] : links) {
            if (link.type == "styles") {
                read_styles(link.path);
            } else if (link.type == "sharedStrings") {
                read_strings(link.path);
            }
        }
        std::vector<Sheet> sheets;
        std::vector<std::string> paths;
        package_.read(main->second.path, [&](const XmlTag& tag) {
            if (tag.name == "calcPr") {
                is_uncalculated_ = !tag["fullCalcOnLoad"].empty() && is_on(tag["fullCalcOnLoad"]);
            } else if (tag.name == "sheet" && tag.parent == "sheets") {
                const Link& link = links[std::string{tag["id"]}];
                if (link.type != "chartsheet" && !make_cell(tag["name"], 0, 0).text.starts_with('#')) {
                    sheets.push_back({tag["name"].empty() ? "?" : std::string{tag["name"]}});
                    paths.push_back(link.path);
                }
                if (sheets.size() > max_sheets) {
                    throw Error{"it has over the limit of 1000 sheets (split it into several files)"};
                }
            }
        });
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            read_rows(paths[i], sheets[i].rows);
        }
        return sheets;
    }

private:
    struct Link {
        std::string type{};
        std::string path{};
    };
    using Links = std::map<std::string, Link>;

    /// The parts that a part refers to, by their ids.
    Links links_of(const std::string& part) {
        const std::string folder = part.substr(0, part.rfind('/') + 1);
        Links links;
        package_.read(folder + "_rels/" + part.substr(folder.size()) + ".rels", [&](const XmlTag& tag) {
            const std::string target{tag["Target"]};
            package_.spend(sizeof(Link) + folder.size());
            links[std::string{tag["Id"]}] = {std::string{tag["Type"].substr(tag["Type"].rfind('/') + 1)},
                                             target.starts_with('/') ? target.substr(1) : folder + target};
        });
        return links;
    }

    void read_styles(const std::string& path) {
        std::map<std::size_t, NumberFormat> formats;
        std::vector<bool> struck_fonts;
        const auto number = [](std::string_view text) { return text.empty() ? 0 : whole_in(text); };
        bool is_in_fonts = false;
        package_.read(path, [&](const XmlTag& tag) {
            is_in_fonts = tag.parent == "styleSheet" ? tag.name == "fonts" : is_in_fonts;
            if (tag.name == "numFmt" && tag.parent == "numFmts") {
                formats[number(tag["numFmtId"])] = format_of_code(tag["formatCode"]);
            } else if (tag.name == "font" && is_in_fonts) {
                struck_fonts.push_back(false);
            } else if (tag.name == "strike" && is_in_fonts && !struck_fonts.empty()) {
                struck_fonts.back() = is_on(tag["val"]);
            } else if (tag.name == "xf" && tag.parent == "cellXfs") {
                const std::size_t format = number(tag["numFmtId"]);
                const std::size_t font = number(tag["fontId"]);
                package_.spend(sizeof(CellStyle));
                styles_.push_back({formats.contains(format) ? formats[format] : built_in_format(format),
                                   font < struck_fonts.size() && struck_fonts[font]});
            }
        });
    }

    void read_strings(const std::string& path) {
        RichText next;
        package_.read(
            path, [&](const XmlTag& tag) { next.open(tag); },
            [&](const XmlTag& tag, std::string_view text) {
                if (next.close(tag, text); tag.name == "si") {
                    package_.spend(sizeof(Cell));
                    strings_.push_back(cell_of_text(std::exchange(next, {})));
                }
            });
    }

    void read_rows(const std::string& path, std::vector<Row>& rows) {
        CellAddress at;
        StoredCell stored;
        std::vector<std::pair<CellAddress, CellAddress>> merges;
        const auto on_open = [&](const XmlTag& tag) {
            if (tag.name == "row") {
                at = {tag["r"].empty() ? at.line + 1 : whole_in(tag["r"]), 0};
            } else if (tag.name == "c") {
                at = tag["r"].empty() ? CellAddress{at.line, at.column + 1} : address_in(tag["r"]);
                stored = {std::string{tag["t"]}, tag["s"].empty() ? 0 : whole_in(tag["s"])};
            } else if (tag.name == "mergeCell") {
                const std::vector<std::string_view> corners = split_at_any(tag["ref"], ":");
                count_cells(1);
                merges.emplace_back(address_in(corners.front()), address_in(corners.back()));
            }
            stored.inline_text.open(tag);
        };
        package_.read(path, on_open, [&](const XmlTag& tag, std::string_view text) {
            if (tag.name == "c") {
                add_cell(stored, at, rows);
            } else if (tag.name == "v" || tag.name == "f") {
                (tag.name == "v" ? stored.value : stored.formula) = text;
            }
            stored.inline_text.close(tag, text);
        });
        for (const auto& [first, last] : merges) {
            merge(first, last, rows);
        }
    }

    /// It has no place yet.
    [[nodiscard]] Cell cell_of(const StoredCell& stored, const NumberFormat& format) const {
        const std::string value = stored.value.value_or("");
        if (stored.type == "inlineStr") {
            return cell_of_text(stored.inline_text);
        }
        // A program that writes formulas leaves their results out, or puts 0 and asks for them to be worked
        // out.
        if (stored.formula &&
            (stored.type == "str" ? !stored.value : value.empty() || (is_uncalculated_ && value == "0"))) {
            return {.text = '=' + *stored.formula,
                    .fault = "has no saved result (recalculate the workbook in a spreadsheet, and save it)"};
        }
        if (value.empty() || stored.type == "str") {
            return cell_of_text({value});
        }
        if (stored.type == "s") {
            const std::size_t index = whole_in(value);
            if (index >= strings_.size()) {
                refuse_damaged("a cell names a string that is not there");
            }
            return strings_[index];
        }
        if (stored.type == "b") {
            return {is_on(value) ? "TRUE" : "FALSE"};
        }
        if (stored.type.empty() || stored.type == "n") {
            return cell_of_number(value, format);
        }
        return {.text = value, .fault = stored.type == "d" ? stored_as_date : sheet_error};
    }

    void add_cell(const StoredCell& stored, CellAddress at, std::vector<Row>& rows) {
        const CellStyle style = stored.style < styles_.size() ? styles_[stored.style] : CellStyle{};
        Cell cell = cell_of(stored, style.format);
        if (cell.text.empty()) {
            return;
        }
        cell.line = at.line;
        cell.column = at.column;
        cell.fault = style.is_struck ? struck_through : cell.fault;
        package_.spend(cell.text.size());
        const bool is_in_order =
            rows.empty() ||
            std::pair{rows.back().line, rows.back().cells.back().column} < std::pair{cell.line, cell.column};
        if (!is_in_order || cell.line == 0 || cell.column == 0 || cell.column > max_table_columns) {
            refuse_damaged("its cells are out of order or off the sheet");
        }
        count_cells(1);
        if (rows.empty() || rows.back().line != cell.line) {
            rows.push_back({cell.line});
        }
        rows.back().cells.push_back(std::move(cell));
    }

    /// The first cell of the range is shown over all of it, whatever the others hold.
    void merge(CellAddress first, CellAddress last, std::vector<Row>& rows) {
        if (last.column < first.column || last.column > max_table_columns) {
            refuse_damaged("a merged range is off the sheet");
        }
        std::optional<Cell> shown;
        auto row = std::partition_point(rows.begin(), rows.end(),
                                        [&](const Row& each) { return each.line < first.line; });
        for (; row != rows.end() && row->line <= last.line; ++row) {
            const auto from = [&cells = row->cells](std::size_t column) {
                return std::partition_point(cells.begin(), cells.end(),
                                            [column](const Cell& cell) { return cell.column < column; });
            };
            const auto covered = from(first.column);
            if (row->line == first.line && covered != from(first.column + 1)) {
                shown = *covered;
                shown->width = last.column - first.column + 1;
            }
            // Moving a wide row's cells is work too.
            count_cells(1 + row->cells.size() / 256);
            const auto place = row->cells.erase(covered, from(last.column + 1));
            if (shown) {
                package_.spend(shown->text.size());
                row->cells.insert(place, *shown);
            }
        }
    }

    void count_cells(std::size_t count) {
        if (cells_ += count; cells_ > max_workbook_cells) {
            throw Error{"it has over the limit of 2000000 cells (split it into several files)"};
        }
    }

    Package package_;
    std::vector<CellStyle> styles_;
    std::vector<Cell> strings_;
    bool is_uncalculated_ = false;
    std::size_t cells_ = 0;
};

} // namespace

Result<std::vector<Sheet>> read_workbook(std::string_view bytes) try {
    std::vector<Sheet> sheets = WorkbookReader{bytes}.read();
    for (Sheet& sheet : sheets) {
        std::erase_if(sheet.rows, [](const Row& row) { return row.cells.empty(); });
    }
    return sheets;
} catch (const Error& error) {
    return error;
}

} // namespace lockhit::detail::loading
