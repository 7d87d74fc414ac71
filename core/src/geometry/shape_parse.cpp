#include "lockhit/geometry/shape_text.hpp"

#include "base/characters.hpp"
#include "base/propagate.hpp"
#include "base/variants.hpp"
#include "base/words.hpp"
#include "geometry/figure_keys.hpp"
#include "geometry/shape_parts.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/decimal.hpp"

#include <algorithm>

namespace lockhit {
namespace {

/// Hands out the words, signs and points of shape text, skipping the spaces between them.
class Scanner {
public:
    Scanner(std::string_view text, detail::ShapeDialect dialect)
        : rest_{detail::trimmed(text)}, dialect_{dialect} {}

    [[nodiscard]] const detail::ShapeDialect& dialect() const { return dialect_; }

    [[nodiscard]] std::string_view rest() const { return rest_; }

    bool take(char sign) {
        const bool there = rest_.starts_with(sign);
        skip(there ? 1 : 0);
        return there;
    }

    /// A name or a number. A plus ends it, unless it is the sign of the number or of its exponent.
    std::string_view word() {
        std::size_t end = 0;
        for (; end < rest_.size(); ++end) {
            const char c = rest_[end];
            const bool joins = c == '+' && end > 0 && detail::lowered(rest_[end - 1]) != 'e';
            if (joins || detail::is_space(c) || c == '=' || c == '(') {
                break;
            }
        }
        return skip(end);
    }

    Result<Vec2> point() {
        const std::size_t close = rest_.find(')');
        const std::string_view written = rest_.substr(0, close == std::string_view::npos ? close : close + 1);
        const Error malformed{in_quotes(written) + " is not a point (write it like (3 -1.5))"};
        if (close == std::string_view::npos || !rest_.starts_with('(')) {
            return malformed;
        }
        std::string inside{detail::trimmed(skip(close + 1).substr(1, close - 1))};
        if (inside.find(',') == std::string::npos) {
            const auto space = std::find_if(inside.begin(), inside.end(), detail::is_space);
            if (space == inside.end()) {
                return malformed;
            }
            *space = ',';
        }
        return std::count(inside.begin(), inside.end(), ',') == 1 ? parse<Vec2>(inside) : malformed;
    }

private:
    std::string_view skip(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_ = detail::trimmed(rest_.substr(count));
        return taken;
    }

    std::string_view rest_;
    detail::ShapeDialect dialect_;
};

template <class Value>
Result<void> store(Result<Value> read, Value& value) {
    LOCKHIT_RETURN_IF_ERROR(read);
    value = *read;
    return {};
}

template <class Scalar>
Result<void> read_value(Scanner& scanner, Scalar& value) {
    return store(parse<Scalar>(scanner.word()), value);
}

Result<void> read_value(Scanner& scanner, Vec2& value) {
    return store(scanner.point(), value);
}

Result<void> read_value(Scanner& scanner, std::vector<Vec2>& points) {
    do {
        if (points.size() == scanner.dialect().most_corners) {
            return Error{"there are over " + std::to_string(points.size())};
        }
        LOCKHIT_RETURN_IF_ERROR(read_value(scanner, points.emplace_back()));
    } while (scanner.rest().starts_with('('));
    return {};
}

Result<void> read_value(Scanner& scanner, std::array<Vec2, 3>& corners) {
    std::vector<Vec2> points;
    LOCKHIT_RETURN_IF_ERROR(read_value(scanner, points));
    if (points.size() != corners.size()) {
        return Error{"there must be 3, not " + std::to_string(points.size())};
    }
    std::copy(points.begin(), points.end(), corners.begin());
    return {};
}

/// Reads one `key=value` into the part, and notes the key in `seen`.
Result<void> read_setting(Scanner& scanner, const std::string& name, ShapePart& part,
                          std::vector<std::string>& seen) {
    const std::string_view start = scanner.rest();
    const std::string key = detail::lowered(scanner.word());
    if (!scanner.take('=')) {
        return Error{name + ": expected key=value at " + in_quotes(start)};
    }
    if (std::find(seen.begin(), seen.end(), key) != seen.end()) {
        return Error{name + " has " + in_quotes(key) + " twice"};
    }
    seen.push_back(key);

    std::vector<std::string_view> keys;
    std::optional<Result<void>> read;
    auto read_if_named = [&](std::string_view known, auto& value, detail::Need /*need*/) {
        keys.push_back(known);
        if (known == key) {
            read = read_value(scanner, value);
        }
    };
    detail::for_each_part_key(part, read_if_named);
    if (!read) {
        return Error{name + " has no key " + in_quotes(key) + " (its keys are " + detail::listed(keys) + ")"};
    }
    return *read ? *read : read->error().at(name + ' ' + key);
}

Result<ShapePart> read_part(Scanner& scanner) {
    std::vector<std::string_view> names{detail::figure_names.begin(), detail::figure_names.end()};
    if (scanner.dialect().has_segments) {
        names.emplace_back("segment");
    }
    const std::string_view start = scanner.rest();
    const std::string name = detail::lowered(scanner.word());
    const auto kind = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (kind == names.size()) {
        const std::string what =
            start.empty() ? "a shape is missing" : "unknown shape " + in_quotes(name.empty() ? start : name);
        return Error{what + " (the shapes are " + detail::listed(names) + ")"};
    }

    // A segment has the keys of a box.
    const bool is_segment = kind == detail::figure_names.size();
    ShapePart part{is_segment ? Box{} : detail::alternative<Figure>(kind)};
    std::vector<std::string> seen;
    while (!scanner.rest().empty() && !scanner.rest().starts_with('+')) {
        LOCKHIT_RETURN_IF_ERROR(read_setting(scanner, name, part, seen));
    }

    std::vector<std::string_view> missing;
    auto note_if_missing = [&](std::string_view key, const auto& /*value*/, detail::Need need) {
        if (need == detail::Need::mandatory && std::find(seen.begin(), seen.end(), key) == seen.end()) {
            missing.push_back(key);
        }
    };
    detail::for_each_part_key(part, note_if_missing);
    if (!missing.empty()) {
        return Error{name + " is missing its " + detail::listed(missing)};
    }
    if (const auto* const polygon = std::get_if<Polygon>(&part.figure);
        polygon != nullptr && polygon->points.size() < 3 && scanner.dialect().has_segments) {
        return Error{"a polygon needs 3 points or more (for a thin wall, write a segment)"};
    }
    if (const auto* const ends = is_segment ? std::get_if<Box>(&part.figure) : nullptr) {
        part.figure = Polygon{{ends->from, ends->to}};
    }
    return part;
}

} // namespace

Result<std::vector<ShapePart>> detail::parse_shape_parts(std::string_view text, ShapeDialect dialect) {
    Scanner scanner{text, dialect};
    std::vector<ShapePart> parts;
    do {
        if (parts.size() == dialect.most_parts) {
            return Error{"a union has at most " + std::to_string(parts.size()) + " parts"};
        }
        Result<ShapePart> part = read_part(scanner);
        if (!part) {
            return parts.empty() ? part.error() : part.error().at("part " + std::to_string(parts.size() + 1));
        }
        parts.push_back(std::move(*part));
    } while (scanner.take('+'));

    return parts;
}

Result<Shape> parse_shape(std::string_view text) {
    const Result<std::vector<ShapePart>> parts = detail::parse_shape_parts(text, {});
    LOCKHIT_RETURN_IF_ERROR(parts);
    Shape shape{std::span<const ShapePart>{*parts}};
    LOCKHIT_RETURN_IF_ERROR(shape.check());
    return shape;
}

} // namespace lockhit
