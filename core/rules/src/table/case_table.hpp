#pragma once

#include "lockhit/math/decimal.hpp"
#include "lockhit/math/vec2.hpp"
#include "table/table.hpp"

#include <iosfwd>

// A table with one test case in each row, under columns that its reader names.
namespace lockhit::detail::loading {

struct CaseColumns {
    std::span<const std::string_view> names;
    /// How many of the first names the header must have, and each row must fill.
    std::size_t required = 0;
    /// Titles that are likely to be meant for one of the names. Any other unknown column is a note.
    std::span<const std::string_view> guesses{};
    /// Words that, like a number, show that a row is a case and not a caption.
    std::span<const std::string_view> value_words{};
};

/// One case. What reads a cell throws an `Error` that names it.
class CaseRow {
public:
    CaseRow(const TreeFile& file, const Row& row, const std::map<std::string_view, std::size_t>& columns)
        : file_{file}, row_{row}, columns_{columns} {}

    [[nodiscard]] std::size_t line() const { return row_.line; }
    /// Empty unless the file is a workbook.
    [[nodiscard]] const std::string& sheet() const { return file_.sheet; }
    /// The row, to go in front of a message.
    [[nodiscard]] std::string place() const { return file_.row_place(row_.line); }

    /// As it was written. It is empty if the cell is, or if the table has no such column.
    [[nodiscard]] std::string_view text(std::string_view column) const;
    /// With points for decimal commas. An empty cell is `0`.
    [[nodiscard]] std::string plain_text(std::string_view column, bool is_shape = false) const;
    template <class T>
    [[nodiscard]] T number(std::string_view column) const {
        return *demand(column, parse<T>(plain_text(column)));
    }
    /// A point within the world.
    [[nodiscard]] Vec2 point(std::string_view x, std::string_view y) const;

    void demand_filled(std::string_view column) const;
    /// Gives the outcome back, or throws its error.
    template <class T>
    Result<T> demand(std::string_view column, const Result<T>& outcome) const {
        return outcome ? outcome : throw error_at(column, outcome.error());
    }
    [[nodiscard]] Error error_at(std::string_view column, const Error& cause) const;

private:
    const TreeFile& file_;
    const Row& row_;
    const std::map<std::string_view, std::size_t>& columns_;
};

/// Calls `read` for each case of a text table or a workbook, in order. Gives an error for the file, or one
/// for each row that is bad or for which `read` threw. Errors call the stream `name`. `encoding` is as in
/// `LoadOptions`.
[[nodiscard]] std::vector<Error> read_case_table(std::istream& stream, std::string_view name,
                                                 std::string_view encoding, const CaseColumns& columns,
                                                 const std::function<void(const CaseRow&)>& read);

} // namespace lockhit::detail::loading
