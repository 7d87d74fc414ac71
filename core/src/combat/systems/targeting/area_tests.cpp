#include "combat/systems/targeting/area_tests.hpp"

#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/unit_index.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/shape_text.hpp"

namespace lockhit::detail {
namespace {

/// A miss by more than this is not worth telling.
constexpr Fixed near_miss = Fixed::from_int(2);

/// The test as it stood at one moment of the tick, for `lockhit hit` to repeat.
std::string hit_arguments(const MovingShape& area, Wide time, Body body) {
    Blender blender;
    return '"' + to_string(area.shape_at(time, blender)) + "\" --at " + to_string(area.pose_at(time).anchor) +
           " --heading " + to_string(area.heading_at(time)) + " --target " + to_string(body.position) +
           " --body " + to_string(body.radius);
}

} // namespace

void note_area(const Scope& scope, const TestedArea& tested) {
    const Fight& fight = scope.fight;
    const Wide end = Wide::from_int(1);
    Blender blender;
    const HookCall about = hook_call(scope);
    AreaTest test{about.caster, about.skill, about.carrier, tested.area.shape_at(end, blender),
                  tested.area.pose_at(end)};

    MovingShape widened = tested.area;
    widened.arm += tested.margin + near_miss;
    Search search;
    find_near(fight, widened, search);
    for (const std::uint64_t row : search.rows) {
        const auto unit = static_cast<std::uint32_t>(row);
        const auto found = std::find_if(tested.hits.begin(), tested.hits.end(),
                                        [unit](const Pick& hit) { return hit.unit == unit; });
        const bool is_hit = found != tested.hits.end();
        const Wide time = is_hit && tested.is_swept ? Wide::from_raw(found->rank) : end;
        const Body body{position_at({fight.previous[unit], fight.state.units.position[unit]}, time),
                        (tested.test == Test::centres ? Fixed{} : fight.traits[unit].radius) + tested.margin};
        if ((!is_hit && distance(test.shape, test.pose, body) > near_miss) ||
            !((is_hit && tested.is_swept) || passes(tested.filter, unit, scope))) {
            continue;
        }
        const UnitId id = fight.state.units.id(unit);
        (is_hit ? test.hit : test.missed).push_back(id);
        if (fight.trace != nullptr) {
            fight.trace->push_back({StepKind::hit_test, cause_of(scope), unit_path(id),
                                    hit_arguments(tested.area, time, body), is_hit ? "hit" : "miss"});
        }
    }
    if (fight.keeps_area_tests) {
        fight.area_tests.push_back(std::move(test));
    }
}

void note_area(const Scope& scope, TestedArea tested, std::span<const std::uint64_t> rows) {
    std::vector<Pick> hits;
    for (const std::uint64_t row : rows) {
        hits.push_back({0, static_cast<std::uint32_t>(row)});
    }
    tested.hits = hits;
    note_area(scope, tested);
}

} // namespace lockhit::detail
