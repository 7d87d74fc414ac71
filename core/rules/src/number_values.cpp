#include "values.hpp"

#include "base/characters.hpp"
#include "base/propagate.hpp"
#include "formula/parser.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/math/digits.hpp"
#include "text/area_text.hpp"
#include "text/doubtful_numbers.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lockhit::detail::loading {
namespace {

/// Text that has numbers in it, with points for any decimal commas.
Result<std::string> with_points(const RawValue& written, const Result<std::string>& text) {
    if (const Result<void> spaced = text ? check_spaced_numbers(*text, true) : text.error(); !spaced) {
        return spaced.error();
    }
    if (!written.marks) {
        return text;
    }
    const Result<void> pair = written.marks->comma ? Result<void>{} : check_comma_pair(*text);
    return pair ? plain_numbers(*text, *written.marks) : pair.error();
}

/// Takes `ending` off the end of `text`, in any letter case.
bool take_ending(std::string_view& text, std::string_view ending) {
    const bool there = lowered(text).ends_with(ending);
    text = trimmed(text.substr(0, text.size() - (there ? ending.size() : 0)));
    return there;
}

template <class T>
Result<T> parse_measure(std::string_view text) {
    if constexpr (std::is_same_v<T, Arc>) {
        static_cast<void>(take_ending(text, "deg") || take_ending(text, "degrees") || take_ending(text, "°"));
    }
    if (text.find('|') != std::string_view::npos) {
        return Error{in_quotes(text) + " is a list, and this key is the same at every level"};
    }
    return parse<T>(text);
}

template <class T>
Result<T> read_measure(const RawValue& written) {
    const Result<std::string> text = with_points(written, text_of(written.node));
    return text ? parse_measure<T>(*text) : text.error();
}

template <class T>
Result<T> read_rate(const RawValue& written) {
    const Result<std::string> text = with_points(written, text_of(written.node));
    if (!text) {
        return text.error();
    }
    const std::vector<std::string_view> halves = split_at_any(*text, "/");
    const std::string per = halves.size() == 1 ? "s" : lowered(trimmed(halves[1]));
    if (halves.size() > 2 || (per != "s" && per != "sec" && per != "second" && per != "tick")) {
        return Error{in_quotes(*text) + " is not a rate (write it like 10/s or 4/tick)"};
    }
    Result<T> rate = parse_measure<T>(trimmed(halves[0]));
    if (!rate || per != "tick") {
        return rate;
    }
    // The digits are read again, so that they are rounded only after they are multiplied.
    DecimalUnit unit = unit_of<T>;
    unit.numerator *= written.ticks_per_second;
    const std::string_view number = trimmed(halves[0]);
    const DecimalValue value = read_decimal(number.substr(0, number.find_last_of("0123456789") + 1), unit);
    if (value.status != DecimalStatus::ok) {
        return Error{in_quotes(*text) + " is too large"};
    }
    return T::from_raw(value.raw);
}

/// The whole of the text as one quantity, where `example` shows what is wanted.
Result<Quantity> read_quantity(const RawValue& written, std::string_view example, bool by_level) {
    const Result<std::string> text =
        with_points(written, by_level ? joined_text_of(written.node) : text_of(written.node));
    if (!text) {
        return text.error();
    }
    if (!by_level && text->find('|') != std::string::npos) {
        return Error{in_quotes(*text) + " is a list, and this key is the same at every level"};
    }
    std::string_view rest = *text;
    if (starts_number(rest)) {
        Result<Quantity> quantity = take_quantity(rest, written.ticks_per_second);
        if (!quantity || rest.empty()) {
            return quantity;
        }
    }
    return Error{fmt::format("{} is not {}", in_quotes(*text), example)};
}

Result<Formula> read_formula(const RawValue& written, Gives gives) {
    const Result<std::string> text = with_points(written, joined_text_of(written.node));
    if (!text) {
        return text.error();
    }
    if (std::string_view rest = *text;
        written.node.fields.size() > 1 &&
        (!starts_number(rest) || (take_quantity(rest, written.ticks_per_second) && !rest.empty()))) {
        return Error{
            "a list by level holds only numbers (in a formula, write it like 80|120|160 + caster.power)"};
    }
    if (const Result<void> arithmetic = check_arithmetic(*text); !arithmetic) {
        return arithmetic.error();
    }
    return parse_formula(*text, gives, written.ticks_per_second);
}

/// The two numbers of `(3 4)`, `3,4` or `1,5; 2`.
std::vector<std::string_view> coordinates_in(std::string_view text) {
    std::vector<std::string_view> numbers;
    for (std::string_view piece : split_at_any(without_brackets(text), " \t\n;")) {
        piece.remove_prefix(piece.starts_with(',') ? 1 : 0);
        piece.remove_suffix(piece.ends_with(',') ? 1 : 0);
        if (!piece.empty()) {
            numbers.push_back(piece);
        }
    }
    return numbers.size() == 1 ? split_at_any(numbers[0], ",") : numbers;
}

} // namespace

Result<void> read_value(const RawValue& written, std::uint32_t& count) {
    const Terms terms = written.terms;
    const std::string wanted = terms.least == terms.most
                                   ? fmt::format("{}, the only one that this lockhit knows", terms.least)
                                   : fmt::format("a whole number from {} to {}", terms.least, terms.most);
    const Result<Quantity> quantity = read_quantity(written, wanted, false);
    if (!quantity) {
        return quantity.error();
    }
    const std::int64_t whole = quantity->by_level[0].round();
    if (quantity->is_time || written.node.text.ends_with('%') ||
        Precise::from_int(whole) != quantity->by_level[0] || whole < terms.least || whole > terms.most) {
        return Error{in_quotes(written.node.text) + " is not " + wanted};
    }
    count = static_cast<std::uint32_t>(whole);
    return {};
}

Result<void> read_value(const RawValue& written, std::uint64_t& whole) {
    const Result<std::string> text = with_points(written, text_of(written.node));
    if (!text) {
        return text.error();
    }
    const char* const end = text->data() + text->size();
    if (const auto [stop, failure] = std::from_chars(text->data(), end, whole);
        failure != std::errc{} || stop != end) {
        return Error{fmt::format("{} is not a whole number from 0 to {}", in_quotes(*text), UINT64_MAX)};
    }
    return {};
}

Result<void> read_value(const RawValue& written, Period& period) {
    const Result<Quantity> time =
        read_quantity(written, "a time (write it like 250ms, 1.5s or 8 ticks)", false);
    if (!time) {
        return time.error();
    }
    const std::int64_t whole = whole_ticks(time->by_level[0]);
    if (!time->is_time && whole != 0) {
        return lacks_time_unit(written.node.text);
    }
    if (whole < written.terms.least) {
        return Error{whole < 0 ? "cannot be negative" : "must be at least one tick"};
    }
    period.count = static_cast<std::uint32_t>(whole);
    period.excess =
        static_cast<std::int32_t>(fine_ticks(time->by_level[0], shortest_period) - whole * fine_tick);
    return {};
}

Result<void> read_value(const RawValue& written, Ticks& ticks) {
    Period period{ticks};
    Result<void> read = read_value(written, period);
    ticks.count = period.count;
    return read;
}

Result<void> read_value(const RawValue& written, Fixed& length) {
    return store_in(length, read_measure<Fixed>(written));
}

Result<void> read_value(const RawValue& written, Arc& arc) {
    return store_in(arc, read_measure<Arc>(written));
}

Result<void> read_value(const RawValue& written, Speed& speed) {
    return store_in(speed.per_second, read_rate<Amount>(written));
}

Result<void> read_value(const RawValue& written, Spin& spin) {
    return store_in(spin.per_second, read_rate<Arc>(written));
}

Result<void> read_value(const RawValue& written, Vec2& point) {
    const Result<std::string> text = joined_text_of(written.node);
    if (!text) {
        return text.error();
    }
    const bool is_list = written.node.kind == TreeNode::Kind::list;
    const std::vector<std::string_view> numbers = is_list ? split_at_any(*text, "|") : coordinates_in(*text);
    if (numbers.size() != 2) {
        return Error{in_quotes(*text) + " is not a point (write it like (3 -1.5) or [3, -1.5])"};
    }
    const auto read = [&written](std::string_view number, Fixed& coordinate) {
        const Result<std::string> plain = with_points(written, std::string{number});
        return plain ? store_in(coordinate, parse_measure<Fixed>(*plain)) : plain.error();
    };
    const Result<void> x = read(numbers[0], point.x);
    return x ? read(numbers[1], point.y) : x;
}

Result<void> read_value(const RawValue& written, PointList& list) {
    const auto add = [&](const TreeNode& point) {
        return read_value({point, written.marks, written.ticks_per_second, {}}, list.points.emplace_back());
    };
    if (written.node.kind == TreeNode::Kind::list) {
        for (const Field& item : written.node.fields) {
            LOCKHIT_RETURN_IF_ERROR(add(*item.value));
        }
        return {};
    }
    const Result<std::string> text = text_of(written.node);
    LOCKHIT_RETURN_IF_ERROR(text);
    for (std::string_view rest = *text; !rest.empty();) {
        const std::size_t end = rest.find(')');
        if (rest[0] != '(' || end == std::string_view::npos) {
            return Error{in_quotes(rest) + " is not a list of points (write it like (0 0) (10 5))"};
        }
        LOCKHIT_RETURN_IF_ERROR(add({TreeNode::Kind::text, {}, std::string{rest.substr(0, end + 1)}}));
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t\n,;|", end + 1), rest.size()));
    }
    return {};
}

Result<void> read_value(const RawValue& written, Area& area) {
    const Result<std::string> text = joined_text_of(written.node);
    if (written.node.kind == TreeNode::Kind::map) {
        return Error{"an area is one line of shape text, such as circle radius=3"};
    }
    const Result<std::string> plain =
        text && written.marks ? plain_numbers(*text, *written.marks, true) : text;
    return plain ? store_in(area, parse_area(*plain)) : plain.error();
}

Result<void> read_value(const RawValue& written, NumberList& list) {
    Result<Quantity> quantity =
        read_quantity(written, "a number, or one for each level as in 80|120|160", true);
    if (!quantity || quantity->is_time) {
        return quantity ? Error{"a number is needed here, not a time"} : quantity.error();
    }
    list.by_level = std::move(quantity->by_level);
    list.by_level.resize(quantity->levels_written, Precise{list.by_level.back()});
    return {};
}

Result<void> read_value(const RawValue& written, Levels& levels) {
    NumberList list;
    Result<void> read = read_value(written, list);
    levels = list;
    drop_repeated_levels(levels.by_level);
    return read;
}

Result<void> read_value(const RawValue& written, Value& value) {
    return store_in<Formula, Formula>(value, read_formula(written, Gives::number));
}

Result<void> read_value(const RawValue& written, Duration& duration) {
    return store_in<Formula, Formula>(duration, read_formula(written, Gives::time));
}

Result<void> read_value(const RawValue& written, Condition& condition) {
    return store_in<Formula, Formula>(condition, read_formula(written, Gives::truth));
}

} // namespace lockhit::detail::loading
