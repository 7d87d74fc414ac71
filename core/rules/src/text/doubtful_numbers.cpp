#include "text/doubtful_numbers.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/digits.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

struct WrittenNumber {
    std::string_view text;
    /// Of its first level, as a reader sees it: that of `30%` is 30.
    Int128 size;
    bool is_time;

    [[nodiscard]] Int128 magnitude() const { return size < 0 ? Int128{0} - size : size; }
    [[nodiscard]] bool is_percent() const { return text.ends_with('%'); }
};

std::optional<WrittenNumber> take_number(std::string_view& text) {
    const std::string_view start = text;
    // At one tick a second, 8s compares with a bare 8.
    const Result<Quantity> quantity = starts_number(text) ? take_quantity(text, 1) : Error{};
    if (!quantity) {
        return std::nullopt;
    }
    const std::string_view written = start.substr(0, start.size() - text.size());
    text = trimmed(text);
    return WrittenNumber{written, quantity->by_level[0].raw() * (written.ends_with('%') ? 100 : 1),
                         quantity->is_time};
}

/// Where two numbers and the sign between them start a term.
Result<void> check_pair(std::string_view text, bool is_bracketed, bool is_subtracted) {
    std::string_view rest = text;
    const std::optional<WrittenNumber> a = take_number(rest);
    const std::string_view sign = rest.substr(0, rest.starts_with("to ") ? 2 : 1);
    rest = trimmed(rest.substr(sign.size()));
    if (a && text.substr(a->text.size()).starts_with("/level")) {
        return Error{fmt::format(
            "\"{0}/level\" may be for each level or a division (write {0} * level, or {0} / level)",
            a->text)};
    }
    const std::optional<WrittenNumber> b = a ? take_number(rest) : std::nullopt;
    if (!b) {
        return {};
    }
    const std::string_view pair = trimmed(text.substr(0, text.size() - rest.size()));
    const bool is_term = rest.empty() || std::string_view{"*/^"}.find(rest[0]) == std::string_view::npos;
    const bool is_factor = rest.starts_with('*');
    const std::string range = fmt::format("random({}, {})", a->text, b->text);
    if (sign == "~" || sign == "to") {
        return Error{fmt::format("{} is not how a range is written (write {})", in_quotes(pair), range)};
    }
    // 1 - 30% is what is left of a whole, and 100 - 20 leaves something.
    const bool is_tight = pair.size() == a->text.size() + 1 + b->text.size();
    const bool is_remainder = a->text == "1" && (b->is_percent() || b->size < a->size);
    if (sign == "-" && !is_subtracted && !is_remainder &&
        (is_term ? is_tight || a->size <= b->size
                 : is_factor && b->is_percent() && is_tight && a->size < b->size)) {
        return Error{
            fmt::format("{} may be a range, levels or a subtraction (write {}, or {}|{}, or ({}) - {})",
                        in_quotes(pair), range, a->text, b->text, a->text, b->text)};
    }
    // No level is a tenth of the one before, and 2/3 * caster.power is a fraction.
    const bool is_plain =
        !is_bracketed && (is_term || (is_factor && pair.find('.') != std::string_view::npos));
    if (sign == "/" && !a->is_time && !b->is_time && a->magnitude() < b->magnitude() * 10 &&
        (is_plain || b->is_percent())) {
        return Error{fmt::format("{} may be levels or a division (write {}|{}, or ({}) / {})",
                                 in_quotes(pair), a->text, b->text, a->text, b->text)};
    }
    return {};
}

} // namespace

Result<void> check_spaced_numbers(std::string_view text, bool has_levels) {
    std::vector<std::string_view> numbers;
    bool is_grouped = true;
    bool has_leading_zero = false;
    for (std::string_view piece : split_at_any(text, " \t\n")) {
        if (piece.empty()) {
            continue;
        }
        if (!starts_number(piece) ||
            piece.find_first_not_of("0123456789.,%ms", 1) != std::string_view::npos) {
            return {};
        }
        numbers.push_back(piece.substr(0, piece.find_last_not_of(',') + 1));
        is_grouped = is_grouped && (numbers.size() == 1 || take_digits(piece).size() == 3);
        has_leading_zero = has_leading_zero || (numbers.size() > 1 && numbers.back().starts_with('0'));
    }
    std::string_view lead = text;
    take_sign(lead);
    if (numbers.size() < 2 || (is_grouped && (has_leading_zero || (numbers.size() == 2 && lead[1] == ' ')))) {
        return {};
    }
    const std::string as_one = fmt::format("{}", fmt::join(numbers, ""));
    if (!has_levels) {
        return is_grouped ? Error{fmt::format("{} may be one number or several (for one, write {})",
                                              in_quotes(text), as_one)}
                          : Result<void>{};
    }
    return Error{fmt::format("{} {} (write {}{})", in_quotes(text),
                             is_grouped ? "may be levels or one number" : "is not how levels are written",
                             fmt::join(numbers, "|"), is_grouped ? " or " + as_one : "")};
}

Result<void> check_comma_pair(std::string_view text) {
    std::string_view rest = text;
    const std::string_view first = take_digits(rest);
    const std::string_view second = rest.substr(rest.starts_with(',') ? 1 : rest.size());
    if (first.size() < 2 || first.size() > 3 || second.size() != 3 ||
        !std::all_of(second.begin(), second.end(), is_digit)) {
        return {};
    }
    const int a = std::stoi(std::string{first});
    const int b = std::stoi(std::string{second});
    return b >= 100 && a < b && b <= 3 * a
               ? Error{fmt::format("{0} may be levels or one number (write {1}|{2} or {1}{2})",
                                   in_quotes(text), first, second)}
               : Result<void>{};
}

Result<void> check_arithmetic(std::string_view formula) {
    const bool is_enclosed = formula.starts_with('(') && formula.ends_with(')');
    if (is_enclosed || formula.ends_with('-')) {
        std::string_view inside =
            trimmed(formula.substr(is_enclosed ? 1 : 0, formula.size() - (is_enclosed ? 2 : 1)));
        const std::optional<WrittenNumber> number = take_number(inside);
        if (number && inside.empty() && number->text[0] != '-' && number->text[0] != '+' &&
            number->size != 0) {
            const bool has_levels = number->text.find('|') != std::string_view::npos;
            return Error{
                fmt::format("{0} may be a negative number as accounts write it (write -{1}{2} or {2})",
                            in_quotes(formula), has_levels ? "1 * " : "", number->text)};
        }
    }
    int depth = 0;
    char before = '+';
    for (std::size_t at = 0; at < formula.size(); ++at) {
        if (is_space(formula[at])) {
            continue;
        }
        if (std::string_view{"+-(,;"}.find(before) != std::string_view::npos) {
            if (Result<void> pair = check_pair(formula.substr(at), depth > 0, before == '-'); !pair) {
                return pair;
            }
        }
        before = formula[at];
        depth += before == '(' ? 1 : (before == ')' ? -1 : 0);
    }
    return {};
}

} // namespace lockhit::detail::loading
