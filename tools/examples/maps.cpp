// The examples of docs/maps.md.
#include <lockhit/map/pathfinder.hpp>
#include <lockhit/math/literals.hpp>

using namespace lockhit;
using namespace lockhit::literals;

int main() {
    MapDef def;
    def.walls.push_back(Wall::box({5_fx, -4_fx}, {6_fx, 4_fx}));
    def.walls.push_back(Wall::circle({0_fx, 9_fx}, 2_fx, Blocks::only(Layer::sight))); // brush
    const Map map = Map::create(def).or_throw();

    const std::optional<WallContact> shot = map.ray({0_fx, 0_fx}, {9_fx, 0_fx}); // stops at x = 5
    const Vec2 slid = map.slide({{4_fx, 0_fx}, {6_fx, 2_fx}, 0.5_fx});           // ends at (4.5, 2)

    Pathfinder paths = Pathfinder::create(map, 0.5_fx).or_throw();
    Path path;
    paths.find_path({0_fx, 0_fx}, {11_fx, 0_fx}, path); // 14.5 long, round the box

    const bool is_as_said = shot && abs(shot->position.x - 5_fx) < 0.001_fx &&
                            distance(slid, {4.5_fx, 2_fx}) < 0.001_amt && path.reached &&
                            abs(path.length - 14.5_amt) < 0.05_amt && !map.line_of_sight({}, {0_fx, 9_fx});
    return is_as_said ? 0 : 1;
}
