#include "output/hit_picture.hpp"

#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/math/drawing.hpp"
#include "output/plot.hpp"

#include <fmt/format.h>

#include <utility>

namespace lockhit::cli {
namespace {

constexpr std::string_view hit_red = "#d62828";
constexpr std::string_view miss_blue = "#1d63d8";

/// The shape, its anchor and the body all fit.
Viewport viewport_of(const HitCase& test) {
    const Bounds box = bounds(test.shape, test.pose);
    const Vec2 reach{test.body.radius, test.body.radius};
    return Viewport{
        {box.low, box.high, test.pose.anchor, test.body.position - reach, test.body.position + reach}, 48};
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
    const Viewport view = viewport_of(test);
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
    return svg_page(draw_grid(view) + draw_shape(test, view) + draw_anchor(test.pose, view) +
                        draw_body("body", test.body, colour, view) + caption,
                    baseline + 20);
}

} // namespace lockhit::cli
