#include "lockhit/geometry/shape_text.hpp"

#include "geometry/figure_keys.hpp"
#include "lockhit/math/decimal.hpp"

namespace lockhit {
namespace {

std::string value_text(Fixed size) {
    return to_string(size);
}

std::string value_text(Arc width) {
    return to_string(width);
}

std::string value_text(Angle turn) {
    return to_string(Angle{}.turn_to(turn));
}

std::string value_text(Vec2 point) {
    return '(' + to_string(point.x) + ' ' + to_string(point.y) + ')';
}

std::string value_text(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points) {
        text += value_text(point);
    }
    return text;
}

} // namespace

std::string to_string(const Shape& shape) {
    std::string text;
    auto print = [&text]<class Value>(std::string_view key, const Value& value, detail::Need need) {
        if (need == detail::Need::mandatory || value != Value{}) {
            text += ' ' + std::string{key} + '=' + value_text(value);
        }
    };
    for (std::size_t i = 0; i < shape.size(); ++i) {
        text += i == 0 ? "" : " + ";
        text += detail::figure_names[shape[i].figure.index()];
        detail::for_each_part_key(shape[i], print);
    }
    return text;
}

} // namespace lockhit
