#include "text/cell_text.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/digits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

/// `text` as plain digits, if it is a number with this decimal mark and any thousands grouped in threes.
std::optional<std::string> reading_with(char mark, std::string_view text) {
    std::string plain = take_sign(text) ? "-" : "";
    const std::string_view lead = take_digits(text);
    plain += lead;
    if (!lead.empty() && lead.size() <= 3 && lead[0] != '0' && !text.empty()) {
        const char grouping = text[0] == ' ' || text[0] == '\'' ? text[0] : (mark == '.' ? ',' : '.');
        while (text.starts_with(grouping)) {
            std::string_view after = text.substr(1);
            const std::string_view group = take_digits(after);
            if (group.size() != 3) {
                break;
            }
            plain += group;
            text = after;
        }
    }
    if (text.starts_with(mark)) {
        text.remove_prefix(1);
        const std::string_view fraction = take_digits(text);
        if (fraction.empty()) {
            return std::nullopt;
        }
        plain += '.';
        plain += fraction;
    }
    plain += text;
    const std::string_view number = trimmed(std::string_view{plain}.substr(0, plain.find('%')));
    if (text.starts_with('.') || read_decimal(number, percent_unit).status == DecimalStatus::malformed) {
        return std::nullopt;
    }
    return plain;
}

/// The pieces between spaces, bars and semicolons. A comma with a space after it only separates two pieces.
std::vector<std::string_view> list_items(std::string_view text) {
    std::vector<std::string_view> items = split_at_any(text, " \t\n|;");
    for (std::string_view& item : items) {
        item.remove_suffix(item.ends_with(',') ? 1 : 0);
    }
    std::erase(items, std::string_view{});
    return items;
}

/// A number inside longer text, which a spreadsheet leaves as it was typed: a point is always a decimal
/// point, and the points in other cells say nothing about a comma.
Result<std::string> typed_number(std::string_view text, DecimalMarks marks) {
    if (text.find(',') == std::string_view::npos) {
        return std::string{text};
    }
    return plain_number(text, marks.point ? DecimalMarks{} : marks);
}

/// Calls `visit` for each piece of shape text that may be a number, in order, as a view into `text`.
template <class Visit>
void for_each_shape_number(std::string_view text, Visit visit) {
    for (const std::string_view piece : split_at_any(text, ")")) {
        const std::size_t open = std::min(piece.find('('), piece.size());
        for (const std::string_view word : split_at_any(piece.substr(0, open), " \t\n=+")) {
            visit(word);
        }
        const std::vector<std::string_view> point =
            list_items(piece.substr(std::min(open + 1, piece.size())));
        if (point.size() == 2 && !point[1].starts_with(',')) {
            visit(point[0]);
            visit(point[1]);
        }
    }
}

bool has_only_comma_reading(std::string_view text) {
    return text.find(',') != std::string_view::npos && reading_with(',', text) && !reading_with('.', text);
}

/// Whether `1,250,300` could as well be three numbers, as `1,000,000` could not.
bool may_be_comma_list(std::string_view text) {
    return std::count(text.begin(), text.end(), ',') > 1 && text.find(",0") == std::string_view::npos;
}

/// Whether the bracket at the end of `before` opens the values of a function that takes several.
bool opens_value_list(std::string_view before) {
    const std::string name = lowered(trimmed(before.substr(0, before.size() - 1)));
    return name.ends_with("min") || name.ends_with("max") || name.ends_with("clamp") ||
           name.ends_with("random");
}

} // namespace

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

void DecimalMarks::observe(std::string_view cell) {
    if (cell.find('=') == std::string_view::npos) {
        comma = comma || has_only_comma_reading(cell);
        point = point || (reading_with('.', cell) && !reading_with(',', cell));
    } else if (cell.find(',') != std::string_view::npos) {
        for_each_shape_number(
            cell, [this](std::string_view word) { comma = comma || has_only_comma_reading(word); });
    }
}

Result<std::string> plain_number(std::string_view text, DecimalMarks marks) {
    const std::optional<std::string> by_point = reading_with('.', text);
    const std::optional<std::string> by_comma = reading_with(',', text);
    if (!by_point || !by_comma || by_point == by_comma) {
        return by_point.value_or(by_comma.value_or(std::string{text}));
    }
    if (text.find(',') == std::string_view::npos) {
        // Among decimal commas, 1.234 may be a thousand and more, or a cell typed by another hand.
        if (marks.point || !marks.comma) {
            return *by_point;
        }
        std::string with_comma{text};
        std::replace(with_comma.begin(), with_comma.end(), '.', ',');
        return Error{fmt::format("{} is ambiguous in a file with decimal commas (write {} or {})",
                                 in_quotes(text), printable(*by_comma), printable(with_comma))};
    }
    if (marks.point != marks.comma) {
        return marks.point ? *by_point : *by_comma;
    }
    return Error{fmt::format("{} is ambiguous (write {} or {})", in_quotes(text), printable(*by_point),
                             printable(*by_comma))};
}

Result<std::vector<std::string>> plain_numbers(std::string_view text, DecimalMarks marks) {
    std::vector<std::string_view> items = list_items(text);
    if (items.size() == 1 && text.find(',') != std::string_view::npos) {
        const bool one_number = reading_with('.', items[0]) || reading_with(',', items[0]);
        if (!one_number) {
            items = split_at_any(items[0], ",");
        } else if (marks.point || !marks.comma) {
            return Error{in_quotes(text) +
                         " may be one number or a list (write 1.5 for one, 1|5 for a list)"};
        }
    }
    std::vector<std::string> numbers;
    for (const std::string_view item : items) {
        Result<std::string> number = typed_number(item, marks);
        if (!number) {
            return number.error();
        }
        numbers.push_back(std::move(*number));
    }
    return numbers;
}

Result<std::string> plain_shape_text(std::string_view text, DecimalMarks marks) {
    std::string plain;
    const char* copied = text.data();
    std::optional<Error> failure;
    for_each_shape_number(text, [&](std::string_view word) {
        const Result<std::string> number = typed_number(word, marks);
        if (number) {
            plain.append(copied, word.data()).append(*number);
            copied = word.data() + word.size();
        } else if (!failure) {
            failure = number.error();
        }
    });
    if (failure) {
        return *failure;
    }
    plain.append(copied, text.data() + text.size());
    // Where the comma is the decimal mark, points are written (1,5; 2).
    std::replace(plain.begin(), plain.end(), ';', ' ');
    return plain;
}

Result<std::string> plain_formula_text(std::string_view text, DecimalMarks marks) {
    if (reading_with('.', text) || reading_with(',', text)) {
        if (may_be_comma_list(text)) {
            return Error{in_quotes(text) +
                         " may be one number or a list (leave the commas out of a number, and "
                         "separate levels with |)"};
        }
        return plain_number(text, marks);
    }
    const bool commas_part_values = text.find(';') == std::string_view::npos;
    std::vector<bool> in_value_list{false};
    std::string plain;
    while (!text.empty()) {
        std::string_view run = text.substr(0, text.find_first_not_of("0123456789.,"));
        run = run.substr(0, run.find_last_of("0123456789") + 1);
        if (run.empty() || run[0] == ',') {
            plain += text[0];
            if (text[0] == '(') {
                in_value_list.push_back(commas_part_values && opens_value_list(plain));
            } else if (text[0] == ')' && in_value_list.size() > 1) {
                in_value_list.pop_back();
            }
            text.remove_prefix(1);
            continue;
        }
        if (in_value_list.back() && marks.comma && run.find(',') != std::string_view::npos) {
            return Error{in_quotes(run) +
                         " may be one value or two (separate values with ; or a comma and a space)"};
        }
        const bool is_kept = in_value_list.back() || may_be_comma_list(run);
        const Result<std::string> number = is_kept ? std::string{run} : typed_number(run, marks);
        if (!number) {
            return number.error();
        }
        plain += *number;
        text.remove_prefix(run.size());
    }
    return plain;
}

Result<bool> parse_flag(std::string_view text) {
    const std::string word = lowered(trimmed(text));
    if (word == "true" || word == "yes" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "0") {
        return false;
    }
    return Error{in_quotes(text) + " is neither true nor false"};
}

} // namespace lockhit::detail::loading
