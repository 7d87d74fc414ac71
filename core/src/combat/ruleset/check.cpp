#include "combat/ruleset/build.hpp"

#include "combat/ruleset/check_actions.hpp"
#include "combat/ruleset/check_status.hpp"
#include "combat/ruleset/schema.hpp"

#include "combat/ruleset/check_behaviour.hpp"
#include "combat/ruleset/check_growth.hpp"
#include "lockhit/geometry/body.hpp"

namespace lockhit::detail {
namespace {

class Checker {
public:
    Checker(const Rules& rules, Problems& problems) : rules_{rules}, problems_{problems} {}

    void check_all() {
        refuse(rules_.ticks_per_second == 0, "ticks_per_second", "must be at least 1");
        check_each("damage_types", rules_.damage_types);
        check_each("units", rules_.units);
        check_each("skills", rules_.skills);
        check_each("carriers", rules_.carriers);
        check_each("statuses", rules_.statuses);
        check_each("actions", rules_.actions);
        check_each("variables", rules_.variables);
        check_each("routes", rules_.routes);
    }

private:
    void refuse(bool wrong, std::string_view key, std::string_view message) {
        problems_.add_if(wrong, key, message);
    }

    template <class Entry>
    void check_each(std::string_view key, const Named<Entry>& entries) {
        const auto section = problems_.enter(key);
        for (const Entry& entry : entries) {
            const auto step = problems_.enter(entry.name);
            check(entry);
        }
    }

    [[nodiscard]] KeyCheck keys(const ActionSite& site = {}) const { return {problems_, site}; }

    void check(const DamageType& type) {
        refuse(is_constant_outside(type.resistance, -Amount::max(), Precise::from_int(1)), "resistance",
               "is over the limit of 100% (it is the share that is blocked, as in 25%)");
        refuse(type.armour_scale.given() && !type.armour.given(), "armour_scale", "needs armour");
        refuse(is_constant_outside(type.armour_scale, Precise::from_raw(1), Amount::max()), "armour_scale",
               "must be above 0");
    }

    void check(const UnitType& unit) {
        const std::vector<Precise>& health = unit.built_in[0].by_level;
        refuse(
            std::any_of(health.begin(), health.end(), [](Precise each) { return each.amount() <= Amount{}; }),
            "health", "must be above 0");
        for (const Stat stat : {Stat::max_resource, Stat::speed}) {
            const std::vector<Precise>& values = unit.built_in[static_cast<std::size_t>(stat)].by_level;
            refuse(std::any_of(values.begin(), values.end(), [](Precise each) { return each < Precise{}; }),
                   built_in_stat_keys[static_cast<std::size_t>(stat)], "cannot be negative");
        }
        refuse(unit.radius > max_body_radius, "radius", "is over the limit of 1000");
        refuse(unit.skills.size() > max_skill_slots, "skills", "a unit has at most 32");
        keys({.has_target = false, .has_status = false}).size("respawn", unit.respawn.formula);
        check_vision(unit, rules_, problems_);
        check_behaviour(unit, rules_, problems_);
    }

    void check(const NamedRoute& route) { check_route(route, problems_); }

    void check(const Skill& skill) {
        const bool has_point = skill.aim == Aim::unit || skill.aim == Aim::point;
        refuse(has_point && !skill.range.given(), "range",
               "is required for a skill aimed at a unit or a point");
        refuse(skill.autocast && skill.aim == Aim::direction && !skill.range.given(), "range",
               "is required for autocast to find a target");
        refuse(!has_point && skill.min_range.given(), "min_range",
               "needs a skill aimed at a unit or a point");
        refuse(skill.aim != Aim::point && skill.out_of_range == OutOfRange::clamp, "out_of_range",
               "only a point can be clamped");
        refuse(!skill.charges.given(), "charges", "must be at least 1");
        refuse(may_be_several(skill.charges) && !skill.cooldown.given(), "charges", "needs a cooldown");
        refuse(skill.rate.given() &&
                   (skill.cooldown.given() || skill.charge_up.given() || skill.channel.given()),
               "rate", "takes the place of cooldown, and goes with no charge_up or channel");
        check_growth_keys(skill, rules_, problems_);
        const bool is_cast = skill.aim != Aim::none || skill.autocast || skill.cost.given() ||
                             skill.cooldown.given() || skill.rate.given() || skill.keeps_caster_busy() ||
                             skill.toggles.given() || skill.ready_if.given() ||
                             !skill.passive_actions.empty();
        refuse(skill.passive && is_cast, "passive",
               "a passive skill has no aim, autocast, cost, cooldown, wind_up or channel (for one that is "
               "cast too, use passive_actions)");
        refuse(skill.toggles.given() &&
                   (skill.autocast || skill.keeps_caster_busy() || skill.aim != Aim::none),
               "toggles", "a toggle has no aim, autocast, wind_up, charge_up or channel");
        refuse(skill.holds_on_caster.given() && !skill.keeps_caster_busy(), "holds_on_caster",
               "needs a wind_up, a charge_up or a channel");
        refuse(skill.holds_on_target.given() && (!skill.keeps_caster_busy() || skill.aim != Aim::unit),
               "holds_on_target", "needs aim: unit, and a wind_up, a charge_up or a channel");
        refuse(skill.walks && !skill.keeps_caster_busy(), "walks",
               "needs a wind_up, a charge_up or a channel");
        refuse(skill.steers &&
                   (!skill.channel.given() || (skill.aim != Aim::point && skill.aim != Aim::direction)),
               "steers", "needs a channel, and aim: point or aim: direction");
        check_held("holds_on_caster", skill.holds_on_caster, rules_, keys());
        check_held("holds_on_target", skill.holds_on_target, rules_, keys());
        refuse(skill.target_if.given() && skill.aim != Aim::unit && !(skill.autocast && skill.range.given()),
               "target_if", "needs aim: unit, or autocast and a range");
        refuse(!skill.on_interrupted.empty() && !skill.keeps_caster_busy(), "on_interrupted",
               "needs a wind_up, a charge_up or a channel");
        refuse(skill.aims_at && (skill.aim != Aim::unit || skill.autocast || *skill.aims_at == Who::target ||
                                 *skill.aims_at == Who::aimed),
               "aims_at", "needs aim: unit and no autocast, and cannot be target or aimed");
        keys({.has_status = skill.is_gained}).who("aims_at", skill.aims_at);
        const auto check_before_cast = [&](std::string_view key, const Formula& formula,
                                           bool has_target = false) {
            keys({.has_target = has_target, .has_status = skill.is_gained, .has_aimed = false})
                .size(key, formula);
            refuse(
                formula.uses(Op::chance) || formula.uses(Op::random) || formula.uses(Op::stat_at_cast), key,
                "is worked out before the cast and for previews, so it cannot use chance, random or at_cast");
            refuse(formula.uses(Op::age) && !skill.is_gained, key,
                   "reads age, which here is that of a status that swaps the skill in or grants it, and none "
                   "does");
            refuse(formula.uses(Op::cost), key,
                   "is worked out before the cast is paid for, so it cannot read cost");
            refuse(rules_.features.has(Feature::stricter_checks) &&
                       (formula.uses(Op::travelled) || formula.uses(Op::hit_count)),
                   key, "is worked out before the cast, when travelled and hit_count are always 0");
        };
        check_before_cast("range", skill.range);
        check_before_cast("min_range", skill.min_range);
        check_before_cast("cost", skill.cost);
        check_before_cast("cooldown", skill.cooldown);
        check_before_cast("rate", skill.rate);
        check_before_cast("buy_if", skill.buy_if);
        check_before_cast("charges", skill.charges.formula);
        check_before_cast("wind_up", skill.wind_up.formula);
        check_before_cast("charge_up", skill.charge_up.formula);
        check_before_cast("channel", skill.channel.formula);
        check_before_cast("ready_if", skill.ready_if, true);
        refuse(reads_target(skill.ready_if), "ready_if",
               "is about the caster, and cannot read the target (for whom the skill may be aimed at, use "
               "target_if)");
        check_before_cast("target_if", skill.target_if, true);
        refuse(skill.ends_if.given() && !skill.keeps_caster_busy(), "ends_if",
               "needs a wind_up, a charge_up or a channel");
        keys({.has_target = skill.aim == Aim::unit,
              .has_status = skill.is_gained,
              .has_aimed = skill.aim == Aim::unit})
            .steady("ends_if", skill.ends_if);
        ActionSite site{.has_target = false,
                        .has_carrier = false,
                        .falls_to_caster = true,
                        .has_event = false,
                        .has_status = false,
                        .has_aimed = false};
        check_list("passive_actions", skill.passive_actions, site);
        site.has_status = skill.is_gained;
        site.has_target = site.has_aimed = skill.aim == Aim::unit;
        site.has_subject = skill.aim != Aim::point;
        site.falls_to_caster = !has_point;
        check_list("actions", skill.actions, site);
        check_list("on_interrupted", skill.on_interrupted, site);
    }

    void check_period(const VaryingPeriod& period, const std::vector<Action>& actions) {
        refuse(period.given() == actions.empty(), "period", "period and on_period need each other");
        keys().fixed_at_cast("period", period.formula);
    }

    void check_motion(const CarrierType& carrier) {
        const bool flies = carrier.flies();
        const bool is_tether = carrier.motion == Motion::tether;
        refuse(flies != carrier.speed.given(), "speed",
               flies ? "is required, above 0" : "needs straight or homing motion");
        refuse(!flies && !is_tether && carrier.range.given(), "range", "needs straight or homing motion");
        refuse(carrier.motion != Motion::straight && carrier.stop_at_point, "stop_at_point",
               "needs straight motion");
        refuse(carrier.motion == Motion::straight && !carrier.range.given() && !carrier.stop_at_point &&
                   !carrier.lifetime.given(),
               "range", "a straight carrier needs a range, a lifetime or stop_at_point");
        refuse((carrier.motion == Motion::orbit) != (carrier.orbit_radius > Fixed{}), "orbit_radius",
               carrier.motion == Motion::orbit ? "is required, above 0" : "needs orbit motion");
        refuse(carrier.stays && carrier.motion != Motion::straight, "stays", "needs straight motion");
        refuse(carrier.curve.given() &&
                   (carrier.motion != Motion::straight || carrier.at_wall == AtWall::bounce ||
                    !(carrier.range.given() || carrier.stop_at_point)),
               "curve", "needs straight motion, a range or stop_at_point, and no bounce");
        refuse(std::any_of(carrier.curve.by_level.begin(), carrier.curve.by_level.end(),
                           [](Precise each) { return std::max(each, -each) > Precise::from_int(2); }),
               "curve", "must be from -200% to 200% (it is a share of the way, as in 25%)");
        refuse(carrier.dodgeable && carrier.motion != Motion::homing, "dodgeable", "needs homing motion");
        keys().size("speed", carrier.speed.formula);
        const Formula& speed = carrier.speed.formula;
        refuse(reads_flight(speed) &&
                   (speed.uses(Op::chance) || speed.uses(Op::random) || speed.uses(Op::repeat)),
               "speed",
               "reads age, travelled or hit_count, so it is worked out in each tick and cannot use chance, "
               "random or repeat");
        keys().size("range", carrier.range);
        if (is_tether) {
            const auto is_disc = [](const Shape& shape) {
                return shape.size() == 1 && shape[0].at == Vec2{} &&
                       std::holds_alternative<Circle>(shape[0].figure) && shape.reach() <= max_body_radius;
            };
            refuse(!std::all_of(carrier.area.by_level.begin(), carrier.area.by_level.end(), is_disc), "area",
                   "of a tether is a circle with a radius of up to 1000, which is drawn out along the line");
            refuse(carrier.end_area.given() || carrier.spin.per_second != Arc{} ||
                       carrier.lost_target != Fate::end,
                   "motion", "a tether has no end_area or spin, and always ends with its target");
        }
    }

    void check(const CarrierType& carrier) {
        check_motion(carrier);
        check_period(carrier.period, carrier.on_period);
        const bool follows_a_unit = carrier.motion != Motion::still && carrier.motion != Motion::straight;
        const bool touches =
            !carrier.on_hit.empty() || !carrier.on_enter.empty() || !carrier.on_leave.empty();
        refuse(touches && !carrier.flies() && !carrier.area.given(), "area",
               "is required for on_hit, on_enter and on_leave");
        refuse(carrier.holds.given() && !carrier.area.given(), "holds",
               "needs an area (for one unit, use holds_on_target or holds_on_caster)");
        refuse(carrier.holds_on_target.given() && !follows_a_unit, "holds_on_target",
               "needs a carrier that follows a unit");
        refuse(carrier.intercepts && !carrier.area.given(), "intercepts", "needs an area");
        refuse(!carrier.intercepts && (!carrier.intercept_tags.names.empty() || carrier.intercept_if.given()),
               "intercepts", "is required for intercept_tags and intercept_if");
        const bool has_span = carrier.lifetime.given() || carrier.range.given() || carrier.stop_at_point ||
                              carrier.growth.given();
        refuse(carrier.end_area.given() && !has_span, "end_area", "needs a lifetime or a range to grow over");
        const HitMemory& memory = carrier.memory;
        refuse(
            carrier.on_hit.empty() && !carrier.on_period.empty() &&
                (memory.once_per || memory.max_hits.given() || memory.rehit_after.count != 0 ||
                 memory.not_twice_running || memory.name.given()),
            "on_period",
            "does not use the carrier's hit memory, which is for on_hit: move those keys into this action");
        keys().size("lifetime", carrier.lifetime);
        check_vision_range("sight", carrier.sight, problems_);
        keys().steady("max_hits", memory.max_hits.formula);
        keys().fixed_at_cast("max_per_caster", carrier.max_per_caster.formula);
        refuse(carrier.counts_as.id != no_entry && rules_.carriers[carrier.counts_as.id].counts_as.given(),
               "counts_as", "must name a carrier that has no counts_as itself");
        refuse(carrier.counts_as.given() && carrier.max_per_caster.given(), "max_per_caster",
               "belongs on the carrier that this one counts as");
        check_growth(carrier.area, carrier.end_area, carrier.growth, keys());
        check_held("holds", carrier.holds, rules_, keys());
        check_held("holds_on_caster", carrier.holds_on_caster, rules_, keys());
        check_held("holds_on_target", carrier.holds_on_target, rules_, keys());
        keys().steady("max_hits_per_unit", memory.max_hits_per_unit.formula);
        keys().steady("ends_if", carrier.ends_if);
        keys().steady("target_if", carrier.filter.condition);
        keys().steady("intercept_if", carrier.intercept_if);

        check_list("on_hit", carrier.on_hit, {});
        check_list("on_enter", carrier.on_enter, {});
        check_list("on_leave", carrier.on_leave, {});
        check_list("on_period", carrier.on_period, {.has_subject = follows_a_unit || carrier.area.given()});
        check_list("on_wall", carrier.on_wall, {.has_subject = follows_a_unit});
        check_list("on_end", carrier.on_end, {.has_subject = follows_a_unit});
    }

    void check(const Status& status) {
        keys().size("duration", status.duration);
        keys().steady("ends_if", status.ends_if);
        refuse(status.records.count > longest_record, "records", "is over the limit of 1000 ticks");
        check_period(status.period, status.on(Trigger::period));
        check_status(status, rules_, problems_);
    }

    void check(const Variable& variable) {
        refuse(variable.start.by_level.size() > 1, "start", "is the same at every level");
        refuse(variable.resets_after.count != 0 && variable.levels.given(), "resets_after",
               "experience is never lost");
        refuse(variable.every.given() && variable.threshold.given(), "every",
               "give either every or threshold");
        refuse((variable.every.given() || variable.threshold.given()) == variable.on_threshold.empty(),
               "on_threshold", "goes with every or threshold: give both or neither");
        refuse(is_constant_outside(variable.every, Precise::from_raw(1), Amount::max()), "every",
               "must be above 0");
        check_list("on_threshold", variable.on_threshold, {.is_threshold = true});
        check_levels(variable, problems_);
    }

    void check(const Action& action) { check_action(action, {}, rules_, problems_); }

    void check_list(std::string_view key, const std::vector<Action>& actions, const ActionSite& site) {
        check_actions(key, actions, site, rules_, problems_);
    }

    const Rules& rules_;
    Problems& problems_;
};

} // namespace

void check_rules(const Rules& rules, Problems& problems) {
    Checker{rules, problems}.check_all();
}

} // namespace lockhit::detail
