#include "text/cell_text.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/digits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace lockhit::detail::loading {
namespace {

/// `text` as plain digits, if it is a number with this decimal mark and any thousands grouped in threes.
std::optional<std::string> reading_with(char mark, std::string_view text) {
    std::string plain = take_sign(text) ? "-" : "";
    const std::string_view lead = take_digits(text);
    plain += lead;
    if (!lead.empty() && lead.size() <= 3 && lead[0] != '0' && !text.empty()) {
        const char grouping = text[0] == ' ' || text[0] == '\'' ? text[0] : (mark == '.' ? ',' : '.');
        while (text.starts_with(grouping) &&
               std::min(text.find_first_not_of("0123456789", 1), text.size()) == 4) {
            plain += text.substr(1, 3);
            text.remove_prefix(4);
        }
    }
    const bool has_fraction = text.size() > 1 && text[0] == mark && is_digit(text[1]);
    plain += has_fraction ? '.' + std::string{text.substr(1)} : std::string{text};
    const DecimalValue number = read_decimal(trimmed(plain.substr(0, plain.find('%'))), percent_unit);
    const bool is_number =
        number.status != DecimalStatus::malformed && (has_fraction || !text.starts_with('.'));
    return is_number ? std::optional{plain} : std::nullopt;
}

/// Whether `1,250,300` could as well be three numbers, as `1,000,000` could not.
bool may_be_comma_list(std::string_view text) {
    return std::count(text.begin(), text.end(), ',') > 1 && text.find(",0") == std::string_view::npos;
}

/// Each run of digits with a comma inside, and whether its brackets are those of a point or of a function
/// with several values, where that comma is a separator.
std::vector<std::pair<std::string_view, bool>> comma_runs(std::string_view text, bool is_shape) {
    const bool has_semicolon = text.find(';') != std::string_view::npos;
    std::vector<std::pair<std::string_view, bool>> runs;
    std::vector<bool> separates{false};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view before = text[at] == '(' || text[at] == ',' ? trimmed(text.substr(0, at)) : "";
        const bool starts_value = !before.empty() && std::strchr("=|(;", before.back()) != nullptr;
        if (text[at] == '(') {
            const std::string name = lowered(before.substr(std::max<std::size_t>(before.size(), 6) - 6));
            const bool is_call =
                name.ends_with("min") || name.ends_with("max") || name.ends_with("clamp") || name == "random";
            const std::string_view inside = text.substr(at + 1, text.find_first_of("()", at + 1) - at - 1);
            const bool is_point = is_shape && trimmed(inside).find_first_of(" \t\n;") == std::string::npos;
            separates.push_back(is_call ? !has_semicolon : is_point);
        } else if (text[at] == ')' && separates.size() > 1) {
            separates.pop_back();
        } else if (is_digit(text[at]) || text[at] == '.' || (is_shape && starts_value)) {
            std::string_view run = text.substr(at, text.find_first_not_of("0123456789.,", at) - at);
            at += run.size() - 1;
            run = run.substr(0, run.find_last_not_of(".,") + 1);
            if (run.find(',') != std::string_view::npos) {
                runs.emplace_back(run, separates.back());
            }
        }
    }
    return runs;
}

Result<std::string> plain_number(std::string_view text, DecimalMarks marks) {
    const std::optional<std::string> by_point = reading_with('.', text);
    const std::optional<std::string> by_comma = reading_with(',', text);
    if (!by_point || !by_comma || by_point == by_comma) {
        return by_point.value_or(by_comma.value_or(std::string{text}));
    }
    const bool has_comma = text.find(',') != std::string_view::npos;
    // Among decimal commas, 1.234 may be a thousand and more, or a cell typed by another hand.
    if (has_comma ? marks.point != marks.comma : marks.point || !(marks.comma || marks.semicolons)) {
        return has_comma && marks.comma ? *by_comma : *by_point;
    }
    std::string fraction{text};
    std::replace(fraction.begin(), fraction.end(), has_comma ? ',' : '.', has_comma ? '.' : ',');
    // With no other decimals to go by, only a fourth digit settles it.
    fraction += marks.semicolons && !marks.comma && !marks.point ? "0" : "";
    return Error{fmt::format("{} is ambiguous{} (write {} or {})", in_quotes(text),
                             has_comma || !marks.comma ? "" : " in a file with decimal commas",
                             printable(has_comma ? *by_point : *by_comma), printable(fraction))};
}

} // namespace

void DecimalMarks::observe(std::string_view cell) {
    const auto needs_comma = [](std::string_view text) {
        return text.find(',') != std::string_view::npos && reading_with(',', text) &&
               !reading_with('.', text);
    };
    comma = comma || needs_comma(cell);
    point = point || (reading_with('.', cell) && !reading_with(',', cell));
    for (const auto& [run, separates] : comma_runs(cell.find('=') < cell.size() ? cell : "", true)) {
        comma = comma || (!separates && needs_comma(run));
    }
}

Result<std::string> plain_numbers(std::string_view text, DecimalMarks marks, bool is_shape) {
    if (reading_with('.', text) || reading_with(',', text)) {
        const char* const doubt = " may be one number or a list (drop the commas, or separate levels with |)";
        return may_be_comma_list(text) ? Error{in_quotes(text) + doubt} : plain_number(text, marks);
    }
    std::string plain;
    const char* copied = text.data();
    for (const auto& [run, separates] : comma_runs(text, is_shape)) {
        if (separates && marks.comma && !is_shape) {
            return Error{in_quotes(run) +
                         " may be one value or two (separate values with ; or a comma and a space)"};
        }
        // A spreadsheet leaves longer text as it was typed, so points in other cells say nothing about it.
        const Result<std::string> number = separates || may_be_comma_list(run)
                                               ? std::string{run}
                                               : plain_number(run, marks.point ? DecimalMarks{} : marks);
        if (!number) {
            return number.error();
        }
        plain.append(copied, run.data()).append(*number);
        copied = run.data() + run.size();
    }
    plain.append(copied, text.data() + text.size());
    // Where the comma is the decimal mark, a shape's points are written (1,5; 2).
    std::replace(plain.begin(), plain.end(), ';', is_shape ? ' ' : ';');
    return plain;
}

} // namespace lockhit::detail::loading
