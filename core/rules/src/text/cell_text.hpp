#pragma once

#include "lockhit/base/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// From numbers as spreadsheets write them to the text that `parse` and `parse_shape` read. What is not a
// number is passed on as it is, for those to refuse.
namespace lockhit::detail::loading {

/// The decimal marks that a file uses beyond doubt. If it uses just one, that settles what `1,234` means.
struct DecimalMarks {
    bool point = false;
    bool comma = false;

    /// Takes note of one cell.
    void observe(std::string_view cell);
};

/// One number, perhaps a percentage: `1,5` gives `1.5`, and `1.234,5` and `1 234.5` give `1234.5`.
Result<std::string> plain_number(std::string_view text, DecimalMarks marks);

/// Numbers separated by `|`, `;`, spaces or, where they cannot be decimal marks, commas.
Result<std::vector<std::string>> plain_numbers(std::string_view text, DecimalMarks marks);

/// Shape text: `radius=2,5 at=(1,5 2)` gives `radius=2.5 at=(1.5 2)`. `(1,5)` stays the point that it is.
Result<std::string> plain_shape_text(std::string_view text, DecimalMarks marks);

/// A formula or a number with a unit: `1,5s` gives `1.5s`, and `max(1,5; 2)` gives `max(1.5; 2)`.
Result<std::string> plain_formula_text(std::string_view text, DecimalMarks marks);

/// The pieces between any of the separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators);

/// `true`, `yes` or `1`; `false`, `no` or `0`; in any letter case.
Result<bool> parse_flag(std::string_view text);

} // namespace lockhit::detail::loading
