#include "combat/systems/ground/crowd.hpp"

#include "combat/systems/ground/arrival.hpp"
#include "combat/systems/ground/neighbours.hpp"
#include "combat/systems/ground/right_of_way.hpp"
#include "combat/systems/ground/routes.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/targeting/placement.hpp"
#include <numeric>

namespace lockhit::detail {
namespace {

Point no_longer(Point move, std::int64_t most) {
    return no_longer_than(move, most) ? move : Bearing{move}.move(most);
}

/// Sets its step towards its next waypoint. In a crowd nobody gets to touch each corner, so it is enough to
/// come near.
void aim(Fight& fight, CrowdMember& member) {
    constexpr std::uint32_t ticks_between_looks = 4;
    Units& units = fight.state.units;
    const std::uint32_t unit = member.unit;
    if (count(fight.now) % ticks_between_looks == 0) {
        skip_needless_waypoints(fight, unit);
    }
    const Vec2 at = units.position[unit];
    Leg leg = leg_of(fight, unit);
    for (; !leg.is_last && no_longer_than(Point{leg.end} - at, member.radius / 2);
         leg = leg_of(fight, unit)) {
        ++units.route.next[unit];
    }
    const Point way = Point{leg.end} - at;
    const Bearing towards{way};
    const std::int64_t length = towards.part_of(way);
    member.left = std::min(length + leg.after, longest_route);
    member.drive = (length <= member.step ? way : towards.move(member.step)).saturated();
    member.wanted = member.drive;
    units.heading[unit] = heading_to(at, leg.end, units.heading[unit]);
}

/// Those who came to rest further out came later, and shove those before them.
std::int64_t rank_at_rest(const Units& units, const CrowdMember& member) {
    return standing_rank(member.mass) +
           (member.has_arrived ? units.route.least_left[member.unit].raw() / 2 : 0);
}

bool stands_its_ground(const Orders& orders, std::uint32_t unit) {
    const std::uint32_t row = orders.current_of(unit);
    return row != no_row && (orders.kind[row] == OrderKind::hold || orders.foe_of(unit) != no_unit);
}

CrowdMember member_for(Fight& fight, std::uint32_t unit, Amount step) {
    Units& units = fight.state.units;
    const std::int32_t radius = walking_radius_of(fight, unit).raw();
    const auto length = static_cast<std::int32_t>(std::min(step, Amount{max_body_radius}).raw());
    const bool stands = units.gait[unit] == Gait::standing;
    const std::int64_t lent_rank = units.crowd.lent_rank[unit];
    CrowdMember member{.unit = unit,
                       .radius = radius,
                       .step = !stands && walks_now(fight, unit) ? length : 0,
                       .stride = was_displaced(fight, unit) ? 0 : std::max(length, radius / 4),
                       .goal = stands ? units.route.goal[unit] : units.goal[unit],
                       .mass = fight.unit_type(unit).mass,
                       .team = units.team[unit],
                       .insists = lent_rank != 0,
                       .has_arrived = units.route.has_arrived[unit] &&
                                      (stands || units.goal[unit] == units.route.goal[unit]),
                       .is_idle =
                           stands && may_walk(fight, unit) && !stands_its_ground(fight.state.orders, unit)};
    member.rank = rank_at_rest(units, member);
    if (member.step != 0) {
        aim(fight, member);
        member.veer = units.crowd.veer[unit];
        member.insists = units.crowd.insist[unit] != 0;
        member.is_held_up = units.route.wasted[unit].raw() > radius;
        // Going round somebody must not cost it its place in the queue.
        const std::int64_t least =
            units.crowd.swerve[unit] != 0 ? units.route.least_left[unit].raw() : member.left;
        member.rank = walking_rank(member.mass, std::min(member.left, least));
    }
    member.rank = std::max(member.rank, lent_rank);
    member.heading = units.heading[unit];
    return member;
}

/// The highest rank first, by a radix sort that skips the bytes in which all agree.
void put_in_order(std::vector<Turn>& turns, std::vector<Turn>& spare) {
    std::int64_t differing = 0;
    for (const Turn& turn : turns) {
        differing |= turn.rank ^ turns[0].rank;
    }
    spare.resize(turns.size());
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFF) == 0) {
            continue;
        }
        const auto digit = [shift](const Turn& turn) {
            return static_cast<std::size_t>(~turn.rank >> shift & 0xFF);
        };
        std::array<std::uint32_t, 257> starts{};
        for (const Turn& turn : turns) {
            ++starts[digit(turn) + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Turn& turn : turns) {
            spare[starts[digit(turn)]++] = turn;
        }
        turns.swap(spare);
    }
}

void list_members(Fight& fight) {
    Units& units = fight.state.units;
    Ground& ground = *fight.ground;
    ground.members.clear();
    ground.turns.clear();
    ground.sent_again.clear();
    ground.crowd_grid.clear();
    StepLengths steps{fight};
    for (std::uint32_t unit = 0, size = units.size(); unit < size; ++unit) {
        if (fight.traits[unit].is_solid && units.life[unit] == Life::alive) {
            const CrowdMember& member = ground.members.emplace_back(member_for(fight, unit, steps.of(unit)));
            ground.crowd_grid.add(units.position[unit], member.radius + member.stride + member.radius / 5);
            if (member.has_arrived && member.step != 0) {
                ground.sent_again.push_back(size32(ground.turns));
            }
            ground.turns.push_back({member.rank, size32(ground.turns)});
        }
    }
    ground.crowd_grid.build();
}

/// Those that stay stand again before anybody moves, and the rest are walkers like any other.
void answer_repeated_orders(Fight& fight) {
    Units& units = fight.state.units;
    Ground& ground = *fight.ground;
    list_staying(fight);
    for (const std::uint32_t number : ground.staying) {
        CrowdMember& member = ground.members[number];
        const std::int64_t lent_rank = units.crowd.lent_rank[member.unit];
        settle_by_goal(fight, member.unit);
        member.step = 0;
        member.drive = member.wanted = {};
        member.insists = lent_rank != 0;
        member.is_idle = true;
        member.rank = std::max(rank_at_rest(units, member), lent_rank);
        ground.turns[number].rank = member.rank;
    }
    for (const std::uint32_t number : ground.sent_again) {
        if (CrowdMember& member = ground.members[number]; member.step != 0) {
            member.has_arrived = false;
            units.route.has_arrived[member.unit] = false;
        }
    }
}

/// One solid unit's turn.
class CrowdStep {
public:
    CrowdStep(Fight& fight, CrowdMember& self, const Neighbours& near)
        : fight_{fight}, units_{fight.state.units}, ground_{*fight.ground}, self_{self}, near_{near},
          unit_{self.unit}, at_{units_.position[unit_]} {}

    /// One that stands.
    void make_room() {
        if (!near_.is_shoved && !near_.overlaps) {
            return;
        }
        // It leans towards its goal, so that its group stays round that.
        const Point lean =
            near_.meets_gathering ? no_longer(Point{self_.goal} - at_, self_.stride / 4) : Point{};
        if (const Point move = with_courtesy(lean); !no_longer_than(move, 8)) {
            const Vec2 to =
                GameCalls::clip(fight_, units_.id(unit_), at_, move_to(move, false), MoveKind::displacement);
            set_position(fight_, unit_, to, MoveKind::displacement);
            units_.route.has_arrived[unit_] = self_.has_arrived;
            self_.moved = to - at_;
        }
    }

    void walk() {
        if (is_near_enough(fight_, self_, near_)) {
            self_.wanted = {};
            settle_by_goal(fight_, unit_);
            return;
        }
        const bool goes_round =
            !near_.goal_is_taken && (near_.must_go_round || (near_.meets_stander && !self_.insists &&
                                                             is_tired_of_pressing(fight_, self_)));
        count_down_manoeuvres();
        const bool walks_on =
            take_step(fight_, unit_, move_to(with_courtesy(goes_round ? self_.drive : veered()), goes_round));
        self_.moved = units_.position[unit_] - at_;
        if (walks_on) {
            const bool is_excused = !near_.meets_stander && units_.crowd.swerve[unit_] == 0 &&
                                    !is_on_threshold(self_) &&
                                    (near_.is_in_queue || 2 * dot(Point{self_.moved}, self_.drive) >
                                                              dot(Point{self_.drive}, self_.drive));
            finish_step(fight_, unit_, {self_.left, self_.step, is_excused, !self_.circles_target});
        }
    }

private:
    void count_down_manoeuvres() {
        CrowdColumns& crowd = units_.crowd;
        crowd.swerve[unit_] = static_cast<std::int8_t>(crowd.swerve[unit_] - sign_of(crowd.swerve[unit_]));

        const bool insists = near_.meets_stander && (self_.insists || is_tired_of_going_round(fight_, self_));
        crowd.insist[unit_] =
            static_cast<std::int8_t>(insists ? manoeuvre_ticks : std::max(crowd.insist[unit_] - 1, 0));

        const std::int32_t votes = near_.veer_votes + self_.veer;
        const bool to_the_left = votes != 0 ? votes > 0 : near_.crowding < 0;
        crowd.veer[unit_] = static_cast<std::int8_t>(
            std::max({std::abs(self_.veer) - 1, near_.veer_ticks, 0}) * (to_the_left ? 1 : -1));
    }

    /// By up to 72 degrees, and less as the ticks run out.
    [[nodiscard]] Point veered() const {
        const std::int64_t veer = +units_.crowd.veer[unit_];
        if (veer == 0 || self_.left <= std::int64_t{self_.radius} * 4 || self_.drive == Vec2{}) {
            return self_.drive;
        }
        const Point drive = self_.drive;
        const Point bent{drive.x * manoeuvre_ticks - drive.y * 3 * veer,
                         drive.y * manoeuvre_ticks + drive.x * 3 * veer};
        return Bearing{bent}.move(Bearing{drive}.part_of(drive));
    }

    Point with_courtesy(Point move) {
        move = no_longer(ground_.courtesy.ease(move) + near_.parting, self_.stride);
        self_.wanted = move.saturated();
        units_.crowd.lent_rank[unit_] = near_.lent_rank;
        return move;
    }

    /// It keeps to a side once it has chosen one, or it would dither in each notch between two others.
    std::optional<Point> swerved(Point wanted) {
        std::int8_t& ticks = units_.crowd.swerve[unit_];
        int side = ticks > 0 ? 1 : -1;
        std::optional<Point> move = ground_.steering.swerve(wanted, side);
        if (ticks == 0 || !move) {
            if (const std::optional<Point> other = ground_.steering.swerve(wanted, -side);
                other && (!move || dot(*other, wanted) > dot(*move, wanted))) {
                move = other;
                side = -side;
            }
        }
        ticks = move ? static_cast<std::int8_t>(side * manoeuvre_ticks) : ticks;
        return move;
    }

    /// Where it gets to among its neighbours. Each wall that it meets becomes one more limit on the next try.
    Vec2 move_to(Point wanted, bool goes_round) {
        constexpr int most_walls = 4;
        Steering& steering = ground_.steering;
        Point last_wall;
        for (int walls = 0;; ++walls) {
            const std::optional<Point> round =
                goes_round && !steering.allows(wanted) ? swerved(wanted) : std::nullopt;
            const Vec2 to = clamp_to_world(((round ? *round : steering.slide(wanted)) + at_).saturated());
            if (is_in_the_open(fight_, unit_, at_, to)) {
                return to;
            }
            const std::optional<WallContact> contact = wall_ahead(fight_, unit_, at_, to);
            if (!contact || walls == most_walls) {
                return contact ? contact->position : to;
            }
            // It may press on by a few steps, as it must to enter a gap of its own width. If the same wall
            // stops it again, it is as deep as it may go, and leans out.
            const Bearing towards{-Point{contact->normal}};
            const bool is_same_wall = dot(towards, last_wall) > std::int64_t{1023} << 30;
            steering.add(towards, std::max<std::int64_t>(towards.part_of(Point{contact->position} - at_), 0) +
                                      (is_same_wall ? -5 : 3));
            last_wall = towards;
        }
    }

    Fight& fight_;
    Units& units_;
    Ground& ground_;
    CrowdMember& self_;
    const Neighbours& near_;
    std::uint32_t unit_;
    Vec2 at_;
};

} // namespace

void move_crowd(Fight& fight) {
    Ground& ground = *fight.ground;
    list_members(fight);
    list_gatherings(fight);
    answer_repeated_orders(fight);
    put_in_order(ground.turns, ground.spare_turns);
    for (std::uint32_t unit = 0, size = fight.state.units.size(); unit < size; ++unit) {
        fight.state.units.crowd.lent_rank[unit] = 0;
    }
    std::uint64_t work = 0;
    for (const auto& [rank, number] : ground.turns) {
        if (CrowdMember& member = ground.members[number]; member.stride != 0) {
            const Neighbours neighbours = look_at_neighbours(fight, number);
            CrowdStep step{fight, member, neighbours};
            member.step != 0 ? step.walk() : step.make_room();
            work += neighbours.count;
        }
    }
    GameCalls::spend(fight, static_cast<std::uint32_t>(std::min<std::uint64_t>(4 * work, UINT32_MAX)));
}

} // namespace lockhit::detail
