#include "lockhit/combat/world.hpp"

#include "combat/fight/carriers.hpp"
#include "combat/fight/casting.hpp"
#include "combat/fight/flight.hpp"
#include "combat/fight/hit_values.hpp"
#include "combat/fight/orders.hpp"
#include "combat/fight/targeting.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/outline.hpp"

namespace lockhit {
namespace detail {
namespace {

constexpr std::uint32_t max_previewed_runs = 256;
constexpr int max_previewed_depth = 4;

/// The ground that a shot covers, along its course: a capsule for a disc, and a box around anything else.
Shape path_shape(const MovingShape& area) {
    const Shape& widest = area.grown_shape != nullptr && area.grown_shape->reach() > area.shape->reach()
                              ? *area.grown_shape
                              : *area.shape;
    const Fixed length{std::min(distance(area.from, area.to), Amount{max_shape_reach / 2})};
    if (const auto* const disc =
            widest.size() == 1 && widest[0].at == Vec2{} ? std::get_if<Circle>(&widest[0].figure) : nullptr) {
        return Capsule{length, disc->radius};
    }
    const Bounds around = bounds(widest, {});
    return Box{around.low, around.high + Vec2{length, {}}};
}

/// Follows a cast's actions as a tick would, with no Rng and no memory.
class Previewer {
public:
    Previewer(const Fight& fight, const Cast& cast, Preview& preview)
        : fight_{fight}, cast_{cast}, preview_{preview} {}

    void show(const Action& action, Occasion occasion, int depth) {
        for (occasion.repeat = 0; occasion.repeat < action.repeat && runs_++ < max_previewed_runs;
             ++occasion.repeat) {
            Scope scope{fight_, cast_, occasion};
            const Placement place = place_action(action, scope);
            scope.from = place.source;
            if (!holds(action.condition, scope)) {
                continue;
            }
            if (place.has_area) {
                show_area(action, place, scope);
            } else if (const std::optional<UnitId> subject = pick_subject(action, place, scope)) {
                if (*subject != no_unit && *subject == cast_.target && acts_on_target(action)) {
                    preview_.hit.push_back(*subject);
                }
                Occasion on_subject = occasion;
                on_subject.target = *subject;
                show_effects(action, place, on_subject, depth);
            }
        }
    }

private:
    void draw(const Shape& shape, const Pose& pose) {
        for (std::vector<Vec2>& loop : outline(shape, pose)) {
            preview_.outline.push_back(std::move(loop));
        }
    }

    void take_picks(std::size_t most) {
        for (std::size_t i = 0; i < std::min(most, search_.picks.size()); ++i) {
            preview_.hit.push_back(fight_.state.units.id(search_.picks[i].unit));
        }
    }

    void show_area(const Action& action, const Placement& place, const Scope& scope) {
        if (action.area.given()) {
            draw(area_of(action, scope, search_.blender), place.pose());
        }
        for (const Band& band : action.bands) {
            draw(at_level(band.area.by_level, cast_.level), place.pose());
        }
        pick_targets(action, place, scope, search_);
        take_picks(search_.picks.size());
    }

    void show_effects(const Action& action, const Placement& place, const Occasion& occasion, int depth) {
        const Scope scope{fight_, cast_, occasion, place.source};
        for (const Effect& effect : action.effects) {
            const auto* const start = std::get_if<StartCarrier>(&effect.verb);
            const auto* const run = std::get_if<RunAction>(&effect.verb);
            if (start != nullptr && holds(effect.condition, scope)) {
                show_carrier(carrier_from(fight_, work_out(effect, place, scope), *start, cast_.key), depth);
            } else if (run != nullptr && run->max_hops == 0 && depth < max_previewed_depth &&
                       holds(effect.condition, scope)) {
                show(fight_.rules.actions[run->action.id],
                     following(occasion, recipient_of(effect, scope), place), depth + 1);
            }
        }
    }

    void show_carrier(const Carrier& carrier, int depth) {
        const CarrierType& type = fight_.type_of(carrier);
        if (type.motion == Motion::homing) {
            if (carrier.target != cast_.caster && fight_.state.units.is_alive(carrier.target)) {
                preview_.hit.push_back(carrier.target);
            }
            return;
        }
        MovingShape area = type.motion == Motion::straight ? whole_flight(fight_, carrier, cast_.level).area
                                                           : resting_area(fight_, carrier, cast_.level);
        area.growth_to = Wide::from_int(1);
        const std::uint32_t most_hits = type.memory.max_hits;
        const bool strikes =
            !type.on_hit.empty() || !type.on_enter.empty() || !type.on_period.empty() || most_hits != 0;
        Vec2 end = area.to;
        if (strikes && (type.area.given() || type.motion == Motion::straight)) {
            draw(area.from == area.to ? area.shape_at(area.growth_to, search_.blender) : path_shape(area),
                 area.pose_at({}));
            sweep(area, carrier);
            take_picks(most_hits == 0 ? search_.picks.size() : most_hits);
            if (most_hits != 0 && search_.picks.size() >= most_hits) {
                end = area.pose_at(Wide::from_raw(search_.picks[most_hits - 1].rank)).anchor;
            }
        }
        if (type.motion == Motion::straight && depth < max_previewed_depth) {
            for (const Action& action : type.on_end) {
                show(action, {.point = end, .heading = area.heading, .anchor = Anchor::point}, depth + 1);
            }
        }
    }

    void sweep(const MovingShape& area, const Carrier& carrier) {
        const CarrierType& type = fight_.type_of(carrier);
        const Occasion occasion{.target = carrier.target};
        find_near(fight_, area, search_);
        search_.picks.clear();
        for (const std::uint64_t row : search_.rows) {
            const auto unit = static_cast<std::uint32_t>(row);
            const Body body = fight_.body(unit);
            const MovingBody still{body.position, body.position,
                                   type.test == Test::centres ? Fixed{} : body.radius};
            const std::optional<Wide> time = first_contact(area, still, search_.blender);
            if (time && passes(type.filter, unit, {fight_, cast_, occasion, area.from})) {
                search_.picks.push_back({time->raw(), unit});
            }
        }
        std::sort(search_.picks.begin(), search_.picks.end());
    }

    const Fight& fight_;
    const Cast& cast_;
    Preview& preview_;
    Search search_;
    std::uint32_t runs_ = 0;
};

} // namespace
} // namespace detail

Preview World::preview(const Order& order) const {
    const detail::Intent intent = detail::judge(*fight_, order);
    Preview preview{intent.refusal};
    if (intent.cast) {
        detail::Previewer previewer{*fight_, *intent.cast, preview};
        for (const detail::Action& action : fight_->skill_of(*intent.cast).actions) {
            previewer.show(action, detail::timeline_of(*fight_, *intent.cast, detail::no_row), 0);
        }
    }
    std::sort(preview.hit.begin(), preview.hit.end());
    preview.hit.erase(std::unique(preview.hit.begin(), preview.hit.end()), preview.hit.end());
    return preview;
}

} // namespace lockhit
