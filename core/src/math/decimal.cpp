#include "lockhit/math/decimal.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/digits.hpp"

namespace lockhit {
namespace {

using detail::DecimalStatus;
using detail::DecimalUnit;
using detail::Int128;
using detail::unit_of;

std::string shortest_decimal(std::int64_t raw, DecimalUnit unit) {
    const Int128 over = Int128::from_words(0, detail::magnitude(raw)) * unit.denominator;
    const Int128 whole = over / unit.numerator;
    const Int128 rest = over - whole * unit.numerator;
    // Ten places tell any two values apart, so this ends by then.
    for (std::int64_t power = 1;; power *= 10) {
        const std::int64_t fraction =
            detail::multiply_divide(static_cast<std::int64_t>(rest.low), power, unit.numerator);
        std::string text = (raw < 0 ? "-" : "") + std::to_string(whole.low + (fraction == power ? 1 : 0));
        if (power > 1) {
            text += '.' + std::to_string(power + fraction % power).substr(1);
        }
        const detail::DecimalValue back = detail::read_decimal(text, unit);
        if (back.status == DecimalStatus::ok && back.raw == raw) {
            return text;
        }
    }
}

template <class T>
Result<T> parse_scalar(std::string_view text) {
    std::string_view digits = detail::trimmed(text);
    DecimalUnit unit = unit_of<T>;
    if (std::is_same_v<T, Ratio> && digits.ends_with('%')) {
        digits = detail::trimmed(digits.substr(0, digits.size() - 1));
        unit = detail::percent_unit;
    }
    const detail::DecimalValue value = detail::read_decimal(digits, unit);
    if (value.status == DecimalStatus::malformed) {
        return Error{in_quotes(text) + " is not a number (write it like -12.5)"};
    }
    if (value.status == DecimalStatus::too_large) {
        return Error{in_quotes(text) + " is too large (the limit is " + shortest_decimal(unit.largest, unit) +
                     " either way)"};
    }
    return T::from_raw(value.raw);
}

Result<Vec2> parse_point(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || comma != text.rfind(',')) {
        return Error{in_quotes(text) + " is not a point (write it like 3,-1.5)"};
    }
    const Result<Fixed> x = parse_scalar<Fixed>(text.substr(0, comma));
    const Result<Fixed> y = parse_scalar<Fixed>(text.substr(comma + 1));
    if (!x || !y) {
        return x ? y.error() : x.error();
    }
    return Vec2{*x, *y};
}

} // namespace

template <class T>
Result<T> parse(std::string_view text) {
    if constexpr (std::is_same_v<T, Vec2>) {
        return parse_point(text);
    } else if constexpr (std::is_same_v<T, Angle>) {
        const Result<Arc> arc = parse_scalar<Arc>(text);
        return arc ? Result<Angle>{*arc} : arc.error();
    } else {
        return parse_scalar<T>(text);
    }
}

template Result<Fixed> parse(std::string_view);
template Result<Amount> parse(std::string_view);
template Result<Ratio> parse(std::string_view);
template Result<Wide> parse(std::string_view);
template Result<Arc> parse(std::string_view);
template Result<Angle> parse(std::string_view);
template Result<Vec2> parse(std::string_view);

std::string to_string(Fixed value) {
    return shortest_decimal(value.raw(), unit_of<Fixed>);
}

std::string to_string(Amount value) {
    return shortest_decimal(value.raw(), unit_of<Amount>);
}

std::string to_string(Ratio value) {
    return shortest_decimal(value.raw(), unit_of<Ratio>);
}

std::string to_string(Wide value) {
    return shortest_decimal(value.raw(), unit_of<Wide>);
}

std::string to_string(Arc value) {
    return shortest_decimal(value.raw(), unit_of<Arc>);
}

std::string to_string(Angle value) {
    return to_string(Arc::from_raw(value.raw()));
}

std::string to_string(Vec2 value) {
    return to_string(value.x) + ',' + to_string(value.y);
}

} // namespace lockhit
