#include "combat/ruleset/build.hpp"

#include "lockhit/math/decimal.hpp"
#include "map/prepared_map.hpp"

#include <map>

namespace lockhit::detail {
namespace {

class MapBuilder {
public:
    MapBuilder(Rules& rules, Problems& problems) : rules_{rules}, problems_{problems} {}

    void run() {
        check_each("units", rules_.units);
        check_each("carriers", rules_.carriers);
        check_each("statuses", rules_.statuses);
        check_each("walls", rules_.walls);
        check_ground(rules_.map);
        rules_.features.keep_only_if(has_walls_ || has_solid_units_, Feature::maps);
        rules_.features.keep_only_if(has_solid_units_, Feature::crowds);
        if (rules_.features.has(Feature::maps) && problems_.found().empty()) {
            build();
        }
    }

private:
    template <class Entry>
    void check_each(std::string_view key, const Named<Entry>& entries) {
        const auto section = problems_.enter(key);
        for (const Entry& entry : entries) {
            const auto step = problems_.enter(entry.name);
            check(entry);
        }
    }

    /// Gives `is_used`, and refuses such a key under a version that has no maps.
    bool uses(bool is_used, std::string_view key) {
        problems_.add_if(is_used && !rules_.features.has(Feature::maps), key,
                         "needs combat_version " + std::to_string(first_version_with(Feature::maps)));
        return is_used;
    }

    void check(const UnitType& unit) {
        has_solid_units_ = uses(unit.solid, "solid") || has_solid_units_;
        has_walls_ = uses(unit.obstacle, "obstacle") || has_walls_;
        problems_.add_if(unit.mass != 1 && !unit.solid, "mass", "needs solid: true");
        problems_.add_if(unit.mass == 0, "mass", "must be at least 1");
        problems_.add_if(unit.solid && unit.obstacle, "obstacle",
                         "already keeps all others out, so leave solid out");
        const std::vector<Precise>& speeds = unit.built_in[number_of(Stat::speed)].by_level;
        problems_.add_if(unit.obstacle && std::any_of(speeds.begin(), speeds.end(),
                                                      [](Precise speed) { return speed != Precise{}; }),
                         "speed", "an obstacle cannot move (for a unit that moves, write solid: true)");
    }

    void check(const CarrierType& carrier) {
        const bool flies = carrier.motion == Motion::straight || carrier.motion == Motion::homing;
        problems_.add_if(uses(carrier.at_wall != AtWall::stop, "at_wall") && !flies, "at_wall",
                         "needs straight or homing motion");
        problems_.add_if(uses(!carrier.on_wall.empty(), "on_wall") && !flies, "on_wall",
                         "needs straight or homing motion");
        problems_.add_if(carrier.at_wall == AtWall::bounce && carrier.motion == Motion::homing, "at_wall",
                         "only a straight carrier can bounce");
        if (!uses(carrier.blocks.bits != 0, "blocks")) {
            return;
        }
        has_walls_ = true;
        problems_.add_if(carrier.motion != Motion::still || carrier.spin.per_second != Arc{} ||
                             carrier.end_area.given() || carrier.arming_delay.count != 0,
                         "blocks", "needs motion: still, and no spin, end_area or arming_delay");
        problems_.add_if(!carrier.area.given(), "area", "is required for blocks");
        for (const Shape& shape : carrier.area.by_level) {
            const Result<std::vector<Wall>> walls = walls_of(shape);
            problems_.add_if(!walls, "area", walls.error().message);
        }
    }

    void check(const Status& status) { uses(status.phased, "phased"); }

    void check(const WallEntry& wall) {
        has_walls_ = uses(true, "area");
        problems_.add_if(wall.area.walls.empty(), "area", "is required");
    }

    void check_ground(const MapRules& map) {
        const auto step = problems_.enter("map");
        const bool has_grid = uses(!map.grid.cells.empty(), "grid");
        const bool has_ground = uses(!map.ground.walls.empty(), "ground") || has_grid;
        has_walls_ = has_walls_ || has_ground;
        problems_.add_if(!has_grid && map.cell_size != MapRules{}.cell_size, "cell_size", "needs a grid");
        problems_.add_if(!has_grid && map.origin != Vec2{}, "origin", "needs a grid");
        problems_.add_if(!has_ground && map.off_ground.bits != MapRules{}.off_ground.bits, "off_ground",
                         "needs a grid or ground");
        problems_.add_if(std::any_of(map.ground.walls.begin(), map.ground.walls.end(),
                                     [](const Wall& part) { return part.points.size() < 3; }),
                         "ground", "is made of polygons, boxes, rects and triangles");
    }

    [[nodiscard]] MapDef def() const {
        const MapRules& map = rules_.map;
        MapDef def{.grid = {map.grid.width, map.grid.cells, map.origin, map.cell_size},
                   .off_ground = blocks_of(map.off_ground)};
        for (const Wall& polygon : map.ground.walls) {
            def.ground.push_back(polygon.points);
        }
        for (const WallEntry& entry : rules_.walls) {
            for (const Wall& wall : entry.area.walls) {
                def.walls.push_back({wall.points, wall.radius, blocks_of(entry.blocks)});
            }
        }
        return def;
    }

    void build() {
        std::map<Fixed, std::shared_ptr<const PreparedMap>> by_radius;
        for (const UnitType& unit : rules_.units) {
            by_radius[walking_radius(unit.radius)];
        }
        const auto refuse = [this](const std::string& message) {
            problems_.add_if(true, rules_.walls.empty() ? "map" : "walls", message);
        };
        const Result<Map> map = Map::create(def());
        if (!map) {
            return refuse(map.error().message);
        }
        if (const bool is_bare = MapAccess::walls(*map, Layer::walking).empty();
            by_radius.size() > max_walking_radii && !is_bare) {
            return problems_.add_if(true, "units",
                                    "on a map, units can have at most " + std::to_string(max_walking_radii) +
                                        " different radii, and these have " +
                                        std::to_string(by_radius.size()));
        }
        rules_.built_map = *map;
        for (auto& [radius, paths] : by_radius) {
            const auto prepared = PreparedMap::create(*map, radius);
            if (!prepared) {
                return refuse(prepared.error().at("for a radius of " + to_string(radius)).message);
            }
            paths = *prepared;
        }
        for (UnitType& unit : rules_.units) {
            unit.paths = by_radius[walking_radius(unit.radius)];
        }
    }

    Rules& rules_;
    Problems& problems_;
    bool has_walls_ = false;
    bool has_solid_units_ = false;
};

} // namespace

void build_map(Rules& rules, Problems& problems) {
    MapBuilder{rules, problems}.run();
}

} // namespace lockhit::detail
