#pragma once

#include "lockhit/base/result.hpp"

#include <vector>

// From numbers as spreadsheets write them to plain ones. Other text is passed on, for its reader to refuse.
namespace lockhit::detail::loading {

/// The decimal marks that a file uses beyond doubt. If it uses just one, that settles what `1,234` means.
struct DecimalMarks {
    bool point = false;
    bool comma = false;
    /// Spreadsheets separate cells with semicolons where the decimal mark is a comma.
    bool semicolons = false;

    void observe(std::string_view cell);
};

/// A number, a formula or a shape: `1.234,5` gives `1234.5`, and `max(1,5; 2s)` gives `max(1.5; 2s)`. In a
/// shape, `(1,5 2)` gives `(1.5 2)`, and `(1,5)` stays the point that it is.
Result<std::string> plain_numbers(std::string_view text, DecimalMarks marks, bool is_shape = false);

} // namespace lockhit::detail::loading
