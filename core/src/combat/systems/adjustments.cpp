#include "combat/systems/adjustments.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/modifiers.hpp"
#include "combat/systems/skills/slots.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"
#include "combat/systems/triggers.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

/// No status has a trigger of this number, so an adjustment's events get keys of their own.
constexpr auto by_adjustment = static_cast<Trigger>(UINT8_MAX);

/// A number that a unit's adjustments are asked about.
struct Question {
    HitEnd end = HitEnd::outgoing;
    /// Nothing for whether it misses.
    std::optional<Adjusted> what{};
    std::uint32_t holder = 0;
    UnitId other{};
    const Skill* skill = nullptr;
    /// Null for a number of a skill.
    const ActionContext* cause = nullptr;
    Precise value{};
    std::uint16_t damage_type = no_entry;
    const TagSet* status_tags = nullptr;

    /// The rules give a time in seconds.
    [[nodiscard]] bool is_time() const { return what == Adjusted::duration || what == Adjusted::cooldown; }
    [[nodiscard]] Amount amount(const Fight& fight) const {
        return (is_time() ? value * fight.in_seconds(1) : value).amount();
    }
};

bool is_asked(const Fight& fight, std::uint32_t status, const Adjustment& adjustment,
              const Question& question) {
    if (adjustment.miss_if.given() ? question.what.has_value() : question.what != adjustment.of) {
        return false;
    }
    const bool would_loop =
        question.cause != nullptr && question.cause->started_by == StartedBy::reaction && adjustment.may_loop;
    return !would_loop && concerns(adjustment, *question.skill, question.damage_type, question.status_tags) &&
           !is_used_up(fight, status) && !is_blocked_passive(fight, status) &&
           !is_cooling(fight, status, adjustment, by_adjustment);
}

/// Calls `use` with what the formulas of one of the status's adjustments see.
template <class Use>
auto in_scope(const Fight& fight, std::uint32_t status, const Question& question, Rng* rng, const Use& use) {
    const Statuses& statuses = fight.state.statuses;
    Cast cast = cast_of_holder(fight, status, question.other, fight.state.units.position[question.holder]);
    const ActionContext cause = question.cause != nullptr ? *question.cause : ActionContext{};
    cast.cost = cause.cast != no_row ? fight.state.casts.cost[cause.cast] : Amount{};
    const ActionContext context{.amount = question.amount(fight),
                                .travelled = cause.travelled,
                                .target = question.other,
                                .point = cast.point,
                                .cast = statuses.cast[status],
                                .status = status,
                                .stacks = statuses.stacks[status],
                                .hit_count = cause.hit_count,
                                .repeat = cause.repeat,
                                .hop = cause.hop};
    return use(Scope{fight, cast, context, cast.origin, rng});
}

Change change_by(const Adjustment& adjustment, const Question& question, const Scope& scope) {
    const Precise unit = Precise::from_int(question.is_time() ? scope.fight.rules.ticks_per_second : 1);
    const Modifier& modifier = adjustment.modifier;
    Change change = change_of(modifier, [&](const Formula& formula) {
        const std::optional<Precise> value = checked_value_of(formula, scope);
        const bool is_a_share = &formula == &modifier.percent || &formula == &modifier.multiply;
        return value && !is_a_share ? *value * unit : value;
    });
    change.multiply = change.multiply ? std::max(*change.multiply, Precise{}) : change.multiply;
    change.status = scope.context.status;
    change.adjustment = &adjustment;
    return change;
}

/// Adds those that apply to `fight.changes`, and gives the place of the first. One miss is enough.
std::size_t list_changes(const Fight& fight, const Question& question, Rng* rng) {
    const std::size_t first = fight.changes.size();
    const auto at_end = question.end == HitEnd::outgoing ? &Status::outgoing : &Status::incoming;
    for (const std::uint32_t row : statuses_on(
             fight, question.holder, [at_end](const Status& status) { return !(status.*at_end).empty(); })) {
        for (const Adjustment& adjustment : fight.status_type(row).*at_end) {
            if ((question.what || fight.changes.size() == first) &&
                is_asked(fight, row, adjustment, question)) {
                in_scope(fight, row, question, rng, [&](const Scope& scope) {
                    if (holds(adjustment.condition, scope) && holds(adjustment.miss_if, scope)) {
                        fight.changes.push_back(change_by(adjustment, question, scope));
                    }
                });
            }
        }
    }
    keep_strongest(fight.changes, first, question.value);
    return first;
}

/// The changes from `first` on that cost nothing.
Precise apply_changes(const Fight& fight, const Question& question, std::size_t first) {
    Change sum;
    for (std::size_t each = first; each < fight.changes.size(); ++each) {
        if (!fight.changes[each].adjustment->cost_per_point.given()) {
            add_change(sum, fight.changes[each]);
        }
    }
    if (question.what != Adjusted::armour) {
        return std::max(changed(question.value, sum), Precise{});
    }
    if (question.value + sum.add < Precise{}) {
        // A share off armour that is below zero would help the victim.
        sum.percent = {};
        sum.multiply.reset();
    }
    return changed(question.value, sum);
}

/// While it lives, the unit's resource is less by what it has paid since `settle_payments`. Others must not
/// see that, or the order of two who trade hits would matter.
class OwnPayments {
public:
    OwnPayments(Fight& fight, std::uint32_t unit)
        : scratch_{fight.scratch}, unit_{unit}, resource_{fight.state.units.resource[unit]}, before_{
                                                                                                 resource_} {
        scratch_.paid.resize(fight.state.units.size());
        resource_ -= scratch_.paid[unit];
    }
    OwnPayments(const OwnPayments&) = delete;
    OwnPayments& operator=(const OwnPayments&) = delete;
    ~OwnPayments() { scratch_.paid[unit_] = before_ - std::exchange(resource_, before_); }

private:
    Scratch& scratch_;
    std::uint32_t unit_;
    Amount& resource_;
    Amount before_;
};

/// Makes as much of one change as the holder's resource pays for. It pays at once, so the next hit finds
/// less.
Precise pay_for_change(Fight& fight, const Question& question, std::size_t place, Precise value) {
    const Change change = fight.changes[place];
    const Precise each =
        in_scope(fight, change.status, question, &fight.state.rng, [&change](const Scope& scope) {
            return value_of(change.adjustment->cost_per_point, scope);
        });
    const Precise wanted = std::max(changed(value, change), Precise{}) - value;
    if (each <= Precise{}) {
        return value + wanted;
    }
    Amount& resource = fight.state.units.resource[question.holder];
    const Precise most =
        Precise{std::clamp(resource, Amount{}, fight.traits[question.holder][Stat::max_resource])} / each;
    const Precise made = std::clamp(wanted, -most, most);
    resource -= (std::max(made, -made) * each).amount();
    fight.scratch.payers.push_back(question.holder);
    return value + made;
}

/// Starts the cooldowns and the effects of the adjustments that applied, and counts one use of each status.
void set_off(Fight& fight, const Question& question, std::size_t first) {
    std::uint32_t last_status = no_row;
    for (std::size_t each = first; each < fight.changes.size(); ++each) {
        const std::uint32_t status = fight.changes[each].status;
        const Adjustment& adjustment = *fight.changes[each].adjustment;
        const bool may_run =
            !adjustment.trigger_cooldown.given() ||
            in_scope(fight, status, question, &fight.state.rng, [&](const Scope& scope) {
                return start_trigger_cooldown(fight, adjustment, by_adjustment, status, scope);
            });
        if (may_run && adjustment.has_effects()) {
            TriggerEvent event{by_adjustment, *question.cause, question.other, question.amount(fight)};
            event.cause.ordinal = derive(event.cause.ordinal, adjustment.id);
            ActionContext context =
                react(fight, status, event, adjustment.acts_for.value_or(ActsFor::holder));
            context.started_by = StartedBy::reaction;
            if (context.cast != no_row) {
                start_action_of(fight, question.holder, adjustment, context);
            }
        }
        if (std::exchange(last_status, status) != status) {
            count_use(fight, status, UsedBy::adjustments);
        }
    }
}

/// Nothing if the unit at that end has no adjustments.
std::optional<Question> question_about(const Fight& fight, const ActionContext& cause, UnitId recipient,
                                       HitEnd end) {
    const UnitId caster = fight.caster_of(cause);
    const UnitId holder = end == HitEnd::outgoing ? caster : recipient;
    if (!fight.state.units.is_alive(holder) || !fight.traits[holder.index].adjusts) {
        return std::nullopt;
    }
    return Question{.end = end,
                    .holder = holder.index,
                    .other = end == HitEnd::outgoing ? recipient : caster,
                    .skill = &fight.skill_of_cast(cause.cast),
                    .cause = &cause};
}

/// The status that makes the hit miss, or `no_row`.
std::uint32_t find_miss(Fight& fight, const ActionContext& context) {
    const Units& units = fight.state.units;
    if (!units.exists(context.target) ||
        GameCalls::relation(fight, fight.state.casts.team[context.cast], units.team[context.target.index]) ==
            Relation::ally) {
        return no_row;
    }
    for (const HitEnd end : {HitEnd::outgoing, HitEnd::incoming}) {
        if (const std::optional<Question> question = question_about(fight, context, context.target, end)) {
            if (const std::size_t first = list_changes(fight, *question, &fight.state.rng);
                first < fight.changes.size()) {
                const std::uint32_t status = fight.changes[first].status;
                set_off(fight, *question, first);
                fight.changes.resize(first);
                return status;
            }
        }
    }
    return no_row;
}

} // namespace

Precise adjust(Fight& fight, Hit& hit, HitEnd end, Adjusted what, Precise value, const TagSet& status_tags) {
    std::optional<Question> question = question_about(fight, hit.context, hit.recipient, end);
    // A hit of nothing uses no block, and a bonus does not bring it back.
    if (!question || (value == Precise{} && what != Adjusted::armour)) {
        return value;
    }
    question->what = what;
    question->value = value;
    question->damage_type = hit.damage_type;
    question->status_tags = &status_tags;
    question->skill = &fight.skill_of(hit);
    const OwnPayments payments{fight, question->holder};
    const std::size_t first = list_changes(fight, *question, &fight.state.rng);
    for (std::size_t each = first; each < fight.changes.size(); ++each) {
        const Adjustment& adjustment = *fight.changes[each].adjustment;
        hit.damage_type = adjustment.becomes.given() ? adjustment.becomes.id : hit.damage_type;
        if (adjustment.leaves.given() || adjustment.lifesteal.given()) {
            in_scope(fight, fight.changes[each].status, *question, &fight.state.rng, [&](const Scope& scope) {
                hit.leaves = std::max(hit.leaves, size_of(adjustment.leaves, scope));
                hit.share = std::min(hit.share + lifesteal_of(adjustment.lifesteal, scope), most_lifesteal);
            });
        }
    }
    set_off(fight, *question, first);
    Precise result = apply_changes(fight, *question, first);
    for (std::size_t each = first; each < fight.changes.size(); ++each) {
        result = fight.changes[each].adjustment->cost_per_point.given()
                     ? pay_for_change(fight, *question, each, result)
                     : result;
    }
    fight.changes.resize(first);
    return result;
}

void settle_payments(Fight& fight) {
    Scratch& scratch = fight.scratch;
    for (const std::uint32_t unit : scratch.payers) {
        fight.state.units.resource[unit] -= std::exchange(scratch.paid[unit], {});
        scratch.touched.push_back(unit);
    }
    scratch.payers.clear();
}

void adjust_amount(Fight& fight, Hit& hit, HitEnd end, Adjusted what) {
    hit.amount = adjust(fight, hit, end, what, hit.amount).amount();
}

void adjust_duration(Fight& fight, Hit& hit, HitEnd end, const Status& status) {
    if (hit.time < last_fine_time) {
        hit.time = fine_ticks(
            adjust(fight, hit, end, Adjusted::duration, Precise::from_raw(hit.time), status.tags.set));
    }
}

bool strike(Fight& fight, const ActionContext& context) {
    const std::uint32_t status = fight.has(Feature::adjustments) ? find_miss(fight, context) : no_row;
    report(fight, status == no_row ? event_of(fight, EventKind::hit, context, context.target)
                                   : event_of(fight, EventKind::evaded, context, context.target, {},
                                              number_of(fight.state.statuses.type[status])));
    if (fight.keeps_area_tests) {
        note_strike(fight, context, status);
    }
    if (Memories& memories = fight.state.memories; fight.has(Feature::counted_hits) && status == no_row &&
                                                   fight.has_room(Limit::memories, memories.size())) {
        std::int64_t& hits = memories.value_for(key_of_times_hit(context.cast, context.target));
        hits = std::min<std::int64_t>(hits + 1, UINT32_MAX);
    }
    return status == no_row;
}

Precise adjust_skill(const Fight& fight, const Cast& cast, Adjusted what, Precise value) {
    const Question question{
        .what = what, .holder = cast.caster.index, .skill = &fight.skill(cast.skill), .value = value};
    const std::size_t first = list_changes(fight, question, nullptr);
    const Precise result = apply_changes(fight, question, first);
    fight.changes.resize(first);
    return result;
}

} // namespace lockhit::detail
