#pragma once

#include "lockhit/geometry/body.hpp"

#include <string>
#include <string_view>
#include <vector>

// What the command's SVG pictures share: a plot of the world with +y up, and room for a caption under it.
namespace lockhit::cli {

// In pixels. Points are turned into pixels here, as viewers draw with too few digits for a small shape that
// is far from the origin.
inline constexpr double page_width = 640;
inline constexpr double plot_left = 76;
inline constexpr double plot_top = 20;
inline constexpr double plot_width = 540;
inline constexpr double plot_height = 405;
inline constexpr double plot_bottom = plot_top + plot_height;
inline constexpr double caption_top = plot_bottom + 54;
inline constexpr double caption_spacing = 19;

inline constexpr std::string_view ink = "#263238";
inline constexpr std::string_view faint_ink = "#66737c";

/// Places the world on the page.
struct Viewport {
    /// Pixels to one unit.
    double scale = 1;
    /// The world's coordinates at the edges of the plot.
    double left = 0;
    double bottom = 0;

    /// Fits one or more points, with `padding` pixels round them.
    Viewport(const std::vector<Vec2>& points, double padding);

    [[nodiscard]] double x(Vec2 point) const;
    [[nodiscard]] double y(Vec2 point) const;
};

[[nodiscard]] std::string draw_grid(const Viewport& view);
[[nodiscard]] std::string draw_body(std::string_view id, Body body, std::string_view colour,
                                    const Viewport& view);
/// The whole document, which is `height` pixels high.
[[nodiscard]] std::string svg_page(std::string_view elements, double height);

} // namespace lockhit::cli
