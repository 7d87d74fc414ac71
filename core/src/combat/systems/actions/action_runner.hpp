#pragma once

#include "combat/systems/actions/effect.hpp"

namespace lockhit::detail {

/// Whether the action does anything to its target at once, as a shot or a dash does not.
[[nodiscard]] bool acts_on_target(const Action& action);

/// Takes an action from its anchor to its effects. A tick and a preview both run it, and differ only in what
/// they do with the results.
class ActionRunner : public EffectSink {
protected:
    /// A preview has no `rng`.
    ActionRunner(const Fight& fight, Search& search, Rng* rng) : fight_{fight}, search_{search}, rng_{rng} {}

    /// One of the action's repeats.
    void run_once(const Action& action, const Cast& cast, ActionContext context);
    void run_effect(const Effect& effect, const Placement& place, const Cast& cast, ActionContext context);

    const Fight& fight_;
    Search& search_;
    /// Whether it runs only the effects that are granted, or only the others.
    bool grants_ = false;

private:
    /// Asked before each unit that an area picked, and before each effect. On false, that one is left out.
    virtual bool may_work() = 0;
    virtual void on_area(const Action& action, const Placement& place, const Scope& scope) = 0;
    /// The action has picked `context.target`. On false, that unit gets no effects.
    virtual bool on_pick(const Action& action, const ActionContext& context, bool is_hit) = 0;
    /// For an effect whose condition asks whether it killed. On true, it is put off until deaths are known.
    virtual bool await_deaths(const Effect& effect, const Placement& place, const ActionContext& context) = 0;

    void run_here(const Action& action, const Cast& cast, const ActionContext& context);
    void run_on_area(const Action& action, const Placement& place, const Scope& scope);
    void run_on_subject(const Action& action, const Placement& place, const Scope& scope);
    void run_effects(const std::vector<Effect>& effects, const Placement& place, const Cast& cast,
                     const ActionContext& context);

    Rng* rng_;
};

} // namespace lockhit::detail
