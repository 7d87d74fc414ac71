#include "combat/fight/hit_values.hpp"

#include "combat/ruleset/schema.hpp"

namespace lockhit::detail {
namespace {

/// Fills in the values that one kind of effect needs.
class HitValues {
public:
    HitValues(Hit& hit, const Placement& place, const Scope& scope)
        : hit_{hit}, place_{place}, scope_{scope}, units_{scope.fight.state.units} {}

    template <class T>
    void operator()(const T& verb) const {
        if constexpr (is_one_of<T, Damage, Heal>) {
            hit_.amount = size_of(verb.amount, scope_);
        } else if constexpr (is_one_of<T, ChangeResource, Emit, CallHook>) {
            hit_.amount = amount_of(verb.amount, scope_);
        }
    }

    void operator()(const Shield& shield) const {
        hit_.amount = size_of(shield.amount, scope_);
        set_duration(scope_.fight.rules.statuses[shield.status.id].duration);
    }

    void operator()(const AddStatus& add) const {
        set_duration(add.duration.given() ? add.duration
                                          : scope_.fight.rules.statuses[add.status.id].duration);
    }

    void operator()(const ChangeCooldown& change) const {
        hit_.ticks =
            change.set.given() ? ticks_of(change.set, scope_) : whole_ticks(evaluate(change.by, scope_));
    }

    void operator()(const SpawnUnit& /*spawn*/) const { hit_.vector = spot(); }

    void operator()(const Teleport& teleport) const { hit_.vector = destination(teleport.to); }

    void operator()(const Push& push) const {
        const Direction way = push.direction == PushDirection::forward
                                  ? Direction{place_.heading}
                                  : Direction::between(place_.source, recipient_position(), place_.heading);
        hit_.vector = way * Fixed{amount_of(push.distance, scope_)};
    }

    void operator()(const Pull& pull) const {
        const Amount most = pull.distance.given() ? size_of(pull.distance, scope_) : Amount::max();
        hit_.vector = way_up_to(destination(pull.towards), unit_at(pull.towards, scope_), most);
    }

    void operator()(const Dash& dash) const {
        const UnitId target = scope_.occasion.target;
        if (dash.distance.given()) {
            hit_.vector = Direction{place_.heading} * Fixed{amount_of(dash.distance, scope_)};
        } else if (target != hit_.recipient && units_.exists(target)) {
            hit_.vector = way_up_to(units_.position[target.index], target, Amount::max());
        } else {
            hit_.vector = destination(Anchor::point) - recipient_position();
        }
    }

    void operator()(const StartCarrier& start) const {
        const CarrierType& type = scope_.fight.rules.carriers[start.carrier.id];
        hit_.amount = type.range.given() ? size_of(type.range, scope_) : Amount::max();
        hit_.ticks = type.lifetime.given() ? std::max(ticks_of(type.lifetime, scope_), 1U) : 0;
        if (type.motion == Motion::straight || type.motion == Motion::homing) {
            launch();
        } else {
            hit_.vector = spot();
        }
        if (type.motion != Motion::still && type.motion != Motion::straight && hit_.recipient == no_unit) {
            hit_.recipient = scope_.cast.caster;
        }
    }

private:
    void set_duration(const Duration& duration) const {
        hit_.ticks = duration.given() ? ticks_of(duration, scope_) : count(never);
    }

    [[nodiscard]] Vec2 recipient_position() const {
        return units_.exists(hit_.recipient) ? units_.position[hit_.recipient.index] : place_.point;
    }

    /// Where something appears: on each unit that an area picked or `who` names, or else at the action.
    [[nodiscard]] Vec2 spot() const {
        return place_.has_area || hit_.effect->who ? recipient_position() : place_.point;
    }

    /// The action's own anchor counts with its offset and scatter.
    [[nodiscard]] Vec2 destination(Anchor anchor) const {
        return anchor == place_.anchor ? place_.point : position_of(anchor, scope_);
    }

    /// The recipient's way towards a point, stopping where it would touch `there`.
    [[nodiscard]] Vec2 way_up_to(Vec2 point, UnitId there, Amount most) const {
        const Vec2 from = recipient_position();
        const Amount whole = distance(from, point);
        Amount length = whole;
        if (units_.exists(there) && units_.exists(hit_.recipient)) {
            length -=
                scope_.fight.traits[there.index].radius + scope_.fight.traits[hit_.recipient.index].radius;
        }
        length = std::clamp(length, Amount{}, most);
        return length == whole ? point - from : Direction::between(from, point) * Fixed{length};
    }

    /// A shot leaves from the action. If that says nothing of where it is, it leaves from the carrier or the
    /// caster, and flies towards the action.
    void launch() const {
        Vec2& aim = hit_.occasion.point;
        if (place_.has_area) {
            aim = recipient_position();
            hit_.heading = heading_to(place_.point, aim, place_.heading);
        } else if (place_.is_implied) {
            hit_.vector = clamp_to_world(place_.source + place_.offset);
            const bool is_aimed = place_.anchor == Anchor::target || place_.anchor == Anchor::point;
            if (is_aimed && scope_.occasion.carrier == no_row) {
                aim = place_.point;
                hit_.heading = heading_to(hit_.vector, aim, scope_.occasion.heading) + place_.turn;
            }
        }
    }

    Hit& hit_;
    const Placement& place_;
    const Scope& scope_;
    const Units& units_;
};

Who who_of(const Effect& effect) {
    const bool is_own = std::visit(
        []<class T>(const T& /*verb*/) { return is_one_of<T, Dash, Teleport, ChangeCooldown>; }, effect.verb);
    return effect.who.value_or(is_own ? Who::caster : Who::target);
}

} // namespace

UnitId recipient_of(const Effect& effect, const Scope& scope) {
    return who_of(effect) == Who::caster ? scope.cast.caster : scope.occasion.target;
}

bool acts_on_target(const Action& action) {
    return std::any_of(action.effects.begin(), action.effects.end(), [](const Effect& effect) {
        return who_of(effect) == Who::target && !std::holds_alternative<StartCarrier>(effect.verb);
    });
}

Hit work_out(const Effect& effect, const Placement& place, const Scope& scope) {
    Hit hit{.effect = &effect,
            .occasion = scope.occasion,
            .recipient = recipient_of(effect, scope),
            .vector = place.point,
            .heading = place.heading};
    std::visit(HitValues{hit, place, scope}, effect.verb);
    return hit;
}

} // namespace lockhit::detail
