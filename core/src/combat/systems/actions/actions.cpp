#include "combat/systems/actions/actions.hpp"

#include "combat/systems/actions/action_runner.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/targeting/hit_memory.hpp"
#include "combat/systems/targeting/hit_outcomes.hpp"

namespace lockhit::detail {
namespace {

class TickRunner final : public ActionRunner {
public:
    explicit TickRunner(Fight& fight)
        : ActionRunner{fight, fight.scratch.area_search, &fight.state.rng}, tick_{fight} {}

    void run(QueuedAction queued) {
        const Action& action = *queued.action;
        const Cast cast = tick_.state.casts[queued.context.cast];
        note_loop(queued.context);
        const Scope scope{tick_, cast, queued.context, cast.origin, &tick_.state.rng};
        if (action.repeat.formula.given() && queued.context.repeat == 0) {
            queued.repeats = static_cast<std::uint16_t>(whole_of(action.repeat, scope, max_repeats));
        }
        const std::uint32_t repeats = action.repeat.formula.given() ? queued.repeats : action.repeat.plain;
        while (queued.context.repeat < repeats && may_take(LoopStep::action_or_carrier)) {
            run_once(action, cast, queued.context);
            const std::uint32_t wait = ++queued.context.repeat < repeats
                                           ? period_of(action.interval, scope, 0)
                                                 .ticks_of(queued.context.repeat, action.delay.plain.excess)
                                           : 0;
            if (wait != 0) {
                delay_action(tick_, queued, wait);
                return;
            }
        }
    }

    void run(const AwaitingEffect& awaiting) {
        const ActionContext& context = awaiting.context;
        const Placement place{.point = context.point, .heading = context.heading, .source = context.point};
        note_loop(context);
        run_effect(*awaiting.effect, place, tick_.state.casts[context.cast], context);
    }

private:
    void note_loop(const ActionContext& context) {
        looping_cast_ = may_be_loop(tick_, context.cast, context.hop, context.depth) ? context.cast : no_row;
    }

    void gather(const Hit& hit, std::vector<Hit>& hits) {
        hits.push_back(hit);
        if (tick_.keeps_area_tests) {
            link_to_test(tick_, hits.back());
        }
    }

    void add(const Hit& hit) override { gather(hit, tick_.scratch.gathered.others); }
    void add_damage(const Hit& hit) override { gather(hit, tick_.scratch.gathered.damage); }
    void start(const Action& action, const ActionContext& context) override {
        start_action(tick_, action, context);
    }

    bool may_work() override { return may_take(LoopStep::pick_or_effect); }

    bool may_take(LoopStep step) {
        const bool allowed = (looping_cast_ == no_row || may_loop(tick_, looping_cast_, step)) &&
                             tick_.has_room(Limit::hits, tick_.work_done) &&
                             GameCalls::spend(tick_, work_of_a_step);
        tick_.work_done += allowed ? 1 : 0;
        return allowed;
    }

    void on_area(const Action& /*action*/, const Placement& /*place*/, const Scope& /*scope*/) override {}

    bool on_pick(const Action& action, const ActionContext& context, bool is_hit) override {
        const bool is_remembered = HitRecord{action, context}.note(tick_, context.target);
        return is_remembered && (!is_hit || strike(tick_, context));
    }

    bool await_deaths(const Effect& effect, const Placement& place, const ActionContext& context) override {
        ActionContext later = context;
        later.point = place.point;
        later.heading = place.heading;
        later.started_by = std::max(context.started_by, StartedBy::follow_on);
        tick_.scratch.awaiting_deaths.push_back({&effect, later});
        return true;
    }

    /// The runner's own fight, which a tick may change.
    Fight& tick_;
    /// The cast of the action in hand, if that may be part of a loop.
    std::uint32_t looping_cast_ = no_row;
};

} // namespace

void run_queued(Fight& fight) {
    std::vector<QueuedAction>& queued = fight.scratch.queued;
    TickRunner runner{fight};
    // The queue grows as it is read.
    std::size_t next = 0;
    for (start_deferred(fight); next < queued.size(); start_deferred(fight)) {
        while (next < queued.size()) {
            runner.run(queued[next++]);
        }
    }
    queued.clear();
}

void run_delayed(Fight& fight) {
    DelayedActions& delayed = fight.state.delayed;
    auto& due = fight.scratch.due;
    due.clear();
    delayed.erase_if([&](std::uint32_t row) {
        if (delayed.due[row] > fight.now) {
            return false;
        }
        if (delayed.is_effect[row]) {
            due.emplace_back(AwaitingEffect{fight.rules.effect_table[delayed.entry[row]], delayed[row]});
        } else if (!is_of_interrupted_cast(fight.state, row)) {
            due.emplace_back(QueuedAction{fight.rules.action_table[delayed.entry[row]], delayed[row],
                                          delayed.repeats[row]});
        }
        return true;
    });
    TickRunner runner{fight};
    for (const auto& each : due) {
        std::visit([&runner](const auto& action_or_effect) { runner.run(action_or_effect); }, each);
    }
    run_queued(fight);
}

} // namespace lockhit::detail
