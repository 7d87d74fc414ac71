#include "map_entry.hpp"

#include "combat/ruleset/rules.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/drawing.hpp"

#include <nlohmann/json.hpp>

namespace lockhit::viewer {

std::int32_t in_drawn_steps(Fixed length) {
    return (length / 64).raw();
}

nlohmann::json loops_entry(const Loops& loops) {
    std::vector<std::vector<std::int32_t>> entry;
    for (const std::vector<Vec2>& loop : loops) {
        std::vector<std::int32_t>& offsets = entry.emplace_back();
        Vec2 last;
        for (const Vec2 point : loop) {
            offsets.insert(offsets.end(), {in_drawn_steps(point.x) - in_drawn_steps(last.x),
                                           in_drawn_steps(point.y) - in_drawn_steps(last.y)});
            last = point;
        }
    }
    return entry;
}

nlohmann::json box_entry(const std::optional<Bounds>& box) {
    if (!box) {
        return nullptr;
    }
    return {{"left", to_double(box->low.x)},
            {"right", to_double(box->high.x)},
            {"bottom", to_double(box->low.y)},
            {"top", to_double(box->high.y)}};
}

nlohmann::json map_entry(const Map& map) {
    nlohmann::json layers = nlohmann::json::array();
    for (const WallDrawing& walls : draw_walls(map)) {
        layers.push_back(
            {{"blocks", detail::flags_of(walls.blocks).bits}, {"loops", loops_entry(walls.loops)}});
    }
    std::vector<int> kinds;
    for (const Blocks blocks : kinds_of_wall(map)) {
        kinds.push_back(detail::flags_of(blocks).bits);
    }
    return {{"box", box_entry(extent_of(map))}, {"kinds", kinds}, {"layers", layers}};
}

nlohmann::json routes_entry(const Ruleset& rules) {
    nlohmann::json routes = nlohmann::json::array();
    for (const detail::NamedRoute& route : detail::RulesetAccess::rules(rules).routes) {
        const std::span<const Vec2> points = rules.points_of(rules.find_route(route.name));
        routes.push_back({{"name", printable(route.name)},
                          {"loops", route.loops},
                          {"points", loops_entry({std::vector<Vec2>(points.begin(), points.end())})[0]}});
    }
    return routes;
}

} // namespace lockhit::viewer
