#include "combat/fight/effects.hpp"

#include "combat/fight/carriers.hpp"
#include "combat/fight/casting.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/statuses.hpp"
#include "combat/fight/watch.hpp"
#include "combat/ruleset/schema.hpp"

namespace lockhit::detail {
namespace {

class EffectApplier {
public:
    EffectApplier(Fight& fight, const Hit& hit)
        : fight_{fight}, hit_{hit}, units_{fight.state.units}, unit_{hit.recipient.index} {}

    template <class T>
    void operator()(const T& verb) const {
        constexpr bool needs_no_unit = is_one_of<T, StartCarrier, SpawnUnit, Emit, CallHook>;
        if constexpr (!is_one_of<T, Damage, RunAction>) {
            if (needs_no_unit || units_.is_alive(hit_.recipient)) {
                apply(verb);
            }
        }
    }

private:
    [[nodiscard]] Event event(EventKind kind, std::uint16_t detail = 0) const {
        return event_of(fight_, kind, hit_.occasion, hit_.recipient, hit_.amount, detail);
    }

    void apply(const Heal& /*heal*/) const {
        units_.health[unit_] += hit_.amount;
        fight_.scratch.touched.push_back(unit_);
        report(fight_, event(EventKind::heal));
    }

    void apply(const ChangeResource& /*change*/) const {
        units_.resource[unit_] += hit_.amount;
        fight_.scratch.touched.push_back(unit_);
    }

    void apply(const Shield& shield) const {
        if (hit_.amount > Amount{}) {
            add_status(fight_, hit_, StatusId{shield.status.id}, 1);
        }
    }
    void apply(const AddStatus& add) const { add_status(fight_, hit_, StatusId{add.status.id}, add.stacks); }
    void apply(const RemoveStatus& remove) const { remove_statuses(fight_, hit_, remove); }

    void apply(const Push& push) const { displace({.speed = push.speed.per_second}); }
    void apply(const Pull& pull) const { displace({.speed = pull.speed.per_second}); }
    void apply(const Dash& dash) const { displace({.speed = dash.speed.per_second}); }
    void apply(const Teleport& /*teleport*/) const { displace({.is_teleport = true}); }

    void displace(Displacement move) const {
        State& state = fight_.state;
        const bool is_forced = hit_.recipient != fight_.cast_of(hit_.occasion).caster;
        if ((!move.is_teleport && hit_.vector == Vec2{}) || (is_forced && resists(fight_, hit_, {})) ||
            !fight_.has_room(Limit::displacements, state.displacements.size(),
                             state.capacities.displacements)) {
            return;
        }
        move.unit = unit_;
        move.vector = hit_.vector;
        state.displacements.push_back(move);
        Event displaced = event(EventKind::displaced);
        displaced.point = move.is_teleport ? move.vector : clamp_to_world(displaced.point + move.vector);
        report(fight_, displaced);
        if (is_forced) {
            interrupt(fight_, unit_, Interruption::displacement);
        }
    }

    void apply(const ChangeCooldown& change) const {
        const SkillId skill =
            change.skill.given() ? SkillId{change.skill.id} : fight_.cast_of(hit_.occasion).skill;
        const std::vector<SkillId>& skills = fight_.type_of(unit_).skill_ids;
        for (std::size_t slot = 0; slot < skills.size(); ++slot) {
            if (skills[slot] == skill) {
                Tick& recharged_at = units_.slots[slot].recharged_at[unit_];
                const std::int64_t left =
                    change.set.given() ? 0 : count(std::max(recharged_at, fight_.now)) - count(fight_.now);
                recharged_at = fight_.now + static_cast<std::uint32_t>(
                                                std::clamp<std::int64_t>(left + hit_.ticks, 0, UINT32_MAX));
            }
        }
    }

    void apply(const StartCarrier& start) const {
        add_carrier(fight_, carrier_from(fight_, hit_, start, fight_.cast_of(hit_.occasion).key));
    }

    void apply(const SpawnUnit& /*spawn*/) const { fight_.scratch.spawns.push_back(hit_); }

    void apply(const Emit& emit) const {
        Event signal = event(EventKind::signal, emit.signal.id);
        signal.point = hit_.vector;
        signal.heading = hit_.heading;
        report(fight_, signal);
    }

    void apply(const CallHook& hook) const {
        HookCall call = hook_call({fight_, fight_.cast_of(hit_.occasion), hit_.occasion, hit_.vector});
        call.target = hit_.recipient;
        call.amount = hit_.amount;
        fight_.rules.effect_hooks[hook.name.id](*fight_.game, call);
        note_game_call(fight_, hook.name.name);
    }

    Fight& fight_;
    const Hit& hit_;
    Units& units_;
    std::uint32_t unit_;
};

} // namespace

void apply_effect(Fight& fight, const Hit& hit) {
    std::visit(EffectApplier{fight, hit}, hit.effect->verb);
}

} // namespace lockhit::detail
