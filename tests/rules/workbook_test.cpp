#include "support/workbook.hpp"

#include "loading.hpp"
#include "lockhit/math/literals.hpp"
#include "rules/hit_cases.hpp"
#include "workbook/number_format.hpp"

#include <sstream>

namespace lockhit::test {
namespace {

std::uint64_t book_hash(const std::string& bytes) {
    return loaded({{"t.xlsx", bytes}}).rules.hash();
}

std::string book_errors(const std::string& bytes) {
    return errors_of({{"t.xlsx", bytes}});
}

detail::HitCases book_cases(const std::string& bytes) {
    std::istringstream stream{bytes};
    return detail::read_hit_cases(stream, "standard input");
}

std::string shown(std::string_view stored, std::string_view code = "General") {
    const detail::loading::NumberFormat format = detail::loading::format_of_code(code);
    return format.is_date ? "date" : detail::loading::shown_number(stored, format).value_or("none");
}

/// A workbook whose one action heals by this cell.
std::string healing_by(const std::string& cell, const std::string& strings = {}) {
    const std::string styles =
        "<fonts><font/><font><strike/></font></fonts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
        "<cellXfs><xf/><xf numFmtId='10'/><xf numFmtId='58'/><xf fontId='1'/></cellXfs>";
    return zipped(workbook_parts({{"S", sheet_xml("action,heal\na," + cell)}}, strings, styles));
}

} // namespace

TEST_CASE("workbooks that LibreOffice wrote in three locales give the hash of the same rules in YAML") {
    for (const std::string name : {"english", "german", "chinese"}) {
        CAPTURE(name);
        CHECK(book_hash(sample("workbooks/" + name + ".xlsx")) == yaml_hash(sample("workbooks/rules.yaml")));
    }
}

TEST_CASE("an error in a workbook names its sheet and cell") {
    const std::string errors = errors_of({{"skills.xlsx", sample("workbooks/slips.xlsx")}});
    CHECK_CONTAINS(errors, "skills.xlsx: 法师!B2: \"45293\" is stored as a date");
    CHECK_CONTAINS(errors, "skills.xlsx: 法师!B3: \"#DIV/0!\" is a spreadsheet's error");
    CHECK_CONTAINS(errors, "skills.xlsx: 法师!B4: units.c.health: \"100 160 220\" may be levels");
    CHECK_CONTAINS(errors, "skills.xlsx: 法师!A5: \"d\" is struck through");
    CHECK_CONTAINS(book_errors(workbook_of("action,heal\na,1,<c r='AB2'><v>5</v></c>")),
                   "t.xlsx: S!AB2: \"5\" is under no column");
    const std::string table = sheet_xml("action,heal\na,1");
    CHECK(book_errors(zipped(workbook_parts({{"One", table}, {"Two", table}}))) ==
          "t.xlsx: Two!A2: actions.a: is defined twice (it is also at t.xlsx: One!A2)");
}

TEST_CASE("a stored number is rounded to 15 digits as a decimal, and its format may give it a unit") {
    CHECK(shown("0.56999999999999995") == "0.57");
    CHECK(shown("0.30000000000000004") == "0.3");
    CHECK(shown("99.999999999999986") == "100");
    CHECK(shown("-7.0000000000000007E-2") == "-0.07");
    CHECK(shown("1.2E+11") == "120000000000");
    CHECK(shown("123456789.0123456") == "123456789.012346");
    CHECK(shown("-0") == "0");
    CHECK(shown("0.125", "0.0") == "0.125");
    CHECK(shown("-0.28999999999999998", "0.00%;[Red]\\(0.00%\\)") == "-29%");
    CHECK(shown("30", "0\"%\"") == "30%");
    CHECK(shown("1.5", "0.0\\ \\s") == "1.5s");
    CHECK(shown("4", "0\"/tick\"") == "4/tick");
    CHECK(shown("1250", "[$¥-804]#,##0\" days\"_)") == "1250");
    for (const char* const code : {"yyyy\"年\"m\"月\"", "[$-409]d\\-mmm", "mm:ss", "[h]"}) {
        CHECK(shown("45000", code) == "date");
    }
    for (const char* const stored : {"", "-", "1,5", "NaN", "1e999"}) {
        CHECK(shown(stored) == "none");
    }
}

TEST_CASE("each kind of cell gives the value that it shows") {
    const std::uint64_t hash = yaml_hash("actions: {a: {heal: 1.125}}");
    for (const std::string cell :
         {"<c s='1'><v>1.125</v></c>", "<c><f>9/8</f><v>1.1250000000000002</v></c>", "<c t='s'><v>1</v></c>",
          "<c t='str'><f>B1</f><v>1.125</v></c>", "<x:c><x:v>1125E-3</x:v></x:c>"}) {
        CAPTURE(cell);
        CHECK(
            book_hash(healing_by(
                cell, "<si><t/></si><si><r><t>1.</t></r><r><t>125_x000D_</t></r><rPh><t>9</t></rPh></si>")) ==
            hash);
    }
    // Text with a decimal comma says nothing about a number, nor a number about text.
    CHECK(book_hash(workbook_of("action,heal\na,1.125\nb,<c t='str'><v>0&#44;5</v></c>")) ==
          yaml_hash("actions: {a: {heal: 1.125}, b: {heal: 0.5}}"));
    CHECK_CONTAINS(book_errors(workbook_of("action,heal\na,0.5\nb,<c t='str'><v>1&#44;250</v></c>")),
                   "ambiguous");
}

TEST_CASE("a number that only its format makes negative is refused") {
    const auto errors_with = [](const std::string& code) {
        const std::string styles = "<numFmts><numFmt numFmtId='164' formatCode='" + code +
                                   "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs>";
        return book_errors(
            zipped(workbook_parts({{"S", sheet_xml("action,heal\na,<c s='1'><v>5</v></c>")}}, "", styles)));
    };
    for (const std::string code : {"-0%", "\\-0", "\"-\"0.0"}) {
        CHECK_CONTAINS(errors_with(code), "has a format that shows a minus sign");
    }
    for (const std::string code : {"0;-0", "+0;-0", "_-* #,##0_-", "[$-409]0", "000\\-000"}) {
        CHECK(errors_with(code).empty());
    }
}

TEST_CASE("a cell that shows no usable value is refused") {
    CHECK_CONTAINS(book_errors(healing_by("<c s='2'><v>45293</v></c>")),
                   "S!B2: \"45293\" is stored as a date");
    CHECK_CONTAINS(book_errors(healing_by("<c t='d'><v>2024-01-02</v></c>")), "stored as a date");
    CHECK_CONTAINS(book_errors(healing_by("<c><f>C1*2</f><v/></c>")), "\"=C1*2\" has no saved result");
    CHECK_CONTAINS(book_errors(healing_by("<c><f>C1*2</f><v>0</v></c>")), "has no saved result");
    CHECK_CONTAINS(book_errors(healing_by("<c s='3'><v>5</v></c>")), "struck through");
    CHECK_CONTAINS(book_errors(healing_by("<c t='s'><v>0</v></c>",
                                          "<si><r><rPr><strike/></rPr><t>1</t></r><r><t>2</t></r></si>")),
                   "struck through");
    CHECK_CONTAINS(book_errors(workbook_of("scenario,seed\na,1234567890123456789")), "over the 15 digits");
}

TEST_CASE("merged titles nest, and a caption over a group of columns is left out") {
    const std::uint64_t hash = yaml_hash("units: {a: {health: 5, radius: 1, stats: {power: 2, armour: 3}}}");
    CHECK(book_hash(workbook_of("unit,health,radius,stats\n,,,power,armour\na,5,1,2,3", {"D1:E1"})) == hash);
    CHECK(book_hash(workbook_of(",,,stats\nunit,health,radius,power,armour\na,5,1,2,3", {"D1:E1"})) == hash);
    CHECK(book_hash(workbook_of("unit,Stats\n,health,radius,power,armour\na,5,1,2,3", {"A1:A2", "B1:E1"})) ==
          hash);
    CHECK(book_hash(workbook_of("All\nunit,基础,,stats\n,health,radius,power,armour\na,5,1,2,3",
                                {"A1:E1", "A2:A3", "B2:C2", "D2:E2"})) == hash);
    CHECK(book_hash(workbook_of("##var,unit,health,radius,stats\n##var,,,,power,armour\n,a,5,1,2,3",
                                {"B1:B2", "C1:C2", "E1:F1"})) == hash);
    CHECK_CONTAINS(book_errors(workbook_of("carrier,motion,on_hti\n,,area,damage\na,still,circle radius=1,5",
                                           {"C1:D1"})),
                   "did you mean \"on_hit\"");
}

TEST_CASE("a cell that is merged down is in each row, and one that is merged across is a title or an error") {
    CHECK(book_hash(workbook_of("action,heal,note\na,5\nb,hidden\nMore\nc,6\n,,tall",
                                {"B2:B3", "A4:C4", "A5:A6", "B5:B6"})) ==
          yaml_hash("actions: {a: {heal: 5}, b: {heal: 5}, c: {heal: 6}}"));
    CHECK_CONTAINS(book_errors(workbook_of("skill,heal\na,80\n,120", {"A2:A3"})),
                   "S!A3: this row would add to row 2");
    CHECK_CONTAINS(book_errors(workbook_of("unit,health,radius\na,1", {"B2:C2"})),
                   "S!B2: \"1\" is merged across");
}

TEST_CASE("a sheet is passed over only if it is no table, or if its name starts with #") {
    const auto beside_table = [](const std::string& name, const std::string& lines) {
        return book_errors(
            zipped(workbook_parts({{"S", sheet_xml("action,heal\na,1")}, {name, sheet_xml(lines)}})));
    };
    CHECK(beside_table("Log", "Date,Author,Status\n1,Li,done").empty());
    CHECK(beside_table("Empty", "").empty());
    CHECK(beside_table("Cases", "shape,x,y,target_x,target_y\ncircle radius=1,0,0,1,1").empty());
    CHECK(beside_table("#Old", "action,heal\na,2").empty());
    for (const std::string header : {"untis,health", "id,health", "Hero,health,radius", "unit,hp,size"}) {
        CHECK_CONTAINS(beside_table("Units", header + "\na,1"), "start the sheet's name with #");
    }
    for (const std::string lines :
         {"Date,Skill,Old,New\n1,bolt,8s,7s", "level,xp,gold\n1,100,5", "Part,Weight,Colour\nsword,100,red",
          "base health,500\ngrowth,1.1", "Column,Meaning,Example\nwind up,Time to cast,1s",
          "id,text\n1,Ask Li", "id,shape,target_x,target_y\na,circle radius=1,1,1"}) {
        CAPTURE(lines);
        CHECK(beside_table("Notes", lines).empty());
    }
    for (const std::string& lines : std::vector<std::string>{
             "单位,生命,半径\n坦克,900,1", "Name,HP,Size\ntank,900,1", "untis,hp,size\ntank,900,1",
             "id,life\n1001,900", "Item,Price,Weight\nsword,100,5", "buff,duration\nslow,2s",
             "champion,health,armor,mr\ntank,900,30,30", "tank,900,1", "a,b,c\nbolt,8s,70|110",
             ",tank,imp\nhealth,900,90", "ticks_per_second,60", "##var,champion,life\n,tank,900",
             "##var,ailment,marks\n,stun,stunned", times(120, "text\n") + "unit,health,radius\ntank,900,1"}) {
        CAPTURE(lines);
        CHECK_CONTAINS(beside_table("Units", lines), "this row looks like rules");
    }
    CHECK_CONTAINS(book_errors(workbook_of("a,b")), "t.xlsx: none of its sheets has a header");
}

TEST_CASE("hit cases come from each sheet of a workbook") {
    using namespace literals;
    const detail::HitCases read = book_cases(sample("workbooks/cases.xlsx"));
    REQUIRE(read.cases.size() == 3);
    CHECK(read.cases[0].body.position == Vec2{3_fx, 4_fx});
    CHECK(read.cases[2].body.position.x == 1.125_fx);
    CHECK(read.cases[2].place == "standard input: Far, row 2");
    CHECK(book_cases(workbook_of("shape,target\n,x,y\ncircle radius=1,3,4", {"A1:A2", "B1:C1"}))
              .cases.at(0)
              .body.position == Vec2{3_fx, 4_fx});
    CHECK_CONTAINS(
        book_cases(workbook_of("shape,target_x,target_y\ncircle radius=1,3,up")).errors.at(0).message,
        "S!C2: column \"target_y\"");
}

TEST_CASE("a damaged workbook is refused") {
    const std::string sound = sample("workbooks/english.xlsx");
    const auto with_sheet = [](const std::string& xml) { return zipped(workbook_parts({{"S", xml}})); };
    ZipParts with_entities = workbook_parts({{"S", ""}});
    with_entities.back().second = "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>";
    for (const std::string& bytes :
         {std::string{}, std::string{"unit,health"}, std::string{"\xD0\xCF\x11\xE0"},
          sound.substr(0, sound.size() / 2), zipped({{"content.xml", "<a/>"}}),
          with(workbook_of("action,heal\na,123"), "123", "124"), zipped(with_entities),
          zipped(workbook_parts({{"S", ""}}), -5), with_sheet("<row>"),
          with_sheet(times(100, "<a>") + times(100, "</a>")),
          with_sheet("<!--" + std::string(2 << 20, 'a') + "-->"), healing_by("<c t='s'><v>7</v></c>"),
          healing_by("<c r='A1'><v>7</v></c>"), healing_by("<c r='XFE2'><v>7</v></c>")}) {
        CAPTURE(bytes.size());
        CHECK_CONTAINS(book_errors(bytes), "t.xlsx: it is damaged, or is not an .xlsx workbook");
    }
}

TEST_CASE("a workbook has limits on its unpacked size, its cells and its sheets") {
    CHECK_CONTAINS(book_errors(zipped(workbook_parts({{"S", ""}}), 128 << 20)), "limit of 128 MiB");
    CHECK_CONTAINS(book_errors(healing_by(times(300, "<c t='s'><v>0</v></c>"),
                                          "<si><t>" + std::string(500'000, 'a') + "</t></si>")),
                   "limit of 128 MiB");
    // A merged range counts as a cell in each of its rows.
    CHECK_CONTAINS(book_errors(workbook_of(times(2000, "1\n"), std::vector<std::string>(1000, "B1:B2000"))),
                   "limit of 2000000 cells");
    CHECK_CONTAINS(book_errors(zipped(workbook_parts(ZipParts(1001, {"S", ""})))), "limit of 1000 sheets");
}

} // namespace lockhit::test
