#include "rules/maps.hpp"

namespace lockhit::test {

TEST_CASE("a table of walls is the same rules as YAML, where an area may be a list") {
    const std::string table = sample("maps/walls.csv");
    const std::uint64_t hash = yaml_hash(R"(
walls:
  hedge: {area: segment from=(0 5) to=(4 5), blocks: [walking, sight]}
  keep: box from=(2 -2) to=(4 2)
  river: {area: [polygon points=(6 -9)(8.5 -9)(8.5 9)(6 9)], blocks: walking}
)");
    CHECK(loaded({{"walls.csv", table}}).rules.hash() == hash);
    CHECK(loaded({{"walls.csv", with(with(with(table, ",", ";"), "8.5", "8,5"), "g; s", "g, s")}})
              .rules.hash() == hash);
    CHECK(blocks_at(map_of({{"walls.csv", table}}), {8.25_fx, 0_fx}) == Blocks::only(Layer::walking));

    CHECK(yaml_hash("walls:\n  a:\n    - circle radius=1\n    - segment from=(3 0) to=(4 0)\n") ==
          yaml_hash("walls: {a: circle radius=1 + segment from=(3 0) to=(4 0)}"));
}

TEST_CASE("a unit of a table may be called wall") {
    CHECK(
        loaded({{"units.csv", "unit,health,radius\nwall,10,1\ngate,20,1\n"}}).rules.find_unit_type("wall") !=
        UnitTypeId::none);
}

TEST_CASE("a wall may be longer than other values") {
    std::string saw = "polygon points=(3999 -5)(0 -5)";
    for (int x = 0; x < 4000; ++x) {
        saw += '(' + std::to_string(x) + (x % 2 == 0 ? " 0)" : " 2)");
    }
    for (const auto& [name, text] :
         {std::pair{"r.yaml", "walls:\n  saw: " + saw}, std::pair{"w.csv", "wall,area\nsaw," + saw}}) {
        const Map map = map_of({{name, text}});
        CHECK(blocks_at(map, {3001_fx, 1_fx}) == Blocks{});
        CHECK(blocks_at(map, {3002_fx, 1_fx}) == Blocks::nothing());
    }
}

TEST_CASE("a bad wall is an error with its place") {
    CHECK_CONTAINS(
        errors_of({{"w.csv", "wall,area\na,circle radius=1\nb,polygon points=(0 0)(2 2)(2 0)(0 2)\n"}}),
        "w.csv:3:2: walls.b.area: the polygon crosses or touches itself at (1 1)");
    CHECK_CONTAINS(
        yaml_errors("walls:\n  a:\n    area:\n      - circle radius=1\n      - ring inner=1 radius=2\n"),
        "walls.a.area: item 2 on line 5: a ring cannot be a wall");
    CHECK(errors_of({{"w.csv", "wall,area\na,polygon points=" + times(500'001, "(0 0)")}}) ==
          "w.csv:2:2: walls.a.area: a map has at most 250000 corners");
    CHECK_CONTAINS(yaml_errors("walls: {a: {area: []}}"), "walls.a.area: the list is empty");
    CHECK_CONTAINS(yaml_errors("walls: {a: {area: [[circle radius=1]]}}"),
                   "one value is needed here, not a list");
}

TEST_CASE("a map is read without the hooks that its rules name, and having none is an error") {
    const std::string skill = "skills: {a: {actions: {hook: knock}}}\n";
    CHECK_CONTAINS(yaml_errors(skill), "knock");
    CHECK(blocks_at(map_of({{"r.yaml", skill + "walls: {a: circle radius=2}"}}), {1_fx, 1_fx}) == Blocks{});
    CHECK_CONTAINS(parse_map(std::vector<RulesSource>{{"r.yaml", skill}}).error().message,
                   "r.yaml: it has no map");
    CHECK_CONTAINS(
        parse_map(std::vector<RulesSource>{{"r.yaml", "combat_version: 1"}, {"a.map", ".."}}).error().message,
        "a.map: map.grid: needs combat_version");
}

TEST_CASE("a scenario's unit inside a wall is an error, and one that only overlaps a wall is not") {
    const std::string start =
        "walls: {keep: box from=(4 -2) to=(6 2), brush: {area: circle radius=1, blocks: sight}}\n"
        "units: {a: {health: 1, radius: 0.5}}\nscenarios:\n  s:\n    units:\n";
    CHECK(yaml_errors(start + "      - {unit: a, at: (5 1)}") ==
          "r.yaml:6:23: scenarios.s.units.at: the unit at (5 1) is inside a wall");
    CHECK(yaml_errors(start + "      - {unit: a, count: 4, spacing: (2.5 0)}") ==
          "r.yaml:6:38: scenarios.s.units.spacing: unit 3 of the count at (5 0) is inside a wall");

    const RulesFiles files = loaded_yaml(start + "      - {unit: a, count: 2, spacing: (3.75 0)}");
    const World world = start_world(files.rules, files.scenarios[0]).or_throw();
    CHECK(abs(world.unit({1, 0})->body.position.x - 3.5_fx) < 0.001_fx);
}

} // namespace lockhit::test
