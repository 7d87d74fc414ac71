#include "loading.hpp"

#include "support/scratch.hpp"

#include <locale>

namespace lockhit::test {

TEST_CASE("a rules file gives the entries that it names, with their values") {
    const RulesFiles files = loaded_yaml(sample("mage.yaml"));
    const detail::Rules& rules = data_of(files);
    CHECK(files.rules.name_of(UnitTypeId{0}) == "dummy");
    CHECK(rules.units.at(1).built_in[0].by_level.at(2).round() == 660);
    CHECK(rules.units[1].stats.at(0).name == "power");
    const detail::Skill& skill = rules.skills.at(0);
    CHECK(skill.aim == Aim::point);
    CHECK(skill.cooldown.steps.at(0).by_level.at(1).round() == 210);
    REQUIRE(skill.actions.size() == 2);
    CHECK(skill.actions[0].delay.plain.count == 15);
    CHECK(skill.actions[0].effects.at(0).body.field<detail::NameRef>("type")->name == "fire");
    CHECK(skill.actions[1].effects.at(0).body.field<detail::NameRef>("status")->name == "scorched");
}

TEST_CASE("the hash follows the meaning, not the spelling") {
    const std::string clean = sample("mage.yaml");
    const std::uint64_t hash = yaml_hash(clean);
    const std::vector<std::pair<std::string_view, std::string_view>> same{
        {"\n", "  # a comment\r\n"},
        {"60% * caster.power", "0.6*Caster.POWER"},
        {"500ms", "0.5 s"},
        {"units:", "// who fights: all\nunits:"},
        {"8|7|6s", "[8s, 7s, 180 ticks, 6s]"},
        {"aim: point\n    range: 12", "Range : 12\n    note: any\n    AIM: ' Point '"},
        {"add_status: scorched", "effects: [{Add Status: {status: scorched, stacks: 1}}]"},
        {"    range: 12", "\u3000\u3000range：１２"},
        {"range: 12", "range:\u00A012"},
        {"units:\n", "units:\n  note: {a: [b]}\n"},
        {"damage_types:", "\xEF\xBB\xBF---\nticks_per_second: 30\ncarriers:\ndamage_types:"},
        {"[flame_strike]", "flame_strike"}};
    for (const auto& [from, to] : same) {
        CAPTURE(to);
        CHECK(yaml_hash(with(clean, from, to)) == hash);
    }
    CHECK(yaml_hash(clean + sample("practice.yaml")) == hash);
    for (const auto& [from, to] :
         {std::pair{"60%", "60.0001%"}, {"500ms", "534ms"}, {"3.5", "3.6"}, {"dummy", "post"}}) {
        CHECK(yaml_hash(with(clean, from, to)) != hash);
    }
}

TEST_CASE("verbs on an action come before its effects, in one order whatever theirs") {
    const std::uint64_t listed = yaml_hash("actions: {a: {effects: [damage: 1, heal: 2, damage: 3]}}");
    CHECK(yaml_hash("actions: {a: {effects: {damage: 3}, heal: 2, damage: 1}}") == listed);
    CHECK(yaml_hash("actions: {a: {effects: [heal: 2, damage: 1, damage: 3]}}") != listed);
    CHECK(yaml_hash("actions: {a: {bands: {area: circle radius=1, heal: 2}}}") ==
          yaml_hash("actions: {a: {bands: [{area: circle radius=1, effects: [heal: 2]}]}}"));
}

TEST_CASE("aliases repeat a value, and << copies the keys that a map lacks") {
    CHECK(yaml_hash(R"(
note:
  - &soldier {health: 100, radius: 0.5}
  - &mounted {radius: 1, speed: 8}
units:
  guard: *soldier
  rider: {<<: [*mounted, *soldier], health: 150}
)") == yaml_hash("units: {guard: {health: 100, radius: 0.5}, rider: {health: 150, radius: 1, speed: 8}}"));
}

TEST_CASE("all errors of all files are reported at once, each at its own place") {
    std::string text = with(sample("mage.yaml"), "cooldown: 8|7|6s", "cooldwn: 8");
    text = with(with(text, "caster.power", "caster.powr"), "range: 12", "range: -1");
    text = with(with(text, "1000, radius: 0.5", "1000"), "add_status: scorched", "add_status: scorch");
    CHECK(errors_of({{"a.yaml", text}, {"b.json", R"({"单位": 1, "actions": {"甲": {"run": "乙"}}})"}}) ==
          R"(a.yaml:11:3: units.dummy.radius: is required
a.yaml:16:12: skills.flame_strike.range: cannot be negative
a.yaml:17:5: skills.flame_strike: unknown key "cooldwn" (did you mean "cooldown"?)
a.yaml:17:14: skills.flame_strike.cooldown: "8" has no unit of time (write it like 250ms, 1.5s or 8 ticks)
a.yaml:21:26: skills.flame_strike.actions.damage.amount: unknown stat "powr": no unit has it in its stats (did you mean "power"?)
a.yaml:24:21: skills.flame_strike.actions.add_status: unknown status "scorch" (did you mean "scorched"?)
b.json:1:2: unknown key "单位" (the keys here are combat_version, ticks_per_second, damage_types, units, skills, carriers, statuses, actions, variables, map, walls, routes and scenarios)
b.json:1:36: actions.甲.run: unknown action "乙")");
}

TEST_CASE("the returned error is the first, with a count of the rest") {
    const std::array<RulesSource, 1> file{{{"r.yaml", "units: {a: {}}"}}};
    CHECK(parse_rules(file).error().message == "r.yaml:1:9: units.a.health: is required (and 1 more error)");
    CHECK(parse_rules({}).error().message == "no rules files were given");
}

TEST_CASE("one mistake makes one error, not a train of them") {
    const std::string clean = sample("mage.yaml");
    for (const auto& [from, to] : {std::pair{"aim: point", "aim: piont"},
                                   {"range: 12", "range: 12 +"},
                                   {"actions:", "action:"},
                                   {"actions:", "timeline:"},
                                   {"circle radius=4", "circle"},
                                   {"add_status:", "give:"},
                                   {"statuses:", "statusses:"}}) {
        const std::string errors = yaml_errors(with(clean, from, to));
        CAPTURE(to, errors);
        CHECK((!errors.empty() && errors.find('\n') == std::string::npos));
    }
    CHECK(errors_of({{"a.yaml", "actions: {a: {run: b}}"}, {"b.yaml", "actions: {b: \"x"}}) ==
          "b.yaml:1:11: a quote after this is never closed");
}

TEST_CASE("a value out of range is reported beside another that could not be read") {
    const std::string errors = yaml_errors("units: {a: {health: 0, radius: 1001, respawn: 5}}\n"
                                           "actions: {a: {area: blob, damage: -5, scatter: -1}}");
    for (const std::string key : {"health", "radius", "respawn", "area", "damage", "scatter"}) {
        CHECK_CONTAINS(errors, ".a." + key + ": ");
    }
}

TEST_CASE("a key or an entry that is given twice is refused with both places") {
    CHECK(yaml_errors("skills: {s: {actions: {spawn: b}}}\nunits: {a: {health: 1, radius: 1}}\nunits: {b: "
                      "{health: 1, radius: 1}}") ==
          "r.yaml:3:1: units: is given twice (it is also at r.yaml:2:1)");
    CHECK(yaml_errors("units:\n  a: {health: 1, radius: 1, Health: 2}") ==
          "r.yaml:2:29: units.a.Health: is given twice (it is also at r.yaml:2:7)");
    CHECK(yaml_errors("statuses:\n  a: 1s\n  a: 1s") ==
          "r.yaml:3:3: statuses.a: is defined twice (it is also at r.yaml:2:3)");
    CHECK(errors_of({{"a.yaml", "statuses: {a: 1s}"}, {"b.yml", "statuses: {a: {tags: x}}"}}) ==
          "b.yml:1:12: statuses.a: is defined twice (it is also at a.yaml:1:12)");
    CHECK_CONTAINS(errors_of({{"a.yaml", "ticks_per_second: 20"}, {"b.yaml", "ticks_per_second: 30"}}),
                   "b.yaml:1:1: ticks_per_second: is given twice");
    CHECK_CONTAINS(yaml_errors("actions: {a: {effects: {damage: 1, heal: 1}}}"), "an effect does one thing");
}

TEST_CASE("a cycle and an unregistered hook are refused at their place") {
    CHECK_CONTAINS(yaml_errors("actions:\n  a: {run: b}\n  b: {run: a}"),
                   "r.yaml:2:3: actions.a: leads back to itself");
    const std::vector<RulesSource> hooked{{"r.yaml", "actions: {a: {heal: value(rage)}}"}};
    LoadOptions options;
    options.hooks.values["rave"] = [](const World&, const HookCall&) { return Amount{}; };
    CHECK(errors_of(hooked, options) ==
          "r.yaml:1:21: actions.a.heal: unknown value hook \"rage\": the game has not "
          "registered it (did you mean \"rave\"?)");
    options.hooks.values["rage"] = options.hooks.values["rave"];
    CHECK(errors_of(hooked, options).empty());
}

TEST_CASE("what the YAML parser would pass in silence is refused, with the real cause") {
    CHECK(yaml_errors("note: \"a\nunits: {}\n") == "r.yaml:1:1: a quote after this is never closed");
    CHECK(yaml_errors("note: &n 'it''s\nunits: {}") == "r.yaml:1:1: a quote after this is never closed");
    CHECK(yaml_errors("units:\n\ta: 1") == "r.yaml:2:1: YAML cannot be indented with tabs (use spaces)");
    CHECK(yaml_errors("units: &a {x: *a}") ==
          "r.yaml:1:15: this alias is inside the value that it stands for");
    CHECK_CONTAINS(yaml_errors("units: {}\n---\nskills: {}"), "r.yaml:3:1: a second document");
    CHECK_CONTAINS(yaml_errors("actions:\n  a:\n    if: ! killed"), "r.yaml:3:9: ! starts a YAML tag");
    CHECK_CONTAINS(yaml_errors("actions: {a: {heal: max(1, 2)}}"),
                   "put quotes around a formula with a comma");
    CHECK_CONTAINS(yaml_errors("units: {}\nnote: \xB1\xF9\n"), "r.yaml:2: these bytes are not UTF-8");
    CHECK_CONTAINS(yaml_errors("units: [a, b]"), "r.yaml:1:8: units: named entries are needed here");
    CHECK_CONTAINS(yaml_errors(","), "r.yaml:1:1: this is not valid YAML");
    CHECK_CONTAINS(yaml_errors("# nothing\n"), "r.yaml: it is empty");
    CHECK_CONTAINS(yaml_errors("\"\\e[2J\": 1"), "unknown key \"\\x1b[2J\"");
}

TEST_CASE("JSON gives the same rules however it is laid out, and its numbers keep every digit") {
    const auto json_hash = [](std::string_view text) { return loaded({{"r.json", text}}).rules.hash(); };
    const std::uint64_t hash = yaml_hash("units: {mage: {health: 100, radius: 0.5}}");
    CHECK(json_hash(sample("misread/line-break-before-colon.json")) == hash);
    CHECK(json_hash("\xEF\xBB\xBF// who\r\n{\"units\":\t{\"m\\u0061ge\": /* a */ {\r\n\"radius\": 5E-1, "
                    "\"health\": [100,],},}, \"skills\": null}") == hash);
    // A double has too few digits to tell these two apart.
    CHECK(json_hash(R"({"actions": {"a": {"heal": 1000000000000.000001}}})") ==
          yaml_hash("actions: {a: {heal: 1000000000000.000001}}"));
    CHECK(json_hash(R"({"actions": {"a": {"heal": 1000000000000.000001}}})") !=
          yaml_hash("actions: {a: {heal: 1e12}}"));
}

TEST_CASE("JSON's decimals are read under a global locale that groups thousands with points") {
    struct German : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::vector<RulesSource> file{
        {"r.json",
         "// a \" here\n{\"units\": {\"a\\\".b\": /* \" */ {\"health\": \"1.5\", \"radius\": 0.5}}}"}};
    const std::locale before = std::locale::global(std::locale{std::locale::classic(), new German});
    const Result<RulesFiles> files = parse_rules(file);
    std::locale::global(before);
    REQUIRE(files);
    CHECK(files->rules.hash() == yaml_hash("units: {'a\".b': {health: 1.5, radius: 0.5}}"));
}

TEST_CASE("what is not JSON is refused at its line") {
    const auto json_errors = [](std::string_view text) { return errors_of({{"r.json", text}}); };
    CHECK_CONTAINS(json_errors("{\"units\": {}\n  \"skills\": {}}"),
                   "r.json:2:3: this is not valid JSON: Missing ','");
    CHECK_CONTAINS(json_errors("{\"units\": {},\n\"units\": {}}"),
                   "r.json:2:1: this is not valid JSON: Duplicate key");
    CHECK_CONTAINS(json_errors("{}\n{}"), "r.json:2:1: this is not valid JSON");
    CHECK_CONTAINS(json_errors("units: {}"), "r.json:1:1: this is not valid JSON");
    CHECK_CONTAINS(json_errors("{\"units\": {\"a\": {\"health\": -,\n\"radius\": 1}}}"), "r.json:1:28: ");
    CHECK_CONTAINS(json_errors("// nothing\n"), "r.json: it is empty");
    CHECK(json_errors("{\"note\": " + times(63, "[") + times(63, "]") + '}').empty());
    CHECK_CONTAINS(json_errors("{\"note\": " + times(64, "[") + times(64, "]") + '}'), "nested over 64 deep");
    CHECK_CONTAINS(json_errors(times(100'000, "[")), "nested over 64 deep");
}

TEST_CASE("nesting, alias expansion, size and the number of errors have limits") {
    CHECK(yaml_errors("note: " + times(63, "[") + times(63, "]")).empty());
    CHECK(yaml_errors("note: " + times(64, "[") + times(64, "]")) ==
          "r.yaml:1:70: lists and keys are nested over 64 deep");
    CHECK_CONTAINS(yaml_errors(times(100'000, "[")), "nested over 64 deep");
    CHECK_CONTAINS(yaml_errors(times(10'000, "- ")), "nested over 64 deep");

    std::string doubling = "note:\n- &a0 [x, x]\n";
    std::string deepening = doubling;
    for (int i = 1; i < 80; ++i) {
        const std::string last = "*a" + std::to_string(i - 1);
        doubling += "- &a" + std::to_string(i) + " [" + times(2, last + ", ") + "]\n";
        deepening += "- &a" + std::to_string(i) + " [" + last + "]\n";
    }
    CHECK_CONTAINS(yaml_errors(doubling), "over the limit of 2000000 keys and values");
    const std::string many_shapes =
        "note: [&a circle radius=" + times(254, "1|") + "2, " + times(1000, "*a, ") + ']';
    CHECK_CONTAINS(yaml_errors(many_shapes), "over the limit of 2000000 keys and values");
    // The parser would stop at the first line, so this shows that it is spared the rest.
    CHECK_CONTAINS(yaml_errors("@\n[" + times(2'000'000, "a,")), "r.yaml: the rules are over the limit");
    CHECK_CONTAINS(yaml_errors(deepening), "nested over 64 deep");
    CHECK_CONTAINS(yaml_errors(std::string((std::size_t{16} << 20) + 1, '#')), "over the limit of 16 MiB");

    const std::string errors = yaml_errors(times(2000, "x: 1\n"));
    CHECK(std::count(errors.begin(), errors.end(), '\n') == 500);
    CHECK(errors.ends_with("stopped at 500 errors (there may be more)"));
}

TEST_CASE("effects nest under else as deep as their binary form can be read back") {
    const auto nested = [](std::size_t depth) {
        return "actions: {a: {effects: " + times(depth, "{heal: 1, if: killed, else: ") + "{heal: 1}" +
               times(depth, "}") + "}}";
    };
    CHECK(Ruleset::load(loaded_yaml(nested(36)).rules.bytes()));
    CHECK_CONTAINS(yaml_errors(nested(37)), "nested over 40 deep");
}

TEST_CASE("a folder stands for the rules files in it") {
    const Scratch scratch;
    for (const std::string name : {"skills.csv", "units.csv", "rest.json"}) {
        scratch.write("rules/" + name, sample(name));
    }
    for (const std::string name : {"README.md", ".hidden.yaml", "~$skills.csv", "old/units.csv"}) {
        scratch.write("rules/" + name, "not rules");
    }
    const Result<RulesFiles> files = load_rules({scratch.path("rules").string()});
    REQUIRE(files);
    CHECK(files->rules.hash() == yaml_hash(sample("mage.yaml")));
    CHECK_CONTAINS(load_rules({scratch.path().string()}).error().message, "has no rules files");
    CHECK_CONTAINS(load_rules({scratch.path("rules/README.md").string()}).error().message, "ends in .yaml");
    CHECK(load_rules({scratch.path("gone.yaml").string()}).error().code == ErrorCode::io);
}

} // namespace lockhit::test
