#pragma once

#include "combat/ruleset/rules.hpp"

#include <span>
#include <string_view>

// Every key of the rules, once. Reading files, the binary form, linking and the test of the reference all
// follow these lists, through a visitor with `key(name, value, terms)` and `effect(body)`. An
// effect's own keys are in its file in combat/effects/.
//
// The binary form keeps keys in this order and leaves out those at their default. So a key may be added
// anywhere, but none may move, be renamed or change its default.
namespace lockhit::detail {

template <>
inline constexpr auto words_of<Anchor> = words("caster", "target", "point", "origin", "carrier", "holder",
                                               "applier", "owner", "marked", "home", "aimed");
template <>
inline constexpr auto words_of<Side> = words("self", "ally", "enemy", "neutral", "summon", "owner");
template <>
inline constexpr auto words_of<Selection> = words("all", "nearest", "farthest", "first", "lowest_health",
                                                  "most_missing_health", "random");
template <>
inline constexpr auto words_of<OncePer> = words("cast", "carrier", "entry");
template <>
inline constexpr auto words_of<Test> = words("bodies", "centres");
template <>
inline constexpr auto words_of<Aim> = words("none", "unit", "point", "direction");
template <>
inline constexpr auto words_of<OutOfRange> = words("refuse", "clamp");
template <>
inline constexpr auto words_of<Interruption> = words("move", "cast", "damage", "displacement");
template <>
inline constexpr auto words_of<Motion> = words("still", "attached", "straight", "homing", "orbit", "tether");
template <>
inline constexpr auto words_of<Fate> = words("end", "continue");
template <>
inline constexpr auto words_of<AtWall> = words("stop", "bounce", "pass");
template <>
inline constexpr auto words_of<Layer> = words("walking", "shots", "sight");
template <>
inline constexpr auto words_of<StackBy> = words("target", "caster");
template <>
inline constexpr auto words_of<Reapply> = words("refresh", "extend", "replace", "separate");

template <>
inline constexpr auto words_of<Kept> = words("share", "missing");
template <>
inline constexpr auto words_of<ActsFor> = words("holder", "applier");
template <>
inline constexpr auto words_of<Interception> = words("end", "reflect");
template <>
inline constexpr auto words_of<Force> = words("attack", "flee", "approach", "wander");
template <>
inline constexpr auto words_of<Adjusted> = words("damage", "healing", "shield", "armour", "duration",
                                                 "cooldown", "cost", "range");
template <>
inline constexpr auto words_of<VariableOf> = words("unit", "status", "cast");

/// In the order of `Trigger`.
inline constexpr auto trigger_keys =
    words("on_applied", "on_period", "on_broken", "on_end", "on_hit_landed", "on_before_damage",
          "on_after_damage", "on_cast", "on_kill", "on_death", "on_resisted", "on_healed", "on_cast_start",
          "on_about_to_die", "on_displaced", "on_status_gained", "on_status_lost", "on_expire", "on_removed",
          "on_moved", "on_status_given", "on_teleported");

/// In the order of `Stat`. A unit type's `health` is its `max_health`.
inline constexpr auto built_in_stat_keys =
    words("health", "resource", "speed", "health_regen", "resource_regen");

// A part that is written as a lone value, as in `damage: 50`, gives that value to its first key.

void describe(auto& v, Filter& filter) {
    v.key("affects", filter.affects, {});
    v.key("requires", filter.require, {});
    v.key("forbids", filter.forbid, {});
    v.key("skip_target", filter.skip_target, {});
    v.key("line_of_sight", filter.line_of_sight, {});
}

void describe(auto& v, HitMemory& memory) {
    v.key("once_per", memory.once_per, {});
    v.key("rehit_after", memory.rehit_after, {});
    v.key("not_twice_running", memory.not_twice_running, {});
    v.key("max_hits", memory.max_hits, at_least_one);
    v.key("max_hits_per_unit", memory.max_hits_per_unit, at_least_one);
    v.key("stop_at_tags", memory.stop_at_tags, {});
    v.key("memory", memory.name, {});
}

void describe(auto& v, EffectKeys& effect) {
    for (const EffectKey& key : effect.keys()) {
        std::visit([&](auto* field) { v.key(key.name, *field, key.terms); }, key.field);
    }
}

void describe(auto& v, Effect& effect) {
    v.effect(effect.body);
    v.key("who", effect.who, {});
    v.key("if", effect.condition, {});
    v.key("else", effect.otherwise, {});
}

void describe(auto& v, Band& band) {
    v.key("area", band.area, required);
    v.key("effects", band.effects, required);
}

void describe(auto& v, Action& action) {
    v.key("delay", action.delay, {});
    v.key("repeat", action.repeat, {.least = 1, .most = max_repeats});
    v.key("interval", action.interval, {});
    v.key("turn", action.turn, {});
    v.key("step_turn", action.step_turn, {});
    v.key("offset", action.offset, {});
    v.key("step_offset", action.step_offset, {});
    v.key("if", action.condition, {});
    v.key("trigger_cooldown", action.trigger_cooldown, {});
    v.key("skill_tags", action.skill_tags, {});
    v.key("status_tags", action.status_tags, {});
    v.key("damage_type", action.damage_type, {});
    v.key("acts_for", action.acts_for, {});
    v.key("at_carrier", action.at_carrier, {});
    v.key("nearest_carrier", action.nearest_carrier, {});
    v.key("anchor", action.anchor, {});
    v.key("scatter", action.scatter, {});
    v.key("min_scatter", action.min_scatter, {});
    v.key("area", action.area, {});
    v.key("end_area", action.end_area, {});
    v.key("growth", action.growth, {});
    v.key("bands", action.bands, {});
    v.key("everywhere", action.everywhere, {});
    v.key("test", action.test, {});
    v.key("add_caster_radius", action.add_caster_radius, {});
    describe(v, action.filter);
    v.key("target_if", action.filter.condition, brings(Feature::target_conditions));
    v.key("select", action.select, {});
    v.key("select_by", action.select_by, {});
    v.key("prefer", action.prefer, {});
    v.key("select_hook", action.select_hook, {});
    v.key("max_targets", action.max_targets, at_least_one);
    describe(v, action.memory);
    v.key("effects", action.effects, {});
}

void describe(auto& v, Skill& skill) {
    v.key("aim", skill.aim, {});
    v.key("aims_at", skill.aims_at, {});
    v.key("target", skill.target, {});
    v.key("target_if", skill.target_if, brings(Feature::target_conditions));
    v.key("range", skill.range, {});
    v.key("min_range", skill.min_range, {});
    v.key("out_of_range", skill.out_of_range, {});
    v.key("wind_up", skill.wind_up, {});
    v.key("charge_up", skill.charge_up, brings(Feature::charged_casts));
    v.key("channel", skill.channel, {});
    v.key("walks", skill.walks, {});
    v.key("steers", skill.steers, {});
    v.key("holds_on_caster", skill.holds_on_caster, brings(Feature::held_statuses));
    v.key("holds_on_target", skill.holds_on_target, brings(Feature::held_statuses));
    v.key("interrupted_by", skill.interrupted_by, {});
    v.key("cost", skill.cost, {});
    v.key("cooldown", skill.cooldown, {});
    v.key("rate", skill.rate, brings(Feature::formula_numbers));
    v.key("charges", skill.charges, {.least = 1, .most = max_charges});
    v.key("shares_cooldown", skill.shares_cooldown, {});
    v.key("toggles", skill.toggles, {});
    v.key("passive", skill.passive, {});
    v.key("autocast", skill.autocast, {});
    v.key("autocast_interval", skill.autocast_interval, at_least_one);
    v.key("tags", skill.tags, {});
    v.key("requires", skill.required_tags, {});
    v.key("blocked_by", skill.blocked_by, {});
    v.key("ready_if", skill.ready_if, {});
    v.key("ends_if", skill.ends_if, {});
    v.key("passive_actions", skill.passive_actions, brings(Feature::passive_parts));
    v.key("actions", skill.actions, {.required = !skill.toggles.given() && !skill.holds_a_status()});
    v.key("on_interrupted", skill.on_interrupted, {});
    v.key("learn_at", skill.learn_at, brings(Feature::unit_changes));
    v.key("price", skill.price, brings(Feature::unit_changes, {.most = max_price}));
    v.key("refund", skill.refund, {.most = max_price});
    v.key("currency", skill.currency, {});
    v.key("buy_if", skill.buy_if, {});
    v.key("max_owned", skill.max_owned, {.least = 1, .most = max_skill_slots});
    v.key("consumed", skill.consumed, brings(Feature::unit_changes));
}

void describe(auto& v, CarrierType& carrier) {
    v.key("motion", carrier.motion, required);
    v.key("speed", carrier.speed, {});
    v.key("range", carrier.range, {});
    v.key("stop_at_point", carrier.stop_at_point, {});
    v.key("stays", carrier.stays, {});
    v.key("curve", carrier.curve, {});
    v.key("orbit_radius", carrier.orbit_radius, {});
    v.key("spin", carrier.spin, {});
    v.key("lifetime", carrier.lifetime, {});
    v.key("period", carrier.period, {});
    v.key("arming_delay", carrier.arming_delay, {});
    v.key("area", carrier.area, {});
    v.key("end_area", carrier.end_area, {});
    v.key("growth", carrier.growth, brings(Feature::formula_numbers));
    v.key("test", carrier.test, {});
    describe(v, carrier.filter);
    v.key("target_if", carrier.filter.condition, brings(Feature::target_conditions));
    describe(v, carrier.memory);
    v.key("counts_as", carrier.counts_as, {});
    v.key("max_per_caster", carrier.max_per_caster, at_least_one);
    v.key("lost_target", carrier.lost_target, {});
    v.key("dead_caster", carrier.dead_caster, {});
    v.key("ends_with_channel", carrier.ends_with_channel, {});
    v.key("ends_with_status", carrier.ends_with_status, brings(Feature::status_contexts));
    v.key("ends_if", carrier.ends_if, {});
    v.key("dodgeable", carrier.dodgeable, brings(Feature::dodging));
    v.key("at_wall", carrier.at_wall, {});
    v.key("blocks", carrier.blocks, {});
    v.key("sight", carrier.sight, brings(Feature::carrier_sight));
    v.key("intercepts", carrier.intercepts, brings(Feature::interception));
    v.key("intercept_tags", carrier.intercept_tags, {});
    v.key("intercept_if", carrier.intercept_if, {});
    v.key("holds", carrier.holds, brings(Feature::held_statuses));
    v.key("holds_on_caster", carrier.holds_on_caster, brings(Feature::held_statuses));
    v.key("holds_on_target", carrier.holds_on_target, brings(Feature::held_statuses));
    v.key("on_hit", carrier.on_hit, {});
    v.key("on_enter", carrier.on_enter, {});
    v.key("on_leave", carrier.on_leave, {});
    v.key("on_period", carrier.on_period, {});
    v.key("on_wall", carrier.on_wall, {});
    v.key("on_end", carrier.on_end, {});
}

void describe(auto& v, Modifier& modifier) {
    v.key("add", modifier.add, {});
    v.key("percent", modifier.percent, {});
    v.key("multiply", modifier.multiply, {});
    v.key("set", modifier.set, {});
    v.key("floor", modifier.floor, {});
    v.key("cap", modifier.cap, {});
    v.key("group", modifier.group, {});
}

void describe(auto& v, Adjustment& adjustment) {
    v.key("of", adjustment.of, {});

    v.key("miss_if", adjustment.miss_if, {});
    describe(v, adjustment.modifier);
    v.key("leaves", adjustment.leaves, {});
    v.key("lifesteal", adjustment.lifesteal, {});
    v.key("becomes", adjustment.becomes, {});
    v.key("cost_per_point", adjustment.cost_per_point, {});
    describe(v, static_cast<Action&>(adjustment));
}

void describe(auto& v, Swap& swap) {
    v.key("with", swap.with, {});
}

void describe(auto& v, Variable& variable) {
    v.key("of", variable.of, {});
    v.key("start", variable.start, {});
    v.key("resets_after", variable.resets_after, {});
    v.key("floor", variable.floor, {});
    v.key("cap", variable.cap, {});
    v.key("every", variable.every, {});
    v.key("threshold", variable.threshold, {});
    v.key("on_threshold", variable.on_threshold, {});
    v.key("levels", variable.levels, {});
}

constexpr Feature feature_of(Trigger trigger) {
    if (trigger == Trigger::status_given) {
        return Feature::given_statuses;
    }
    return trigger == Trigger::teleported ? Feature::teleport_triggers : Feature::base;
}

void describe(auto& v, Status& status) {
    v.key("duration", status.duration, {});
    v.key("period", status.period, {});
    v.key("uses", status.uses, brings(Feature::counted_uses, at_least_one));
    v.key("decays", status.decays, brings(Feature::decaying_shields));
    v.key("absorbs", status.absorbs, {});
    v.key("ends_if", status.ends_if, {});
    v.key("assist_time", status.assist_time, brings(Feature::assists));
    v.key("records", status.records, brings(Feature::histories));
    v.key("tags", status.tags, {});
    v.key("immune_to", status.immune_to, {});
    v.key("blocks_skills", status.blocks_skills, {});
    v.key("blocks_passives", status.blocks_passives, {});
    v.key("modifiers", status.modifiers, {});
    v.key("stack_by", status.stack_by, {});
    v.key("max_stacks", status.max_stacks, at_least_one);
    v.key("loses_stacks", status.loses_stacks, brings(Feature::lost_stacks, at_least_one));
    v.key("max_per_caster", status.max_per_caster, brings(Feature::statuses_per_caster, at_least_one));
    v.key("reapply", status.reapply, {});
    v.key("phased", status.phased, {});
    v.key("untargetable", status.untargetable, {});
    v.key("banished", status.banished, {});
    v.key("invulnerable", status.invulnerable, {});
    v.key("immovable", status.immovable, {});
    v.key("stealth", status.stealth, brings(Feature::vision));
    v.key("revealed", status.revealed, brings(Feature::vision));
    v.key("forces", status.forces, brings(Feature::forced_orders));
    v.key("swaps", status.swaps, brings(Feature::skill_swaps));
    v.key("grants", status.grants, brings(Feature::skill_swaps));
    v.key("outgoing", status.outgoing, brings(Feature::adjustments));
    v.key("incoming", status.incoming, brings(Feature::adjustments));
    for (std::size_t i = 0; i < trigger_count; ++i) {
        v.key(trigger_keys[i], status.triggers[i], brings(feature_of(static_cast<Trigger>(i))));
    }
}

void describe(auto& v, DamageType& type) {
    v.key("resistance", type.resistance, {});
    v.key("armour", type.armour, {});
    v.key("armour_scale", type.armour_scale, {});
    v.key("formula_hook", type.formula_hook, {});
    v.key("tags", type.tags, {});
    v.key("ignores_shields", type.ignores_shields, {});
}

void describe(auto& v, BaseStat& stat) {
    v.key("value", stat.value, required);
}

void describe(auto& v, TargetKind& kind) {
    v.key("tags", kind.tags, {});
    v.key("defends", kind.defends, {});
    v.key("if", kind.condition, {});
    v.key("select", kind.select, {});
}

void describe(auto& v, Behaviour& behaviour) {
    v.key("notice", behaviour.notice, brings(Feature::behaviours));
    v.key("attacks", behaviour.attacks, brings(Feature::behaviours));
    v.key("keeps_target", behaviour.keeps_target, {});
    v.key("leash", behaviour.leash, brings(Feature::behaviours));
    v.key("escorts", behaviour.escorts, brings(Feature::behaviours));
    v.key("on_leash", behaviour.on_leash, {});
    v.key("on_return", behaviour.on_return, {});
}

void describe(auto& v, NamedRoute& route) {
    v.key("points", route.points, required);
    v.key("loops", route.loops, {});
}

void describe(auto& v, UnitType& unit) {
    for (std::size_t i = 0; i < settable_stat_count; ++i) {
        v.key(built_in_stat_keys[i], unit.built_in[i], {.required = i == 0});
    }
    v.key("radius", unit.radius, required);
    v.key("solid", unit.solid, {});
    v.key("mass", unit.mass, at_least_one);
    v.key("obstacle", unit.obstacle, {});
    v.key("keeps", unit.keeps, {});
    v.key("respawn", unit.respawn, {});
    v.key("tags", unit.tags, {});
    v.key("stats", unit.stats, {});
    v.key("skills", unit.skills, {});
    v.key("sight", unit.sight, brings(Feature::vision));
    v.key("detection", unit.detection, brings(Feature::vision));
    describe(v, unit.behaviour);
    v.key("vital", unit.vital, brings(Feature::unit_changes));
    v.key("item_slots", unit.item_slots, {.most = max_skill_slots});
}

void describe(auto& v, WallEntry& wall) {
    v.key("area", wall.area, required);
    v.key("blocks", wall.blocks, {});
}

void describe(auto& v, MapRules& map) {
    v.key("grid", map.grid, {});
    v.key("cell_size", map.cell_size, {});
    v.key("origin", map.origin, {});
    v.key("ground", map.ground, {});
    v.key("off_ground", map.off_ground, {});
}

void describe(auto& v, Rules& rules) {
    v.key("combat_version", rules.combat_version, {.least = 1, .most = newest_combat_version()});
    v.key("ticks_per_second", rules.ticks_per_second, {.least = 1, .most = 1000});
    v.key("damage_types", rules.damage_types, {});
    v.key("units", rules.units, {});
    v.key("skills", rules.skills, {});
    v.key("carriers", rules.carriers, {});
    v.key("statuses", rules.statuses, {});
    v.key("actions", rules.actions, {});
    v.key("variables", rules.variables, brings(Feature::variables));
    v.key("map", rules.map, {});
    v.key("walls", rules.walls, {});
    v.key("routes", rules.routes, brings(Feature::marches));
}

template <class T, class... Alternatives>
inline constexpr bool is_one_of = (std::is_same_v<T, Alternatives> || ...);

/// What has keys of its own.
template <class T>
concept Part = is_one_of<T, Filter, EffectKeys, Effect, Band, Action, Skill, CarrierType, Modifier,
                         Adjustment, Swap, Variable, Status, DamageType, BaseStat, TargetKind, NamedRoute,
                         UnitType, WallEntry, MapRules, Rules>;

template <class T>
concept Word = std::is_enum_v<T>;

/// How deep parts may nest, which only `else` and the actions of a displacement can make them do without end.
inline constexpr int max_part_depth = 40;

} // namespace lockhit::detail
