#include "combat/systems/ground/crowd.hpp"

#include "combat/systems/ground/routes.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/targeting/placement.hpp"

namespace lockhit::detail {
namespace {

constexpr int mass_shift = 40;
/// A unit with more overlaps than this is in a pile, and looks no further.
constexpr int most_overlaps = 32;

/// The heavier has the right of way, and of equals the one with less left to walk. One that stands has none
/// left, so its equals go round it.
constexpr std::int64_t rank_of(std::int64_t mass, std::int64_t left) {
    return mass << mass_shift | (longest_route - std::min(left, longest_route));
}

Point no_longer(Point move, std::int64_t most) {
    return no_longer_than(move, most) ? move : Bearing{move, length_of(move)}.move(most);
}

/// The step towards its next waypoint. In a crowd nobody gets to touch each corner, so it is enough to come
/// near.
Point step_of(Fight& fight, CrowdMember& member) {
    Units& units = fight.state.units;
    const std::uint32_t unit = member.unit;
    if (count(fight.now) % 4 == 0) {
        skip_needless_waypoints(fight, unit);
    }
    const Vec2 at = units.position[unit];
    Leg leg = leg_of(fight, unit);
    bool falls_short = false;
    while (!leg.is_last && !falls_short && no_longer_than(Point{leg.end} - at, member.step)) {
        const Vec2 next = fight.state.waypoints.point[units.route.next[unit] + 1];
        // A long step would cut the corner by more than a slide makes good.
        falls_short = !no_longer_than(Point{leg.end} - at, member.radius / 2) && next != leg.end;
        units.route.next[unit] += falls_short ? 0 : 1;
        leg = leg_of(fight, unit);
    }
    const Point way = Point{leg.end} - at;
    const std::int64_t length = length_of(way);
    member.left = std::min(length + leg.after, longest_route);
    units.heading[unit] = heading_to(at, leg.end, units.heading[unit]);
    return length <= member.step ? way : Bearing{way, length}.move(member.step);
}

/// What it wants, bent so far that it gives way as it was asked to.
Point giving_way(Point wanted, Point shove, std::int64_t stride) {
    const std::int64_t length = length_of(shove);
    const Bearing away{shove, length};
    const std::int64_t lacking = std::min(length, stride) - away.part_of(wanted);
    return no_longer(wanted + away.move(std::max<std::int64_t>(lacking, 0)), stride);
}

void list_members(Fight& fight) {
    Units& units = fight.state.units;
    Ground& ground = *fight.ground;
    ground.members.clear();
    ground.crowd_grid.clear();
    StepLengths steps{fight};
    for (std::uint32_t unit = 0, size = units.size(); unit < size; ++unit) {
        if (!fight.traits[unit].is_solid || units.life[unit] != Life::alive) {
            units.crowd.shove.set(unit, {});
            continue;
        }
        CrowdMember& member = ground.members.emplace_back();
        member.unit = unit;
        member.radius = walking_radius(fight.traits[unit].radius).raw();
        member.is_displaced = was_displaced(fight, unit);
        const auto step = static_cast<std::int32_t>(std::min(steps.of(unit), Amount{max_body_radius}).raw());
        member.step = units.gait[unit] != Gait::standing && walks_now(fight, unit) ? step : 0;
        Point intent = member.step != 0 ? step_of(fight, member) : Point{};
        member.rank = member.lent_rank = rank_of(fight.unit_type(unit).mass, member.left);
        member.stride = member.step;
        if (const Vec2 shove = units.crowd.shove[unit]; shove != Vec2{} && !member.is_displaced) {
            member.stride = std::max(step, member.radius / 4);
            member.lent_rank = units.crowd.shove_rank[unit];
            intent = giving_way(intent, shove, member.stride);
        }
        member.intent = intent.saturated();
        ground.crowd_grid.add(units.position[unit], member.radius + member.stride + member.stride / 8);
    }
    ground.crowd_grid.build();
}

void list_gatherings(Fight& fight) {
    const Units& units = fight.state.units;
    std::vector<Gathering>& all = fight.ground->gatherings;
    const auto merge = [&all](std::size_t& kept, Gathering more) {
        if (kept != 0 && all[kept - 1].goal == more.goal) {
            all[kept - 1].area += more.area;
        } else {
            all[kept++] = more;
        }
    };
    all.resize(fight.ground->members.size());
    std::size_t runs = 0;
    for (const CrowdMember& member : fight.ground->members) {
        if (member.step == 0) {
            const Amount radius = Amount::from_raw(member.radius);
            merge(runs, {units.route.goal[member.unit], radius * radius});
        }
    }
    all.resize(runs);
    std::sort(all.begin(), all.end(),
              [](const Gathering& a, const Gathering& b) { return comes_before(a.goal, b.goal); });
    std::size_t kept = 0;
    for (const Gathering each : all) {
        merge(kept, each);
    }
    all.resize(kept);
}

/// One tick of one solid unit.
class MemberMove {
public:
    MemberMove(Fight& fight, std::uint32_t number)
        : fight_{fight}, units_{fight.state.units}, ground_{*fight.ground}, self_{ground_.members[number]},
          disc_{ground_.crowd_grid[number]}, at_{units_.position[self_.unit]}, intent_{self_.intent} {}

    void run() {
        const std::uint32_t unit = self_.unit;
        ground_.steering.clear();
        std::uint32_t met = 0;
        ground_.crowd_grid.visit_overlaps(disc_, [&](std::uint32_t other, Point offset) {
            meet(ground_.members[other], offset);
            ++met;
            return overlaps_ < most_overlaps;
        });
        work_ = met;
        // Rounding alone moves nobody.
        const bool is_shoved = !self_.is_displaced && !no_longer_than(shove_, 8);
        units_.crowd.shove.set(unit,
                               is_shoved ? no_longer(shove_, max_body_radius.raw()).saturated() : Vec2{});
        units_.crowd.shove_rank[unit] = is_shoved ? shove_rank_ : 0;
        if (self_.stride == 0) {
            return;
        }
        if (meets_stander_ && self_.step != 0 && is_near_enough()) {
            settle_by_goal(fight_, unit);
            return;
        }
        const Vec2 wanted = clear_of_walls();
        if (self_.step == 0) {
            const Vec2 reached =
                GameCalls::clip(fight_, units_.id(unit), at_, wanted, MoveKind::displacement);
            set_position(fight_, unit, reached, MoveKind::displacement);
        } else if (take_step(fight_, unit, wanted)) {
            if (const Leg leg = leg_of(fight_, unit); leg.is_last && units_.position[unit] == leg.end) {
                reach_end_of_route(fight_, unit);
            } else {
                // Waiting one's turn is not being stuck, unless it goes on and on.
                note_progress(fight_, unit, self_.left, is_queueing_ ? self_.step / 32 + 1 : self_.step,
                              is_at_wall_);
            }
        }
    }

    [[nodiscard]] std::uint32_t work() const { return work_; }

private:
    void meet(const CrowdMember& other, Point offset) {
        const std::int64_t distance = length_of(offset);
        const std::int64_t smaller = std::min(self_.radius, other.radius);
        // A little give lets it through a gap of exactly its own width.
        const std::int64_t gap = distance - self_.radius - other.radius + smaller / 32;
        if (gap < -smaller / 32) {
            return part_from(other, offset, distance, -gap);
        }
        if (self_.stride == 0 && other.stride == 0) {
            return;
        }
        const Bearing towards{offset, distance};
        const std::int64_t ours = towards.part_of(intent_);
        const std::int64_t theirs = -towards.part_of(other.intent);
        if (const std::int64_t push = 2 * theirs - gap;
            other.lent_rank > self_.rank && theirs > 0 && push > 0) {
            // To the side as well, so that it gets out of the way and is not swept along.
            const std::int64_t size = std::min(push, theirs);
            shove_ = shove_ + towards.move(-size, cross(towards, other.intent) > 0 ? -size / 2 : size / 2);
            shove_rank_ = std::max(shove_rank_, other.lent_rank - 1);
            is_queueing_ = true;
        }
        if (self_.stride == 0) {
            return;
        }
        const std::int64_t claim = std::max<std::int64_t>(ours, 0) + self_.stride / 8 + 1;
        const std::int64_t rival =
            other.stride == 0 ? 0 : std::max<std::int64_t>(theirs, 0) + other.stride / 8 + 1;
        const std::int64_t room = std::max<std::int64_t>(gap, 0) * claim / (claim + rival);
        if (room < self_.stride) {
            ground_.steering.add(towards, room);
        }
        if (ours > room) {
            note_blocker(other, offset);
        }
    }

    /// They were put on top of each other, as by a push or a teleport.
    void part_from(const CrowdMember& other, Point offset, std::int64_t distance, std::int64_t depth) {
        ++overlaps_;
        if (distance == 0) {
            offset =
                Direction{Angle::from_raw(static_cast<std::uint32_t>(derive(self_.unit, count(fight_.now))))};
        }
        shove_ = shove_ + Bearing{offset, distance == 0 ? Direction::one : distance}.move(-depth / 4 - 16);
        shove_rank_ =
            std::max(shove_rank_, std::max(self_.rank, other.rank) + (std::int64_t{1} << mass_shift));
    }

    void note_blocker(const CrowdMember& other, Point offset) {
        if (other.step != 0) {
            is_queueing_ = is_queueing_ || other.rank > self_.rank;
            meets_oncoming_ = meets_oncoming_ || dot(intent_, other.intent) < 0;
            return;
        }
        meets_stander_ = true;
        must_go_round_ =
            must_go_round_ || other.rank >= self_.rank || wasted() > 4 * std::int64_t{self_.radius};
        const Vec2 goal = units_.goal[self_.unit];
        meets_gathering_ = meets_gathering_ || (units_.route.goal[other.unit] == goal);
        goal_is_taken_ = goal_is_taken_ || no_longer_than(offset + at_ - goal, other.radius);
    }

    [[nodiscard]] std::int64_t wasted() const { return units_.route.wasted[self_.unit].raw(); }

    /// Those who came first fill a disc round the goal. The longer it has tried, the less it asks.
    [[nodiscard]] bool is_near_enough() const {
        std::int64_t reach = self_.radius + wasted() / 8;
        if (meets_gathering_) {
            const std::vector<Gathering>& all = ground_.gatherings;
            const Vec2 goal = units_.goal[self_.unit];
            const auto found = std::partition_point(all.begin(), all.end(), [goal](const Gathering& each) {
                return comes_before(each.goal, goal);
            });
            // Discs that come to rest as they touch cover about two thirds of the ground.
            const Amount area = found != all.end() && found->goal == goal ? found->area : Amount{};
            const std::int64_t filled = sqrt(area * 3 / 2).raw();
            reach = filled + self_.radius + wasted() / 4 + wasted() / 16 * (filled / self_.radius) / 4;
        }
        return goal_is_taken_ || self_.left <= reach ||
               (meets_gathering_ && wasted() > 64 * std::int64_t{self_.radius});
    }

    /// It keeps to a side once it has chosen one, or it would dither in each notch between two others.
    std::optional<Point> swerve() {
        std::int32_t& ticks = units_.crowd.swerve[self_.unit];
        const auto to_side = [this](int side) {
            const std::optional<Point> move = ground_.steering.swerve(intent_, side);
            const bool turns_back = move && dot(*move, intent_) < -dot(intent_, intent_) / 4;
            return turns_back && !must_go_round_ ? std::nullopt : move;
        };
        int side = ticks > 0 ? 1 : -1;
        std::optional<Point> move = to_side(side);
        if (const std::optional<Point> other = ticks == 0 || !move ? to_side(-side) : std::nullopt;
            other && (!move || dot(*other, intent_) > dot(*move, intent_))) {
            move = other;
            side = -side;
        }
        ticks = move ? side * swerve_ticks : ticks;
        return move;
    }

    Point steer() {
        const bool swerves =
            (must_go_round_ || meets_oncoming_) && self_.step != 0 && !ground_.steering.allows(intent_);
        const std::optional<Point> move = swerves ? swerve() : std::nullopt;
        return move ? *move : ground_.steering.slide(intent_);
    }

    /// Each wall that a move meets becomes one more limit on the next try.
    Vec2 clear_of_walls() {
        constexpr int most_walls = 3;
        std::int32_t& swerve_left = units_.crowd.swerve[self_.unit];
        swerve_left -= sign_of(swerve_left);
        for (int walls = 0;; ++walls) {
            Point move = steer();
            // It leans out from the wall by enough to outlast rounding.
            move = move == Point{} ? move : move + lean_;
            const Vec2 to = clamp_to_world((move + at_).saturated());
            if (is_in_the_open(fight_, self_.unit, at_, to)) {
                return to;
            }
            const std::optional<WallContact> contact = wall_ahead(fight_, self_.unit, at_, to);
            if (!contact || walls == most_walls) {
                return contact ? contact->position : to;
            }
            is_at_wall_ = true;
            const Bearing towards{-Point{contact->normal}, Direction::one};
            ground_.steering.add(towards,
                                 std::max<std::int64_t>(towards.part_of(Point{contact->position} - at_), 0));
            lean_ = towards.move(-3);
        }
    }

    Fight& fight_;
    Units& units_;
    Ground& ground_;
    const CrowdMember& self_;
    const CrowdGrid::Disc& disc_;
    Vec2 at_;
    Point intent_;

    Point shove_;
    std::int64_t shove_rank_ = 0;
    Point lean_;
    std::uint32_t work_ = 0;
    int overlaps_ = 0;
    bool is_queueing_ = false;
    bool is_at_wall_ = false;
    bool meets_oncoming_ = false;
    bool meets_stander_ = false;
    bool must_go_round_ = false;
    bool meets_gathering_ = false;
    bool goal_is_taken_ = false;
};

} // namespace

void move_crowd(Fight& fight) {
    list_members(fight);
    list_gatherings(fight);
    std::uint64_t work = 0;
    for (std::uint32_t number = 0; number < fight.ground->members.size(); ++number) {
        MemberMove move{fight, number};
        move.run();
        work += move.work();
    }
    GameCalls::spend(fight, static_cast<std::uint32_t>(std::min<std::uint64_t>(4 * work, UINT32_MAX)));
}

} // namespace lockhit::detail
