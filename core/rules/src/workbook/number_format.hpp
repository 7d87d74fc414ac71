#pragma once

#include <optional>
#include <string>
#include <string_view>

// From a number as a workbook stores it to the text that a designer would have typed for it.
namespace lockhit::detail::loading {

/// What a cell's format adds to the meaning of its number.
struct NumberFormat {
    bool is_date = false;
    /// It shows a hundred times what is stored.
    bool is_percent = false;
    /// One of the rules' units that it shows after the number, as `0.0"s"` does.
    std::string unit{};
    /// It shows a number above zero with a minus sign.
    bool adds_minus = false;
};

[[nodiscard]] NumberFormat built_in_format(std::size_t id);
[[nodiscard]] NumberFormat format_of_code(std::string_view code);

/// The number to the 15 significant digits that a spreadsheet works to, with no exponent:
/// `0.56999999999999995` gives `0.57`, or `57%`. Nothing if `stored` is not a number.
[[nodiscard]] std::optional<std::string> shown_number(std::string_view stored, const NumberFormat& format);

} // namespace lockhit::detail::loading
