#include "combat/systems/orders/targets.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/ground/walls.hpp"

#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/selection.hpp"
#include "combat/systems/targeting/unit_index.hpp"
#include "lockhit/geometry/hit.hpp"
#include <functional>

namespace lockhit::detail {
namespace {

bool has_any(const Fight& fight, std::uint32_t unit, const Tags& tags) {
    return (tags.set & fight.traits[unit].tags).any();
}

/// With a `victim`, only the kinds that defend that one count, and with none only the others.
std::optional<Candidate> as_candidate(const Fight& fight, const Cast& attack, std::uint32_t unit,
                                      std::uint32_t victim) {
    const Units& units = fight.state.units;
    if (GameCalls::relation(fight, attack.team, units.team[unit]) != Relation::enemy) {
        return std::nullopt;
    }
    const std::vector<TargetKind>& kinds = fight.unit_type(attack.caster.index).behaviour.attacks;
    const ActionContext context{.target = units.id(unit)};
    const auto kind = std::find_if(kinds.begin(), kinds.end(), [&](const TargetKind& each) {
        return (victim == no_row ? !each.answers_calls() : has_any(fight, victim, each.defends)) &&
               (each.tags.names.empty() || has_any(fight, unit, each.tags)) &&
               holds(each.condition, {fight, attack, context, attack.origin});
    });
    if (kind == kinds.end() && !kinds.empty()) {
        return std::nullopt;
    }
    static const Shape no_shape;
    const Pose pose{attack.origin};
    return Candidate{attack.caster.index, static_cast<std::uint8_t>(kind - kinds.begin()),
                     rank_of(kinds.empty() ? Selection::all : kind->select, fight, unit, no_shape, pose),
                     rank_of(Selection::nearest, fight, unit, no_shape, pose), unit};
}

/// One that it would have to walk round a wall to get at may be out of its reach for good.
bool is_straight_ahead(const Fight& fight, const Cast& attack, std::uint32_t unit) {
    const Vec2 there = fight.state.units.position[unit];
    return !is_too_near(fight, attack, {there}) &&
           (!fight.ground || is_clear(barriers_of(fight, Layer::walking).walls, {attack.origin, there, {}}));
}

void list_calls_for_help(Fight& fight) {
    auto& calls = fight.scratch.calls_for_help;
    calls.clear();
    for (const DamageDealt& hit : fight.scratch.damage_dealt) {
        if ((fight.traits[hit.victim].tags & fight.rules.defended_tags).any() &&
            fight.state.units.is_alive(hit.attacker)) {
            calls.emplace_back(hit.victim, hit.attacker.index);
        }
    }
    std::sort(calls.begin(), calls.end());
    calls.erase(std::unique(calls.begin(), calls.end()), calls.end());
}

bool defends(const Fight& fight, std::uint32_t unit, std::uint32_t victim) {
    const Units& units = fight.state.units;
    const Behaviour& behaviour = fight.unit_type(unit).behaviour;
    return std::any_of(behaviour.attacks.begin(), behaviour.attacks.end(),
                       [&](const TargetKind& kind) { return has_any(fight, victim, kind.defends); }) &&
           GameCalls::relation(fight, units.team[unit], units.team[victim]) == Relation::ally &&
           in_range(units.position[unit], behaviour.notice, fight.body(victim));
}

} // namespace

Amount notice_of(const Fight& fight, std::uint32_t unit) {
    const Fixed notice = fight.unit_type(unit).behaviour.notice;
    const std::optional<std::uint8_t> slot = notice == Fixed{} ? attack_slot(fight, unit) : std::nullopt;
    return slot ? range_of(fight, cast_from(fight, unit, *slot)) + fight.traits[unit][Stat::speed] : notice;
}

std::optional<Candidate> find_target(Fight& fight, std::uint32_t unit, Amount notice, bool may_chase) {
    const std::vector<TargetKind>& kinds = fight.unit_type(unit).behaviour.attacks;
    const std::optional<std::uint8_t> slot = attack_slot(fight, unit);
    if (!slot || (!kinds.empty() &&
                  std::all_of(kinds.begin(), kinds.end(), std::mem_fn(&TargetKind::answers_calls)))) {
        return std::nullopt;
    }
    const Cast attack = cast_from(fight, unit, *slot);
    std::vector<std::uint64_t>& rows = fight.scratch.area_search.rows;
    find_within(fight, attack.origin, may_chase ? notice : std::min(notice, range_of(fight, attack)), rows,
                groups_for(fight.skill(attack.skill).target, scope_before(fight, attack)));
    std::vector<Candidate>& candidates = fight.scratch.candidates;
    candidates.clear();
    if (!GameCalls::spend(fight, count_of(rows))) {
        return std::nullopt;
    }
    for (const std::uint64_t row : rows) {
        if (const std::optional<Candidate> candidate =
                as_candidate(fight, attack, static_cast<std::uint32_t>(row), no_row)) {
            candidates.push_back(*candidate);
        }
    }
    // What costs a ray is asked of the best first, and mostly of no other.
    std::make_heap(candidates.begin(), candidates.end(), std::greater{});
    for (; !candidates.empty(); candidates.pop_back()) {
        std::pop_heap(candidates.begin(), candidates.end(), std::greater{});
        const std::uint32_t best = candidates.back().unit;
        if (check_target(fight, attack, fight.state.units.id(best)) == Refusal::none &&
            (can_strike(fight, attack, best) || (may_chase && is_straight_ahead(fight, attack, best)))) {
            return candidates.back();
        }
    }
    return std::nullopt;
}

void list_offenders(Fight& fight) {
    list_calls_for_help(fight);
    std::vector<std::uint64_t>& rows = fight.scratch.area_search.rows;
    std::vector<Candidate>& candidates = fight.scratch.candidates;
    candidates.clear();
    for (const auto& [victim, attacker] : fight.scratch.calls_for_help) {
        const Body body = fight.body(victim);
        find_within(fight, body.position, Amount{fight.rules.widest_defence} + body.radius, rows);
        if (!GameCalls::spend(fight, count_of(rows))) {
            break;
        }
        for (const std::uint64_t row : rows) {
            const auto unit = static_cast<std::uint32_t>(row);
            const std::optional<std::uint8_t> slot =
                defends(fight, unit, victim) ? attack_slot(fight, unit) : std::nullopt;
            const std::optional<Candidate> candidate =
                slot ? as_candidate(fight, cast_from(fight, unit, *slot), attacker, victim) : std::nullopt;
            if (candidate) {
                candidates.push_back(*candidate);
            }
        }
    }
    std::sort(candidates.begin(), candidates.end());
}

} // namespace lockhit::detail
