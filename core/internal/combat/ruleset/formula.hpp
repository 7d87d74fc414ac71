#pragma once

#include "combat/ruleset/precise.hpp"
#include "combat/ruleset/words.hpp"
#include "lockhit/combat/ids.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockhit::detail {

/// Append-only: the binary form of rules holds the numbers.
enum class Op : std::uint8_t {
    constant,
    // Of a unit.
    stat,
    stat_at_cast,
    has_tag,
    stacks_of,
    facing,
    // Of the action context.
    amount,
    stacks,
    distance,
    travelled,
    hop,
    hit_count,
    repeat,
    level,
    killed,
    // Asked of the Rng or the game.
    chance,
    random,
    value_hook,
    condition_hook,
    // Arithmetic and logic. True is one and false is zero.
    negate,
    logical_not,
    add,
    subtract,
    multiply,
    divide,
    power,
    min,
    max,
    less,
    less_or_equal,
    equal,
    // Of the action context.
    status_variable,
    cast_variable,
    charged,
    age,
    // Of a unit.
    skill_level,
    cooldown_left,
    enemies_near,
    allies_near,
    health_ago,
    resource_ago,
    distance_ago,
    base_stat,
    own_stacks,
    distance_to,
    // Of the action context again, and arithmetic.
    enemies_at_point,
    allies_at_point,
    died,
    floor,
    enemies_here,
    allies_here,
    times_hit,
    // Of a unit.
    is,
    time_left,
    carriers_of,
    // Of the action context.
    cost,
};
inline constexpr Op last_op = Op::cost;

constexpr bool is_arithmetic(Op op) {
    return (op >= Op::negate && op <= Op::equal) || op == Op::floor;
}

/// How many values the operation takes off the stack. Each puts one back.
constexpr std::size_t operands_of(Op op) {
    if (op == Op::facing || op == Op::chance || op == Op::negate || op == Op::logical_not ||
        (op >= Op::enemies_near && op <= Op::distance_ago) || op == Op::enemies_at_point ||
        op == Op::allies_at_point || (op >= Op::floor && op <= Op::allies_here)) {
        return 1;
    }
    return op == Op::random || (op >= Op::add && op <= Op::equal) ? 2 : 0;
}

/// One of the units that an action is about. The holder, the applier and the marked unit are those of the
/// status that it came from. Append-only.
enum class Who : std::uint8_t { caster, target, holder, applier, owner, marked, aimed };
template <>
inline constexpr auto words_of<Who> = words("caster", "target", "holder", "applier", "owner", "marked",
                                            "aimed");

/// What `is` can ask of a unit, besides whether it is another `Who`.
enum class Fact : std::uint8_t { ally, enemy, summon, alive, casting };
template <>
inline constexpr auto words_of<Fact> = words("ally", "enemy", "summon", "alive", "casting");

constexpr bool is_of_status(Who who) {
    return who == Who::holder || who == Who::applier || who == Who::marked;
}

struct FormulaStep {
    Op op = Op::constant;
    Who who = Who::caster;
    /// The stat, tag, status, variable, skill or hook that it names, and that name's number once linked.
    std::string name{};
    std::uint32_t id = 0;
    /// A constant at each level. The last stands for all higher levels.
    std::vector<Precise> by_level{};

    /// Once linked, the unit that an `is` compares with. Its `id` is a `Fact`, or that many further on a
    /// `Who`.
    [[nodiscard]] std::optional<Who> other() const {
        return op == Op::is && id >= words_of<Fact>.size()
                   ? std::optional{static_cast<Who>(id - words_of<Fact>.size())}
                   : std::nullopt;
    }
    [[nodiscard]] bool reads(Who unit) const { return who == unit || other() == unit; }
};

inline constexpr std::size_t max_formula_depth = 32;

/// A calculation, in postfix order. With no steps, it was left out.
struct Formula {
    std::vector<FormulaStep> steps;
    /// Its place in `Rules::formula_names`. A lone step cannot fail, and has none.
    FormulaId id = FormulaId::none;

    [[nodiscard]] bool given() const { return !steps.empty(); }
    [[nodiscard]] bool uses(Op op) const {
        return std::any_of(steps.begin(), steps.end(),
                           [op](const FormulaStep& step) { return step.op == op; });
    }
};

/// Whether it asks what only the end of the tick can tell.
[[nodiscard]] inline bool asks_about_death(const Formula& formula) {
    return formula.uses(Op::killed) || formula.uses(Op::died);
}

/// Whether it reads what changes as a carrier flies.
[[nodiscard]] inline bool reads_flight(const Formula& formula) {
    return formula.uses(Op::age) || formula.uses(Op::travelled) || formula.uses(Op::hit_count);
}

// What a formula gives decides how its text is read. A duration is in ticks.
struct Value : Formula {};
struct Duration : Formula {};
struct Condition : Formula {};

[[nodiscard]] inline bool reads_level(const FormulaStep& step) {
    return step.op == Op::level || step.by_level.size() > 1;
}

/// Whether the step gives the same for as long as what a cast made lasts.
[[nodiscard]] inline bool is_fixed_at_cast(const FormulaStep& step) {
    return step.op == Op::constant || step.op == Op::level || step.op == Op::stat_at_cast ||
           step.op == Op::charged || is_arithmetic(step.op);
}

/// Whether it gives or takes a number of seconds.
[[nodiscard]] inline bool is_in_seconds(const FormulaStep& step) {
    return step.op == Op::charged || step.op == Op::age || step.op == Op::cooldown_left ||
           step.op == Op::time_left || (step.op >= Op::health_ago && step.op <= Op::distance_ago);
}

[[nodiscard]] inline bool reads_status(const FormulaStep& step) {
    return is_of_status(step.who) || is_of_status(step.other().value_or(Who::caster)) ||
           step.op == Op::status_variable;
}

/// Whether it asks where units stand or face, or who they are.
[[nodiscard]] inline bool reads_surroundings(const FormulaStep& step) {
    return step.op == Op::facing || step.op == Op::distance_to || step.op == Op::enemies_near ||
           step.op == Op::allies_near || step.op == Op::enemies_here || step.op == Op::allies_here ||
           step.op == Op::is;
}

/// Something of a unit's that it changes itself as it casts, or as its carriers end. The `id` is the step's,
/// but 0 for `facing`, which stands for the heading.
struct TurnValue {
    Op op = Op::stat;
    std::uint32_t id = 0;

    bool operator==(const TurnValue&) const = default;
};

[[nodiscard]] inline bool reads_target(const Formula& formula) {
    return std::any_of(formula.steps.begin(), formula.steps.end(),
                       [](const FormulaStep& step) { return step.reads(Who::target); });
}

[[nodiscard]] inline bool reads_caster_stat(const FormulaStep& step) {
    return step.op == Op::stat_at_cast || (step.op == Op::stat && step.who == Who::caster);
}

/// A number for each level.
struct Levels {
    std::vector<Precise> by_level;

    [[nodiscard]] bool given() const { return !by_level.empty(); }
};

/// The same where it counts how many there are, so that none is dropped for repeating the last.
struct NumberList : Levels {};

/// The entry for a level, which is at least 1.
template <class T>
const T& at_level(const std::vector<T>& by_level, std::size_t level) {
    return by_level[std::clamp<std::size_t>(level, 1, by_level.size()) - 1];
}

} // namespace lockhit::detail
