#include "rules/hit_cases.hpp"

#include "lockhit/math/literals.hpp"
#include "support/catch.hpp"

#include <sstream>

namespace lockhit {
namespace {

using namespace literals;
using detail::HitCase;
using detail::HitCases;

HitCases cases_of(const std::string& text) {
    std::istringstream stream{text};
    return detail::read_hit_cases(stream, "c.csv");
}

std::string case_errors(const std::string& text) {
    std::string all;
    for (const Error& error : cases_of(text).errors) {
        all += error.message + '\n';
    }
    return all;
}

} // namespace

TEST_CASE("each column of a hit case lands in its own field") {
    const HitCases read = cases_of("shape;x;y;heading;target_x;target_y;body;expect\n"
                                   "Circle Radius=2,5;1;2;90;3;-4;0,5;MISS\n"
                                   "circle radius=1;;;;5;6;;TRUE\n"
                                   "circle radius=1;;;;5;6\n");
    REQUIRE(read.cases.size() == 3);
    const HitCase& full = read.cases[0];
    CHECK(full.line == 2);
    CHECK((full.shape == Circle{2.5_fx}));
    CHECK(full.pose.anchor == Vec2{1_fx, 2_fx});
    CHECK(full.pose.direction.raw_y() == Direction::one);
    CHECK(full.body.position == Vec2{3_fx, -4_fx});
    CHECK(full.body.radius == 0.5_fx);
    CHECK((full.expect_hit == false));
    CHECK((read.cases[1].expect_hit == true));
    CHECK(read.cases[1].pose.direction.raw_x() == Direction::one);
    CHECK_FALSE(read.cases[2].expect_hit.has_value());
}

TEST_CASE("an aim outranks the heading, unless it is at the anchor") {
    const HitCases read = cases_of("shape,x,y,heading,aim_x,aim_y,target_x,target_y\n"
                                   "circle radius=1,1,1,90,-5,1,0,0\n"
                                   "circle radius=1,1,1,90,1,1,0,0\n");
    REQUIRE(read.cases.size() == 2);
    CHECK(read.cases[0].pose.direction.raw_x() == -Direction::one);
    CHECK(read.cases[1].pose.direction.raw_y() == Direction::one);
}

TEST_CASE("every bad row is reported, and then there are no cases") {
    const std::string text = "shape,x,aim_x,target_x,target_y,body,expect\n"
                             "circle radius=1,,,0,0\n"
                             "circle radius=-1,,,0,0\n"
                             "circle radius=1,16001,,0,0\n"
                             "circle radius=1,,1,0,0\n"
                             "circle radius=1,,,0,-16001\n"
                             "circle radius=1,,,0,0,1001\n"
                             "circle radius=1,,,0,0,0,maybe\n"
                             "circle radius=1,,,,0\n"
                             "circle radius=1,,,0,0,0,hit,more\n";
    CHECK(cases_of(text).cases.empty());
    CHECK(cases_of(text).errors.size() == 8);
    for (const char* place : {":3: column \"shape\"", ":4: column \"x\": 16001,0 is outside the world",
                              ":5: column \"aim_y\"", ":6: column \"target_y\"", ":7: column \"body\"",
                              ":8: column \"expect\"", ":9: column \"target_x\"", ":10: column 8"}) {
        CHECK_CONTAINS(case_errors(text), place);
    }
}

TEST_CASE("a bad header is refused with its line, column and cause") {
    CHECK_CONTAINS(case_errors("\nshape,target_x,trget_y\n"),
                   "c.csv:2: column 3: unknown column \"trget_y\" (did you mean \"target_y\"?)");
    CHECK_CONTAINS(case_errors("shape,target_x,target_y,angle\n"), "the columns are shape, target_x, ");
    CHECK_CONTAINS(case_errors("shape,target_x,target_y,Target (X)\n"),
                   "column 4: \"Target (X)\" is given twice");
    CHECK_CONTAINS(case_errors("shape,target_x\n"), "c.csv:1: the header lacks one of the columns");
}

TEST_CASE("an extra column is a note, unless it looks meant for a known one") {
    CHECK(cases_of(",id,shape,target_x,target_y,Owner\n0,7,circle radius=1,0,0,Li\n").cases.size() == 1);
    CHECK_CONTAINS(case_errors("shape,target_x,target_y,haeding\n"), "did you mean \"heading\"");
    CHECK_CONTAINS(case_errors("shape,target_x,target_y,Body radius\n"), "did you mean \"body\"");
}

TEST_CASE("captions under the header are passed over, but a badly written case never is") {
    const std::string header = "shape,target_x,target_y\n";
    const std::string good = "circle radius=1,0,0\n";
    CHECK(cases_of(header + "形状,横坐标,纵坐标\n,-,m\nPatch 12 cases\n" + good).cases.size() == 1);
    CHECK_CONTAINS(case_errors(header + "circle radius=1\n" + good), "c.csv:2:");
    CHECK_CONTAINS(case_errors(header + "circle,left,up\n" + good), "c.csv:2:");
    CHECK_CONTAINS(case_errors(header + good + "More\n" + good), "c.csv:3:");
    CHECK_CONTAINS(case_errors(header), "it has no cases");
}

TEST_CASE("a hit case is neither lost nor misread through a spreadsheet's habits") {
    const std::string header = "shape,target_x,target_y\n";
    const std::string good = "circle radius=1,0,0\n";
    CHECK_CONTAINS(case_errors(good + header + good), "c.csv:1: this case is above the header");
    CHECK_CONTAINS(case_errors(header + good + "#BEZUG!,1,1"), "a spreadsheet's error");
    CHECK_CONTAINS(case_errors(header + "circle radius=1,10 500,0"), "one number or several");
    CHECK(cases_of("##var," + header + "##type,string,float,float\n##," + good + ',' + good).cases.size() ==
          1);
}

} // namespace lockhit
