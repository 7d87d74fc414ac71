#include "support/catch.hpp"
#include "support/command.hpp"

#include <algorithm>

namespace lockhit::test {
namespace {

/// The output of a run that went well.
std::string hit_output(const std::string& arguments) {
    const Outcome outcome = run_lockhit("hit " + arguments);
    CAPTURE(arguments, outcome.err);
    CHECK(outcome.exit_code == 0);
    return outcome.out;
}

/// Where a group of the picture stands on the page.
std::pair<double, double> drawn_at(const std::string& svg, const std::string& id) {
    const std::string start = "id='" + id + "' transform='translate(";
    REQUIRE(svg.find(start) != std::string::npos);
    std::pair<double, double> place;
    std::istringstream{svg.substr(svg.find(start) + start.size())} >> place.first >> place.second;
    return place;
}

} // namespace

TEST_CASE("hit prints one word, and exits 0 for a miss too") {
    CHECK(hit_output("'circle radius=5' --target 3,4") == "hit\n");
    CHECK(hit_output("'circle radius=5' --target 6,8") == "miss\n");
    CHECK(hit_output("'circle radius=5' --target 6,8 --body 5") == "hit\n");
}

TEST_CASE("negative coordinates and headings are values, not flags") {
    const std::string beam = "'rect length=10 width=1' ";
    CHECK(hit_output(beam + "--target 0,-9 --heading -90") == "hit\n");
    CHECK(hit_output(beam + "--target 0,9 --heading -90") == "miss\n");
    CHECK(hit_output(beam + "--target -3,4 --aim -6,8") == "hit\n");
    CHECK(hit_output("--at -.5,-20 --target=-.25,-20 " + beam) == "hit\n");
}

TEST_CASE("the JSON verdict carries the gap") {
    CHECK(hit_output("'circle radius=5' --target 6,8 --body 0.5 --json") ==
          "{\"verdict\":\"miss\",\"gap\":\"4.5\"}\n");
}

TEST_CASE("a bad argument of hit exits 2, names the cause and prints no verdict") {
    const std::string circle = "'circle radius=1' ";
    for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "needs a shape and a target"},
             {circle, "needs a shape and a target"},
             {"'sector radius=1 angle=400' --target 0,0", "400"},
             {circle + "--target 3", "--target: \"3\" is not a point"},
             {circle + "--target 0,0 --at 16001,0", "--at: 16001,0 is outside the world"},
             {circle + "--target 0,0 --aim ''", "--aim: "},
             {circle + "--target 0,0 --body -1", "--body: body radius -1"},
             {circle + "--target 0,0 --heading north", "--heading: \"north\" is not a number"},
             {circle + "--target 0,0 --heading 1 --aim 1,1", "excludes"},
             {circle + "--cases c.csv", "excludes"},
             {"--cases gone.csv", "gone.csv: cannot read"},
             {circle + "--target 0,0 --svg gone/a.svg", "gone/a.svg: cannot write"}}) {
        CAPTURE(arguments);
        const Outcome outcome = run_lockhit("hit " + arguments);
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, cause);
    }
}

TEST_CASE("the shipped tables of cases all pass") {
    for (const std::string name : {"named.csv", "near-edge.csv"}) {
        const std::string path = LOCKHIT_SOURCE_DIR "/tests/hit-cases/" + name;
        std::ifstream file{path};
        const auto rows = std::count(std::istreambuf_iterator<char>{file}, {}, '\n') - 1;
        const std::string verdicts = hit_output("--cases '" + path + "'");
        CHECK(std::count(verdicts.begin(), verdicts.end(), '\n') == rows);
    }
}

TEST_CASE("a table prints every verdict, and exits 1 naming the rows that disagree") {
    const Scratch scratch;
    scratch.write("c.csv", R"(
shape,heading,target_x,target_y,body,expect,note
sector radius=10 angle=60,90,0,8,0,hit,straight ahead
sector radius=10 angle=60,90,0,-8,0.5,miss,behind
circle radius=5,0,6,8,0,hit,wrong on purpose
)");
    const Outcome outcome = run_lockhit(scratch, "hit --cases c.csv");
    CHECK(outcome.exit_code == 1);
    CHECK(outcome.out == "hit\nmiss\nmiss\n");
    CHECK(outcome.err == "lockhit: c.csv:5: expected a hit, but it is a miss (circle radius=5)\n");
    CHECK_CONTAINS(run_lockhit(scratch, "hit --cases - --json <c.csv").out,
                   "\n{\"line\":5,\"verdict\":\"miss\",\"gap\":\"5\",\"expect\":\"hit\"}\n");
}

TEST_CASE("a table with a bad row gets no verdicts at all") {
    const Scratch scratch;
    scratch.write("c.csv", "shape,target_x,target_y\ncircle radius=5,0,0\ncircle radius=5,a,0\nring,0,0\n");
    const Outcome outcome = run_lockhit(scratch, "hit --cases c.csv");
    CHECK(outcome.exit_code == 2);
    CHECK(outcome.out.empty());
    CHECK_CONTAINS(outcome.err, "c.csv:3: column \"target_x\"");
    CHECK_CONTAINS(outcome.err, "c.csv:4: column \"shape\"");
}

TEST_CASE("a GBK table is read with the flag, and names the flag without it") {
    const Scratch scratch;
    scratch.write("c.csv", "shape,target_x,target_y,\xB1\xB8\xD7\xA2\r\ncircle radius=5,3,4,\xBB\xF0\r\n");
    CHECK(run_lockhit(scratch, "hit --cases c.csv --encoding gbk").out == "hit\n");
    CHECK_CONTAINS(run_lockhit(scratch, "hit --cases c.csv").err, "--encoding c.csv=gbk");
    CHECK(run_lockhit(scratch, "hit --cases c.csv --encoding c.csv=gbk").out == "hit\n");
}

TEST_CASE("the picture shows the body red when hit and blue when missed") {
    const Scratch scratch;
    CHECK(run_lockhit(scratch, "hit 'circle radius=5' --target 3,4 --svg hit.svg").out == "hit\n");
    CHECK(run_lockhit(scratch, "hit 'circle radius=5' --target 6,8 --svg miss.svg").out == "miss\n");
    const std::string hit = scratch.read("hit.svg");
    const std::string miss = scratch.read("miss.svg");
    CHECK_CONTAINS(hit, "stroke='#d62828'");
    CHECK_CONTAINS(miss, "stroke='#1d63d8'");
    CHECK(miss.find("#d62828") == std::string::npos);
    CHECK_CONTAINS(miss, "gap 5<");
    CHECK_CONTAINS(miss, ">circle radius=5<");
}

TEST_CASE("the picture has +y up and fills the page at any scale and place") {
    // Each body is on the rim, 3 to the right for 4 up.
    for (const std::string test : {"'circle radius=8000' --target 4800,6400",
                                   "'circle radius=0.01' --at 15000,-15000 --target 15000.006,-14999.992"}) {
        const Scratch scratch;
        REQUIRE(run_lockhit(scratch, "hit " + test + " --svg a.svg").exit_code == 0);
        const auto [anchor_x, anchor_y] = drawn_at(scratch.read("a.svg"), "anchor");
        const auto [body_x, body_y] = drawn_at(scratch.read("a.svg"), "body");
        CHECK(anchor_y - body_y > 100);
        CHECK(body_y > 0);
        CHECK(std::abs((body_x - anchor_x) / (anchor_y - body_y) - 0.75) < 0.01);
    }
}

TEST_CASE("the picture in the docs is what the command shown beside it draws") {
    const std::string docs = "\"" LOCKHIT_SOURCE_DIR "/docs\"";
    const Outcome drawn =
        run_shell(Scratch{}, "eval \"$(grep '^lockhit hit .*--svg' " + docs +
                                 "/command.md)\" && cmp hit.svg " + docs + "/images/hit.svg");
    CHECK(drawn.out == "hit\n");
    CHECK(drawn.exit_code == 0);
}

TEST_CASE("a column that is a wrong guess at a known one is not taken for a note") {
    const Outcome outcome = run_shell(
        {}, "printf 'shape,target_x,target_y,Radius\\ncircle radius=1,5,0,4\\n' | lockhit hit --cases -");
    CHECK(outcome.exit_code == 2);
    CHECK_CONTAINS(outcome.err, "unknown column \"Radius\"");
}

} // namespace lockhit::test
