#include "combat/systems/targeting/selection.hpp"

#include "combat/systems/formulas/trace.hpp"

namespace lockhit::detail {
namespace {

/// How far the area's front goes before it meets the body. The front of a beam is flat and that of a capsule
/// round. Any other spreads from the anchor.
Amount way_to(Body body, const Shape& shape, const Pose& pose) {
    const ShapePart& part = shape[0];
    const bool is_plain = shape.size() == 1 && part.at == Vec2{} && part.turn == Angle{};
    const auto* const beam = std::get_if<Rect>(&part.figure);
    const auto* const capsule = std::get_if<Capsule>(&part.figure);
    if (!is_plain || (beam == nullptr && capsule == nullptr)) {
        return std::max(distance(pose.anchor, body.position) - body.radius, Amount{});
    }
    const Vec2 local = pose.to_local(body.position);
    const Fixed aside = beam != nullptr ? std::max(abs(local.y) - beam->width / 2, Fixed{}) : local.y;
    const Fixed radius = beam != nullptr ? body.radius : body.radius + capsule->radius;
    const Amount start = beam != nullptr ? -beam->back : Fixed{};
    return std::max(local.x - sqrt(square(radius) - square(aside)), start);
}

/// Moves a fair draw of `wanted` picks to the front.
void draw_picks(std::span<Pick> picks, std::size_t wanted, const Scope& scope) {
    for (std::size_t i = 0; i < std::min(wanted, picks.size()); ++i) {
        const std::uint64_t drawn =
            traced(scope, StepKind::rng_draw, "select", scope.rng->below(picks.size() - i));
        std::swap(picks[i], picks[i + static_cast<std::size_t>(drawn)]);
    }
}

/// Units that the hook adds or repeats are ignored.
void ask_selection_hook(const Action& action, const Scope& scope, Search& search) {
    const Units& units = scope.fight.state.units;
    std::vector<Pick>& picks = search.picks;
    search.ids.clear();
    for (Pick& pick : picks) {
        search.ids.push_back(units.id(pick.unit));
        pick.rank = INT64_MAX;
        pick.is_second_best = false;
    }
    scope.fight.rules.selection_hooks[action.select_hook.id](*scope.fight.world, hook_call(scope),
                                                             search.ids);

    std::sort(picks.begin(), picks.end(), [](const Pick& a, const Pick& b) { return a.unit < b.unit; });
    std::int64_t rank = 0;
    for (const UnitId id : search.ids) {
        const auto found = std::partition_point(picks.begin(), picks.end(),
                                                [id](const Pick& pick) { return pick.unit < id.index; });
        if (found != picks.end() && units.id(found->unit) == id) {
            found->rank = std::min(found->rank, rank++);
            traced(scope, StepKind::hook_call, action.select_hook.name, id.index);
        }
    }
    std::erase_if(picks, [](const Pick& pick) { return pick.rank == INT64_MAX; });
    std::sort(picks.begin(), picks.end());
}

} // namespace

std::int64_t rank_of(Selection select, const Fight& fight, std::uint32_t unit, const Shape& shape,
                     const Pose& pose) {
    const Units& units = fight.state.units;
    switch (select) {
    case Selection::nearest:
        return length_squared(units.position[unit] - pose.anchor).raw();
    case Selection::farthest:
        return -length_squared(units.position[unit] - pose.anchor).raw();
    case Selection::first:
        return way_to(fight.body(unit), shape, pose).raw();
    case Selection::lowest_health:
        return units.health[unit].raw();
    case Selection::most_missing_health:
        return (units.health[unit] - fight.traits[unit][Stat::max_health]).raw();
    default:
        return 0;
    }
}

void select_picks(const Action& action, std::uint32_t hits_left, const Scope& scope, Search& search) {
    std::vector<Pick>& picks = search.picks;
    const std::uint32_t usual =
        !action.selects() || !action.memory.stop_at_tags.names.empty() ? UINT32_MAX : 1;
    const std::size_t wanted =
        std::min(action.max_targets.given() ? whole_of(action.max_targets, scope) : usual, hits_left);
    if (action.select == Selection::random) {
        if (scope.rng == nullptr) {
            return;
        }
        const std::size_t drawn = action.select_hook.given() ? picks.size() : wanted;
        if (!action.prefer.names.empty()) {
            std::sort(picks.begin(), picks.end());
        }
        const auto preferred = static_cast<std::size_t>(
            std::count_if(picks.begin(), picks.end(), [](const Pick& pick) { return !pick.is_second_best; }));
        draw_picks(std::span{picks}.first(preferred), drawn, scope);
        draw_picks(std::span{picks}.subspan(preferred), drawn - std::min(drawn, preferred), scope);
    } else if (action.select != Selection::all || !std::is_sorted(picks.begin(), picks.end())) {
        std::sort(picks.begin(), picks.end());
    }
    if (action.select_hook.given()) {
        ask_selection_hook(action, scope, search);
    }
    picks.resize(std::min(picks.size(), wanted));
    if (const Tags& stop_at_tags = action.memory.stop_at_tags; !stop_at_tags.names.empty()) {
        const auto last = std::find_if(picks.begin(), picks.end(), [&](const Pick& pick) {
            return (stop_at_tags.set & scope.fight.traits[pick.unit].tags).any();
        });
        picks.erase(last == picks.end() ? last : last + 1, picks.end());
    }
}

} // namespace lockhit::detail
