#include "combat/systems/targeting/area_tests.hpp"

#include "combat/ruleset/schema.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"
#include "combat/systems/targeting/unit_index.hpp"
#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

MovingBody tested_body(const Fight& fight, const TestedArea& tested, std::uint32_t unit) {
    return {fight.previous[unit], fight.state.units.position[unit],
            (tested.test == Test::centres ? Fixed{} : fight.traits[unit].radius) + tested.margin};
}

/// For a unit that was touched and passes the filter, until a later step knows better.
HitOutcome first_outcome(HitTestKind kind) {
    return kind == HitTestKind::area ? HitOutcome::already_hit
                                     : (kind == HitTestKind::hold ? HitOutcome::held : HitOutcome::dropped);
}

void keep_area(const Scope& scope, const TestedArea& tested, std::span<const std::uint64_t> rows) {
    const Fight& fight = scope.fight;
    Watch& watch = fight.watch;
    const std::uint32_t place = add_area_test(scope, tested.area, tested.kind);
    AreaTest& area = watch.areas[place];
    for (const std::uint64_t row : rows_near(fight, tested.area, tested.margin + max_miss_gap)) {
        const auto unit = static_cast<std::uint32_t>(row);
        const UnitId id = fight.state.units.id(unit);
        const MovingBody body = tested_body(fight, tested, unit);
        const Amount measured = distance(area.shape, area.pose, {body.to, body.radius});
        const bool is_found = std::binary_search(rows.begin(), rows.end(), row);
        if (!is_found && measured > max_miss_gap) {
            continue;
        }
        const HitRule rule = refusing_rule(tested.filter, unit, scope);
        // The search leaves out teams that the filter would.
        const bool is_touched = is_found || (rule != HitRule::none && measured == Amount{});
        const Amount gap = is_touched ? Amount{} : std::max(measured, Amount::from_raw(1));
        if (rule == HitRule::none) {
            (is_touched ? area.hit : area.missed).push_back(id);
        }
        const std::uint32_t newest = watch.newest_of(unit);
        const bool is_repeat = newest != no_row && newest >= tested.first_test;
        if (!is_worth_telling(scope, id, rule, is_touched) || (is_repeat && watch.tests[newest].gap <= gap)) {
            continue;
        }
        const bool is_picked = is_touched && rule == HitRule::none;
        HitTest& test =
            is_repeat ? watch.tests[newest]
                      : add_hit_test(scope, id, tested.kind, is_picked && tested.kind == HitTestKind::pulse);
        test.outcome =
            is_picked ? first_outcome(tested.kind) : (is_touched ? HitOutcome::filtered : HitOutcome::missed);
        note_rule(test, is_touched ? rule : HitRule::none, tested.filter);
        test.area_test = place;
        test.gap = gap;
        test.moment = moment_of(tested.area, body, Wide::from_int(1));
    }
}

HitRule selecting_rule(const Fight& fight, const Action& action, std::span<const Pick> selected,
                       std::uint32_t hits_left) {
    if (selected.size() == hits_left) {
        return HitRule::max_hits;
    }
    if (!selected.empty() &&
        (action.memory.stop_at_tags.set & fight.traits[selected.back().unit].tags).any()) {
        return HitRule::stop_at_tags;
    }
    return action.max_targets.given() && !action.select_hook.given() ? HitRule::max_targets : HitRule::select;
}

} // namespace

void note_area(const Scope& scope, const TestedArea& tested, std::span<const std::uint64_t> rows) {
    if (scope.fight.trace != nullptr) {
        std::vector<Pick> hits;
        for (const std::uint64_t row : rows) {
            hits.push_back({0, static_cast<std::uint32_t>(row)});
        }
        trace_area(scope, tested, hits);
    }
    if (scope.fight.keeps_area_tests) {
        keep_area(scope, tested, rows);
    }
}

// Replays store traces to compare with other builds', so a miss is shown as the tick ends, and not at its
// nearest.
void trace_area(const Scope& scope, const TestedArea& tested, std::span<const Pick> hits) {
    const Fight& fight = scope.fight;
    for (const std::uint64_t row : rows_near(fight, tested.area, tested.margin + max_miss_gap)) {
        const auto unit = static_cast<std::uint32_t>(row);
        const auto found =
            std::find_if(hits.begin(), hits.end(), [unit](const Pick& hit) { return hit.unit == unit; });
        const bool is_hit = found != hits.end();
        const bool is_contact = is_hit && tested.kind == HitTestKind::sweep;
        const TestMoment moment = moment_of(tested.area, tested_body(fight, tested, unit),
                                            is_contact ? Wide::from_raw(found->rank) : Wide::from_int(1));
        if ((is_hit || distance(moment.shape, Pose::facing(moment.anchor, moment.heading), moment.body) <=
                           max_miss_gap) &&
            (is_contact || refusing_rule(tested.filter, unit, scope) == HitRule::none)) {
            fight.trace->push_back({StepKind::hit_test, cause_of(scope),
                                    unit_path(fight.state.units.id(unit)), to_string(moment),
                                    is_hit ? "hit" : "miss"});
        }
    }
}

void note_everybody(const Scope& scope, const Filter& filter, std::span<const std::uint64_t> rows) {
    for (const std::uint64_t row : rows) {
        const auto unit = static_cast<std::uint32_t>(row);
        if (const HitRule rule = refusing_rule(filter, unit, scope); rule != HitRule::side) {
            HitTest& test = add_hit_test(scope, scope.fight.state.units.id(unit), HitTestKind::area);
            test.outcome = rule == HitRule::none ? first_outcome(test.kind) : HitOutcome::filtered;
            test.rule = rule;
        }
    }
}

void note_selection(const Scope& scope, const Action& action, std::span<const Pick> admitted,
                    std::span<const Pick> selected, std::uint32_t hits_left) {
    Watch& watch = scope.fight.watch;
    const auto mark = [&watch](std::span<const Pick> picks, HitOutcome outcome, HitRule rule) {
        for (const Pick& pick : picks) {
            if (const std::uint32_t place = watch.newest_of(pick.unit); place != no_row) {
                watch.tests[place].outcome = outcome;
                watch.tests[place].rule = rule;
                watch.links[place].is_open = outcome == HitOutcome::dropped;
            }
        }
    };
    mark(admitted, HitOutcome::not_selected, selecting_rule(scope.fight, action, selected, hits_left));
    // Only a limit can now keep these from being struck.
    mark(selected, HitOutcome::dropped, HitRule::none);
}

void note_refused_subject(const Scope& scope, const Filter& filter, UnitId subject, bool is_admitted) {
    if (scope.context.started_by != StartedBy::timeline || subject != scope.cast.target ||
        !scope.fight.state.units.exists(subject)) {
        return;
    }
    HitTest& test = add_hit_test(scope, subject, HitTestKind::targeted);
    note_rule(test, still_refusing_rule(filter, subject.index, scope), filter);
    if (test.rule != HitRule::none) {
        test.outcome = HitOutcome::filtered;
    } else {
        test.outcome = is_admitted ? HitOutcome::not_selected : HitOutcome::already_hit;
        test.rule = is_admitted ? HitRule::max_hits : HitRule::none;
    }
}

void note_rule(HitTest& test, HitRule rule, const Filter& filter) {
    test.rule = rule;
    test.wanted_sides.clear();
    const Flags<Side> sides = filter.affects.bits != 0 ? filter.affects : Side::enemy;
    for (std::size_t side = 0; rule == HitRule::side && side < words_of<Side>.size(); ++side) {
        if (sides.has(static_cast<Side>(side))) {
            test.wanted_sides.push_back(words_of<Side>[side]);
        }
    }
}

std::uint32_t add_area_test(const Scope& scope, const MovingShape& area, HitTestKind kind) {
    const Fight& fight = scope.fight;
    const std::uint32_t carrier = scope.context.carrier;
    const Wide end = Wide::from_int(1);
    Blender blender;
    fight.watch.areas.push_back({.caster = scope.cast.caster,
                                 .skill = scope.cast.skill,
                                 .carrier = hook_call(scope).carrier,
                                 .shape = area.shape_at(end, blender),
                                 .pose = area.pose_at(end),
                                 .kind = kind,
                                 .carrier_id = carrier == no_row ? 0 : fight.state.carriers.id[carrier]});
    return count_of(fight.watch.areas) - 1;
}

TestMoment moment_of(const MovingShape& area, const MovingBody& body, Wide time) {
    Blender blender;
    return {area.shape_at(time, blender),
            area.pose_at(time).anchor,
            area.heading_at(time),
            {position_at(body, time), body.radius}};
}

std::vector<std::uint64_t> rows_near(const Fight& fight, MovingShape area, Fixed gap) {
    area.arm += gap;
    Search search;
    find_near(fight, area, search);
    return std::move(search.rows);
}

} // namespace lockhit::detail
