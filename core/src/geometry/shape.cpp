#include "lockhit/geometry/shape.hpp"

#include "geometry/figure_keys.hpp"
#include "geometry/shape_parts.hpp"
#include "geometry/touch.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/math/decimal.hpp"
#include "math/root.hpp"

#include <functional>

namespace lockhit {
namespace {

using detail::Point;
using detail::PreparedPart;

std::int64_t length_rounded_up(Point offset) {
    return detail::root_rounded_up(detail::wide_dot(offset, offset));
}

/// How far the form's furthest point is from `anchor`.
template <class Form>
std::int64_t furthest(const Form& form, Point anchor) {
    std::int64_t reach = 0;
    detail::for_each_edge(form, [&](Point from, Point to) {
        reach = std::max({reach, length_rounded_up(from - anchor), length_rounded_up(to - anchor)});
    });
    if constexpr (std::is_same_v<Form, detail::RingForm>) {
        return length_rounded_up(anchor) + form.outer;
    } else if constexpr (std::is_same_v<Form, detail::SectorForm>) {
        const bool on_arc = anchor == Point{} || detail::between_edges(form, -anchor);
        return on_arc ? length_rounded_up(anchor) + form.outer : reach;
    } else if constexpr (std::is_same_v<Form, detail::BoxForm>) {
        return reach + form.rounding;
    } else {
        return reach;
    }
}

/// Finds the first value of a figure that is out of range.
struct ValueCheck {
    std::string fault;

    void operator()(std::string_view key, Fixed size, detail::Need /*need*/) {
        if (fault.empty() && size < Fixed{}) {
            fault = std::string{key} + ' ' + to_string(size) + " is negative";
        }
    }
    void operator()(std::string_view key, Arc width, detail::Need /*need*/) {
        if (fault.empty() && (width < Arc{} || width > Arc::full_turn())) {
            fault = std::string{key} + ' ' + to_string(width) +
                    " is outside 0 to 360 (it is the full width, in degrees)";
        }
    }
    void operator()(std::string_view /*key*/, Vec2 /*corner*/, detail::Need /*need*/) {}
    void operator()(std::string_view /*key*/, std::span<const Vec2> corners, detail::Need /*need*/) {
        if (corners.size() < 3 || corners.size() > max_polygon_corners) {
            fault = "has " + std::to_string(corners.size()) + " points (it needs 3 to " +
                    std::to_string(max_polygon_corners) + ")";
        }
    }
};

std::string value_fault(const Figure& figure) {
    return std::visit(
        [](const auto& any) {
            ValueCheck check;
            detail::for_each_key(any, check);
            if constexpr (requires { any.inner; }) {
                if (check.fault.empty() && any.inner > any.radius) {
                    return "inner " + to_string(any.inner) + " is over its radius " + to_string(any.radius);
                }
            }
            return check.fault;
        },
        figure);
}

/// Fills in the part's directions, and returns its reach.
Result<Fixed> prepare_part(PreparedPart& part) {
    const auto refused = [&part](const std::string& fault) {
        return Error{std::string{detail::figure_names[part.figure.index()]} + ' ' + fault};
    };
    const auto too_far = [&](const std::string& what, std::int64_t steps) {
        return refused(what + ' ' + to_string(Amount::from_raw(steps)) + " from its anchor (the limit is " +
                       to_string(max_shape_reach) + ")");
    };
    if (const std::string fault = value_fault(part.figure); !fault.empty()) {
        return refused(fault);
    }
    if (!detail::no_longer_than(part.at, max_shape_reach.raw())) {
        return too_far("is offset", length_rounded_up(part.at));
    }
    part.axis = Direction{part.turn};
    const auto* const sector = std::get_if<Sector>(&part.figure);
    part.edge = sector != nullptr ? Direction{sector->angle / 2} : Direction{};
    if (const auto* const triangle = std::get_if<Triangle>(&part.figure)) {
        const auto& [a, b, c] = triangle->points;
        part.sides = {Direction::between(c, a), Direction::between(a, b), Direction::between(b, c)};
    }
    const Point anchor = detail::in_part_frame(part, Pose{}, Point{});
    const std::int64_t reach =
        detail::visit_form(part, [&](const auto& form) { return furthest(form, anchor); });
    // An offset part's reach may have been rounded, and one that is really at the limit must pass.
    const std::int64_t rounding = part.at == Vec2{} ? 0 : 4;
    if (reach > max_shape_reach.raw() + rounding) {
        return too_far("reaches", reach);
    }
    return Fixed::from_raw(reach);
}

} // namespace

Result<void> detail::check_figure(const Figure& figure) {
    const std::string fault = std::holds_alternative<Polygon>(figure) ? "" : value_fault(figure);
    return fault.empty() ? Result<void>{} : Error{std::string{figure_names[figure.index()]} + ' ' + fault};
}

Shape::Shape(std::span<const ShapePart> parts) {
    if (parts.empty() || parts.size() > max_shape_parts) {
        error_ = Error{"a shape has 1 to " + std::to_string(max_shape_parts) + " parts, not " +
                       std::to_string(parts.size())};
        return;
    }
    detail::ShapeAccess::resize(*this, parts.size());
    const std::span<PreparedPart> own = detail::ShapeAccess::parts_to_write(*this);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        own[i] = PreparedPart{parts[i]};
    }
    detail::ShapeAccess::prepare(*this);
}

void detail::ShapeAccess::resize(Shape& shape, std::size_t parts) {
    shape.several_.resize(parts > 1 ? parts : 0);
    shape.reach_ = shape.box_margin_ = {};
    shape.low_ = shape.high_ = {};
    shape.error_.reset();
}

void detail::ShapeAccess::prepare(Shape& shape) {
    const std::span<PreparedPart> parts = parts_to_write(shape);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Result<Fixed> reach = prepare_part(parts[i]);
        if (!reach) {
            shape.error_ =
                parts.size() == 1 ? reach.error() : reach.error().at("part " + std::to_string(i + 1));
            shape.several_.clear();
            shape.reach_ = {};
            return;
        }
        shape.reach_ = std::max(shape.reach_, *reach);
    }
    const Bounds around = bounds(shape, Pose{});
    shape.low_ = around.low;
    shape.high_ = around.high;
    if (parts.size() == 1 && parts[0].at == Vec2{} && parts[0].turn == Angle{}) {
        visit_form(parts[0], [&shape]<class Form>(const Form& form) {
            if constexpr (std::is_same_v<Form, BoxForm>) {
                shape.box_low_ = form.low.saturated();
                shape.box_high_ = form.high.saturated();
                shape.box_margin_ = Fixed::from_raw(form.rounding + slack_steps);
            }
        });
    }
}

Shape operator+(const Shape& a, const Shape& b) {
    std::vector<ShapePart> parts;
    for (const Shape* shape : {&a, &b}) {
        if (!shape->check()) {
            return *shape;
        }
        for (std::size_t i = 0; i < shape->size(); ++i) {
            parts.push_back((*shape)[i]);
        }
    }
    return Shape{std::span<const ShapePart>{parts}};
}

bool operator==(const Shape& a, const Shape& b) {
    const auto ours = a.prepared();
    const auto theirs = b.prepared();
    return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), std::equal_to<ShapePart>{});
}

} // namespace lockhit
