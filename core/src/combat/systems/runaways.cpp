#include "combat/systems/runaways.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

// docs/world.md states these.
constexpr std::uint64_t loop_steps = 1U << 20;
constexpr std::uint64_t loop_steps_for_each_unit = 1'024;
constexpr std::uint64_t loop_steps_for_each_other_step = 8;
constexpr std::uint64_t bred_summons = 4'096;
constexpr std::uint64_t bred_summons_for_each_placed_unit = 16;

constexpr std::uint32_t ran_away = UINT32_MAX;

/// The last place is for the game's own actions.
std::size_t place_of_skill(const Fight& fight, std::uint32_t cast) {
    return std::min<std::size_t>(number_of(fight.state.casts.skill[cast]), fight.rules.skills.size());
}

void note_runaway(Fight& fight, std::uint32_t cast) {
    fight.loop_work.runaway = fight.loop_work.runaway.value_or(fight.state.casts.skill[cast]);
    ++fight.turned_away[number_of(Limit::runaway)];
}

} // namespace

bool may_loop(Fight& fight, std::uint32_t cast, LoopStep step) {
    if (!fight.has(Feature::open_pools)) {
        return true;
    }
    LoopWork& work = fight.loop_work;
    if (work.total == 0) {
        work.of_skill.assign(fight.rules.skills.size() + 1, 0);
    }
    const std::uint64_t other_steps = fight.work_done - std::min(work.total, fight.work_done);
    std::uint32_t& steps = work.of_skill[place_of_skill(fight, cast)];
    if (steps >= loop_steps + loop_steps_for_each_unit * fight.state.units.size() +
                     loop_steps_for_each_other_step * other_steps) {
        steps = ran_away;
        note_runaway(fight, cast);
        return false;
    }
    steps += number_of(step);
    ++work.total;
    return true;
}

bool has_run_away(const Fight& fight, std::uint32_t cast, std::uint8_t hop, std::uint8_t depth) {
    return fight.loop_work.total != 0 && may_be_loop(fight, cast, hop, depth) &&
           fight.loop_work.of_skill[place_of_skill(fight, cast)] == ran_away;
}

void drop_runaway_hits(Fight& fight, Hits& hits) {
    if (fight.loop_work.runaway) {
        for (std::vector<Hit>* const list : {&hits.damage, &hits.others}) {
            std::erase_if(*list, [&fight](const Hit& hit) {
                return has_run_away(fight, hit.context.cast, hit.context.hop, hit.context.depth);
            });
        }
    }
}

bool may_breed(const Fight& fight, const ActionContext& context) {
    const Units& units = fight.state.units;
    const auto may_be_summon = [&units](UnitId unit) {
        return !units.exists(unit) || units.birth[unit.index] != Birth::placed;
    };
    const bool is_commanded =
        fight.state.casts.key.seat[context.cast] != no_seat && context.started_by < StartedBy::status;
    const UnitId caster = fight.caster_of(context);
    return (may_be_summon(caster) && !is_commanded) ||
           (context.target != no_unit && context.target != caster && may_be_summon(context.target));
}

void drop_runaway_summons(Fight& fight) {
    std::vector<Summon>& summons = fight.scratch.summons;
    const auto is_bred = [](const Summon& summon) { return summon.is_bred; };
    auto bred = static_cast<std::uint64_t>(std::count_if(summons.begin(), summons.end(), is_bred));
    if (bred == 0 || !fight.has(Feature::summon_origins)) {
        return;
    }
    const Units& units = fight.state.units;
    std::uint64_t placed = 0;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        if (units.life[unit] != Life::vacant) {
            bred += units.birth[unit] == Birth::bred ? 1U : 0U;
            placed += units.birth[unit] == Birth::placed ? 1U : 0U;
        }
    }
    if (bred > bred_summons + bred_summons_for_each_placed_unit * placed) {
        for (const Summon& summon : summons) {
            if (summon.is_bred) {
                note_runaway(fight, summon.cast);
            }
        }
        std::erase_if(summons, is_bred);
    }
}

} // namespace lockhit::detail
