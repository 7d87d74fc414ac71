#include "formula/parser.hpp"

#include "base/characters.hpp"
#include "combat/ruleset/schema.hpp"
#include "formula/cursor.hpp"
#include "formula/likely_mistakes.hpp"
#include "formula/seconds.hpp"
#include "lockhit/base/text.hpp"
#include "text/nearest_word.hpp"
#include "tree.hpp"

#include <fmt/format.h>

namespace lockhit::detail::loading {
namespace {

/// In the order of `Op`, from `Op::amount`.
constexpr std::array<std::string_view, 9> occasion_words{
    "amount", "stacks", "distance", "travelled", "hop", "hit_count", "repeat", "level", "killed"};
constexpr std::array<std::string_view, 38> formula_words{
    "caster",  "target", "amount",    "stacks", "distance",  "travelled",   "hop",     "hit_count",
    "repeat",  "level",  "killed",    "min",    "max",       "clamp",       "chance",  "random",
    "at_cast", "value",  "condition", "true",   "false",     "holder",      "applier", "owner",
    "status",  "cast",   "charged",   "age",    "marked",    "distance_to", "point",   "died",
    "floor",   "aimed",  "enemies",   "allies", "times_hit", "cost"};
constexpr std::array<std::string_view, 15> unit_questions{
    "has",          "stacks",       "facing", "skill_level", "cooldown_left",
    "enemies",      "allies",       "base",   "own_stacks",  "health_ago",
    "resource_ago", "distance_ago", "is",     "time_left",   "carriers"};

struct Comparison {
    std::string_view sign;
    Op op;
    bool inverted;
};
constexpr std::array<Comparison, 6> comparisons{{{"<=", Op::less_or_equal, false},
                                                 {">=", Op::less, true},
                                                 {"==", Op::equal, false},
                                                 {"!=", Op::equal, true},
                                                 {"<", Op::less, false},
                                                 {">", Op::less_or_equal, true}}};

/// Descends from the loosest operator to the tightest. Each method writes the steps of what it read, and
/// returns whether that is true or false rather than a number.
class FormulaParser : FormulaCursor {
public:
    FormulaParser(std::string_view text, Gives gives, std::uint32_t ticks_per_second)
        : FormulaCursor{text}, gives_{gives}, ticks_per_second_{ticks_per_second} {}

    Result<Formula> parse() {
        const bool is_truth = either();
        if (!rest_.empty()) {
            expected(rest_.starts_with(',') ? "an operator (levels are separated by |, and a decimal is 1.5)"
                     : rest_.starts_with('=') ? "an operator (to compare, write ==)"
                                              : "an operator");
        }
        if (has_seconds_ && !failure_ &&
            std::none_of(formula_.steps.begin(), formula_.steps.end(), is_in_seconds)) {
            fail(in_quotes(text_) + " has a time in it, and this key does not take one");
        }
        if (gives_ == Gives::truth) {
            demand_truth(is_truth);
        } else if (is_truth) {
            fail(in_quotes(text_) + " is true or false, and a number is needed here (put it in brackets and "
                                    "multiply, as in 1 * (...), for 1 or 0)");
        }
        if (gives_ == Gives::time && time_steps_.empty() && !is_zero()) {
            fail(lacks_time_unit(text_).message);
        }
        if (!failure_) {
            convert_seconds(formula_, time_steps_, ticks_per_second_);
        }
        if (const std::string_view mistake = failure_ ? "" : find_likely_mistake(formula_, time_steps_);
            !mistake.empty()) {
            fail(in_quotes(text_) + ' ' + std::string{mistake});
        }
        return failure_ ? Result<Formula>{*failure_} : std::move(formula_);
    }

private:
    [[nodiscard]] bool is_zero() const {
        return formula_.steps.size() == 1 && formula_.steps[0].by_level == std::vector<Precise>(1);
    }

    bool demand_truth(bool is_truth) {
        if (!is_truth) {
            fail(in_quotes(text_) +
                 " has a number where true or false is needed (compare it, as in stacks > 0, "
                 "or write chance(30%))");
        }
        return true;
    }

    void write(Op op, Who who = Who::caster, std::string name = {}) {
        formula_.steps.push_back({op, who, std::move(name)});
    }
    void write_constant(std::vector<Precise> by_level) {
        formula_.steps.push_back({.by_level = std::move(by_level)});
    }

    /// Whether what was read last is a constant that passes `test` at some level.
    bool has_constant(bool (*test)(Precise)) const {
        return !failure_ && std::any_of(formula_.steps.back().by_level.begin(),
                                        formula_.steps.back().by_level.end(), test);
    }

    bool nested(bool (FormulaParser::*read)()) {
        if (++depth_ >= max_formula_depth) {
            fail(fmt::format("the formula is nested over {} deep", max_formula_depth));
        }
        const bool is_truth = !failure_ && (this->*read)();
        --depth_;
        return is_truth;
    }

    bool joined(std::string_view word, Op op, bool (FormulaParser::*read)()) {
        const bool is_truth = (this->*read)();
        while (take_word(word)) {
            demand_truth(is_truth);
            demand_truth((this->*read)());
            write(op);
        }
        return is_truth;
    }
    bool either() { return joined("or", Op::max, &FormulaParser::both); }
    bool both() { return joined("and", Op::min, &FormulaParser::negation); }

    bool negation() {
        if (!take_word("not")) {
            return comparison();
        }
        demand_truth(nested(&FormulaParser::negation));
        write(Op::logical_not);
        return true;
    }

    bool comparison() {
        const bool is_truth = sum();
        for (const Comparison& known : comparisons) {
            if (take(known.sign)) {
                sum();
                write(known.op);
                if (known.inverted) {
                    write(Op::logical_not);
                }
                if (rest_.starts_with('<') || rest_.starts_with('>')) {
                    expected("\"and\" between two comparisons");
                }
                return true;
            }
        }
        return is_truth;
    }

    bool series(std::string_view signs, Op first, Op second, bool (FormulaParser::*read)()) {
        bool is_truth = (this->*read)();
        while (rest_.starts_with(signs[0]) || rest_.starts_with(signs[1])) {
            const Op op = rest_[0] == signs[0] ? first : second;
            skip(1);
            (this->*read)();
            write(op);
            is_truth = false;
        }
        return is_truth;
    }
    bool sum() { return series("+-", Op::add, Op::subtract, &FormulaParser::product); }
    bool product() { return series("*/", Op::multiply, Op::divide, &FormulaParser::signed_power); }

    /// A sign that touches a number is part of it, so that `-5|10` starts below zero and ends above.
    bool signed_power() {
        std::string_view after = rest_;
        const bool is_number = take_quantity(after, ticks_per_second_) && !trimmed(after).starts_with('^');
        if (is_number || (!rest_.starts_with('-') && !rest_.starts_with('+'))) {
            return power();
        }
        const bool negative = rest_[0] == '-';
        skip(1);
        nested(&FormulaParser::signed_power);
        if (negative && !failure_ && formula_.steps.back().op == Op::constant) {
            for (Precise& each : formula_.steps.back().by_level) {
                each = -each;
            }
        } else if (negative) {
            write(Op::negate);
        }
        return false;
    }

    bool power() {
        const bool is_truth = operand();
        if (!take("^")) {
            return is_truth;
        }
        nested(&FormulaParser::signed_power);
        if (has_constant([](Precise each) { return each != Precise::from_int(each.round()); })) {
            fail(in_quotes(text_) + " has an exponent that is not a whole number");
        }
        write(Op::power);
        return false;
    }

    bool operand() {
        if (starts_number(rest_)) {
            constant();
            return false;
        }
        if (rest_.starts_with('(')) {
            return bracketed();
        }
        if (leading_name(rest_).empty()) {
            expected("a number, a name or \"(\"");
            return false;
        }
        return named(lowered(take_name()));
    }

    bool bracketed() {
        demand("(");
        const bool is_truth = nested(&FormulaParser::either);
        demand(")");
        return is_truth;
    }

    void constant() {
        Result<Quantity> quantity = take_quantity(rest_, ticks_per_second_);
        skip(0);
        if (!quantity) {
            fail(quantity.error().message);
        } else if (quantity->is_time && gives_ != Gives::time) {
            has_seconds_ = true;
            for (Precise& ticks : quantity->by_level) {
                ticks = ticks / Precise::from_int(ticks_per_second_);
            }
            write_constant(std::move(quantity->by_level));
        } else {
            if (quantity->is_time) {
                time_steps_.push_back(formula_.steps.size());
            }
            write_constant(std::move(quantity->by_level));
        }
    }

    bool named(const std::string& word) {
        if (const auto known = std::find(occasion_words.begin(), occasion_words.end(), word);
            known != occasion_words.end()) {
            write(static_cast<Op>(static_cast<int>(Op::amount) + (known - occasion_words.begin())));
        } else if (const auto who = std::find(words_of<Who>.begin(), words_of<Who>.end(), word);
                   who != words_of<Who>.end()) {
            return of_unit(static_cast<Who>(who - words_of<Who>.begin()));
        } else if (word == "status" || word == "cast") {
            demand(".");
            write(word == "status" ? Op::status_variable : Op::cast_variable, Who::caster,
                  stat_name(take_name()));
        } else if (word == "died" || word == "times_hit") {
            write(word == "died" ? Op::died : Op::times_hit);
        } else if (word == "cost") {
            write(Op::cost);
        } else if (word == "enemies" || word == "allies") {
            count_near(word == "enemies" ? Op::enemies_here : Op::allies_here, Who::caster);
        } else if (word == "floor") {
            bracketed();
            write(Op::floor);
        } else if (word == "point") {
            of_point();
        } else if (word == "distance_to") {
            distance_to();
        } else if (word == "charged" || word == "age") {
            write(word == "charged" ? Op::charged : Op::age);
        } else if (word == "true" || word == "false") {
            write_constant({Precise::from_int(word == "true" ? 1 : 0)});
        } else if (word == "min" || word == "max" || word == "clamp" || word == "random") {
            call(word);
        } else if (word == "chance") {
            chance();
        } else if (word == "value" || word == "condition") {
            write(word == "value" ? Op::value_hook : Op::condition_hook, Who::caster, name_in_brackets());
        } else if (word == "at_cast") {
            stat_at_cast();
        } else if (nearest_word(word, formula_words)) {
            fail("unknown word " + in_quotes(word) + ' ' + suggestion(word, formula_words, "words"));
        } else if (rest_.starts_with('(')) {
            fail("unknown function " + in_quotes(word) +
                 " (there are min, max, clamp, floor, random, chance, at_cast, distance_to, enemies, allies, "
                 "value and condition)");
        } else {
            fail("unknown word " + in_quotes(word) +
                 " (write a number, or a stat as caster.NAME or target.NAME)");
        }
        return word == "killed" || word == "died" || word == "true" || word == "false" || word == "chance" ||
               word == "condition";
    }

    void chance() {
        bracketed();
        if (has_constant([](Precise each) { return each < Precise{} || each > Precise::from_int(1); })) {
            fail(in_quotes(text_) + " has a chance outside 0 to 100% (write it like chance(30%))");
        }
        write(Op::chance);
    }

    void call(const std::string& function) {
        const bool takes_more = function == "min" || function == "max";
        const auto argument = [this](Op op) {
            if (!take_comma()) {
                expected(rest_.empty()
                             ? "a comma (inside { } or [ ], put quotes around a formula with a comma)"
                             : "a comma and a further value");
            }
            nested(&FormulaParser::either);
            write(op);
        };
        demand("(");
        nested(&FormulaParser::either);
        do {
            argument(function == "random" ? Op::random : (function == "min" ? Op::min : Op::max));
        } while (takes_more && (rest_.starts_with(',') || rest_.starts_with(';')));
        if (function == "clamp") {
            argument(Op::min);
        }
        demand(")");
    }

    bool of_unit(Who who) {
        demand(".");
        const std::string word = stat_name(take_name());
        if (word.empty()) {
            expected("a stat, has(TAG), stacks(STATUS) or facing(DEGREES)");
        } else if (word == "has") {
            write(Op::has_tag, who, tag_name(name_in_brackets()));
        } else if (word == "stacks") {
            write(Op::stacks_of, who, name_in_brackets());
        } else if (word == "facing") {
            bracketed();
            write(Op::facing, who);
        } else if (rest_.starts_with('(') && (word == "skill_level" || word == "cooldown_left")) {
            write(word == "cooldown_left" ? Op::cooldown_left : Op::skill_level, who, name_in_brackets());
        } else if (rest_.starts_with('(') && word == "base") {
            write(Op::base_stat, who, stat_name(name_in_brackets()));
        } else if (rest_.starts_with('(') && (word == "own_stacks" || word == "time_left")) {
            write(word == "own_stacks" ? Op::own_stacks : Op::time_left, who, name_in_brackets());
        } else if (rest_.starts_with('(') && word == "carriers") {
            write(Op::carriers_of, who, name_in_brackets());
        } else if (rest_.starts_with('(') && word == "is") {
            write(Op::is, who, lowered(name_in_brackets()));
            return true;
        } else if (rest_.starts_with('(') &&
                   (word == "health_ago" || word == "resource_ago" || word == "distance_ago")) {
            const Gives outside = std::exchange(gives_, Gives::number);
            bracketed();
            gives_ = outside;
            write(word == "health_ago" ? Op::health_ago
                                       : (word == "resource_ago" ? Op::resource_ago : Op::distance_ago),
                  who);
        } else if (rest_.starts_with('(') && (word == "enemies" || word == "allies")) {
            count_near(word == "enemies" ? Op::enemies_near : Op::allies_near, who);
        } else if (rest_.starts_with('(')) {
            fail("unknown question " + in_quotes(word) + ' ' + suggestion(word, unit_questions, "questions"));
        } else {
            write(Op::stat, who, word);
        }
        return word == "has" || word == "facing";
    }

    void of_point() {
        demand(".");
        const bool are_allies = take_word("allies");
        if (!are_allies && !take_word("enemies")) {
            expected("enemies(DISTANCE) or allies(DISTANCE)");
        }
        count_near(are_allies ? Op::allies_at_point : Op::enemies_at_point, Who::caster);
    }

    void distance_to() {
        const std::string word = lowered(name_in_brackets());
        if (const std::optional<std::size_t> who = find_word(word, words_of<Who>)) {
            write(Op::distance_to, static_cast<Who>(*who));
        } else if (!failure_) {
            fail("unknown unit " + in_quotes(word) + ' ' + suggestion(word, words_of<Who>, "units"));
        }
    }

    void count_near(Op op, Who who) {
        demand("(");
        nested(&FormulaParser::either);
        const std::string tag = take_comma() ? tag_name(take_name()) : "";
        demand(")");
        write(op, who, tag);
    }

    void stat_at_cast() {
        const std::size_t before = formula_.steps.size();
        bracketed();
        if (formula_.steps.size() != before + 1 || formula_.steps.back().op != Op::stat ||
            (formula_.steps.back().who != Who::caster && formula_.steps.back().who != Who::aimed)) {
            fail("at_cast takes one stat of the caster, as in at_cast(caster.power), or of the unit aimed "
                 "at, as in at_cast(aimed.health)");
        } else {
            formula_.steps.back().op = Op::stat_at_cast;
        }
    }

    Gives gives_;
    std::uint32_t ticks_per_second_;
    Formula formula_;
    std::size_t depth_ = 0;
    /// Whether a time was read as a number of seconds.
    bool has_seconds_ = false;
    std::vector<std::size_t> time_steps_;
};

} // namespace

Result<Formula> parse_formula(std::string_view text, Gives gives, std::uint32_t ticks_per_second) {
    return FormulaParser{text, gives, ticks_per_second}.parse();
}

std::string stat_name(std::string_view written) {
    std::string name = lowered(trimmed(written));
    std::replace(name.begin(), name.end(), ' ', '_');
    return name;
}

std::string tag_name(std::string_view written) {
    const std::string lower = lowered(written);
    const bool is_built_in =
        std::find(built_in_tags.begin(), built_in_tags.end(), lower) != built_in_tags.end();
    return is_built_in ? lower : std::string{written};
}

Error lacks_time_unit(std::string_view text) {
    return {in_quotes(text) + " has no unit of time (write it like 250ms, 1.5s or 8 ticks)"};
}

} // namespace lockhit::detail::loading
