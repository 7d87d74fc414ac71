#include "table/table.hpp"

#include "support/catch.hpp"

#include <array>

namespace lockhit::detail::loading {
namespace {

constexpr std::array<std::string_view, 4> skill_columns{"name", "cast_range", "damage", "ranks"};

Result<Table> skills_in(std::string_view text) {
    const std::span<const std::string_view> known{skill_columns};
    return parse_table(text, "s.csv",
                       header_reader({.known = known, .required = known.first(2), .lists = known.last(1)}));
}

/// Each row as `name/cast_range `, with any error in its place.
std::string skills_summary(std::string_view text) {
    const Result<Table> table = skills_in(text);
    if (!table) {
        return table.error().message;
    }
    std::string summary;
    for (const Result<Row>& row : table->rows) {
        const Cell* const name = row ? table->find(*row, "name") : nullptr;
        const Cell* const range = row ? table->find(*row, "cast_range") : nullptr;
        const Result<Fixed> value = range != nullptr ? table->number<Fixed>(*range) : row.error();
        summary += (name != nullptr ? name->text : "") + '/';
        summary += (value ? to_string(*value) : value.error().message) + ' ';
    }
    return summary;
}

} // namespace

TEST_CASE("a table reads the same however it was saved") {
    for (const std::string text : {
             "name,cast_range\n火球,1.5\nzap,2\n",
             "name;cast_range\n火球;1,5\nzap;2",
             "name\tcast_range\n火球\t1,5\n\t\nzap\t2\t\t\n",
             "sep=|\nname|cast_range\n火球|1.5\nzap|2\n",
             "\"name\",\"cast_range\"\n\"火球\", \"1,5\" \n\"zap\",\"2\"\n",
             " Cast Range , NAME ,,\n 1.5 , 火球 ,,\n,,,\n\n2,zap\n",
             "Name,CastRange\n火球,1.5\nName,CastRange\nzap,2\n",
             "Skills; \"draft\n\"Old\" name, damage\n\nname,cast_range\n火球,1.5\nzap,2\n",
             "# by, name, cast_range\nname,cast_range\n# a,\"b\n火球,1.5\n\"// c\",d,e\nzap,2\n",
             "#,name,Notes,cast_range,备注,# why\n#1,火球,\"a,\n\"\"b\",1.5,近，远\n,,alone\n#2,zap,,2\n",
             "name，cast_range\n火球，１．５\nzap,2\n",
         }) {
        CAPTURE(text);
        CHECK(skills_summary(text) == "火球/1.5 zap/2 ");
    }
}

TEST_CASE("a cell knows its line and column, also after a cell of several lines") {
    const Result<Table> table = skills_in("title\nname,note,cast_range\n\"a \"\"b\"\"\",\"1\n2\",3\nc,,4\n");
    REQUIRE(table);
    REQUIRE(table->rows.size() == 2);
    const Row& first = *table->rows[0];
    REQUIRE(first.cells.size() == 2);
    CHECK(first.line == 3);
    CHECK(first.cells[0].text == "a \"b\"");
    CHECK(first.cells[1].line == 4);
    CHECK(first.cells[1].column == 3);
    CHECK(table->rows[1]->line == 5);
}

TEST_CASE("a bad header is refused with its line, column and cause") {
    CHECK_CONTAINS(skills_summary("\nname,cast_range,damge\n"),
                   "s.csv:2: column 3: unknown column \"damge\" (did you mean \"damage\"?)");
    CHECK_CONTAINS(skills_summary("name,cast_range,colour\n"),
                   "the columns are name, cast_range, damage and");
    CHECK_CONTAINS(skills_summary("name,cast_rnage\n"), "did you mean \"cast_range\"");
    CHECK_CONTAINS(skills_summary("name,cast_range,Name\n"), "column 3: \"name\" is also column 1");
    CHECK_CONTAINS(skills_summary("name,damage\n"), "s.csv:1: the header has no column \"cast_range\"");
    CHECK_CONTAINS(skills_summary("zap,2\n"), "no header");
    CHECK_CONTAINS(skills_summary(" \n"), "s.csv: it is empty");
}

TEST_CASE("an unclosed quote is refused at its line, even if a later cell would close it") {
    CHECK_CONTAINS(skills_summary("name,cast_range\na,1\nb,\"2\nc,3\n"),
                   "s.csv:3: column 2: a quote is never");
    CHECK_CONTAINS(skills_summary("name,cast_range\n\"a,1\n\"b\",2\n"), "s.csv:2: column 1: the quote that");
}

TEST_CASE("a surplus cell spoils its own row alone") {
    const std::string summary = skills_summary("name,cast_range,,\na,1,5\nb,2\n");
    CHECK_CONTAINS(summary, "s.csv:2: column 3: \"5\" is under no column");
    CHECK_CONTAINS(summary, " b/2 ");
}

TEST_CASE("other numbers in the file settle 1,250, but notes and lists do not") {
    CHECK(skills_summary("name;cast_range;damage\na;1,250;0,5\n") == "a/1.25 ");
    CHECK(skills_summary("name;cast_range;damage\na;1,250;0.5\n") == "a/1250 ");
    CHECK_CONTAINS(skills_summary("name;cast_range;note;ranks\na;1,250;0,5;1,2\n"),
                   "s.csv:2: column \"cast_range\": \"1,250\" is ambiguous");
}

TEST_CASE("the header may be on line 100, and a row may have 16,384 cells") {
    CHECK(skills_summary(std::string(99, '\n') + "name,cast_range\na,1") == "a/1 ");
    CHECK_CONTAINS(skills_summary(std::string(100, '\n') + "name,cast_range\na,1"), "first 100 lines");
    CHECK(skills_summary("name,cast_range\na,1" + std::string(16'382, ',')) == "a/1 ");
    CHECK_CONTAINS(skills_summary("name,cast_range\na,1" + std::string(16'383, ',')), "at most 16384 cells");
}

TEST_CASE("a number whose comma pushes its last digits into a note column is refused") {
    for (const char* const text :
         {"name,cast_range,note\na,1,250\n", "name,cast_range,note\na,12,250.5\n",
          "name,cast_range,note\na,1,5,\n", "name,cast_range,#id,damage\na,1,250,7,9\n"}) {
        CHECK_CONTAINS(skills_summary(text), "s.csv:2: column 2: \"1");
        CHECK_CONTAINS(skills_summary(text), "may be one number, or a value and a note");
    }
    for (const char* const text :
         {"name,cast_range,note\na,1,\"250\"\n", "name,cast_range,note\na,\"1\",250\n",
          "name,cast_range,note\na,1, 250\n", "name,cast_range,note\na,1,2024\n",
          "name,cast_range,note\na,1,250 was too far\n", "name,cast_range,#id\na,1,250\n",
          "name;cast_range;note\na;1;250\n"}) {
        CHECK(skills_summary(text) == "a/1 ");
    }
}

} // namespace lockhit::detail::loading
