#include "output/plot.hpp"

#include "lockhit/math/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lockhit::cli {
namespace {

/// Calls `draw` with the pixel offset and the coordinate of each multiple of `step` along one side of the
/// plot.
template <class Draw>
void for_each_grid_line(double start, double pixels, double scale, double step, Draw draw) {
    for (auto index = std::llround(std::ceil(start / step));; ++index) {
        const double coordinate = static_cast<double>(index) * step;
        if ((coordinate - start) * scale > pixels) {
            return;
        }
        draw((coordinate - start) * scale, coordinate);
    }
}

} // namespace

Viewport::Viewport(const std::vector<Vec2>& points, double padding) {
    const auto extent = [&points](Fixed Vec2::*axis) {
        const auto [low, high] = std::minmax_element(points.begin(), points.end(),
                                                     [axis](Vec2 a, Vec2 b) { return a.*axis < b.*axis; });
        return std::pair{to_double((*low).*axis), to_double((*high).*axis)};
    };
    const auto [west, east] = extent(&Vec2::x);
    const auto [south, north] = extent(&Vec2::y);
    constexpr double least_extent = 0.002;
    scale = std::min((plot_width - 2 * padding) / std::max(east - west, least_extent),
                     (plot_height - 2 * padding) / std::max(north - south, least_extent));
    left = (west + east - plot_width / scale) / 2;
    bottom = (south + north - plot_height / scale) / 2;
}

double Viewport::x(Vec2 point) const {
    return plot_left + (to_double(point.x) - left) * scale;
}

double Viewport::y(Vec2 point) const {
    return plot_bottom - (to_double(point.y) - bottom) * scale;
}

std::string draw_grid(const Viewport& view) {
    // 1, 2 or 5 times a power of ten, with room between lines for the longest label.
    const double least_step = (std::abs(view.left) * view.scale > 1e5 ? 76 : 44) / view.scale;
    const double power = std::pow(10, std::floor(std::log10(least_step)));
    const double step = power * (least_step <= 2 * power ? 2 : (least_step <= 5 * power ? 5 : 10));

    std::string lines;
    std::string axes;
    std::string labels;
    for_each_grid_line(view.left, plot_width, view.scale, step, [&](double offset, double x) {
        (x == 0 ? axes : lines) += fmt::format("M{:.1f} {}v{}", plot_left + offset, plot_top, plot_height);
        labels += fmt::format("<text x='{:.1f}' y='{}' text-anchor='middle'>{:.10g}</text>\n",
                              plot_left + offset, plot_bottom + 17, x);
    });
    for_each_grid_line(view.bottom, plot_height, view.scale, step, [&](double offset, double y) {
        (y == 0 ? axes : lines) += fmt::format("M{} {:.1f}h{}", plot_left, plot_bottom - offset, plot_width);
        labels += fmt::format("<text x='{}' y='{:.1f}' text-anchor='end'>{:.10g}</text>\n", plot_left - 7,
                              plot_bottom - offset + 4, y);
    });
    return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' fill='#fbfcfd' stroke='#cfd6db'/>\n"
                       "<path d='{}' stroke='#e6eaed'/>\n<path d='{}' stroke='#b8c2c9'/>\n"
                       "<g font-size='11' fill='{}'>\n{}"
                       "<text x='{}' y='{}' text-anchor='end'>grid {:.10g}, +y up</text>\n</g>\n",
                       plot_left, plot_top, plot_width, plot_height, lines, axes, faint_ink, labels,
                       plot_left + plot_width, caption_top, step);
}

std::string draw_body(std::string_view id, Body body, std::string_view colour, const Viewport& view) {
    const double radius = to_double(body.radius) * view.scale;
    // A body too small to see gets cross-hairs, which cannot be taken for its edge.
    const std::string_view sights =
        radius < 5 ? "<path d='M-12 0h6M6 0h6M0 -12v6M0 6v6' stroke-linecap='round'/>" : "";
    return fmt::format(
        "<g id='{5}' transform='translate({0:.1f} {1:.1f})' fill='{2}' stroke='{2}' "
        "stroke-width='1.5'>\n<circle r='{3:.1f}' fill-opacity='0.25'/><circle r='2'/>{4}\n</g>\n",
        view.x(body.position), view.y(body.position), colour, radius, sights, id);
}

std::string svg_page(std::string_view elements, double height) {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
        "font-family='sans-serif'>\n<rect width='{0}' height='{1}' fill='#fff'/>\n{2}</svg>\n",
        page_width, height, elements);
}

} // namespace lockhit::cli
