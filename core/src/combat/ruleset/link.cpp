#include "combat/ruleset/visitor.hpp"

#include "base/words.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/body.hpp"
#include "lockhit/math/decimal.hpp"

namespace lockhit::detail {
namespace {

constexpr Arc max_arc = Arc::full_turn() * 1000;

std::optional<NameKind> name_kind_of(const FormulaStep& step) {
    switch (step.op) {
    case Op::status_variable:
    case Op::cast_variable:
        return NameKind::variable;
    case Op::skill_level:
    case Op::cooldown_left:
        return NameKind::skill;
    case Op::enemies_near:
    case Op::allies_near:
    case Op::enemies_at_point:
    case Op::allies_at_point:
    case Op::enemies_here:
    case Op::allies_here:
        return step.name.empty() ? std::nullopt : std::optional{NameKind::tag};
    case Op::stat:
    case Op::stat_at_cast:
    case Op::base_stat:
        return NameKind::stat;
    case Op::has_tag:
        return NameKind::tag;
    case Op::stacks_of:
    case Op::own_stacks:
    case Op::time_left:
        return NameKind::status;
    case Op::carriers_of:
        return NameKind::carrier;
    case Op::value_hook:
        return NameKind::value_hook;
    case Op::condition_hook:
        return NameKind::condition_hook;
    default:
        return std::nullopt;
    }
}

std::string way_to_define(NameKind kind) {
    if (kind == NameKind::stat) {
        return ": no unit has it in its stats";
    }
    if (kind == NameKind::tag) {
        return ": no unit, skill, status or damage type has it in its tags";
    }
    return kind >= NameKind::condition_hook ? ": the game has not registered it" : "";
}

bool is_derived_stat(std::uint16_t stat) {
    return stat >= settable_stat_count && stat < built_in_stats.size();
}

std::string dotted(const RulePath& path) {
    std::string text;
    for (const std::string& step : path) {
        text += (text.empty() ? "" : ".") + step;
    }
    return text;
}

class Linker : public RulesVisitor<Linker> {
public:
    Linker(Rules& rules, Problems& problems) : RulesVisitor{problems}, rules_{rules} {}

    void on(NameRef& ref, Terms terms) {
        demand(ref.given(), terms);
        ref.id = ref.given() ? find(ref.kind, ref.name) : no_entry;
    }

    void on(Tags& tags, Terms /*terms*/) {
        for (const std::string& name : tags.names) {
            if (const std::uint16_t id = find(NameKind::tag, name); id != no_entry) {
                tags.set[id] = true;
            }
        }
    }

    void on(Formula& formula, Terms terms) {
        demand(formula.given(), terms);
        std::size_t depth = 0;
        bool sound = true;
        for (FormulaStep& step : formula.steps) {
            sound =
                sound && depth >= operands_of(step.op) && (step.op == Op::constant) != step.by_level.empty();
            depth = depth + 1 - operands_of(step.op);
            sound = sound && depth <= max_formula_depth;
            if (const std::optional<NameKind> kind = name_kind_of(step)) {
                step.id = find(*kind, step.name);
                check_owner_of_variable(step, *kind);
            }
            if (step.op >= Op::health_ago && step.op <= Op::distance_ago) {
                demand_a_record();
            }
            if (step.op == Op::is) {
                link_fact(step);
            }
            if (step.op == Op::stat_at_cast && step.id != no_entry) {
                rules_.captures_aimed = rules_.captures_aimed || step.who == Who::aimed;
                rules_.captured_stats.push_back(static_cast<std::uint16_t>(step.id));
            }
            note_turn_value(step);
        }
        if (formula.steps.size() > 1 && rules_.formula_names.size() < no_entry) {
            formula.id = static_cast<FormulaId>(rules_.formula_names.size());
            rules_.formula_names.push_back(dotted(problems_.path()));
        }
        if (formula.given() && (!sound || depth != 1)) {
            problems_.add("the formula is malformed, or nested over " + std::to_string(max_formula_depth) +
                          " deep");
        }
    }

    void on(Action& action, Terms /*terms*/) {
        action.id = static_cast<std::uint32_t>(rules_.action_table.size());
        rules_.action_table.push_back(&action);
    }

    void on(Effect& effect, Terms /*terms*/) {
        effect.id = static_cast<std::uint32_t>(rules_.effect_table.size());
        rules_.effect_table.push_back(&effect);
    }

    void on(Swap& swap, Terms /*terms*/) { swap.skill = find(NameKind::skill, swap.name); }

    /// A count that is given by level keeps to the limits of a plain one.
    void on(Count& count, Terms terms) {
        const std::vector<FormulaStep>& steps = count.formula.steps;
        const auto is_unfit = [terms](Precise each) {
            return each != Precise::from_int(each.round()) || each < Precise{} ||
                   each > Precise::from_int(terms.most);
        };
        if (steps.size() == 1 && std::any_of(steps[0].by_level.begin(), steps[0].by_level.end(), is_unfit)) {
            problems_.add("must be a whole number from 0 to " + std::to_string(terms.most) +
                          " at each level");
        }
    }

    void on(Modifier& modifier, Terms /*terms*/) {
        modifier.stat = find(NameKind::stat, modifier.name);
        if (is_derived_stat(modifier.stat)) {
            problems_.add(
                "this follows from the state, so it cannot be modified (max_health and max_resource can)");
        } else if (modifier.stat != no_entry && (modifier.stat == rules_.level_stat ||
                                                 rules_.variable_of_stat[modifier.stat] != no_entry)) {
            problems_.add("only a stat can be modified (a variable is changed by change_variable)");
        }
    }

    void on(BaseStat& stat, Terms /*terms*/) {
        if (rules_.find(NameKind::stat, stat.name) < built_in_stats.size()) {
            problems_.add("this stat is built in: set it with the unit's own key, or choose another name");
        }
    }

    void on(PointList& list, Terms terms) { demand(list.given(), terms); }
    void on(Area& area, Terms terms) { demand(area.given(), terms); }
    void on(Levels& levels, Terms terms) { demand(!levels.by_level.empty(), terms); }
    template <class T>
    void on(std::vector<T>& list, Terms terms) {
        demand(!list.empty(), terms);
    }

    // Zero stands for a count that was left out, so the least is for whoever reads files to demand.
    void on(std::uint32_t& count, Terms terms) { limit(count <= terms.most, std::to_string(terms.most)); }
    void on(std::optional<std::uint32_t>& count, Terms terms) {
        limit(count.value_or(0) <= terms.most, std::to_string(terms.most));
    }
    void on(Ticks& ticks, Terms terms) {
        limit(ticks.count <= max_ticks, std::to_string(max_ticks) + " ticks");
        if (ticks.count < terms.least) {
            problems_.add("must be at least one tick");
        }
    }
    void on(Period& period, Terms terms) {
        on(static_cast<Ticks&>(period), terms);
        period.excess = rules_.features.has(Feature::fine_time) ? period.excess : 0;
        if (period.excess != 0 && (period.exact() < shortest_period ||
                                   whole_ticks(Precise::from_raw(period.exact())) != period.count)) {
            problems_.add("the time is malformed");
        }
    }

    void on(Fixed& length, Terms /*terms*/) { size(length, max_shape_reach); }
    void on(Speed& speed, Terms /*terms*/) { size(speed.per_second, max_speed); }
    void on(Arc& arc, Terms /*terms*/) {
        limit(arc <= max_arc && arc >= -max_arc, to_string(max_arc) + " degrees");
    }
    void on(Spin& spin, Terms terms) { on(spin.per_second, terms); }
    void on(Vec2& offset, Terms /*terms*/) { size(length(offset), max_shape_reach); }

private:
    std::uint16_t find(NameKind kind, const std::string& name) {
        const std::uint16_t id = rules_.find(kind, name);
        if (id == no_entry) {
            problems_.add("unknown " + std::string{name_kind_words[static_cast<std::size_t>(kind)]} + ' ' +
                              in_quotes(name) + way_to_define(kind),
                          name, kind);
        }
        return id;
    }

    void check_owner_of_variable(const FormulaStep& step, NameKind kind) {
        if (kind != NameKind::variable || step.id == no_entry) {
            return;
        }
        const VariableOf of = rules_.variables[step.id].of;
        if (of != (step.op == Op::cast_variable ? VariableOf::cast : VariableOf::status)) {
            const std::string owner{words_of<VariableOf>[number_of(of)]};
            problems_.add(in_quotes(step.name) + " is a variable of a " + owner + " (write " +
                          (of == VariableOf::unit ? "caster" : owner) + '.' + printable(step.name) + ')');
        }
    }

    void link_fact(FormulaStep& step) {
        std::vector<std::string_view> known{words_of<Fact>.begin(), words_of<Fact>.end()};
        known.insert(known.end(), words_of<Who>.begin(), words_of<Who>.end());
        if (const auto found = std::find(known.begin(), known.end(), step.name); found != known.end()) {
            step.id = static_cast<std::uint32_t>(found - known.begin());
        } else {
            problems_.add("is() takes one of " + listed(known) + ", and not " + in_quotes(step.name) +
                          " (for a tag, write has)");
        }
    }

    void demand_a_record() {
        if (!has_records_) {
            problems_.add(
                "looks into the past, and no status records it (give the unit a status with records: 5s)");
        }
    }

    void demand(bool given, Terms terms) {
        if (terms.required && !given) {
            problems_.add("is required");
        }
    }

    void limit(bool within, const std::string& most) {
        if (!within) {
            problems_.add("is over the limit of " + most);
        }
    }

    void size(Amount value, Amount most) {
        if (value < Amount{} || value > most) {
            problems_.add(to_string(value) + " is outside 0 to " + to_string(most));
        }
    }

    void note_turn_value(const FormulaStep& step) {
        const bool is_resource =
            step.op == Op::resource_ago ||
            ((step.op == Op::stat || step.op == Op::stat_at_cast) && step.id == number_of(Stat::resource));
        const bool changes = is_resource || (step.op == Op::is && step.id == number_of(Fact::casting)) ||
                             step.op == Op::facing || step.op == Op::skill_level ||
                             step.op == Op::cooldown_left || step.op == Op::carriers_of;
        const TurnValue value =
            is_resource ? resource_in_turn : TurnValue{step.op, step.op == Op::facing ? 0 : step.id};
        std::vector<TurnValue>& values = rules_.turn_values;
        if (changes && step.who != Who::caster && rules_.features.has(Feature::fair_ties) &&
            std::find(values.begin(), values.end(), value) == values.end()) {
            values.push_back(value);
        }
    }

    Rules& rules_;
    bool has_records_ = std::any_of(rules_.statuses.begin(), rules_.statuses.end(),
                                    [](const Status& status) { return status.records.count != 0; });
};

/// The places are hashed, so they follow from the names alone.
void place_captured_stats(Rules& rules) {
    const std::vector<std::string>& names = rules.names_of(NameKind::stat);
    std::vector<std::uint16_t>& captured = rules.captured_stats;
    std::sort(captured.begin(), captured.end(),
              [&names](std::uint16_t a, std::uint16_t b) { return names[a] < names[b]; });
    captured.erase(std::unique(captured.begin(), captured.end()), captured.end());
    rules.captured_places.assign(names.size(), no_entry);
    for (std::size_t place = 0; place < captured.size(); ++place) {
        rules.captured_places[captured[place]] = static_cast<std::uint16_t>(place);
    }
}

} // namespace

void link_rules(Rules& rules, Problems& problems) {
    Linker{rules, problems}.visit(rules, {});

    place_captured_stats(rules);
}

} // namespace lockhit::detail
