#include "geometry/blend.hpp"

#include "geometry/figure_keys.hpp"
#include "geometry/forms.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// Calls `use(ours, theirs)` with each value of two parts that hold the same figure.
template <class Part, class Use>
void for_each_pair(Part& ours, const ShapePart& theirs, const Use& use) {
    std::visit(
        [&]<class AnyFigure>(AnyFigure& figure) {
            const auto& other = *std::get_if<std::remove_const_t<AnyFigure>>(&theirs.figure);
            auto pair_up = [&]<class Value>(std::string_view key, Value& value, Need /*need*/) {
                auto match = [&]<class Other>(std::string_view other_key, const Other& other_value,
                                              Need /*need*/) {
                    if constexpr (std::is_same_v<std::remove_const_t<Value>, Other>) {
                        if (key == other_key) {
                            use(value, other_value);
                        }
                    }
                };
                for_each_key(other, match);
            };
            for_each_key(figure, pair_up);
        },
        ours.figure);
    use(ours.at, theirs.at);
}

template <class Number>
void move_towards(Number& value, Number end, Wide progress) {
    value = Number::from_raw(
        value.raw() + multiply_divide(std::int64_t{end.raw()} - value.raw(), progress.raw(), Wide::scale));
}

void move_towards(Vec2& point, Vec2 end, Wide progress) {
    move_towards(point.x, end.x, progress);
    move_towards(point.y, end.y, progress);
}

void move_towards(ShapePart& part, const ShapePart& end, Wide progress) {
    for_each_pair(part, end, [progress](auto& value, const auto& end_value) {
        if constexpr (requires { value.size(); }) {
            for (std::size_t i = 0; i < value.size(); ++i) {
                move_towards(value[i], end_value[i], progress);
            }
        } else {
            move_towards(value, end_value, progress);
        }
    });
}

} // namespace

bool can_blend(const Shape& from, const Shape& to) {
    bool alike = from.size() == to.size();
    for (std::size_t i = 0; i < from.size() && alike; ++i) {
        const auto* ours = std::get_if<Polygon>(&from[i].figure);
        const auto* theirs = std::get_if<Polygon>(&to[i].figure);
        alike = from[i].figure.index() == to[i].figure.index() && from[i].turn == to[i].turn &&
                (ours == nullptr || ours->points.size() == theirs->points.size());
    }
    return alike;
}

const Shape& Blender::blend(const Shape& from, const Shape& to, Wide progress) {
    for (PreparedPart& part : ShapeAccess::parts_to_write(made_)) {
        reclaim_corners(part);
    }
    ShapeAccess::resize(made_, from.size());
    const std::span<PreparedPart> parts = ShapeAccess::parts_to_write(made_);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        copy_part(from[i], parts[i]);
        move_towards(parts[i], to[i], progress);
    }
    ShapeAccess::prepare(made_);
    return made_;
}

void Blender::copy_part(const ShapePart& original, ShapePart& part) {
    if (std::holds_alternative<Polygon>(original.figure)) {
        if (spare_corners_.empty()) {
            spare_corners_.emplace_back().reserve(max_polygon_corners);
        }
        // One polygon that is assigned to another uses the room that the other has.
        part.figure = Polygon{std::move(spare_corners_.back())};
        spare_corners_.pop_back();
    }
    part = original;
}

void Blender::reclaim_corners(ShapePart& part) {
    if (auto* const polygon = std::get_if<Polygon>(&part.figure)) {
        spare_corners_.push_back(std::move(polygon->points));
        part.figure = Circle{};
    }
}

Amount blend_travel(const Shape& from, const Shape& to) {
    Amount furthest;
    for (std::size_t i = 0; i < from.size(); ++i) {
        Amount travel;
        for_each_pair(from[i], to[i], [&]<class Value>(const Value& start, const Value& end) {
            if constexpr (std::is_same_v<Value, Fixed>) {
                travel += abs(end - start);
            } else if constexpr (std::is_same_v<Value, Vec2>) {
                travel += distance(start, end);
            } else if constexpr (std::is_same_v<Value, Arc>) {
                // Each side turns by half the change, at no more than twice the reach from the apex. Pi is
                // under 4.
                const Amount turns{abs(Wide::from_raw((end - start).raw()))};
                travel += (turns + Amount::from_raw(1)) * Amount{std::max(from.reach(), to.reach())} * 8;
            } else {
                Amount corner_travel;
                for (std::size_t corner = 0; corner < start.size(); ++corner) {
                    corner_travel = std::max(corner_travel, distance(start[corner], end[corner]));
                }
                travel += corner_travel;
            }
        });
        furthest = std::max(furthest, travel);
    }
    return furthest;
}

} // namespace lockhit::detail
