#include "text/quantity.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/math/digits.hpp"

#include <fmt/format.h>

#include <array>

namespace lockhit::detail::loading {
namespace {

struct Suffix {
    std::string_view word;
    /// How far it moves the decimal point to the left.
    int places = 0;
    bool is_time = false;
    bool in_seconds = false;
};

constexpr Suffix no_suffix{};
constexpr std::array<Suffix, 8> suffixes{{{"%", 2},
                                          {"ms", 3, true, true},
                                          {"s", 0, true, true},
                                          {"sec", 0, true, true},
                                          {"second", 0, true, true},
                                          {"seconds", 0, true, true},
                                          {"tick", 0, true},
                                          {"ticks", 0, true}}};

struct Numeral {
    std::string_view text;
    bool negative = false;
    Digits digits{};
    const Suffix* suffix = &no_suffix;

    [[nodiscard]] bool is_zero() const {
        return digits.whole.find_first_not_of('0') == std::string_view::npos &&
               digits.fraction.find_first_not_of('0') == std::string_view::npos;
    }
};

bool starts_digit(std::string_view text) {
    return !take_digits(text).empty();
}

Result<Numeral> take_numeral(std::string_view& text) {
    Numeral numeral{text};
    numeral.negative = take_sign(text);
    numeral.digits.whole = take_digits(text);
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        numeral.digits.fraction = take_digits(text);
    }
    numeral.digits.point = static_cast<std::int64_t>(numeral.digits.whole.size()) + take_exponent(text);

    const std::string_view spaced = trimmed(text);
    const std::string word = spaced.starts_with('%') ? "%" : lowered(leading_name(spaced));
    const auto suffix = std::find_if(suffixes.begin(), suffixes.end(),
                                     [&word](const Suffix& known) { return known.word == word; });
    if (suffix != suffixes.end()) {
        numeral.suffix = &*suffix;
        text = spaced.substr(word.size());
    } else if (!leading_name(text).empty()) {
        return Error{"unknown unit " + in_quotes(leading_name(text)) +
                     " (the units are %, ms, s and ticks; to multiply, write *)"};
    }
    numeral.text = numeral.text.substr(0, static_cast<std::size_t>(text.data() - numeral.text.data()));
    return numeral;
}

/// The whole part is multiplied apart from the fraction, since their sum can pass 64 bits.
Result<Precise> value_of(const Numeral& numeral, std::uint32_t ticks_per_second) {
    const Digits& digits = numeral.digits;
    const std::int64_t point = digits.point - numeral.suffix->places;
    const std::int64_t per_one = Precise::scale * (numeral.suffix->in_seconds ? ticks_per_second : 1);
    const Precise most = numeral.suffix->is_time ? Precise::from_int(max_ticks) : Precise{Amount::max()};
    Int128 whole = 0;
    for (std::int64_t place = 0; place < point && whole <= most.raw(); ++place) {
        whole = whole * 10 + Int128{digits.at(place)} * per_one;
    }
    std::string fraction;
    for (std::int64_t place = std::max<std::int64_t>(point, 0); place < digits.count(); ++place) {
        fraction += static_cast<char>('0' + digits.at(place));
    }
    const Digits rest{{}, fraction, std::min<std::int64_t>(point, 0)};
    const Int128 raw = whole + round_digits(rest, {per_one, 1, INT64_MAX}).raw;
    if (raw > most.raw()) {
        return Error{fmt::format("{} is too large (the limit is {}{})", in_quotes(numeral.text), most.round(),
                                 numeral.suffix->is_time ? " ticks" : "")};
    }
    return numeral.negative ? -Precise::from_raw(raw) : Precise::from_raw(raw);
}

Result<std::vector<Numeral>> take_numerals(std::string_view& text) {
    std::vector<Numeral> numerals;
    while (numerals.size() < max_levels) {
        if (!starts_number(text)) {
            return Error{numerals.empty()
                             ? in_quotes(text) + " is not a number"
                             : "| separates the numbers for each level, as in 80|120|160, so a number "
                               "must follow it"};
        }
        const Result<Numeral> numeral = take_numeral(text);
        if (!numeral) {
            return numeral.error();
        }
        numerals.push_back(*numeral);
        if (!trimmed(text).starts_with('|')) {
            return numerals;
        }
        text = trimmed(trimmed(text).substr(1));
    }
    return Error{fmt::format("there are at most {} levels", max_levels)};
}

} // namespace

std::int64_t take_exponent(std::string_view& text) {
    if (text.empty() || lowered(text[0]) != 'e') {
        return 0;
    }
    std::string_view rest = text.substr(1);
    const bool leftwards = take_sign(rest);
    const std::string_view digits = take_digits(rest);
    text = digits.empty() ? text : rest;
    std::int64_t places = 0;
    for (const char digit : digits) {
        // No value is as long as this, so further on the number is zero or too large all the same.
        places = std::min<std::int64_t>(places * 10 + (digit - '0'), 20'000);
    }
    return leftwards ? -places : places;
}

bool is_unit(std::string_view word) {
    return std::any_of(suffixes.begin(), suffixes.end(),
                       [word](const Suffix& known) { return known.word == word; });
}

bool starts_number(std::string_view text) {
    take_sign(text);
    return starts_digit(text.substr(text.starts_with('.') ? 1 : 0));
}

std::string_view leading_name(std::string_view text) {
    const auto end = std::find_if_not(text.begin(), text.end(), [](char c) {
        return is_letter(c) || (c >= '0' && c <= '9') || c == '_' || static_cast<std::uint8_t>(c) >= 0x80;
    });
    return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

Result<Quantity> take_quantity(std::string_view& text, std::uint32_t ticks_per_second) {
    Result<std::vector<Numeral>> numerals = take_numerals(text);
    if (!numerals) {
        return numerals.error();
    }
    const auto marked = std::find_if(numerals->begin(), numerals->end(),
                                     [](const Numeral& each) { return each.suffix != &no_suffix; });
    const Suffix* const first_suffix = marked == numerals->end() ? &no_suffix : marked->suffix;
    const bool is_shared = numerals->end() - marked <= 1;

    Quantity quantity{{}, first_suffix->is_time};
    for (Numeral& numeral : *numerals) {
        if (numeral.suffix == &no_suffix && (is_shared || numeral.is_zero())) {
            numeral.suffix = first_suffix;
        } else if (numeral.suffix == &no_suffix || numeral.suffix->is_time != quantity.is_time) {
            return Error{in_quotes(numeral.text) +
                         " lacks the unit of the other levels (write it on each, or "
                         "on the last alone, as in 8|7|6s)"};
        }
        const Result<Precise> value = value_of(numeral, ticks_per_second);
        if (!value) {
            return value.error();
        }
        quantity.by_level.push_back(*value);
    }
    quantity.levels_written = quantity.by_level.size();
    drop_repeated_levels(quantity.by_level);
    return quantity;
}

} // namespace lockhit::detail::loading
