#include "output/hit_picture.hpp"

#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/math/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lockhit::cli {
namespace {

// In pixels. Points are turned into pixels here, as viewers draw with too few digits for a small shape that
// is far from the origin.
constexpr double page_width = 640;
constexpr double plot_left = 76;
constexpr double plot_top = 20;
constexpr double plot_width = 540;
constexpr double plot_height = 405;
constexpr double plot_bottom = plot_top + plot_height;
constexpr double plot_padding = 48;
constexpr double caption_top = plot_bottom + 54;
constexpr double caption_spacing = 19;

constexpr std::string_view hit_red = "#d62828";
constexpr std::string_view miss_blue = "#1d63d8";
constexpr std::string_view ink = "#263238";
constexpr std::string_view faint_ink = "#66737c";

/// Places the world on the page, so that the shape, its anchor and the body all fit.
struct Viewport {
    /// Pixels to one unit.
    double scale = 1;
    /// The world's coordinates at the edges of the plot.
    double left = 0;
    double bottom = 0;

    explicit Viewport(const HitCase& test) {
        const Bounds box = bounds(test.shape, test.pose);
        const auto extent = [&](Fixed Vec2::*axis) {
            const Fixed centre = test.body.position.*axis;
            const auto [low, high] = std::minmax({box.low.*axis, box.high.*axis, test.pose.anchor.*axis,
                                                  centre - test.body.radius, centre + test.body.radius});
            return std::pair{to_double(low), to_double(high)};
        };
        const auto [west, east] = extent(&Vec2::x);
        const auto [south, north] = extent(&Vec2::y);
        constexpr double least_extent = 0.002;
        scale = std::min((plot_width - 2 * plot_padding) / std::max(east - west, least_extent),
                         (plot_height - 2 * plot_padding) / std::max(north - south, least_extent));
        left = (west + east - plot_width / scale) / 2;
        bottom = (south + north - plot_height / scale) / 2;
    }

    [[nodiscard]] double x(Vec2 point) const { return plot_left + (to_double(point.x) - left) * scale; }
    [[nodiscard]] double y(Vec2 point) const { return plot_bottom - (to_double(point.y) - bottom) * scale; }
};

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

/// The loops of one part as path data.
std::string part_path(const ShapePart& part, const Pose& pose, const Viewport& view) {
    std::string path;
    for (const std::vector<Vec2>& loop : outline(part, pose, 180)) {
        char pen = 'M';
        for (const Vec2 point : loop) {
            path += fmt::format("{}{:.1f} {:.1f}", std::exchange(pen, 'L'), view.x(point), view.y(point));
        }
        path += 'Z';
    }
    return path;
}

std::string draw_shape(const HitCase& test, const Viewport& view) {
    // A path for each part, as only the even-odd rule is right for a polygon that crosses itself.
    std::string paths;
    for (std::size_t i = 0; i < test.shape.size(); ++i) {
        paths += fmt::format("<path d='{}'/>\n", part_path(test.shape[i], test.pose, view));
    }
    return "<g id='shape' fill='#f4b942' fill-opacity='0.35' fill-rule='evenodd' stroke='#b07a0c' "
           "stroke-width='1.5' stroke-linejoin='round' stroke-linecap='round'>\n" +
           paths + "</g>\n";
}

std::string draw_anchor(const Pose& pose, const Viewport& view) {
    return fmt::format("<g id='anchor' transform='translate({:.1f} {:.1f}) rotate({:.1f})' fill='{}'>\n"
                       "<circle r='3.5'/><path d='M0 -0.8H29V-4.5L39 0L29 4.5V0.8H0Z'/>\n</g>\n",
                       view.x(pose.anchor), view.y(pose.anchor),
                       -to_double(pose.direction.heading().degrees()), ink);
}

std::string draw_body(Body body, std::string_view colour, const Viewport& view) {
    const double radius = to_double(body.radius) * view.scale;
    // A body too small to see gets cross-hairs, which cannot be taken for its edge.
    const std::string_view sights =
        radius < 5 ? "<path d='M-12 0h6M6 0h6M0 -12v6M0 6v6' stroke-linecap='round'/>" : "";
    return fmt::format(
        "<g id='body' transform='translate({0:.1f} {1:.1f})' fill='{2}' stroke='{2}' "
        "stroke-width='1.5'>\n<circle r='{3:.1f}' fill-opacity='0.25'/><circle r='2'/>{4}\n</g>\n",
        view.x(body.position), view.y(body.position), colour, radius, sights);
}

/// The test in words, in lines that fit the plot. Shape text holds nothing that XML would need escaped.
std::vector<std::string> caption_lines(const HitCase& test) {
    constexpr std::size_t line_length = 74;
    const Fixed heading =
        Fixed::from_fraction((Amount{test.pose.direction.heading().degrees()} * 100).round(), 100);
    std::vector<std::string> lines;
    for (std::string rest :
         {to_string(test.shape),
          fmt::format("anchor {}, heading {}°", to_string(test.pose.anchor), to_string(heading)),
          fmt::format("body at {}, radius {}", to_string(test.body.position), to_string(test.body.radius))}) {
        while (rest.size() > line_length) {
            const std::size_t end = rest.find_last_of(" )", line_length - 1) + 1;
            lines.push_back(rest.substr(0, end));
            rest.erase(0, end);
        }
        lines.push_back(rest);
    }
    return lines;
}

} // namespace

std::string hit_picture(const HitCase& test) {
    const Viewport view{test};
    const bool hit = hits(test.shape, test.pose, test.body);
    const std::string_view colour = hit ? hit_red : miss_blue;

    std::string caption = fmt::format("<text x='{}' y='{}' font-size='16' fill='{}'><tspan "
                                      "font-weight='bold' fill='{}'>{}</tspan>, gap {}</text>\n",
                                      plot_left, caption_top, ink, colour, hit ? "hit" : "miss",
                                      to_string(distance(test.shape, test.pose, test.body)));
    double baseline = caption_top + 4;
    std::string_view line_colour = ink;
    for (const std::string& line : caption_lines(test)) {
        baseline += caption_spacing;
        line_colour = line.starts_with("anchor") ? faint_ink : line_colour;
        caption +=
            fmt::format("<text x='{}' y='{}' font-family='monospace' font-size='12' fill='{}'>{}</text>\n",
                        plot_left, baseline, line_colour, line);
    }
    return fmt::format(
               "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
               "font-family='sans-serif'>\n<rect width='{0}' height='{1}' fill='#fff'/>\n",
               page_width, baseline + 20) +
           draw_grid(view) + draw_shape(test, view) + draw_anchor(test.pose, view) +
           draw_body(test.body, colour, view) + caption + "</svg>\n";
}

} // namespace lockhit::cli
