#include "formula/parser.hpp"

#include "loading.hpp"
#include "lockhit/math/rng.hpp"

namespace lockhit::detail::loading {
namespace {

constexpr std::array<std::string_view, 31> op_words{
    "",         "stat",      "at_cast",   "has",       "stacks_of", "facing", "amount", "stacks",
    "distance", "travelled", "hop",       "hit_count", "repeat",    "level",  "killed", "chance",
    "random",   "value",     "condition", "neg",       "not",       "+",      "-",      "*",
    "/",        "^",         "min",       "max",       "<",         "<=",     "=="};

/// The steps as words, or the error. A `t.` marks the target's.
std::string postfix(std::string_view text, Gives gives = Gives::number) {
    const Result<Formula> formula = parse_formula(text, gives, 30);
    if (!formula) {
        return formula.error().message;
    }
    std::string words;
    for (const FormulaStep& step : formula->steps) {
        words += words.empty() ? "" : " ";
        words += step.who == Who::target ? "t." : "";
        words += op_words.at(static_cast<std::size_t>(step.op));
        words += step.name.empty() ? "" : ':' + step.name;
        for (const Precise& value : step.by_level) {
            words += (&value == step.by_level.data() ? "" : "|") + to_string(value.amount());
        }
    }
    return words;
}

Int128 raw_constant(std::string_view text, Gives gives = Gives::number) {
    const Result<Formula> formula = parse_formula(text, gives, 30);
    REQUIRE(formula);
    REQUIRE(formula->steps.size() == 1);
    return formula->steps[0].by_level.at(0).raw();
}

struct Expression {
    std::string infix;
    std::string postfix;
    int tightness = 4;
};

/// A random tree, written with only the brackets that school arithmetic needs.
Expression random_expression(Rng& rng, int depth) {
    if (depth == 0 || rng.below(5) == 0) {
        const std::string leaf = rng.below(2) == 0 ? "level" : std::to_string(1 + rng.below(99));
        return {leaf, leaf};
    }
    const char sign = std::string_view{"+-*/^"}[static_cast<std::size_t>(rng.below(5))];
    const int tightness = sign == '^' ? 3 : (sign == '*' || sign == '/' ? 2 : 1);
    const Expression left = random_expression(rng, depth - 1);
    // A number over a number over a number is taken for a list of levels.
    const bool ends_in_division = sign == '/' && left.postfix.ends_with('/');
    const Expression right =
        ends_in_division ? Expression{"level", "level"} : random_expression(rng, depth - 1);
    const auto written = [tightness](const Expression& side, bool groups_first) {
        return side.tightness + (groups_first ? 1 : 0) > tightness ? side.infix : '(' + side.infix + ')';
    };
    const std::string gap = rng.below(2) == 0 ? "" : " ";
    return {written(left, sign != '^') + gap + sign + gap + written(right, sign == '^'),
            left.postfix + ' ' + right.postfix + ' ' + sign, tightness};
}

} // namespace

TEST_CASE("operators bind as in school arithmetic") {
    Rng rng{5};
    for (int round = 0; round < 2000; ++round) {
        const Expression expression = random_expression(rng, 5);
        CAPTURE(expression.infix);
        REQUIRE(postfix(expression.infix) == expression.postfix);
    }
}

TEST_CASE("a negative number is one constant, and a power binds tighter than its sign") {
    CHECK(postfix("-5") == "-5");
    CHECK(postfix("- (5)") == "-5");
    CHECK(postfix("-5|10") == "-5|10");
    CHECK(postfix("level -5|10") == "level 5|10 -");
    CHECK(postfix("-2^2") == "2 2 ^ neg");
    CHECK(postfix("2^-hop") == "2 hop neg ^");
    CHECK(postfix("+3 * -level") == "3 level neg *");
}

TEST_CASE("a list by level binds tightest, and shares a unit that only its last number has") {
    CHECK(postfix("80|120 | 160 + 50% * caster.power") == "80|120|160 0.5 stat:power * +");
    CHECK(postfix("25|50|75%") == "0.25|0.5|0.75");
    CHECK(postfix("0|25%|50%") == "0|0.25|0.5");
    CHECK(postfix("2|1|0.5s", Gives::time) == "60|30|15");
    CHECK(postfix("1s|500ms|8 ticks", Gives::time) == "30|15|8");
    CHECK(postfix("1|2|2|2") == "1|2");
    CHECK_CONTAINS(postfix("8s|7", Gives::time), "\"7\" lacks the unit");
    CHECK_CONTAINS(postfix("1|level"), "a number must follow");
    CHECK(postfix(test::times(254, "1|") + '1') == "1");
    CHECK_CONTAINS(postfix(test::times(255, "1|") + '1'), "at most 255 levels");
}

TEST_CASE("decimals are read exactly, however large") {
    CHECK(raw_constant("0.57") == 583'680'000);
    CHECK(raw_constant("57 %") == 583'680'000);
    CHECK(raw_constant("5.7E-1") == 583'680'000);
    CHECK(raw_constant("0.000001") == 1024);
    CHECK(raw_constant("1000000000000.1") == Int128{1'000'000'000'000} * 1'024'000'000 + 102'400'000);
    CHECK(raw_constant("250ms", Gives::time) == 7'680'000'000);
    CHECK(raw_constant("1e-99999999999999999999") == 0);
    CHECK_CONTAINS(postfix("1e15"), "too large");
    CHECK_CONTAINS(postfix("1e99999999999999999999"), "too large");
    CHECK_CONTAINS(postfix("40000000s", Gives::time), "the limit is 1000000000 ticks");
}

TEST_CASE("every name and function becomes its steps") {
    CHECK(postfix("min(amount, stacks, distance)") == "amount stacks min distance min");
    CHECK(postfix("CLAMP(travelled; hop; hit_count)") == "travelled hop max hit_count min");
    CHECK(postfix("random(repeat, Level)") == "repeat level random");
    CHECK(postfix("at_cast( Caster.Power ) * target.护甲") == "at_cast:power t.stat:护甲 *");
    CHECK(postfix("target.stacks(Deep Wound) + value(rage)") == "t.stacks_of:Deep Wound value:rage +");
    CHECK(postfix("10 * target.has(STUNNED)") == "10 t.has:stunned *");
}

TEST_CASE("not binds tighter than and, and and tighter than or") {
    const auto truth = [](std::string_view text) { return postfix(text, Gives::truth); };
    CHECK(truth("killed or not chance(25%) and target.facing(90)") ==
          "killed 0.25 chance not 90 t.facing min max");
    CHECK(truth("not hop < 1 + 1") == "hop 1 1 + < not");
    CHECK(truth("hop >= 2") == "hop 2 < not");
    CHECK(truth("hop > 2") == "hop 2 <= not");
    CHECK(truth("hop != 2 AND hop <= 5") == "hop 2 == not hop 5 <= min");
    CHECK(truth("(TRUE or false) == condition(night)") == "1 0 max condition:night ==");
}

TEST_CASE("a formula of the wrong kind for its key is refused") {
    CHECK_CONTAINS(postfix("30%", Gives::truth), "chance(30%)");
    CHECK_CONTAINS(postfix("killed and stacks", Gives::truth), "where true or false is needed");
    CHECK_CONTAINS(postfix("chance(30)", Gives::truth), "outside 0 to 100%");
    CHECK_CONTAINS(postfix("level ^ 0.5"), "not a whole number");
    CHECK_CONTAINS(postfix("true"), "a number is needed");
    CHECK_CONTAINS(postfix("2s"), "has a time in it");
    CHECK_CONTAINS(postfix("2 * level", Gives::time), "has no unit of time");
    CHECK(postfix("0", Gives::time) == "0");
    CHECK(postfix("1s * level", Gives::time) == "30 level *");
}

TEST_CASE("a malformed formula is refused at the word that is wrong") {
    CHECK(postfix("1 + * 2") == "at \"* 2\", expected a number, a name or \"(\"");
    CHECK(postfix("2 level") == "at \"level\", expected an operator");
    CHECK(postfix("amont") == "unknown word \"amont\" (did you mean \"amount\"?)");
    CHECK_CONTAINS(postfix("power"), "caster.NAME");
    CHECK_CONTAINS(postfix("1,5"), "a decimal is 1.5");
    CHECK_CONTAINS(postfix("10k"), "unknown unit \"k\"");
    CHECK_CONTAINS(postfix("(1 + 2"), "expected \")\"");
    CHECK_CONTAINS(postfix("clamp(1, 2)"), "a further value");
    CHECK_CONTAINS(postfix("target.hass(x)"), "did you mean \"has\"");
    CHECK_CONTAINS(postfix("at_cast(target.power)"), "one stat of the caster");
    CHECK_CONTAINS(postfix("hop = 1", Gives::truth), "write ==");
    CHECK_CONTAINS(postfix("1 < hop < 3", Gives::truth), "between two comparisons");
}

TEST_CASE("a formula may be nested 31 deep, and one far deeper is refused") {
    CHECK(postfix(test::times(31, "(") + '1' + test::times(31, ")")) == "1");
    for (const std::string_view opening : {"(", "-", "not ", "2^", "min(", "chance("}) {
        CHECK_CONTAINS(postfix(test::times(100'000, opening) + "hop"), "nested over");
    }
}

} // namespace lockhit::detail::loading
