#include "random_rules.hpp"

#include "combat/ruleset/build.hpp"
#include "combat/ruleset/schema.hpp"
#include "lockhit/geometry/shape_text.hpp"

#include <set>
#include <stdexcept>

namespace lockhit::detail {
namespace {

/// Gives keys random values: all of them at first, and then those that the checks found wrong.
class Roller {
public:
    Roller(Rng& rng, bool has_chance) : rng_{rng}, has_chance_{has_chance} {}

    void roll_all(Rules& rules) {
        fresh_ = true;
        describe(*this, rules);
        fresh_ = false;
    }

    void fix(Rules& rules, const std::vector<Problem>& problems) {
        wrong_.clear();
        for (Problem problem : problems) {
            // The fault may lie with a neighbour of the key that is named.
            problem.path.resize(problem.path.size() - (problem.path.size() > 2 && one_in(8) ? 1 : 0));
            // Under an early version, only having no walls is right.
            problem.path.resize(
                problem.path.at(0) == "walls" || problem.path[0] == "routes" ? 1 : problem.path.size());
            wrong_.insert(problem.path);
        }
        describe(*this, rules);
    }

    template <class T>
    void key(std::string_view name, T& value, Terms terms) {
        const bool is_section = path_.empty();
        step_into(name, [&] {
            if (!fresh_) {
                revisit(value);
            } else if (is_section || terms.required || one_in(odds_of(name))) {
                roll(value);
            } else {
                leave_out(value);
            }
            if constexpr (std::is_same_v<T, std::uint32_t>) {
                value = name == "ticks_per_second" ? 30 : std::min(value, terms.most);
                value = name == "combat_version" && !has_chance_ ? terms.most : value;
                version_ = name == "combat_version" ? value : version_;
            } else if constexpr (std::is_same_v<T, Count>) {
                value.plain = std::min(value.plain, terms.most);
            } else if constexpr (std::is_same_v<T, Selection>) {
                value = value == Selection::random && !has_chance_ ? Selection::all : value;
            } else if constexpr (std::is_same_v<T, std::optional<Force>>) {
                value = value == Force::wander && !has_chance_ ? Force::flee : value;
            } else if constexpr (std::is_same_v<T, NumberList>) {
                // Few of these would be whole numbers that rise.
                value.by_level =
                    value.given() ? std::vector{Precise::from_int(1), Precise::from_int(2)} : value.by_level;
            } else if constexpr (std::is_same_v<T, Fixed>) {
                value = name == "scatter" && !has_chance_ ? Fixed{} : value;
            }
        });
    }

    void effect(EffectBody& body) {
        step_into(body ? body.kind().key : "", [&] {
            if (fresh_) {
                // Damage, shield and add_status set off most of the rest.
                body = EffectBody{*effect_kinds()[one_in(3) ? below(3) * 2 : below(effect_kinds().size())]};
            }
            describe(*this, *body);
        });
    }

private:
    std::uint32_t below(std::size_t bound) { return static_cast<std::uint32_t>(rng_.below(bound)); }
    bool one_in(std::size_t odds) { return below(odds) == 0; }
    std::string any_of(std::initializer_list<const char*> words) {
        return words.begin()[below(words.size())];
    }

    template <class T>
    static void leave_out(T& value) {
        if constexpr (is_varying<T>) {
            leave_out(value.plain);
            value.formula = {};
        } else if constexpr (!is_one_of<T, std::uint32_t, Keyword>) {
            value = {};
        }
    }
    static void leave_out(NameRef& ref) { ref.name.clear(); }

    /// These would often leave a fight with nothing to cast, or the rules too large.
    static bool is_rare(std::string_view key) {
        return key == "at_carrier" || key == "ready_if" || key == "toggles" || key == "forces" ||
               key == "swaps" || key == "invulnerable" || key == "untargetable" || key == "banished" ||
               key == "ends_with_status" || key == "ends_if" || key == "blocks_skills" || key == "aims_at" ||
               key == "on_status_gained" || key == "on_status_lost" || key == "requires" ||
               key == "blocked_by" || key == "status_tags" || key == "charge_up" || key == "learn_at" ||
               key == "consumed" || key == "stealth" || key == "refund" || key == "currency" ||
               key == "buy_if" || key == "target_if" || key == "on_status_given" ||
               key == "blocks_passives" || key == "absorbs" || key == "counts_as" || key == "curve";
    }

    /// The keys without which little would happen are given more often.
    static std::size_t odds_of(std::string_view key) {
        return key == "effects" || key == "area" || key == "tags"
                   ? 1
                   : (key == "immune_to" || key == "duration" || key == "incoming" ? 2
                                                                                   : (is_rare(key) ? 12 : 4));
    }

    template <class Use>
    void step_into(std::string_view step, const Use& use) {
        path_.emplace_back(step);
        const bool was_fresh = std::exchange(fresh_, fresh_ || wrong_.count(path_) != 0);
        use();
        fresh_ = was_fresh;
        path_.pop_back();
    }

    template <class T>
    void revisit(T& value) {
        if constexpr (Part<T>) {
            describe(*this, value);
        }
    }
    template <class T>
    void revisit(std::vector<T>& list) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            step_into(std::to_string(i), [&] { fresh_ ? roll(list[i]) : revisit(list[i]); });
        }
    }
    template <class T>
    void revisit(Named<T>& entries) {
        for (T& entry : entries) {
            step_into(entry.name, [&] { fresh_ ? roll(entry) : revisit(entry); });
        }
    }

    /// Mostly of a size that matters in a small fight, and now and then at the limits.
    Amount size() {
        return one_in(30) ? Amount::max() / (1 + below(3))
                          : rng_.between(Amount{}, Amount::from_int(one_in(3) ? 40 : 8));
    }
    std::string name_of(NameKind kind) {
        if (kind == NameKind::stat) {
            return any_of({"a", "b", "level", "u", "health", "missing_health", "max_health", "resource",
                           "shield", "speed", "radius"});
        }
        if (kind == NameKind::variable) {
            return any_of({"s", "t", "u"});
        }
        if (kind == NameKind::tag) {
            return any_of({"a", "b", "a", "b", "stunned", "rooted", "silenced"});
        }
        return kind >= NameKind::condition_hook ? "a" : any_of({"a", "b", "c"});
    }

    void roll(bool& flag) { flag = true; }
    void roll(std::uint32_t& count) { count = 1 + below(4); }
    void roll(Ticks& ticks) { ticks.count = 1 + below(12); }
    void roll(Period& period) {
        period.count = 1 + below(12);
        period.excess =
            one_in(2) ? 0 : static_cast<std::int32_t>(rng_.between(-fine_tick / 2, fine_tick / 2 - 1));
    }
    void roll(Fixed& length) { length = Fixed{size()}; }
    void roll(Vec2& point) {
        roll(point.x);
        roll(point.y);
    }
    void roll(Arc& arc) { arc = Arc::full_turn() * rng_.between(-12, 12) / 8; }
    void roll(Spin& spin) { roll(spin.per_second); }
    void roll(Speed& speed) { speed.per_second = std::min(size() * 10, Amount::from_int(1'000'000)); }
    void roll(Levels& levels) { levels.by_level = {size() * 3, size() * 3}; }
    void roll(Tags& tags) { tags.names = {name_of(NameKind::tag)}; }
    void roll(Area& area) {
        area.by_level = {*parse_shape(
            any_of({"circle radius=6", "circle radius=0.5", "circle radius=8000", "ring inner=2 radius=5",
                    "ring inner=0 radius=0", "sector radius=9 angle=200 inner=1", "rect length=12 width=2",
                    "capsule length=6 radius=1", "polygon points=(0 0)(6 0)(6 2)(2 2)(2 6)",
                    "box from=(-2 -2) to=(3 3) turn=30 + circle radius=2 at=(4 0)"}))};
    }
    /// A half turn leaves each as it is.
    void roll(WallShapes& shapes) {
        shapes.walls = *parse_walls(any_of({"segment from=(2 -3) to=(3 4) + segment from=(-2 3) to=(-3 -4)",
                                            "circle radius=1 at=(4 1) + circle radius=1 at=(-4 -1)",
                                            "box from=(-1 2) to=(5 3) + box from=(1 -2) to=(-5 -3)",
                                            "polygon points=(0.5 1)(-0.3 0.2)(-0.5 -1)(0.3 -0.2)"}));
    }
    /// A half turn leaves each as it is, but for the end that it starts from.
    void roll(PointList& list) {
        const Vec2 end{Fixed::from_int(3 + below(4)), Fixed::from_int(below(5)) / 3};
        list.points = {end, {end.y, end.x}, {-end.y, -end.x}, -end};
    }
    void roll(Named<NamedRoute>& routes) {
        routes.assign(version_ == 1 ? 0 : 3, {});
        for (std::size_t i = 0; i < routes.size(); ++i) {
            routes[i].name = std::string(1, static_cast<char>('a' + i));
            roll(routes[i].points);
            // The image of a loop would run the other way round.
            routes[i].loops = has_chance_ && one_in(3);
        }
    }
    void roll(MapRules& map) { map = {}; }
    static void roll(GridCells& grid) { grid = {}; }
    void roll(Named<WallEntry>& walls) {
        walls.assign(one_in(2) ? 0 : 2, {});
        for (std::size_t i = 0; i < walls.size(); ++i) {
            walls[i].name = std::string(1, static_cast<char>('a' + i));
            roll(walls[i].area);
            roll(walls[i].blocks);
        }
    }
    /// A `miss_if` goes with none of the other keys, and so would seldom be left standing.
    void roll(Adjustment& adjustment) {
        roll<Adjustment>(adjustment);
        if (one_in(3)) {
            Adjustment miss;
            roll(miss.miss_if);
            miss.effects = adjustment.effects;
            adjustment = miss;
        }
    }
    /// The keys about a target need several others, and so would seldom be left standing.
    void roll(Skill& skill) {
        roll<Skill>(skill);
        if (one_in(4)) {
            skill.aim = Aim::unit;
            roll(skill.range);
            roll(skill.wind_up);
            roll(skill.holds_on_target);
            if (one_in(2)) {
                roll(skill.target_if);
            }
        }
    }
    void roll(CarrierType& carrier) {
        roll<CarrierType>(carrier);
        if (one_in(6)) {
            carrier.area.by_level = {*parse_shape("circle radius=0.5")};
            carrier.end_area.by_level = {*parse_shape("circle radius=6")};
            carrier.growth.steps = {FormulaStep{Op::hit_count}};
        } else if (one_in(6)) {
            carrier.motion = Motion::straight;
            roll(carrier.speed);
            roll(carrier.range);
            carrier.curve.by_level = {rng_.between(Amount::from_int(-1), Amount::from_int(1))};
        } else if (one_in(6)) {
            carrier.motion = one_in(2) ? Motion::straight : Motion::homing;
            roll(carrier.range);
            carrier.speed.plain = {};
            carrier.speed.formula.steps = {FormulaStep{.by_level = {size()}},
                                           FormulaStep{one_in(2) ? Op::age : Op::travelled},
                                           FormulaStep{Op::add}};
        }
    }
    template <class Plain, class Worked>
    void roll(Varying<Plain, Worked>& value) {
        leave_out(value);
        if (!one_in(4)) {
            roll(value.plain);
            return;
        }
        // Kept small, since it may be a count of repeats.
        roll(value.formula);
        value.formula.steps.push_back(
            {.by_level = {Precise::from_int(std::is_same_v<Plain, std::uint32_t> ? 3 : 40)}});
        value.formula.steps.push_back({Op::min});
    }

    void roll(Named<Variable>& variables) {
        variables.assign(version_ == 1 ? 0 : 3, {});
        for (std::size_t i = 0; i < variables.size(); ++i) {
            variables[i].name = std::string(1, static_cast<char>('s' + i));
        }
        revisit(variables);
    }
    void roll(Formula& formula) {
        formula.steps.clear();
        add_steps(formula, one_in(2) ? 0 : 2);
    }

    static NameKind kind_named_by(Op op) {
        if (op == Op::status_variable || op == Op::cast_variable) {
            return NameKind::variable;
        }
        if (op == Op::base_stat || op == Op::own_stacks || op == Op::time_left) {
            return op == Op::base_stat ? NameKind::stat : NameKind::status;
        }
        if (op == Op::carriers_of) {
            return NameKind::carrier;
        }
        if (op == Op::has_tag || op >= Op::enemies_near) {
            return NameKind::tag;
        }
        return op <= Op::stat_at_cast ? NameKind::stat
                                      : (op >= Op::skill_level ? NameKind::skill : NameKind::value_hook);
    }

    void add_steps(Formula& formula, int depth) {
        FormulaStep step{depth == 0 ? Op::constant
                                    : static_cast<Op>(below(static_cast<std::size_t>(last_op) + 1))};
        step.op = !has_chance_ && (step.op == Op::chance || step.op == Op::random) ? Op::level : step.op;
        for (std::size_t operand = 0; operand < operands_of(step.op); ++operand) {
            add_steps(formula, depth - 1);
        }
        if (step.op == Op::constant) {
            step.by_level = {size(), size()};
        } else if ((step.op <= Op::facing && step.op != Op::stat_at_cast) ||
                   (step.op >= Op::skill_level && step.op <= Op::distance_to) ||
                   (step.op >= Op::is && step.op <= Op::carriers_of)) {
            roll(step.who);
        } else if (step.op == Op::stat_at_cast && one_in(3)) {
            step.who = Who::aimed;
        }
        step.name = step.op != Op::is ? name_of(kind_named_by(step.op))
                                      : std::string{one_in(2) ? words_of<Fact>[below(words_of<Fact>.size())]
                                                              : words_of<Who>[below(words_of<Who>.size())]};
        formula.steps.push_back(step);
    }

    template <Word Enum>
    void roll(Enum& word) {
        word = static_cast<Enum>(below(words_of<Enum>.size()));
    }
    template <class Enum>
    void roll(Flags<Enum>& flags) {
        flags.bits = static_cast<std::uint8_t>(below(std::size_t{1} << words_of<Enum>.size()));
    }
    void roll(NameRef& ref) { ref.name = name_of(ref.kind); }
    void roll(Keyword& word) { word.index = static_cast<std::uint8_t>(below(word.words.size())); }
    template <class T>
    void roll(std::optional<T>& value) {
        roll(value.emplace());
    }
    template <class T>
    void roll(std::vector<T>& list) {
        list.assign(path_.size() > 8 ? 1 : 1 + below(2), T{});
        revisit(list);
    }
    template <class T>
    void roll(Named<T>& entries) {
        entries.resize(is_one_of<T, Modifier, Swap> ? 1 : 3);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            entries[i].name = std::is_same_v<T, Swap> ? name_of(NameKind::skill)
                              : std::is_same_v<T, Modifier>
                                  ? any_of({"a", "max_health", "max_resource", "speed", "health_regen"})
                                  : std::string(1, static_cast<char>('a' + i));
        }
        revisit(entries);
    }
    template <Part T>
    void roll(T& part) {
        T blank;
        if constexpr (requires { blank.name.size(); }) {
            blank.name = part.name;
        }
        part = blank;
        describe(*this, part);
    }

    Rng& rng_;
    bool has_chance_;
    RulePath path_;
    std::set<RulePath> wrong_;
    bool fresh_ = false;
    std::uint32_t version_ = 0;
};

std::string text_of(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += '\n';
        for (const std::string& step : problem.path) {
            text += step + ": ";
        }
        text += problem.message;
    }
    return text;
}

Ruleset roll_rules(Roller roller, const Hooks& hooks) {
    Rules written;
    roller.roll_all(written);
    for (int round = 1;; ++round) {
        for (UnitType& unit : written.units) {
            unit.skills = {{"a"}, {"b"}, {"c"}};
        }
        for (Variable& variable : written.variables) {
            variable.of = variable.name == "u"
                              ? VariableOf::unit
                              : (variable.name == "s" ? VariableOf::status : VariableOf::cast);
        }
        const auto rules = std::make_shared<Rules>(written);
        const std::vector<Problem> problems = build_rules(*rules, hooks);
        if (problems.empty()) {
            return RulesetAccess::wrap(rules);
        }
        if (round == 10'000) {
            throw std::runtime_error{"random rules stay wrong:" + text_of(problems)};
        }
        roller.fix(written, problems);
    }
}

} // namespace
} // namespace lockhit::detail

lockhit::Ruleset lockhit::test::random_rules(Rng& rng, const Hooks& hooks) {
    return detail::roll_rules({rng, true}, hooks);
}

lockhit::Ruleset lockhit::test::random_rules_without_chance(Rng& rng) {
    return detail::roll_rules({rng, false}, {});
}
