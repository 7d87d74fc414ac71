#include "lockhit/combat/world.hpp"

#include "combat/orders/orders.hpp"
#include "combat/systems/actions/action_runner.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/carriers/carriers.hpp"
#include "combat/systems/carriers/flight.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/free_casts.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/targeting.hpp"
#include "combat/systems/targeting/unit_index.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/outline.hpp"

namespace lockhit {
namespace detail {
namespace {

constexpr std::uint32_t max_previewed_runs = 256;
constexpr int max_previewed_depth = 4;
constexpr std::uint32_t parts_of_a_curve = 8;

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

/// The carriers that a preview starts, apart from the world's.
struct PreviewedCarriers : Tables {
    explicit PreviewedCarriers(const Rules& rules) : Tables{rules} {}

    Carriers table{this, "carrier"};
};

/// Runs a cast's actions at once, with no Rng and no memory, and draws what they reach. It follows neither a
/// chain of hops nor the effects on those whom an area picks.
class PreviewRunner final : public ActionRunner {
public:
    PreviewRunner(const Fight& fight, Search& search, const Cast& cast, Preview& preview)
        : ActionRunner{fight, search, nullptr}, cast_{cast}, preview_{preview}, carriers_{fight.rules} {}

    void start(const Action& action, const ActionContext& first) override {
        if (first.hop != 0 || depth_ > max_previewed_depth) {
            return;
        }
        ++depth_;
        ActionContext context = first;
        const std::uint32_t repeats =
            whole_of(action.repeat, {fight_, cast_, first, cast_.origin}, max_repeats);
        for (context.repeat = 0; context.repeat < repeats && runs_++ < max_previewed_runs; ++context.repeat) {
            run_once(action, cast_, context);
        }
        --depth_;
    }

private:
    bool may_work() override { return true; }
    bool await_deaths(const Effect& /*effect*/, const Placement& /*place*/,
                      const ActionContext& /*context*/) override {
        return false;
    }
    void add_damage(const Hit& /*hit*/) override {}

    void add(const Hit& hit) override {
        if (const std::optional<ChainLink> link = hit.effect->body->link();
            link && link->kind == NameKind::carrier) {
            show_carrier(add_carrier_row(fight_, carriers_.table, hit, CarrierTypeId{link->id}, cast_.key));
        } else if (const DisplacementKeys* const keys = hit.effect->body->displacement();
                   keys != nullptr && hit.recipient == cast_.caster) {
            show_arrival(*keys, hit);
        } else if (hit.counts_as != SkillId::none) {
            show_free_cast(hit);
        }
    }

    void on_area(const Action& action, const Placement& place, const Scope& scope) override {
        if (action.area.given()) {
            draw(area_of(action, scope, search_.blender), place.pose());
        }
        for (const Band& band : action.bands) {
            draw(at_level(band.area.by_level, cast_.level), place.pose());
        }
    }

    bool on_pick(const Action& action, const ActionContext& context, bool is_hit) override {
        if (is_hit && context.target != no_unit) {
            preview_.hit.push_back(context.target);
        }
        return !action.has_area();
    }

    void draw(const Shape& shape, const Pose& pose) {
        for (std::vector<Vec2>& loop : outline(shape, pose)) {
            preview_.outline.push_back(std::move(loop));
        }
    }

    void show_free_cast(const Hit& hit) {
        if (const std::optional<Cast> cast = free_cast_of(fight_, hit)) {
            PreviewRunner inner{fight_, search_, *cast, preview_};
            inner.depth_ = depth_;
            inner.runs_ = runs_;
            for (const Action& action : fight_.skill(cast->skill).actions) {
                inner.start(action, timeline_of(fight_, *cast, no_row));
            }
            runs_ = inner.runs_;
        }
    }

    /// The areas that a dash has where it ends.
    void show_arrival(const DisplacementKeys& keys, const Hit& hit) {
        const Units& units = fight_.state.units;
        const Vec2 from = units.position[cast_.caster.index];
        Vec2 end = clamp_to_world(from + hit.vector);
        if (keys.homing && units.exists(hit.context.target)) {
            const Body target = fight_.body(hit.context.target.index);
            const Amount gap = std::max(distance(from, target.position) - target.radius -
                                            fight_.traits[cast_.caster.index].radius,
                                        Amount{});
            if (gap > length(hit.vector)) {
                return;
            }
            end = from + Direction::between(from, target.position) * Fixed{gap};
        }
        if (fight_.ground && !keys.crosses_walls) {
            end = wall_ahead(fight_, cast_.caster.index, from, end)
                      .value_or(WallContact{.position = end})
                      .position;
        }
        for (Action action : keys.on_end) {
            if (action.has_area()) {
                // The caster has yet to move, so its place is given as a point.
                action.anchor = action.anchor == Anchor::caster ? Anchor::point : action.anchor;
                start(action, {.target = hit.context.target,
                               .point = end,
                               .heading = hit.heading,
                               .anchor = Anchor::point});
            } else if (units.is_alive(hit.context.target) && acts_on_target(action)) {
                preview_.hit.push_back(hit.context.target);
            }
        }
    }

    void show_carrier(std::uint32_t row) {
        const CarrierType& type = fight_.rules.carriers[number_of(carriers_.table.type[row])];
        const UnitId target = carriers_.table.target[row];
        if ((type.motion == Motion::homing || type.motion == Motion::tether) && target != cast_.caster &&
            fight_.state.units.is_alive(target)) {
            preview_.hit.push_back(target);
        }
        if (type.motion == Motion::homing) {
            return;
        }
        const bool strikes = !type.on_hit.empty() || !type.on_enter.empty() || !type.on_period.empty() ||
                             type.memory.max_hits.given() || type.holds.given() ||
                             !type.memory.stop_at_tags.names.empty();
        const bool has_path = type.area.given() || type.motion == Motion::straight;
        const std::uint32_t parts = type.curve.given() ? parts_of_a_curve : 1;
        if (type.changes_speed) {
            foresee_way(fight_, carriers_.table, row, cast_);
        }
        Flight flight;
        std::vector<std::uint32_t> met;
        std::optional<Vec2> stop;
        for (std::uint32_t part = 1; part <= parts && !stop && !flight.has_arrived; ++part) {
            flight = part_of_flight(fight_, carriers_.table, row, cast_.level, part, parts);
            stop = strikes && has_path ? show_sweep(type, flight, target, met) : std::nullopt;
        }
        const Vec2 end = stop.value_or(flight.area.to);
        if (type.motion == Motion::straight) {
            for (const Action& action : type.on_end) {
                start(action, {.point = end, .heading = flight.area.heading, .anchor = Anchor::point});
            }
        }
    }

    /// Gives the place where a hit stops the carrier, if one does. `met` lists the units that it has hit so
    /// far.
    std::optional<Vec2> show_sweep(const CarrierType& type, const Flight& flight, UnitId target,
                                   std::vector<std::uint32_t>& met) {
        const MovingShape& area = flight.area;
        draw(area.from == area.to ? area.shape_at(area.growth_to, search_.blender) : path_shape(area),
             type.curve.given() ? Pose::facing(area.from, heading_to(area.from, area.to, area.heading))
                                : area.pose_at({}));
        const ActionContext context{.target = target};
        find_near(fight_, area, search_);
        find_contacts(fight_, flight, type.test, cast_.team, search_, [&](std::uint32_t unit) {
            return std::find(met.begin(), met.end(), unit) == met.end() &&
                   passes(type.filter, unit, {fight_, cast_, context, area.from});
        });
        const std::uint32_t most = type.memory.max_hits.given()
                                       ? whole_of(type.memory.max_hits, {fight_, cast_, context, area.from})
                                       : UINT32_MAX;

        for (const Pick& contact : search_.picks) {
            if (most != 0) {
                preview_.hit.push_back(fight_.state.units.id(contact.unit));
            }
            met.push_back(contact.unit);
            if (met.size() >= most ||
                (type.memory.stop_at_tags.set & fight_.traits[contact.unit].tags).any()) {
                return area.pose_at(Wide::from_raw(contact.rank)).anchor;
            }
        }
        return std::nullopt;
    }

    const Cast& cast_;
    Preview& preview_;
    PreviewedCarriers carriers_;
    std::uint32_t runs_ = 0;
    int depth_ = 0;
};

} // namespace
} // namespace detail

Preview World::preview(const Order& order) const {
    const detail::Query query{*fight_};
    const detail::OrderVerdict verdict = detail::judge_for_seat(*fight_, order);
    Preview preview{verdict.refusal};
    if (verdict.cast) {
        detail::Search search;
        detail::Cast cast = *verdict.cast;
        cast.cost = detail::cost_of(*fight_, cast);
        detail::PreviewRunner runner{*fight_, search, cast, preview};
        for (const detail::Action& action : fight_->skill(verdict.cast->skill).actions) {
            runner.start(action, detail::timeline_of(*fight_, *verdict.cast, detail::no_row));
        }
    }
    std::sort(preview.hit.begin(), preview.hit.end());
    preview.hit.erase(std::unique(preview.hit.begin(), preview.hit.end()), preview.hit.end());
    return preview;
}

} // namespace lockhit
