#include "output/path_picture.hpp"

#include "lockhit/math/decimal.hpp"
#include "lockhit/math/drawing.hpp"
#include "output/plot.hpp"
#include "viewer/map_drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

namespace lockhit::cli {
namespace {

constexpr std::string_view start_green = "#1b8a4c";
constexpr std::string_view path_orange = "#e8590c";
constexpr std::string_view goal_red = "#d62828";

/// Each layer is a tint, and where walls block several, the tints lie over one another in this order.
struct Tint {
    Layer layer;
    std::string_view name;
    std::string_view colour;
};

constexpr std::array<Tint, 3> tints{{{Layer::walking, "walking", "#1f7fe0"},
                                     {Layer::shots, "shots", "#7a1030"},
                                     {Layer::sight, "sight", "#2f7d32"}}};

/// Paints the element with this id once for each layer that it blocks.
std::string tinted(std::string_view id, Blocks blocks) {
    std::string uses;
    for (const Tint& tint : tints) {
        if (blocks.has(tint.layer)) {
            uses += fmt::format("<use href='#{0}' class='{1}' fill='{2}' stroke='{2}' opacity='0.38'/>\n", id,
                                tint.name, tint.colour);
        }
    }
    return uses;
}

Viewport viewport_of(const Map& map, const PathCase& asked, const Path& path) {
    const Vec2 reach{asked.radius, asked.radius};
    std::vector<Vec2> points{asked.to - reach, asked.to + reach};
    for (const Vec2 point : path.points) {
        points.insert(points.end(), {point - reach, point + reach});
    }
    if (const std::optional<Bounds> box = viewer::extent_of(map)) {
        points.insert(points.end(), {box->low, box->high});
    }
    return Viewport{points, 14};
}

/// Only the frame round the ground lies outside the plot, and it is moved to the plot's edge.
std::string line_through(const std::vector<Vec2>& points, const Viewport& view) {
    std::string line;
    char pen = 'M';
    for (const Vec2 point : points) {
        line += fmt::format("{}{:.1f} {:.1f}", std::exchange(pen, 'L'),
                            std::clamp(view.x(point), plot_left, plot_left + plot_width),
                            std::clamp(view.y(point), plot_top, plot_bottom));
    }
    return line;
}

std::string draw_map(const Map& map, const Viewport& view) {
    const std::vector<viewer::WallDrawing> drawings = viewer::draw_walls(map);
    std::string elements = "<defs>\n<rect id='swatch' width='11' height='11'/>\n";
    for (std::size_t i = 0; i < drawings.size(); ++i) {
        elements += fmt::format("<path id='walls{}' stroke-width='{}' stroke-linejoin='round' d='", i,
                                view.scale < 4 ? 0.3 : 1.2);
        for (const std::vector<Vec2>& loop : drawings[i].loops) {
            elements += line_through(loop, view) + 'Z';
        }
        elements += "'/>\n";
    }
    elements += "</defs>\n";
    for (const Tint& tint : tints) {
        for (std::size_t i = 0; i < drawings.size(); ++i) {
            elements += drawings[i].blocks.has(tint.layer)
                            ? tinted(fmt::format("walls{}", i), Blocks::only(tint.layer))
                            : "";
        }
    }
    return elements;
}

std::string draw_path(const PathCase& asked, const Path& path, const Viewport& view) {
    const std::string line = line_through(path.points, view);
    std::string elements =
        fmt::format("<g fill='none' stroke='{0}' stroke-linejoin='round' stroke-linecap='round'>\n"
                    "<path d='{1}' stroke-width='{2:.1f}' opacity='0.25'/>\n<path id='path' d='{1}' "
                    "stroke-width='2'/>\n</g>\n",
                    path_orange, line, 2 * to_double(asked.radius) * view.scale);
    if (!path.reached && !path.points.empty()) {
        elements += fmt::format("<path id='shortfall' d='{}' stroke='{}' stroke-dasharray='3 4'/>\n",
                                line_through({path.points.back(), asked.to}, view), goal_red);
    }
    return elements + draw_body("from", {asked.from, asked.radius}, start_green, view) +
           draw_body("to", {asked.to, asked.radius}, goal_red, view);
}

std::string draw_legend_entry(Blocks blocks, double baseline) {
    std::vector<std::string_view> names;
    for (const Tint& tint : tints) {
        if (blocks.has(tint.layer)) {
            names.push_back(tint.name);
        }
    }
    return fmt::format(
        "<g transform='translate({} {})'>\n{}<text x='18' y='10' font-size='12' fill='{}'>{}</text>\n</g>\n",
        plot_left, baseline - 10, tinted("swatch", blocks), faint_ink,
        blocks == Blocks{} ? "wall" : fmt::format("blocks {}", fmt::join(names, " and ")));
}

} // namespace

std::string path_picture(const Map& map, const PathCase& asked, const Path& path) {
    const Viewport view = viewport_of(map, asked, path);
    double baseline = caption_top + 4 + caption_spacing;
    std::string caption =
        fmt::format("<text x='{0}' y='{1}' font-size='16' fill='{2}'><tspan font-weight='bold' "
                    "fill='{3}'>{4}</tspan>, length {5}</text>\n"
                    "<text x='{0}' y='{6}' font-family='monospace' font-size='12' fill='{2}'><tspan "
                    "fill='{7}'>from {8}</tspan> "
                    "<tspan fill='{9}'>to {10}</tspan>, radius {11}</text>\n",
                    plot_left, caption_top, ink, path.reached ? start_green : goal_red,
                    path.reached ? "reached" : "not reached", to_string(path.length), baseline, start_green,
                    to_string(asked.from), goal_red, to_string(asked.to), to_string(asked.radius));
    for (const Blocks blocks : viewer::kinds_of_wall(map)) {
        baseline += caption_spacing;
        caption += draw_legend_entry(blocks, baseline);
    }
    return svg_page(draw_grid(view) + draw_map(map, view) + draw_path(asked, path, view) + caption,
                    baseline + 20);
}

} // namespace lockhit::cli
