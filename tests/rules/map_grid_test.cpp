#include "rules/maps.hpp"
#include "support/scratch.hpp"

#include <cmath>

namespace lockhit::test {
namespace {

std::string grid_errors(std::string_view text) {
    return errors_of({{"a.map", text}});
}

} // namespace

TEST_CASE("each character of a grid blocks what it stands for") {
    const Map map = map_of({{"a.map", ".GS#@OTWLB\n"}});
    const Blocks open = Blocks::nothing();
    const std::vector<Blocks> expected{
        open, open, open, {}, {}, {}, {}, {true, false, false}, {true, true, false}, {false, false, true}};
    for (std::size_t column = 0; column < expected.size(); ++column) {
        CAPTURE(column);
        CHECK(blocks_at(map, {Fixed::from_int(column) + 0.5_fx, 0.5_fx}) == expected[column]);
    }
    CHECK(blocks_at(map, {0.5_fx, 1.5_fx}) == Blocks{});
}

TEST_CASE("a grid is the same rules in every form") {
    const std::uint64_t hash = loaded({{"a.map", "###\n#.W\n@..\n"}}).rules.hash();
    const std::vector<RulesSource> forms{
        {"a.MAP", "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\n@@@\r\nT.W\r\nOGS"},
        {"a.map", "\xEF\xBB\xBF\nWidth  3\nheight\t3 \n\nmap\n### \n#.W\t\n#..\n\n\n"},
        {"a.map", "\n###\r#.W\r#.."},
        {"a.yaml", "map:\n  grid: |\n    ###\n    #.W\n    @..\n"},
        {"a.yaml", "// the arena\nmap:\n  # rows\n  grid: |+ # three\n    ###\n    #.W\n    #..\n\n# done\n"},
        {"a.yaml", "map: |\n  ###\n  #.W\n  #.."},
        {"a.yaml", "map:\n  grid:\n    - '###'\n    - \"#.W\"\n    - T..\n"},
        {"a.json", R"({"map": {"grid": ["###", "#.W", "#.."]}})"},
        {"a.json", R"({"map": {"grid": "###\n#.W\n#.."}})"}};
    for (const RulesSource& form : forms) {
        CAPTURE(form.bytes);
        CHECK(loaded({form}).rules.hash() == hash);
    }
    CHECK(loaded({{"a.map", "@..\n#.W\n###\n"}}).rules.hash() != hash);
}

TEST_CASE("another file places a map file's grid, and its first row has the lowest y") {
    const Map map = map_of(
        {{"r.yaml", "map: {cell_size: 2, origin: (10 -4), off_ground: walking}"}, {"a.map", "#.\n..\n"}});
    CHECK(blocks_at(map, {11_fx, -3_fx}) == Blocks{});
    CHECK(blocks_at(map, {11_fx, -1_fx}) == Blocks::nothing());
    CHECK(blocks_at(map, {13_fx, -3_fx}) == Blocks::nothing());
    CHECK(blocks_at(map, {15_fx, -3_fx}) == Blocks::only(Layer::walking));
}

TEST_CASE("a map file counts in a folder, and two grids are an error") {
    const Scratch scratch;
    scratch.write("gate.map", sample("maps/gate.map"));
    scratch.write("units.yaml", "units: {a: {health: 1, radius: 0.25}}");
    const RulesFiles files = load_rules({scratch.path().string()}).or_throw();
    // Round the wall's end, from (3 3) to (4 3).
    CHECK(std::abs(walk_length(files.rules.map(), {0.5_fx, 0.5_fx}, {6.5_fx, 0.5_fx}) -
                   (1 + 5 * std::sqrt(2))) < 0.001);
    CHECK(errors_of({{"a.map", ".."}, {"b.map", ".."}}) ==
          "b.map: map.grid: is given twice (it is also at a.map)");
    CHECK(errors_of({{"r.yaml", "map: {grid: [..]}"}, {"b.map", ".."}}) ==
          "b.map: map.grid: is given twice (it is also at r.yaml:1:7)");
}

TEST_CASE("a broken map file is an error with its line and column") {
    CHECK(grid_errors("...\n..\n") == "a.map:2:3: this row is 2 wide, and the grid is 3 wide");
    CHECK(grid_errors("...\n\n...\n") == "a.map:2:1: this row is empty");
    CHECK_CONTAINS(grid_errors("...\n.x.\n"), "a.map:2:2: unknown cell \"x\"");
    CHECK_CONTAINS(grid_errors("...\n #.\n"), "a.map:2:1: unknown cell \" \"");
    CHECK_CONTAINS(grid_errors("..█\n"), "a.map:1:3: unknown cell \"█\"");
    CHECK_CONTAINS(grid_errors(".\x1b.\n"), "unknown cell \"\\x1b\"");
    CHECK_CONTAINS(grid_errors(" \n"), "a.map: it is empty");

    const std::string whole = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
    CHECK(grid_errors(with(whole, "width 3", "width 2")) ==
          "a.map:5:3: this row is 3 wide, and the grid is 2 wide");
    CHECK(grid_errors(with(whole, "height 2", "height 1")) ==
          "a.map:6:1: this row is past the header's height of 1");
    CHECK(grid_errors(with(whole, "height 2", "height 3")) ==
          "a.map:6:1: the file ends after 2 of the header's 3 rows");
    CHECK(grid_errors(with(whole, "width 3\n", "")) == "a.map:3:1: the header lacks the width");
    CHECK(grid_errors(with(whole, "width 3", "height 2")) == "a.map:3:1: the height is given twice");
    CHECK_CONTAINS(grid_errors(with(whole, "width 3", "width -3")), "a.map:3:1: \"-3\" is not a size");
    CHECK_CONTAINS(grid_errors(with(whole, "map\n", "")), "a.map:4:1: a header has the lines");
}

TEST_CASE("a row that YAML would lose is an error") {
    CHECK_CONTAINS(yaml_errors("map:\n  grid:\n    ###\n    ...\n    ###\n"),
                   "two or more lines under \"grid: |\"");
    CHECK_CONTAINS(yaml_errors("map:\n  grid: >\n    ...\n    ...\n"), "two or more lines");
    CHECK_CONTAINS(yaml_errors("map:\n  grid:\n    ###\n    ###\n"), "two or more lines");
    CHECK_CONTAINS(yaml_errors("map: arena.map"), "a .map file is given beside the rules files");
    CHECK_CONTAINS(yaml_errors("map:\n  grid:\n    - ...\n    - ###\n    - ...\n"),
                   "map.grid: row 2, column 1: a row is text, and needs quotes");
    CHECK(yaml_errors("map:\n  grid: |\n    ...\n    //.\n    ...\n") ==
          "r.yaml:2:9: map.grid: row 2, column 1: this row is empty");
    CHECK(yaml_errors("map:\n  grid: |\n    ...\n    ....\n") ==
          "r.yaml:2:9: map.grid: row 2, column 4: this row is 4 wide, and the grid is 3 wide");
}

TEST_CASE("a grid of 1,024 by 1,024 loads, and one past a limit is refused") {
    // Pillars of 8 by 8, with lanes of 24 between them.
    std::string rows;
    for (int row = 0; row < 1024; ++row) {
        rows += "    " + times(32, times(24, ".") + times(8, row % 32 < 24 ? "." : "#")) + '\n';
    }
    const Map map = map_of({{"r.yaml", "map:\n  grid: |\n" + rows}});
    CHECK(map.def().grid.cells.size() == 1024 * 1024);
    CHECK(blocks_at(map, {1020_fx, 1020_fx}) == Blocks{});
    CHECK(blocks_at(map, {1010_fx, 1020_fx}) == Blocks::nothing());

    CHECK_CONTAINS(grid_errors("height 2049\nwidth 2048\nmap\n"),
                   "a.map:2:1: a grid has at most 4194304 cells");
    CHECK_CONTAINS(grid_errors("height 99999999999999999999999\n"), "a.map:1:1: a grid has at most");
    CHECK_CONTAINS(grid_errors(times(16'001, ".")), "is outside the world");
    CHECK_CONTAINS(grid_errors(times(200, times(200, "#.") + '\n' + times(200, ".#") + '\n')),
                   "a.map: map: a map has at most 250000 corners");
}

} // namespace lockhit::test
