#pragma once

#include "lockhit/base/result.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lockhit::detail::loading {

/// As many as a spreadsheet has.
inline constexpr std::size_t max_table_columns = 16'384;

/// A cell that is not empty. Its text is unquoted, trimmed and in ASCII forms. Lines and columns count
/// from 1.
struct Cell {
    std::string text;
    std::size_t line = 0;
    std::size_t column = 0;
    /// Whether only a comma separates its first digit from the last digit of the cell before, as in `1,250`.
    bool may_continue_number = false;
};

/// The cells of one line, or of several where a quoted cell spans them.
using Record = std::vector<Cell>;

/// Whether two records have the same text in the same columns.
[[nodiscard]] bool same_cells(const Record& a, const Record& b);

/// Whether text starts with what a spreadsheet shows for a formula that failed, such as `#REF!`.
[[nodiscard]] bool starts_sheet_error(std::string_view text);

/// Whether text starts with `#` or `//`, and is none of those.
[[nodiscard]] bool starts_comment(std::string_view text);

/// Splits text whose lines end in line feeds.
class RecordReader {
public:
    RecordReader(std::string_view text, char separator, std::size_t first_line)
        : rest_{text}, separator_{separator}, line_{first_line} {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    /// The line that is read next, or after an error the line of the cell at fault.
    [[nodiscard]] std::size_t line() const { return line_; }

    /// How many cells the last record had, with the empty ones.
    [[nodiscard]] std::size_t width() const { return width_; }

    Result<Record> next();
    void skip_line();

private:
    Result<std::string> take_cell();
    Result<std::string> take_quoted_cell();
    void skip_padding();

    std::string_view rest_;
    char separator_;
    std::size_t line_;
    std::size_t width_ = 0;
};

} // namespace lockhit::detail::loading
