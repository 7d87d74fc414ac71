#include "plans.hpp"
#include "scenarios/allocations.hpp"

namespace lockhit::test {
namespace {

Map furnished_rooms() {
    return Map::create({{Wall::circle(at(2, 4), 0.5_fx)},
                        grid_of({"....#....#.", ".........#.", "....#....#.", "....#.#..#.", "....#....#."})})
        .or_throw();
}

/// Between the centres of any two cells, be they open, walls or cut off.
template <class Query>
void for_each_pair(const Query& query) {
    const auto centre = [](int cell) { return at(cell % 11 + 0.5, std::floor(cell / 11.0) + 0.5); };
    for (int pair = 0; pair < 55 * 55; pair += 3) {
        query(centre(pair % 55), centre(pair / 55));
    }
}

} // namespace

TEST_CASE("a map's queries allocate nothing") {
    const Map map = furnished_rooms();
    int blocked = 0;
    CHECK(allocations_in([&] {
              for_each_pair([&](Vec2 from, Vec2 to) {
                  const MovingBody disc{from, to, 0.3_fx};
                  blocked += map.sweep(disc) && map.ray(from, to) && !map.line_of_sight(from, to) &&
                             map.is_free({map.slide(disc), disc.radius});
              });
          }) == 0);
    CHECK(blocked > 100);
}

TEST_CASE("a pathfinder that is kept stops allocating") {
    Pathfinder finder = Pathfinder::create(furnished_rooms(), 0.3_fx).or_throw();
    const std::array obstacles{Wall::segment(at(4.5, 1), at(4.5, 2)), Wall::circle(at(7, 2), 0.5_fx),
                               Wall::box(at(1, 1), at(2, 2))};
    Path path;
    int reached = 0;
    const auto ask_everything = [&] {
        for_each_pair([&](Vec2 from, Vec2 to) {
            finder.find_path(from, to, path);
            reached += path.reached && finder.nearest_free(from);
        });
    };
    for (const std::size_t count : {0U, 3U}) {
        REQUIRE(finder.set_obstacles(std::span{obstacles}.first(count)));
        CHECK(allocations_in(ask_everything) > 0);
        CHECK(allocations_in(ask_everything) == 0);
    }
    CHECK(reached > 1'000);
}

} // namespace lockhit::test
