#include "workbook/number_format.hpp"

#include "base/characters.hpp"
#include "lockhit/math/digits.hpp"
#include "text/quantity.hpp"

#include <algorithm>

namespace lockhit::detail::loading {

NumberFormat built_in_format(std::size_t id) {
    // Those from 27 on, but for 45 to 47, are the dates of Chinese, Japanese, Korean and Thai editions.
    const bool is_date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                         (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    const bool is_percent = id == 9 || id == 10 || id == 67 || id == 68;
    return {is_date, is_percent, is_percent ? "%" : ""};
}

NumberFormat format_of_code(std::string_view code) {
    NumberFormat format;
    std::string after_digits;
    bool has_digits = false;
    const std::string lower = lowered(code);
    // The first section is for numbers above zero. The others differ only in their signs and colours.
    for (std::string_view rest = lower; !rest.empty() && rest[0] != ';';) {
        std::size_t length = 1;
        if (rest[0] == '"' || rest[0] == '[') {
            const std::string_view inside = rest.substr(1, rest.find(rest[0] == '"' ? '"' : ']', 1) - 1);
            after_digits += rest[0] == '"' ? inside : "";
            format.is_date |= rest[0] == '[' && inside.find_first_not_of("hms") == std::string_view::npos;
            length = inside.size() + 2;
        } else if (rest[0] == '\\' || rest[0] == '_' || rest[0] == '*') {
            after_digits += rest[0] == '\\' ? rest.substr(1, 1) : "";
            length = 2;
        } else if (rest[0] == '0' || rest[0] == '#' || rest[0] == '?') {
            format.adds_minus |= !has_digits && trimmed(after_digits) == "-";
            has_digits = true;
            after_digits.clear();
        } else {
            format.is_date |= std::string_view{"ymdhs"}.find(rest[0]) != std::string_view::npos;
            format.is_percent |= rest[0] == '%';
            after_digits += rest[0] == '-' && !has_digits ? "-" : "";
        }
        rest.remove_prefix(std::min(length, rest.size()));
    }
    const std::string_view unit = format.is_percent ? "%" : trimmed(after_digits);
    format.unit = is_unit(unit) || (unit.starts_with('/') && is_unit(unit.substr(1))) ? unit : "";
    return format;
}

std::optional<std::string> shown_number(std::string_view stored, const NumberFormat& format) {
    constexpr std::size_t significant_digits = 15;
    const bool is_negative = take_sign(stored);
    // The zero in front takes any carry.
    std::string digits = '0' + std::string{take_digits(stored)};
    auto point = static_cast<std::int64_t>(digits.size()) + (format.is_percent ? 2 : 0);
    if (stored.starts_with('.')) {
        stored.remove_prefix(1);
        digits += take_digits(stored);
    }
    point += take_exponent(stored);
    if (!stored.empty() || digits.size() == 1 || point < -400 || point > 400) {
        return std::nullopt;
    }
    const std::size_t end = std::min(digits.find_first_not_of('0'), digits.size()) + significant_digits;
    if (end < digits.size()) {
        const bool rounds_up = digits[end] >= '5';
        digits.resize(rounds_up ? digits.find_last_not_of('9', end - 1) + 1 : end);
        digits.back() = static_cast<char>(digits.back() + (rounds_up ? 1 : 0));
    }
    digits.insert(0, static_cast<std::size_t>(std::max<std::int64_t>(1 - point, 0)), '0');
    const auto whole_size = static_cast<std::size_t>(std::max<std::int64_t>(point, 1));
    digits.resize(std::max(whole_size, digits.find_last_not_of('0') + 1), '0');
    if (digits.size() > whole_size) {
        digits.insert(whole_size, 1, '.');
    }
    digits.erase(0, std::min(digits.find_first_not_of('0'), whole_size - 1));
    return (is_negative && digits != "0" ? "-" : "") + digits + format.unit;
}

} // namespace lockhit::detail::loading
