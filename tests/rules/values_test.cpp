#include "loading.hpp"

#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/literals.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

/// Rules with one named action, which has this line on line 4.
std::string action_with(const std::string& line) {
    return "actions:\n  a:\n    heal: 1\n    " + line + '\n';
}

detail::Action action_from(const std::string& line) {
    return data_of(loaded_yaml(action_with(line))).actions[0];
}

std::string area_levels(const std::string& text) {
    std::string levels;
    for (const Shape& shape : action_from("area: " + text).area.by_level) {
        levels += (levels.empty() ? "" : " / ") + to_string(shape);
    }
    return levels;
}

} // namespace

TEST_CASE("a time goes to the nearest tick, halves up, and only zero is no ticks") {
    const auto delay = [](const std::string& time) {
        return action_from("delay: " + time).delay.plain.count;
    };
    CHECK(delay("250ms") == 8);
    CHECK(delay("249 MS") == 7);
    CHECK(delay("1.5s") == 45);
    CHECK(delay("0.35 seconds") == 11);
    CHECK(delay("1ms") == 1);
    CHECK(delay("8 ticks") == 8);
    CHECK(delay("0") == 0);
    CHECK(yaml_errors(action_with("delay: 8")) ==
          "r.yaml:4:12: actions.a.delay: \"8\" has no unit of time (write it like 250ms, 1.5s or 8 ticks)");
    CHECK_CONTAINS(yaml_errors(action_with("delay: -1s")), "cannot be negative");
    CHECK_CONTAINS(yaml_errors(action_with("rehit_after: 1|2s")), "the same at every level");
    CHECK_CONTAINS(yaml_errors(action_with("rehit_after: 1s + 1s")), "is not a time");
}

TEST_CASE("the tick rate counts for every time, whichever file and line gives it") {
    const RulesFiles files =
        loaded({{"a.yaml", action_with("delay: 250ms")}, {"b.yaml", "ticks_per_second: 60"}});
    CHECK(data_of(files).actions[0].delay.plain.count == 15);
}

TEST_CASE("a duration is left unrounded until it is used") {
    const RulesFiles files = loaded_yaml("statuses: {slow: 250ms}");
    CHECK(data_of(files).statuses[0].duration.steps.at(0).by_level.at(0) == detail::Precise{7.5_fx});
}

TEST_CASE("a rate for each tick is multiplied before it is rounded") {
    const auto carrier = [](const std::string& keys) {
        return data_of(loaded_yaml("carriers: {c: {motion: homing, " + keys + "}}")).carriers[0];
    };
    CHECK(carrier("speed: 0.1/tick").speed.plain.per_second == Amount::from_int(3));
    CHECK(carrier("speed: 10 / S").speed.plain.per_second == Amount::from_int(10));
    CHECK(carrier("speed: 10, spin: 3°/tick").spin.per_second == 90_deg);
    CHECK_CONTAINS(yaml_errors("carriers: {c: {motion: homing, speed: 3/min}}"), "is not a rate");
}

TEST_CASE("a point may be written in three ways, and a length is the nearest step") {
    for (const std::string point : {"(3 -1.5)", "3,-1.5", "[3, -1.5]", "( 3 , -1.5 )", "（３，－１．５）"}) {
        CHECK(action_from("offset: " + point).offset == Vec2{3_fx, -1.5_fx});
    }
    CHECK(action_from("scatter: 0.57").scatter.raw() == 37'356);
    CHECK_CONTAINS(yaml_errors(action_with("offset: 1,2,3")), "is not a point");
    CHECK_CONTAINS(yaml_errors(action_with("scatter: 9000")),
                   "4:14: actions.a.scatter: 9000 is outside 0 to 8000");
}

TEST_CASE("an area has a shape for each level") {
    CHECK(area_levels("circle radius=2|3 | 4") == "circle radius=2 / circle radius=3 / circle radius=4");
    CHECK(area_levels("ring inner=1|2 radius=5|6|7") ==
          "ring inner=1 radius=5 / ring inner=2 radius=6 / ring inner=2 radius=7");
    CHECK(area_levels("circle radius=1 at=(1|2,-3|-4)") ==
          "circle radius=1 at=(1 -3) / circle radius=1 at=(2 -4)");
    CHECK(area_levels("circle radius=1|2+circle radius=3") ==
          "circle radius=1 + circle radius=3 / circle radius=2 + circle radius=3");
    CHECK(area_levels("[circle radius=2, ring inner=1 radius=2]") ==
          "circle radius=2 / ring inner=1 radius=2");
    CHECK(area_levels("circle radius=2|2") == "circle radius=2");
    CHECK_CONTAINS(yaml_errors(action_with("area: sector radius=2 angle=90|400")),
                   "area: level 2: sector angle 400");
    CHECK_CONTAINS(yaml_errors(action_with("area: circle radius=1|2 | circle radius=3")), "mixes two kinds");
    CHECK_CONTAINS(yaml_errors(action_with("area: circle radius=2|")), "level 2");
}

TEST_CASE("a lone value stands for a part's first key, unless it is a modifier's percentage") {
    CHECK(yaml_hash("statuses: {a: {modifiers: {Speed: -2}}}") ==
          yaml_hash("statuses: {a: {modifiers: {speed: {add: -2}}}}"));
    CHECK_CONTAINS(yaml_errors("statuses: {a: {modifiers: {speed: -30%}}}"),
                   "1:35: statuses.a.modifiers.speed: a percentage alone");
}

TEST_CASE("a count is whole and within its key's range") {
    CHECK(action_from("repeat: 3.0").repeat.plain == 3);
    for (const std::string count : {"0", "2.5", "10001", "300%", "3 ticks"}) {
        CHECK(yaml_errors(action_with("repeat: " + count)) ==
              "r.yaml:4:13: actions.a.repeat: \"" + count + "\" is not a whole number from 1 to 10000");
    }
}

TEST_CASE("tags and flags are sets, however they are listed") {
    const auto skill = [](const std::string& line) {
        return "skills:\n  s:\n    actions: {heal: 1}\n    " + line;
    };
    for (const std::string tags : {"b, a", "a|b|a", "[b, a]", "a；b"}) {
        CHECK(data_of(loaded_yaml(skill("tags: " + tags))).skills[0].tags.names ==
              std::vector<std::string>{"a", "b"});
    }
    CHECK(data_of(loaded_yaml(skill("blocked_by: none"))).skills[0].blocked_by.names.empty());
    CHECK(data_of(loaded_yaml(skill("interrupted_by: Damage | MOVE"))).skills[0].interrupted_by.bits ==
          0b101);
    CHECK(data_of(loaded_yaml(skill("interrupted_by: []"))).skills[0].interrupted_by.bits == 0);
    CHECK(yaml_hash(skill("blocked_by: [Stunned, silenced]")) == yaml_hash(skill("")));
    CHECK_CONTAINS(yaml_errors(skill("tags: stunned rooted")), "a tag is one word");
    CHECK_CONTAINS(yaml_errors(skill("target: enemies")),
                   "the words are self, ally, enemy, neutral, summon and owner");
    CHECK_CONTAINS(yaml_errors(skill("target: []")), "affect nobody");
}

TEST_CASE("a key with no value, or the wrong form of one, does not fall back on its default") {
    CHECK(yaml_errors(action_with("delay:")) ==
          "r.yaml:4:5: actions.a.delay: has no value (give one, or remove the key)");
    CHECK_CONTAINS(yaml_errors(action_with("delay: [1s]")), "not a list");
    CHECK_CONTAINS(yaml_errors(action_with("delay: {a: 1}")), "not keys");
    CHECK_CONTAINS(yaml_errors(action_with("skip_target: maybe")), "neither true nor false");
    CHECK_CONTAINS(yaml_errors(action_with("damage: [1 + level, 2]")), "holds only numbers");
    CHECK_CONTAINS(yaml_errors(action_with("damage: [1, 2 + level]")), "holds only numbers");
    CHECK_CONTAINS(yaml_errors(action_with("damage: " + times(5000, "1+") + '1')), "at most 10000 bytes");
}

} // namespace lockhit::test
