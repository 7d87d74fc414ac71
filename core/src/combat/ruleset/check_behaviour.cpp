#include "combat/ruleset/check_behaviour.hpp"

#include "combat/ruleset/check_actions.hpp"
#include "lockhit/base/text.hpp"

namespace lockhit::detail {
namespace {

template <class Test>
bool has_skill(const UnitType& unit, const Rules& rules, const Test& test) {
    return std::any_of(unit.skill_ids.begin(), unit.skill_ids.end(),
                       [&](SkillId skill) { return skill != SkillId::none && test(rules.skill(skill)); });
}

/// A stat that a unit lacks is zero, and at a rate of zero it would never attack.
void check_rate(const UnitType& unit, const Skill& skill, const Rules& rules, Problems& problems) {
    if (skill.rate.steps.size() != 1) {
        return;
    }
    const FormulaStep& step = skill.rate.steps[0];
    problems.add_if(
        step.op == Op::stat && step.who == Who::caster && step.id >= built_in_stats.size() &&
            step.id != rules.level_stat && step.id != unit.sight_stat && step.id != unit.detection_stat &&
            rules.find(NameKind::variable, step.name) == no_entry &&
            std::none_of(unit.stats.begin(), unit.stats.end(),
                         [&step](const BaseStat& stat) { return stat.name == step.name; }),
        "stats", in_quotes(step.name) + " is missing, and is the rate of the skill " + in_quotes(skill.name));
}

void check_target_kind(const TargetKind& kind, Problems& problems) {
    problems.add_if(kind.select == Selection::all || kind.select == Selection::first ||
                        kind.select == Selection::random,
                    "select", "is one of nearest, farthest, lowest_health and most_missing_health");
    KeyCheck{problems, {.has_event = false, .has_status = false}}.steady("if", kind.condition);
}

} // namespace

void check_vision_range(std::string_view key, const Levels& range, Problems& problems) {
    problems.add_if(
        std::any_of(range.by_level.begin(), range.by_level.end(),
                    [](Precise each) { return each < Precise{} || each > Amount{max_body_radius}; }),
        key, "must be from 0 to 1000");
}

void check_vision(const UnitType& unit, const Rules& rules, Problems& problems) {
    check_vision_range("sight", unit.sight, problems);
    check_vision_range("detection", unit.detection, problems);
    const bool needs_to_see = has_skill(unit, rules, [](const Skill& skill) {
        return skill.range.given() && (skill.autocast || skill.is_attack || skill.aim == Aim::unit);
    });
    problems.add_if(rules.has_fog && needs_to_see && !unit.sight.given(), "sight",
                    "is required for a unit that aims at others, once any unit has one (0 leaves it to see "
                    "through its allies)");
    const auto stats = problems.enter("stats");
    for (const BaseStat& stat : unit.stats) {
        problems.add_if(
            (stat.name == "sight" && rules.has_fog) || (stat.name == "detection" && rules.has_detection),
            stat.name,
            "vision reads this from a key of the unit's own: write it beside health, and not under stats");
    }
}

void check_behaviour(const UnitType& unit, const Rules& rules, Problems& problems) {
    const Behaviour& behaviour = unit.behaviour;
    const bool has_attack = has_skill(unit, rules, [](const Skill& skill) {
        return skill.range.given() && (skill.autocast || skill.is_attack);
    });
    const bool has_known_skills =
        std::count(unit.skill_ids.begin(), unit.skill_ids.end(), SkillId::none) == 0;
    problems.add_if(behaviour.acts_by_itself() && !has_attack && has_known_skills, "notice",
                    "needs an attack: give the unit a skill that has a range and the tag attack");
    for (const SkillId skill : unit.skill_ids) {
        if (skill != SkillId::none) {
            check_rate(unit, rules.skill(skill), rules, problems);
        }
    }
    problems.add_if(behaviour.notice > max_body_radius, "notice", "is over the limit of 1000");
    problems.add_if(behaviour.attacks.size() > max_target_kinds, "attacks", "has at most 32 items");
    const bool defends = std::any_of(behaviour.attacks.begin(), behaviour.attacks.end(),
                                     [](const TargetKind& kind) { return kind.answers_calls(); });
    problems.add_if(!behaviour.acts_by_itself() &&
                        (defends || !behaviour.on_leash.empty() || !behaviour.on_return.empty()),
                    "notice", "is required for defends, on_leash and on_return");
    const ActionSite site{
        .has_carrier = false, .falls_to_caster = true, .has_event = false, .has_status = false};
    check_actions("on_leash", behaviour.on_leash, site, rules, problems);
    check_actions("on_return", behaviour.on_return, site, rules, problems);
    const auto list = problems.enter("attacks");
    for (std::size_t i = 0; i < behaviour.attacks.size(); ++i) {
        const auto item = problems.enter(i);
        check_target_kind(behaviour.attacks[i], problems);
    }
}

void check_route(const NamedRoute& route, Problems& problems) {
    const std::vector<Vec2>& points = route.points.points;
    problems.add_if(points.size() > max_route_points, "points", "a route has at most 1000");
    problems.add_if(route.loops && points.size() < 2, "loops", "needs at least two points");
    for (std::size_t i = 0; i < std::min(points.size(), max_route_points); ++i) {
        const Result<void> inside = check(Body{points[i]});
        problems.add_if(!inside, "points", "point " + std::to_string(i + 1) + ": " + inside.error().message);
    }
}

} // namespace lockhit::detail
