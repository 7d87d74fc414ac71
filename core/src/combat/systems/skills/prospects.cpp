#include "combat/systems/skills/prospects.hpp"

#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/targeting/unit_index.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// One for whom the condition fails to be worked out stays, so that each cast reports that.
bool is_prospect(const Fight& fight, const Cast& cast, std::uint32_t unit) {
    const Skill& skill = fight.skill(cast.skill);
    const TagSet& tags = fight.traits[unit].tags;
    return (skill.target.require.set & ~tags).none() && (skill.target.forbid.set & tags).none() &&
           (!skill.target_if.given() ||
            checked_value_of(skill.target_if, {fight, cast, {.target = fight.state.units.id(unit)}}) !=
                Precise{});
}

void list_prospects(const Fight& fight, const Cast& cast, Prospects& prospects) {
    const Query query{fight};
    static_cast<void>(living_units(fight));
    prospects.entries.clear();
    for (const IndexEntry& entry : fight.index_entries) {
        if ((entry.groups & prospects.groups) != 0 &&
            is_prospect(fight, cast, static_cast<std::uint32_t>(entry.id))) {
            prospects.entries.push_back(entry);
        }
    }
    prospects.are_listed = static_cast<bool>(prospects.index.rebuild(prospects.entries));
}

/// Those that are not in use come last, and are taken again for any skill.
Prospects& prospects_of(Fight& fight, const Cast& cast, std::uint32_t groups) {
    std::deque<Prospects>& all = fight.scratch.prospects;
    const auto found = std::find_if(all.begin(), all.end(), [&](const Prospects& each) {
        return each.skill == SkillId::none ||
               (each.skill == cast.skill && each.level == cast.level && each.groups == groups);
    });
    Prospects& prospects = found != all.end() ? *found : all.emplace_back();
    prospects.skill = cast.skill;
    prospects.level = cast.level;
    prospects.groups = groups;
    return prospects;
}

} // namespace

void forget_prospects(Fight& fight) {
    for (Prospects& prospects : fight.scratch.prospects) {
        prospects.skill = SkillId::none;
        prospects.looks = 0;
        prospects.are_listed = false;
    }
}

void find_prospects(Fight& fight, const Cast& cast, Amount range, std::vector<std::uint64_t>& rows,
                    std::uint32_t groups) {
    Prospects& prospects = prospects_of(fight, cast, groups);
    if (!prospects.are_listed && prospects.looks > fight.state.units.size()) {
        list_prospects(fight, cast, prospects);
    }
    if (!prospects.are_listed) {
        find_within(fight, cast.origin, range, rows, groups);
        prospects.looks += rows.size();
    } else if (range <= max_shape_reach) {
        prospects.index.find_hits(circle_of(fight, range), {cast.origin}, rows);
    } else {
        rows.clear();
        for (const IndexEntry& entry : prospects.entries) {
            rows.push_back(entry.id);
        }
    }
}

} // namespace lockhit::detail
