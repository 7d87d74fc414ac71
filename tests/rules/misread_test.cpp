#include "loading.hpp"

#include "lockhit/math/rng.hpp"
#include "support/scratch.hpp"
#include "support/workbook.hpp"

namespace lockhit::test {
namespace {

/// Each form of a table that has no quotes.
std::vector<std::pair<std::string, std::string>> forms_of(const std::string& lines) {
    std::vector<std::pair<std::string, std::string>> forms{{"t.csv", lines}};
    if (LOCKHIT_XLSX) {
        forms.emplace_back("t.xlsx", workbook_of(lines));
    }
    return forms;
}

void check_refused(const std::string& lines, const std::string& words) {
    for (const auto& [name, bytes] : forms_of(lines)) {
        CAPTURE(name, lines);
        CHECK_CONTAINS(errors_of({{name, bytes}}), words);
    }
}

void check_same(const std::string& lines, const std::string& yaml) {
    for (const auto& [name, bytes] : forms_of(lines)) {
        CAPTURE(name, lines);
        CHECK(loaded({{name, bytes}}).rules.hash() == yaml_hash(yaml));
    }
}

void check_doubtful(const std::string& cell, const std::string& words) {
    check_refused("action,heal\na," + cell, words);
    CHECK_CONTAINS(yaml_errors("actions: {a: {heal: '" + cell + "'}}"), words);
}

} // namespace

TEST_CASE("each file that release 1.0.0 misread is refused with the way out, or gives what it means") {
    const auto errors_in = [](const std::string& name) {
        return errors_of({{name, sample("misread/" + name)}});
    };
    const auto hash_of = [](const std::string& name) {
        return loaded({{name, sample("misread/" + name)}}).rules.hash();
    };
    CHECK_CONTAINS(errors_in("levels-with-spaces.csv"), "write 100|160|220 or 100160220");
    CHECK_CONTAINS(errors_in("two-levels-with-a-slash.csv"), "write 80|120, or (80) / 120");
    CHECK_CONTAINS(errors_in("range-with-a-dash.csv"), "random(80, 120)");
    CHECK_CONTAINS(errors_in("accounting-negative.csv"), "write -30% or 30%");
    CHECK_CONTAINS(errors_in("rounded-by-excel.csv"), ":2: column 2: \"1.23457E+11\" has had digits cut off");
    CHECK_CONTAINS(errors_in("tags-with-a-slash.csv"), "write stunned, silenced or stunned_silenced");
    CHECK_CONTAINS(errors_in("a-row-for-each-level.csv"), ":3:1: this row would add to line 2");
    CHECK_CONTAINS(errors_in("typo-in-first-row.csv"), "did you mean \"refresh\"");
    CHECK_CONTAINS(errors_in("error-cell.csv"), ":3: column 1: \"#BEZUG!\" is a spreadsheet's error");
    CHECK_CONTAINS(errors_in("totals-row.csv"), ":4:1: this row may be totals");
    CHECK_CONTAINS(errors_in("luban-id-column.csv"), "name the column \"id\" for what it holds");
    CHECK(hash_of("type-row.csv") == yaml_hash("statuses: {stun: {tags: stunned}}"));
    CHECK(hash_of("luban-disabled-row.csv") ==
          yaml_hash("skills: {fire: {aim: point, range: 8, actions: {area: circle radius=2, damage: 100}}}"));
    CHECK(hash_of("luban-type-row.csv") == yaml_hash("units: {mage: {health: 500, radius: 0.5, speed: 5}, "
                                                     "tank: {health: 900, radius: 0.75, speed: 4}}"));
    CHECK(hash_of("luban-two-row-header.csv") ==
          yaml_hash("units: {mage: {health: 500, radius: 0.5, stats: {power: 5, armour: 6}}}"));
    // The other two are in the tests of encodings and of JSON.
}

TEST_CASE("numbers with two meanings are refused in tables, workbooks and YAML alike") {
    check_doubtful("100 160", "write 100|160 or 100160");
    check_doubtful("8 7 6", "write 8|7|6)");
    check_doubtful("-10 -20 -30", "write -10|-20|-30)");
    for (const std::string pair : {"100/160", "100 / 160", "100/160 + 60% * level", "level + 100/160"}) {
        check_doubtful(pair, "write 100|160");
    }
    check_doubtful("50/60% * level", "write 50|60%");
    check_doubtful("0.5/0.6 * level", "write 0.5|0.6");
    for (const std::string range :
         {"80~120", "80 - 120", "80–120", "80 to 120", "80-120 + level", "(80-120)"}) {
        check_doubtful(range, "random(80, 120)");
    }
    check_doubtful("-20/-30%", "write -20|-30%");
    check_doubtful("(20|30%)", "write -1 * 20|30% or");
    check_doubtful("50 + 10/level", "write 10 * level, or 10 / level");
    check_doubtful("120-80", "120|80");
    check_doubtful("80-120% * level", "random(80, 120%)");
    check_doubtful("2024-01-02", "may be a range");
    check_doubtful("(30)", "write -30 or 30");
    check_doubtful("30%-", "write -30% or 30%");
    check_refused("status,duration\na,1s-2s", "random(1s, 2s)");
    check_refused("unit,health,radius\na,500 580,1", "write 500|580 or");
    check_refused("action,heal\na,80，120", "may be a list or one number");
    CHECK_CONTAINS(errors_of({{"t.csv", "action,heal\na,\"80,120\"\nb,0.5"}}), "write 80|120 or 80120");
    CHECK(errors_of({{"t.csv", "action,heal\na,\"12,500\"\nb,0.5"}}).empty());
    check_refused("status,tags\na,-", "for no tags, write none");
    check_refused("status,tags\na,stunned-rooted", "one tag or several");
    check_refused("status,tags\na,stunned+rooted", "one tag or several");
    CHECK_CONTAINS(yaml_errors("statuses: {a: {tags: fire/ice}}"), "one tag or several");
}

TEST_CASE("1.250 is refused between semicolons, unless other numbers show what the point is") {
    const auto hash_of = [](std::string_view text) { return loaded({{"t.csv", text}}).rules.hash(); };
    CHECK_CONTAINS(errors_of({{"t.csv", "action;heal\na;1.250"}}), "(write 1250 or 1,2500)");
    CHECK(hash_of("action;heal\na;1,2500") == yaml_hash("actions: {a: {heal: 1.25}}"));
    CHECK(hash_of("action;heal;damage\na;1.250;0.5") == yaml_hash("actions: {a: {heal: 1.25, damage: 0.5}}"));
}

TEST_CASE("a header of two rows is read after its merged cells were lost in saving") {
    check_same(R"(
unit,stats,,health,radius
,power,armour
mage,2,3,500,0.5
)",
               "units: {mage: {health: 500, radius: 0.5, stats: {power: 2, armour: 3}}}");
}

TEST_CASE("arithmetic and thousands that have one meaning load, as does each way out that an error shows") {
    for (const auto& [cell, formula] :
         std::vector<std::pair<std::string, std::string>>{{"1 250", "1250"},
                                                          {"12 000 500", "12000500"},
                                                          {"1.5E+02", "150"},
                                                          {"(80) / 120", "(80/120)"},
                                                          {"(80) - 120", "(80) - (120)"},
                                                          {"100 - 20", "(100) - 20"},
                                                          {"1-30%", "(1) - 0.3"},
                                                          {"100 / 3", "(100) / 3"},
                                                          {"10 / level", "(10)/level"},
                                                          {"2/3 * level", "(2) / 3 * level"},
                                                          {"10-20*level", "10 - (20 * level)"},
                                                          {"level-1-2", "(level - 1) - 2"},
                                                          {"(5 + level)", "5 + level"}}) {
        check_same("action,heal\na," + cell, "actions: {a: {heal: " + formula + "}}");
    }
}

TEST_CASE("a spreadsheet's error is refused in any language, and is never taken for a comment") {
    for (const std::string error : {"#WERT!", "#¡REF!", "#¿NOMBRE?", "#ЗНАЧ!", "#ДЕЛ/0!", "#Н/Д", "#NV",
                                    "#N/A", "#NOM ?", "#CALC!", "Err:502", "错误:522"}) {
        check_refused("status,tags\na,b\n" + error, "is a spreadsheet's error");
        check_refused("status,tags\na," + error, "is a spreadsheet's error");
    }
    check_refused("unit,health,radius\na,1,1\n####,900,1", "too wide");
    check_refused("action,heal\na,1\n,####", "too wide");
    check_refused("action,heal\na,1.2E+11", "digits cut off");
    check_same("status,tags,note\n#FIRE,a\n# WIP!\n#注意!\n#####,#####\n####\n### old ###\nb,c,#REF!",
               "statuses: {b: {tags: c}}");
}

TEST_CASE("a row of totals is refused, by its label or by its sums") {
    const std::string units = "unit,health,radius\na,500,0.5\nb,900,0.75\n";
    for (const std::string label :
         {"Total", "SUM:", "Grand total", "Summe", "Итого", "总计", "平均", "Average"}) {
        check_refused(units + label + ",700,1\nc,1,1", "may be totals");
    }
    check_refused("unit,health,radius\n合计,2,2\na,1,1\nb,1,1", "may be totals");
    check_refused(units + "c,100,1\nYhteensä,1500,2.25", "may be totals");
    check_refused("action,heal,note\na,5\nb,6\n,11,all", "may be totals");
    check_same(
        "unit,health,radius\nmax,1,1\nMean Ogre,1,1\nc,2,3",
        "units: {max: {health: 1, radius: 1}, Mean Ogre: {health: 1, radius: 1}, c: {health: 2, radius: 3}}");
}

TEST_CASE("rows of types, groups, captions and titles are skipped where they are plainly such") {
    for (const std::string row :
         {"string,float,list", "string,int32,string[]", "str,Time,array<string>", "cs,c,s",
          "状态,持续时间,标签", "状态ID,持续,", "Status name,Time at level 1,", "Bezeichnung,Dauer,", ",(s),",
          "--- Debuffs ---,,"}) {
        check_same("status,duration,tags\n" + row + "\nstun,2s,stunned",
                   "statuses: {stun: {duration: 2s, tags: stunned}}");
    }
    check_same("status,tags\n状态,标签\nstun,a", "statuses: {stun: {tags: a}}");
    check_same("status,tags\nhero,a\nbuff,b", "statuses: {hero: {tags: a}, buff: {tags: b}}");
    check_same("status,tags\nName Lock,a", "statuses: {Name Lock: {tags: a}}");
    check_same("status,tags\nlong,\nstun,a", "statuses: {long: {}, stun: {tags: a}}");
    check_same("unit,health,radius\n近战单位\nMelee units\na,1,1", "units: {a: {health: 1, radius: 1}}");
    CHECK(loaded({{"t.csv", "status,tags\nstring,\"list,string\"\nstun,a"}}).rules.hash() ==
          yaml_hash("statuses: {stun: {tags: a}}"));
}

TEST_CASE("a first row that may be a mistyped entry is never skipped") {
    check_refused("status,reapply\n燃烧,xyz\nslow,refresh", "unknown word \"xyz\"");
    check_refused("unit,health,radius\nboss,high,large\na,1,1", "may be captions, or an entry");
    check_refused("action,heal\nbig heal,lots\na,1", "unknown word \"lots\"");
    check_refused("unit,health,radius\n法师\na,1,1", "health: is required");
    check_refused("unit,health,radius\n法师；500；0.5\na,1,1", "hold a whole row");
    check_refused("status,duration\na,1s\nburn;2s", "hold a whole row");
}

TEST_CASE("an entry above the header is refused, as after sorting or under a second table") {
    check_refused("boss,900,2\nunit,health,radius\nwolf,1,1", "above the header");
    check_refused("status,duration\nslow,2s\n\nunit,health,radius\nwolf,1,1", "above the header");
    check_refused("1001,900,2\nunit,health,radius\nwolf,1,1", "above the header");
    check_refused("status,tags\nslow,a\ndamage_type,tags\nfire,hot", "a second table starts here");
    check_same("Version,3\n1,2\n#old,5\naction,heal\na,1", "actions: {a: {heal: 1}}");
}

TEST_CASE("a row for each level is refused whichever numbers differ, and a further action is not") {
    const std::string skill =
        "skill,aim,range,delay,area,damage,affects,heal\na,point,8,1s,circle radius=2,80,,\n";
    for (const std::string level :
         {"a,point,8,1s,circle radius=3,80", "a,point,9,1s,circle radius=2,120",
          "a,,,0.5s,circle radius=2,120", "a,point,8,1s,ring inner=1 radius=2,90 + level",
          "a,point,8,1s,circle radius=3,120,,5", "a,point,8,2s,circle radius=2,120",
          ",,,1s,circle radius=3,120", ",,,500ms,circle radius=2,120", ",,,,,120",
          ",,,2s,circle radius=4,10\n,,,2s,circle radius=4,20"}) {
        check_refused(skill + level, "put levels in one cell");
    }
    check_refused("skill,Level,heal\na,1,5\n,2,6", "put levels in one cell");
    for (const std::string action : {",,,2s,circle radius=2,120", "a,,,1s,circle radius=2,40,ally",
                                     "a,,,1s,circle radius=2,,,5", ",,,1s,ring inner=2 radius=3,40"}) {
        CHECK(data_of(loaded({{"t.csv", skill + action}})).skills.at(0).actions.size() == 2);
    }
    check_refused("status,period,on_period.damage\nburn,1s,10\n,,20", "write + for the name");
    check_same("skill,delay,heal\na,,5\na,1s,6", "skills: {a: {actions: [heal: 5, {delay: 1s, heal: 6}]}}");
    CHECK(errors_of({{"u.csv", "unit,health,radius\na,1,1"}, {"t.csv", "scenario,units.unit\ns,a\n,a"}})
              .empty());
}

TEST_CASE("a row with + for its name adds to the entry above, however like a level it is") {
    check_same("skill,cost,heal\na,1,80\n+,,120\n+,,120\nb,,5",
               "skills: {a: {cost: 1, actions: [heal: 80, heal: 120, heal: 120]}, b: {actions: {heal: 5}}}");
    check_same("##var,skill,heal\n,a,80\n,+,120", "skills: {a: {actions: [heal: 80, heal: 120]}}");
    check_refused("skill,heal\n+,1", "needs the name");
    check_refused("skill,cost,heal\na,,1\n+,2,3", "needs the name");
    check_refused("skill,heal\na,1\n#b,2\n+,3", "needs the name");
}

TEST_CASE("a row that is disabled in any column gives nothing") {
    const std::string only_b = "actions: {b: {heal: 2}}";
    check_same("heal,action\n1,#a\n2,b", only_b);
    check_same("note,action,heal\nold,//a,1\n##,c,3\n#2,b,2", only_b);
    check_refused("note,action,heal\n#,a,1", "may disable its row");
    check_refused("action,heal\nb,2\n#a,1\n,5", "needs the name");
    check_same("skill,note,heal\nb,,2\n+,#12,3", "skills: {b: {actions: [heal: 2, heal: 3]}}");
}

TEST_CASE("Luban's marks, nested titles, lists and notes are read") {
    check_same("##comment,heroes\n##type,string,int,float,Stats\n##var,unit,health,radius,[stats,stats],"
               "speed,#备注\n##var,,,,power,armour\n"
               "##group,,c,s\n##,名字,生命,半径\n,a,5,1,2,3,null,x\n##,b,5,1\ndev,c,6,1,,,4,,to be tuned",
               "units: {a: {health: 5, radius: 1, stats: {power: 2, armour: 3}}, c: {health: 6, radius: 1, "
               "speed: 4}}");
    check_same("##var,skill,autocast,*actions\n##var,,,delay,heal#sep=_\n,a,否,1s,5\n##,,,2s,6\n,,,3s,7",
               "skills: {a: {actions: [{delay: 1s, heal: 5}, {delay: 3s, heal: 7}]}}");
    check_same("##,action,heal\n##type,string,(list#sep=;)\n,a,80;120", "actions: {a: {heal: 80|120}}");
    CHECK(loaded({{"t.csv", "##var,action,heal\n##type,string,\"list,int\"\n,a,\"80,120\""}}).rules.hash() ==
          yaml_hash("actions: {a: {heal: 80|120}}"));
    check_refused("##var,skill,heal\n,a,1\n##,b,2\n,,3", "needs the name");
    check_refused("##var,action,heal\n#,a,1", "may disable its row");
    check_refused("##var,action,heal,\n,a,80,120", "under no column");
    check_refused("##var,status,tags,\n,a,stunned,rooted", "under no column");
    check_refused("##var,status,tags\n,a,b\n##var,unit,health\n,c,d", "a second table");
    check_refused("##var,unit,health,radius,speed#default=5\n,a,1,1,", "\"speed\" has a default");
    check_refused("##column,##type\nunit,string,a\nhealth,int,5", "vertical tables");
}

TEST_CASE("a file that looks like rules and cannot be read is an error in a folder") {
    for (const std::string name : {"a.xls", "a.ODS", "a.xlsm", "a.numbers/Index.zip", "a.toml"}) {
        const Scratch scratch;
        scratch.write("units.csv", "unit,health,radius\na,1,1");
        for (const std::string other :
             {"units.csv.meta", "~$a.xls", ".~lock.a.ods#", "icon.png", "rules.schema.json"}) {
            scratch.write(other, "x");
        }
        CHECK(load_rules({scratch.path().string()}));
        scratch.write(name, "x");
        CHECK_CONTAINS(load_rules({scratch.path().string()}).error().message,
                       ": this kind of file cannot be read");
    }
}

namespace {

using Grid = std::vector<std::vector<std::string>>;

/// One cell as a person or a spreadsheet might leave it. None of these marks a comment.
std::string with_cell_slip(std::string cell, Rng& rng) {
    const std::vector<std::string> instead{
        "",       "-",   "?",   "TBD",    "n/a",  "none", "high",    "很高",  "same as above",
        "string", "int", "(s)", "#WERT!", "#N/A", "####", "Err:502", "1-Feb", "x y"};
    const auto below = [&rng](std::size_t bound) { return static_cast<std::size_t>(rng.below(bound)); };
    const bool is_ascii =
        std::all_of(cell.begin(), cell.end(), [](char c) { return static_cast<std::uint8_t>(c) < 0x80; });
    const std::size_t at = is_ascii && !cell.empty() ? below(cell.size()) : cell.size();
    switch (below(5)) {
    case 0:
        return cell.erase(at, 1);
    case 1:
        return cell.insert(at, 1, "aeO .;-/(~"[below(10)]);
    case 2:
        std::replace(cell.begin(), cell.end(), '1', 'l');
        return cell;
    default:
        return instead[below(instead.size())];
    }
}

std::string lines_of(const Grid& grid) {
    std::string lines;
    for (const std::vector<std::string>& row : grid) {
        for (const std::string& cell : row) {
            lines += cell + (&cell == &row.back() ? '\n' : ',');
        }
    }
    return lines;
}

/// Each row of these tables is an entry or a skill's further action.
std::size_t rows_in_rules(const detail::Rules& rules) {
    std::size_t rows =
        rules.units.size() + rules.statuses.size() + rules.actions.size() + rules.damage_types.size();
    for (const detail::Skill& skill : rules.skills) {
        rows += skill.actions.size();
    }
    return rows;
}

} // namespace

TEST_CASE("a slip in one cell never makes a row vanish without an error") {
    const std::vector<Grid> tables{
        {{"unit", "health", "radius", "tags"},
         {"Ogre King", "100", "1", "big"},
         {"法师", "51", "0.5", ""},
         {"imp", "7", "1", "a"}},
        {{"status", "reapply"}, {"burn", "refresh"}, {"deep wound", "extend"}, {"减速", "replace"}},
        {{"status", "duration", "stack_by", "tags"},
         {"stun", "", "caster", "stunned"},
         {"slow", "1s", "", ""},
         {"root", "2s", "target", "b"}},
        {{"action", "heal"}, {"big heal", "100"}, {"治疗", "level"}, {"mend", "1|2"}},
        {{"damage type", "ignores_shields"}, {"pure", "yes"}, {"火", "no"}},
        {{"skill", "aim", "range", "delay", "area", "damage"},
         {"火球", "point", "8", "", "circle radius=1", "10"},
         {"", "", "", "1s", "circle radius=2", "level"},
         {"zap", "point", "8", "", "circle radius=1", "15"}}};
    Rng rng{17};
    std::array<int, 2> outcomes{};
    for (std::size_t round = 0; round < 3000; ++round) {
        Grid grid = tables[round % tables.size()];
        const std::size_t entries = static_cast<std::size_t>(
            std::count_if(grid.begin() + 1, grid.end(), [](const auto& row) { return !row[0].empty(); }));
        // Any row may come first, where captions are looked for, but an added action stays under its skill.
        std::swap(grid[1], grid[entries + 1 == grid.size() ? 1 + rng.below(entries) : 1]);
        std::string& cell = grid[rng.below(grid.size())][rng.below(grid[0].size())];
        cell = with_cell_slip(cell, rng);
        const std::string lines = lines_of(grid);
        const auto forms = forms_of(lines);
        const auto& [name, bytes] = forms[rng.below(forms.size())];
        const Result<RulesFiles> files = parse_rules(std::array{RulesSource{name, bytes}});
        CAPTURE(name, lines);
        if (files) {
            const detail::Rules& rules = data_of(*files);
            REQUIRE(rows_in_rules(rules) == grid.size() - 1);
            REQUIRE((rules.skills.empty() || rules.skills.size() >= entries));
        }
        ++outcomes[files ? 1 : 0];
    }
    CHECK(std::min(outcomes[0], outcomes[1]) > 500);
}

} // namespace lockhit::test
