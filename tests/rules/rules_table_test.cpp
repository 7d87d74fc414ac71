#include "loading.hpp"

namespace lockhit::test {
namespace {

std::uint64_t table_hash(std::string_view text, const LoadOptions& options = {}) {
    return loaded({{"t.csv", text}}, options).rules.hash();
}

std::string table_errors(std::string_view text) {
    return errors_of({{"t.csv", text}});
}

} // namespace

TEST_CASE("tables and JSON give the same rules as YAML, in any order of files") {
    const std::array texts{sample("skills.csv"), sample("units.csv"), sample("rest.json")};
    std::vector<RulesSource> files{{"a.csv", texts[0]}, {"b.TXT", texts[1]}, {"c.json", texts[2]}};
    const auto by_name = [](const RulesSource& a, const RulesSource& b) { return a.name < b.name; };
    do {
        CHECK(loaded(files).rules.hash() == yaml_hash(sample("mage.yaml")));
    } while (std::next_permutation(files.begin(), files.end(), by_name));
}

TEST_CASE("a table of skills gives the same rules however it was saved") {
    const std::uint64_t hash = yaml_hash(R"(skills:
  火球: {cooldown: 1.5s, autocast: true, actions: {area: circle radius=2.5, damage: 0.5|1.5}}
  zap: {wind_up: 8 ticks, actions: {heal: 1250}})");
    const std::string header = "skill,cooldown,autocast,wind_up,area,damage,heal\n";
    const std::string rows = "火球,1.5s,TRUE,,circle radius=2.5,0.5|1.5,\nzap,,FALSE,8 ticks,,,1250\n";
    const std::string clean = header + rows;
    for (const std::string& text : {
             clean,
             "\xEF\xBB\xBF" + with(clean, "\n", "\r\n"),
             clean.substr(0, clean.size() - 1),
             with(clean, ",", "\t"),
             with(with(clean, ",", ";"), ".", ","),
             with(with(with(clean, ",", "\",\""), "\n", "\"\n\""), "skill", "\"skill") + '"',
             with(with(clean, ",", " , "), "wind_up", "Wind Up"),
             with(with(with(clean, ",", "，"), "|", "｜"), "=", "＝"),
             with(with(clean, "1250", "\"1,250.0\""), "damage", "Actions.Damage.Amount"),
             with(with(clean, "skill,", "Skill\nAll skills, second draft\n\nskill,"), "heal\n",
                  "heal\n,,,\n# by hand, \"for now\n\n"),
             with(clean, "heal\n",
                  "heal\n技能,冷却,自动,前摇,范围,伤害,治疗\nname,time,flag,time,shape,number,number\n"),
             with(clean, "heal\n", "heal\nSkills of the mage,,,\n,(s),,,,-,\n"),
             std::string{"heal,Remarks,skill,# icon,damage,area,wind_up,autocast,cooldown\n"
                         "1250,\"a,\nb\",zap,z.png,,,8 ticks\n,,火球,,0.5|1.5,circle radius=2.5,,yes,1500ms"},
         }) {
        CAPTURE(text);
        CHECK(table_hash(text) == hash);
    }
}

TEST_CASE("UTF-16 and GBK give the same rules as UTF-8, which may stand beside them") {
    const std::uint64_t hash = yaml_hash("statuses: {億: {tags: [億, 乗]}}");
    std::string wide = "\xFF\xFE";
    for (const char16_t c : std::u16string_view{u"status\ttags\r\n億\t億|乗\r\n"}) {
        wide += {static_cast<char>(c & 0xFF), static_cast<char>(c >> 8)};
    }
    CHECK(table_hash(wide) == hash);

    // In GBK, these two characters end in the bytes of a bar and a backslash.
    const std::string gbk = "status,tags\n\x83|,\x83||\x81\\\n";
    const LoadOptions options{.encoding = "gbk"};
    CHECK(table_hash(gbk, options) == hash);
    CHECK_CONTAINS(table_errors(gbk), "t.csv:2: these bytes are not UTF-8");
    CHECK_CONTAINS(table_errors(gbk), "--encoding t.csv=gbk");
    CHECK(errors_of({{"t.csv", gbk},
                     {"a.yaml", "actions: {a: {add_status: 億}}"},
                     {"b.csv", "action,add_status\nb,億"}},
                    {.encoding = "gbk\nb.csv=utf-8"})
              .empty());
}

TEST_CASE("a named encoding is believed, even where the bytes are also UTF-8") {
    const std::string yaml = sample("misread/gbk-that-is-valid-utf8.yaml");
    const std::uint64_t hash = yaml_hash("units: {圣石: {health: 100, radius: 1}}");
    CHECK(loaded({{"rules/a.yaml", yaml}}, {.encoding = "a.yaml=gbk"}).rules.hash() == hash);
    CHECK(table_hash("unit,health,radius\n\xCA\xA5\xCA\xAF,100,1", {.encoding = "gbk"}) == hash);
}

TEST_CASE("an encoding that reaches no file is refused") {
    const std::vector<RulesSource> file{{"a.csv", "status\nslow"}};
    CHECK_CONTAINS(errors_of(file, {.encoding = "b.csv=gbk"}), "\"b.csv=gbk\" is for none of the files");
    CHECK_CONTAINS(errors_of(file, {.encoding = "gbk\nbig5"}), "\"gbk\" is for none of the files");
}

TEST_CASE("decimal commas are read in formulas, points and areas, and refused where they are ambiguous") {
    CHECK(table_hash("action;damage;offset;area;if\n"
                     "a;\"max(1,5; 0,25 * level)\";(1,5 -2);circle radius=2,5|3,5;chance(12,5%)") ==
          yaml_hash("actions: {a: {damage: 'max(1.5, 0.25 * level)', offset: [1.5, -2], "
                    "area: circle radius=2.5|3.5, if: chance(12.5%)}}"));
    CHECK(table_hash("action,damage,offset,heal\na,\"max(1,5)\",\"3,4\",\"1,000,000\"") ==
          yaml_hash("actions: {a: {damage: 'max(1, 5)', offset: [3, 4], heal: 1e6}}"));
    CHECK_CONTAINS(table_errors("action;damage;heal\na;max(1,5);0,5"), "may be one value or two");
    CHECK_CONTAINS(table_errors("action;damage\na;1,250"),
                   "t.csv:2:2: actions.a.damage: \"1,250\" is ambiguous");
    CHECK_CONTAINS(table_errors("action;damage;heal\na;80,120,160;0.5"), "may be one number or a list");
}

TEST_CASE("every kind of entry has a table, in which further rows add to a list") {
    CHECK(table_hash(
              "carrier,motion,speed,on_hit.damage,on_hit.delay,on_end.heal\nc,homing,5,10,,\n,,,20,1s,3") ==
          yaml_hash("carriers: {c: {motion: homing, speed: 5, on_hit: [damage: 10, {damage: 20, delay: 1s}], "
                    "on_end: {heal: 3}}}"));
    CHECK(table_hash("Status,Modifiers.Speed.Percent\nslow,-30%\nmark,") ==
          yaml_hash("statuses: {slow: {modifiers: {speed: {percent: -30%}}}, mark: {}}"));
    CHECK(table_hash("Damage Type,resistance\nfire,25%") == yaml_hash("damage_types: {fire: 0.25}"));
    CHECK(table_hash("skill,cost,resource,heal\na,5,1\nb,,9\na,5,,2") ==
          yaml_hash("skills: {a: {cost: 5, actions: [resource: 1, heal: 2]}, b: {actions: {resource: 9}}}"));
}

TEST_CASE("a table and a YAML file may each give some keys of an entry, but not the same key") {
    const RulesSource nested{"r.yaml",
                             "units: {a: {radius: 1, stats: {power: 2}}}\nskills: {s: {actions: {heal: 1}}}"};
    CHECK(loaded({{"t.csv", "unit,health,stats.armour\na,10,3"}, nested}).rules.hash() ==
          yaml_hash("units: {a: {health: 10, radius: 1, stats: {power: 2, armour: 3}}}\nskills: {s: "
                    "{actions: {heal: 1}}}"));
    CHECK(errors_of({nested, {"t.csv", "unit,health,radius\na,10,1"}}) ==
          "t.csv:2:3: units.a.radius: is given twice (it is also at r.yaml:1:13)");
    CHECK_CONTAINS(errors_of({nested, {"t.csv", "skill,damage\ns,1"}}),
                   "t.csv:2:2: skills.s.actions: is given twice");
    CHECK_CONTAINS(errors_of({{"a.csv", "unit,health\na,1"}, {"b.csv", "unit,radius\na,1"}}),
                   "b.csv:2:1: units.a: is defined twice (it is also at a.csv:2:1)");
}

TEST_CASE("an error in a table names its line and column") {
    CHECK(
        table_errors("skill,cooldwn,area,damage,damage.type,Damage\n"
                     "a,8,circle radius=1,1,,\n"
                     "b,,sector radius=1 angle=400,1,fire,\n") ==
        R"(t.csv:1:2: column "cooldwn": unknown key "cooldwn" (did you mean "cooldown"?); to keep the column as a note, start its name with #
t.csv:1:6: column "Damage": is given twice (it is also column 4)
t.csv:2:2: skills.a.cooldown: "8" has no unit of time (write it like 250ms, 1.5s or 8 ticks)
t.csv:3:3: skills.b.actions.area: sector angle 400 is outside 0 to 360 (it is the full width, in degrees)
t.csv:3:5: skills.b.actions.damage.type: unknown damage type "fire")");
    CHECK_CONTAINS(table_errors("unit,health.max\n"), "\"health\" has no keys under it");
    CHECK_CONTAINS(table_errors("name,health\na,1"), "for what it holds: skill, unit, status, carrier");
    CHECK_CONTAINS(table_errors("unit,health,radius\na,1,0,5"),
                   "t.csv:2: column 4: \"5\" is under no column");
}

TEST_CASE("a row that cannot be read is the one error, though other files name its entry") {
    CHECK(errors_of({{"a.yaml", "actions: {a: {run: b}}"}, {"t.csv", "action,heal\nb,#DIV/0!"}})
              .starts_with("t.csv:2: column 2: \"#DIV/0!\" is a spreadsheet's error"));
}

TEST_CASE("decimal commas in a point's levels are read before the levels are split") {
    CHECK(table_hash("action;area;heal\na;circle radius=1 at=(2|1,5 3);1") ==
          yaml_hash("actions: {a: {area: circle radius=1 at=(2|1.5 3), heal: 1}}"));
}

TEST_CASE("a row that is pasted twice, lacks its name or lacks its values is not passed over") {
    CHECK(table_errors("unit,health,radius\na,1,1\na,2,1") ==
          "t.csv:3:1: unit \"a\" is defined twice (it is also on line 2)");
    CHECK_CONTAINS(table_errors("skill,heal\na,1\na,1"), "t.csv:3:1: skill \"a\" is defined twice");
    CHECK_CONTAINS(table_errors("skill,cost,heal,delay\na,5,1\na,6,2,1s"),
                   "t.csv:3:2: skills.a.cost: is given twice");
    CHECK_CONTAINS(table_errors("skill,cost,heal\na,,1\n,6,2"),
                   "t.csv:3:1: this row needs the name of its skill");
    CHECK_CONTAINS(table_errors("skill,heal\n,1"), "t.csv:2:1: this row needs the name");
    CHECK(table_errors("skill,heal\nzap,\nb,1") == "t.csv:2:1: skills.zap.actions: is required");
    CHECK_CONTAINS(table_errors("unit,health,radius\na,lots,\nb,1,1"), "t.csv:2:2: units.a.health");
}

} // namespace lockhit::test
