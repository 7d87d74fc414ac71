#pragma once

#include "lockhit/geometry/shape.hpp"

#include <array>
#include <cstdint>
#include <string_view>

// The words of shape text. Reading, printing and checking all follow this one list.
namespace lockhit::detail {

/// In the order of `Figure`.
inline constexpr std::array<std::string_view, std::variant_size_v<Figure>> figure_names{
    "circle", "ring", "sector", "rect", "box", "capsule", "triangle", "polygon"};

enum class Need : std::uint8_t { mandatory, optional };

/// Calls `use(key, value, need)` for each value of a figure, which may be const.
template <class AnyFigure, class Use>
void for_each_key(AnyFigure& figure, Use& use) {
    using Kind = std::remove_const_t<AnyFigure>;
    if constexpr (std::is_same_v<Kind, Circle>) {
        use("radius", figure.radius, Need::mandatory);
    } else if constexpr (std::is_same_v<Kind, Ring>) {
        use("inner", figure.inner, Need::mandatory);
        use("radius", figure.radius, Need::mandatory);
    } else if constexpr (std::is_same_v<Kind, Sector>) {
        use("radius", figure.radius, Need::mandatory);
        use("angle", figure.angle, Need::mandatory);
        use("inner", figure.inner, Need::optional);
    } else if constexpr (std::is_same_v<Kind, Rect>) {
        use("length", figure.length, Need::mandatory);
        use("width", figure.width, Need::mandatory);
        use("back", figure.back, Need::optional);
    } else if constexpr (std::is_same_v<Kind, Box>) {
        use("from", figure.from, Need::mandatory);
        use("to", figure.to, Need::mandatory);
    } else if constexpr (std::is_same_v<Kind, Capsule>) {
        use("length", figure.length, Need::mandatory);
        use("radius", figure.radius, Need::mandatory);
    } else {
        use("points", figure.points, Need::mandatory);
    }
}

/// The same for a part: its figure's values, then its placement.
template <class Part, class Use>
void for_each_part_key(Part& part, Use& use) {
    std::visit([&use](auto& figure) { for_each_key(figure, use); }, part.figure);
    use("at", part.at, Need::optional);
    use("turn", part.turn, Need::optional);
}

} // namespace lockhit::detail
