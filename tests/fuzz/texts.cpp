// What people write: numbers, shapes, tables and rules files.
#include "fuzz/worlds.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/outline.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"
#include "lockhit/rules/load.hpp"
#include "rules/hit_cases.hpp"
#include "support/workbook.hpp"

#include <array>
#include <sstream>

namespace lockhit::fuzz {
namespace {

template <class Value>
void read_decimal(std::string_view input) {
    const Result<Value> value = parse<Value>(input);
    if (!value) {
        return demand_clear(value.error());
    }
    const Result<Value> again = parse<Value>(to_string(*value));
    demand(again && *again == *value, "a number's text reads back as that number", to_string(*value));
}

Seeds decimal_seeds() {
    return {"-0.1",        " .5 ",
            "1e-3",        "35%",
            "32767.99998", "140737488355327.99998",
            "360",         "1.5,-16000",
            "+9.9E+12",    "0.00000762939453125"};
}

void run_decimals(std::string_view input) {
    read_decimal<Fixed>(input);
    read_decimal<Amount>(input);
    read_decimal<Wide>(input);
    read_decimal<Ratio>(input);
    read_decimal<Arc>(input);
    read_decimal<Angle>(input);
    read_decimal<Vec2>(input);
}

Seeds shape_seeds() {
    return {"circle radius=7999",
            "ring inner=2 radius=5",
            "sector radius=10 angle=60 inner=2",
            "rect length=10 width=4 back=1",
            "box from=(1 2) to=(5 6)",
            "capsule length=4000 radius=1",
            "triangle points=(0 0)(4 0)(0 4000)",
            "polygon points=(0 0)(6 0)(6 2)(2 2)(2 6)(0 6)",
            "circle radius=1 at=(3 0) turn=40 + rect length=2 width=1"};
}

void run_shape_text(std::string_view input) {
    const Result<Shape> shape = parse_shape(input);
    if (!shape) {
        return demand_clear(shape.error());
    }
    const std::string text = to_string(*shape);
    const Result<Shape> again = parse_shape(text);
    demand(again && *again == *shape, "a shape's text reads back as that shape", text);

    const Pose pose = Pose::aimed({Fixed::from_int(100), Fixed{}}, {Fixed::from_int(3), Fixed::from_int(40)});
    for (const std::vector<Vec2>& loop : outline(*shape, pose, 8)) {
        demand(loop.empty() || hits(*shape, pose, {loop[0], Fixed::from_int(1)}),
               "a body on a shape's outline is hit", text);
    }
}

void read_rules(std::span<const RulesSource> sources, const std::string& encoding) {
    std::vector<Error> errors;
    const Result<RulesFiles> files = parse_rules(sources, {{}, encoding}, &errors);
    demand(errors.empty() == static_cast<bool>(files), "rules load if they have no error");
    for (const Error& error : errors) {
        demand_clear(error);
    }
    if (!files) {
        return;
    }
    const Result<Ruleset> again = Ruleset::load(files->rules.bytes());
    demand(static_cast<bool>(again), "rules that load have a binary form that loads", again.error().message);
    try_rules(files->rules);
    for (const Scenario& scenario : files->scenarios) {
        if (scenario.units.size() < 100) {
            const Result<World> world = start_world(files->rules, scenario);
            demand(static_cast<bool>(world), "a scenario that loads starts", world.error().message);
        }
    }
}

// A table follows a byte that says what it is read as, and in which encoding.

Seeds table_seeds() {
    const std::string cases = project_file("tests/hit-cases/named.csv");
    const std::string units = project_file("tests/rules/files/units.csv");
    std::string utf16 = "\1\xFF\xFE";
    for (const char c : units) {
        utf16 += {c, '\0'};
    }
    const std::string gbk = "\3sep=;\r\nTitle\r\nshape;target x;target y;body;\xB1\xB8\xD7\xA2\r\n# off\r\n"
                            "\"circle radius=2,5\";1.250,5;1,5E+00;0;\"a\"\"\nb\"\r\n";
    return {'\0' + cases.substr(0, cases.find('\n', 500)), '\1' + units,
            '\2' + project_file("tests/rules/files/skills.csv"), utf16, gbk};
}

void read_cases(std::string_view bytes, std::string_view name, std::string_view encoding) {
    std::istringstream stream{std::string{bytes}};
    const detail::HitCases read = detail::read_hit_cases(stream, name, encoding);
    for (const Error& error : read.errors) {
        demand_clear(error);
    }
    for (const detail::HitCase& each : read.cases) {
        static_cast<void>(hits(each.shape, each.pose, each.body));
    }
}

void run_table(std::string_view input) {
    const std::uint8_t options = take_byte(input);
    const std::string encoding = std::array{"", "gbk", "cp1252"}[options / 3 % 3];
    if (options % 3 == 0) {
        return read_cases(input, "a.csv", encoding);
    }
    static const std::string units = project_file("tests/rules/files/units.csv");
    static const std::string skills = project_file("tests/rules/files/skills.csv");
    static const std::string rest = project_file("tests/rules/files/rest.json");
    read_rules(
        std::array<RulesSource, 3>{{{"units.csv", options % 3 == 1 ? input : std::string_view{units}},
                                    {"skills.csv", options % 3 == 2 ? input : std::string_view{skills}},
                                    {"rest.json", rest}}},
        encoding);
}

// A workbook is a whole file, or else the XML of two sheets, their strings and their styles. Those are zipped
// here, since a checksum would stop nearly every change to them.

Seeds workbook_seeds() {
    const std::string gap{separator};
    const std::string shared =
        gap +
        "<si><t>fire</t></si><si><r><rPr><strike val='0'/></rPr><t>a_x000D_</t></r><rPh><t>b</t></rPh></si>" +
        gap +
        "<numFmts><numFmt numFmtId='164' "
        "formatCode='0.0\"s\";[Red]\\-0_)'/></numFmts><fonts><font/><font><strike/></font></fonts>"
        "<cellXfs><xf/><xf numFmtId='9'/><xf numFmtId='164'/><xf numFmtId='14' fontId='1'/></cellXfs>";
    const std::string units = test::sheet_xml(
        "Units\nunit,health,radius,stats\n,,,power,armour\nName,Life,Size\n"
        "<c r='A5' t='s'><v>1</v></c>,<c><f>1+1</f><v>2.0000000000000004E+2</v></c>,0.56999999999999995,<c "
        "s='1'><v>-0.3</v></c>\nb,5,,,1",
        {"A1:E1", "A2:A3", "D2:E2", "C5:C6"});
    const std::string statuses =
        test::sheet_xml("##var,status,duration,[modifiers,modifiers],tags#sep=;\n##var,,,speed,health\n##"
                        "type,string,,,,list\n"
                        ",<c t='s'><v>0</v></c>,<c s='2'><v>1.5</v></c>,1,null,a;b\n##,x,<c "
                        "s='3'><v>45000</v></c>,<c t='e'><v>#REF!</v></c>");
    const std::string skills = test::sheet_xml(
        "skill,autocast,delay,heal\nstring,bool,int,int\na,<c t='b'><v>1</v></c>,1s,80|120\n,,2s,90 - 5",
        {"A3:A4"});
    const std::string cases =
        test::sheet_xml("shape,target,,expect\n,x,y\ncircle radius=5,3,4,hit", {"A1:A2", "B1:C1"});
    return {units + gap + statuses + shared, skills + gap + cases + shared,
            test::workbook_of("unit,health,radius\na,1,1"),
            project_file("tests/rules/files/workbooks/german.xlsx"),
            project_file("tests/rules/files/workbooks/cases.xlsx")};
}

void run_workbook(std::string_view input) {
    std::vector<std::string_view> pieces = split(input);
    pieces.resize(4);
    const auto piece = [&pieces](std::size_t place) { return std::string{pieces[place]}; };
    const std::string bytes =
        input.starts_with("PK")
            ? std::string{input}
            : test::zipped(test::workbook_parts({{"a", piece(0)}, {"b", piece(1)}}, piece(2), piece(3)));
    read_rules(std::array{RulesSource{"a.xlsx", bytes}}, {});
    read_cases(bytes, "a.xlsx", {});
}

Seeds rules_file_seeds() {
    Seeds seeds = cookbook_trials();
    for (const char* const name : {"every_kind.yaml", "mage.yaml", "rest.json"}) {
        seeds.push_back(project_file(std::string{"tests/rules/files/"} + name));
    }
    seeds.emplace_back(
        "units:\n  a: &a {health: 1, radius: 1}\n  b:\n    <<: [*a]\n    note: |\n      text\n");
    return seeds;
}

void run_rules_file(std::string_view input) {
    read_rules(std::array{RulesSource{"a.yaml", input}}, {});
    read_rules(std::array{RulesSource{"a.json", input}}, {});
}

} // namespace

Target decimals_target() {
    return {"decimals", decimal_seeds, run_decimals};
}

Target shape_text_target() {
    return {"shape-text", shape_seeds, run_shape_text};
}

Target tables_target() {
    return {"tables", table_seeds, run_table};
}

Target workbooks_target() {
    return {"workbooks", workbook_seeds, run_workbook};
}

Target rules_files_target() {
    return {"rules-files", rules_file_seeds, run_rules_file};
}

} // namespace lockhit::fuzz
