#include "combat/systems/ground/neighbours.hpp"

#include "combat/systems/ground/right_of_way.hpp"
#include "combat/systems/ground/walls.hpp"

#include <tuple>

namespace lockhit::detail {
namespace {

class Survey {
public:
    Survey(const Fight& fight, std::uint32_t member)
        : fight_{fight}, ground_{*fight.ground}, self_{ground_.members[member]},
          disc_{ground_.crowd_grid[member]}, drive_{self_.drive} {}

    Neighbours run() {
        ground_.steering.clear();
        ground_.courtesy.clear();
        const std::span<const CrowdGrid::Disc> discs = ground_.crowd_grid.overlapping(disc_.number);
        found_.count = size32(discs);
        if (self_.step == 0 && std::none_of(discs.begin(), discs.end(), [this](const CrowdGrid::Disc& disc) {
                return may_disturb(disc);
            })) {
            return found_;
        }
        ground_.encounters.resize(std::max(ground_.encounters.size(), discs.size()));
        Encounter* const encounters = ground_.encounters.data();
        std::size_t count = 0;
        for (const CrowdGrid::Disc& disc : discs) {
            count += is_within_reach(disc, encounters[count]) ? 1U : 0U;
        }
        for (std::size_t i = 0; i < count; ++i) {
            meet(encounters[i]);
        }
        if (shares_spot_) {
            // They fan out evenly behind their heading, which a mirror keeps as it is.
            const Arc turn = Arc::full_turn() * (2 * std::int64_t{earlier_twins_} - twins_) /
                             (2 * (std::int64_t{twins_} + 1));
            found_.parting = found_.parting - along(Direction{self_.heading + turn}, self_.radius);
        }
        return found_;
    }

private:
    /// A little give lets it through a gap of exactly its own width.
    [[nodiscard]] std::int64_t touching_distance(const CrowdMember& other) const {
        return self_.radius + other.radius - (std::min(self_.radius, other.radius) >> 5);
    }

    /// One that stands is left alone unless another wants to move, or overlaps it.
    [[nodiscard]] bool may_disturb(const CrowdGrid::Disc& disc) const {
        const CrowdMember& other = ground_.members[disc.number];
        const Point offset{std::int64_t{disc.x} - disc_.x, std::int64_t{disc.y} - disc_.y};
        return other.wanted != Vec2{} || other.moved != Vec2{} ||
               squared(offset) < squared({touching_distance(other), 0});
    }

    /// Those that are level see each other as the tick began, and each takes half of the gap.
    bool is_within_reach(const CrowdGrid::Disc& disc, Encounter& encounter) const {
        const CrowdMember& other = ground_.members[disc.number];
        const bool is_level = other.rank == self_.rank;
        const Point before{std::int64_t{disc.x} - disc_.x, std::int64_t{disc.y} - disc_.y};
        encounter = {&other, is_level ? before : before + other.moved, gives_way(self_, other, before)};
        const std::int64_t reach =
            touching_distance(other) + self_.stride + (is_level ? other.stride : 0) +
            elbow_room(std::min(self_.radius, other.radius)) * (encounter.yields ? 1 : 0);
        return squared(encounter.offset) <= squared({reach, 0});
    }

    void meet(const Encounter& encounter) {
        const CrowdMember& other = *encounter.other;
        const std::int64_t smaller = std::min(self_.radius, other.radius);
        const Bearing towards{encounter.offset};
        const std::int64_t gap = towards.part_of(encounter.offset) - touching_distance(other);
        if (gap < -(smaller >> 5)) {
            part_from(other, towards, -gap);
            if (self_.step == 0) {
                return;
            }
        }
        const std::int64_t spare = gap - elbow_room(smaller);
        const bool is_a_shove =
            (self_.step == 0 || weight_of(other) > self_.mass) && encounter.yields && spare < 0;
        if (!is_a_shove || !is_beyond_wall(encounter.offset)) {
            keep_clear_of(other, towards, spare, encounter.yields);
        }
        const std::int64_t room = std::max<std::int64_t>(gap, 0) >> (other.rank == self_.rank ? 1 : 0);
        ground_.steering.add(towards, room, room < self_.stride);
        if (other.step == 0) {
            note_stander(other, encounter.offset, gap, towards.part_of(drive_) > room);
        } else if (self_.step != 0) {
            note_walker(other, encounter.offset);
        }
    }

    [[nodiscard]] Vec2 place_at(Point offset) const {
        return clamp_to_world((offset + Point{disc_.x, disc_.y}).saturated());
    }

    [[nodiscard]] bool is_beyond_wall(Point offset) const {
        const Vec2 at = place_at({});
        return !is_in_the_open(fight_, self_.unit, at, place_at(offset)) &&
               !barriers_of(fight_, Layer::walking).is_clear({at, place_at(offset), {}});
    }

    /// Ids decide last, since they would favour one team.
    [[nodiscard]] auto place_in_fan(const CrowdMember& member) const {
        const Units& units = fight_.state.units;
        return std::tuple{units.type[member.unit], units.health[member.unit], units.resource[member.unit],
                          member.unit};
    }

    /// They were put on top of each other, as by a push or a teleport. Anybody makes room for them.
    void part_from(const CrowdMember& other, Bearing towards, std::int64_t depth) {
        if (towards == Point{}) {
            shares_spot_ = true;
            twins_ += other.heading == self_.heading ? 1U : 0U;
            earlier_twins_ +=
                other.heading == self_.heading && place_in_fan(other) < place_in_fan(self_) ? 1U : 0U;
        }
        found_.overlaps = true;
        found_.parting = found_.parting + towards.move(-depth / 3 - 16);
        found_.lent_rank = std::max(found_.lent_rank, shoved_rank(std::max(self_.mass, other.mass) + 1));
    }

    [[nodiscard]] bool is_oncoming(const CrowdMember& other) const {
        return 2 * dot(drive_, other.drive) < -std::int64_t{self_.step} * other.step;
    }

    void keep_clear_of(const CrowdMember& other, Bearing towards, std::int64_t spare, bool yields) {
        const bool has_moved = other.rank > self_.rank;
        // One that is ahead and has yet to move will probably make some room.
        const std::int64_t promised = std::max<std::int64_t>(towards.part_of(other.drive), 0) >> 1;
        // It is not swept back by one who comes the other way and can still slip past.
        if (is_oncoming(other) && !other.is_held_up && weight_of(other) == self_.mass &&
            towards.part_of(drive_) > 0) {
            spare = std::max<std::int64_t>(spare, 0);
        }
        ground_.courtesy.add(towards, spare + promised * (has_moved ? 0 : 1), yields);
        found_.is_in_queue |= yields;
        if ((self_.step == 0 || weight_of(other) > self_.mass) && yields && has_moved &&
            spare < -self_.radius / 16) {
            const bool starts_chain = self_.step == 0 && other.step != 0;
            found_.is_shoved = true;
            if (self_.step == 0) {
                // It steps aside too, or a file of them would be shoved along in one line.
                const std::int64_t aside = std::min<std::int64_t>(-spare, self_.stride) / 2;
                found_.parting =
                    found_.parting + towards.move(0, cross(towards, other.wanted) > 0 ? -aside : aside);
            }
            found_.lent_rank =
                std::max(found_.lent_rank, starts_chain ? shoved_rank(weight_of(other)) : other.rank - 1);
        }
    }

    void note_stander(const CrowdMember& other, Point offset, std::int64_t gap, bool is_in_the_way) {
        found_.meets_gathering = found_.meets_gathering || (other.has_arrived && other.goal == self_.goal &&
                                                            (self_.step == 0 || !is_beyond_wall(offset)));
        if (!is_in_the_way) {
            return;
        }
        found_.meets_stander = true;
        found_.must_go_round = found_.must_go_round || !makes_room_for(other, self_);
        if (!has_gathered_for(other, self_) &&
            covers({place_at(offset), Fixed::from_raw(other.radius)}, self_.goal) &&
            !is_beyond_wall(offset)) {
            found_.goal_is_taken = true;
            found_.touches_unit_on_goal = found_.touches_unit_on_goal || gap <= touching_gap(self_);
        }
    }

    /// Two streams that meet head on agree on a side by these votes, and shear past each other.
    void note_walker(const CrowdMember& other, Point offset) {
        found_.veer_votes += other.veer;
        found_.crowding += shift_rounded(cross(drive_, offset), 16);
        const int is_ahead = dot(drive_, offset) > 0 ? 1 : 0;

        found_.veer_ticks = std::max(
            found_.veer_ticks, is_ahead * (is_oncoming(other) ? manoeuvre_ticks : std::abs(other.veer) - 1));
        if (is_oncoming(other) && is_ahead != 0) {
            // In an exact tie, both keep to the right.
            found_.veer_votes += cross(drive_ - other.drive, offset) < 0 ? 1 : -1;
        }
    }

    const Fight& fight_;
    Ground& ground_;
    const CrowdMember& self_;
    const CrowdGrid::Disc& disc_;
    Point drive_;

    Neighbours found_;
    /// Those on the very same spot that face the same way, and how many of them come before it.
    std::uint32_t twins_ = 0;
    std::uint32_t earlier_twins_ = 0;
    bool shares_spot_ = false;
};

} // namespace

Neighbours look_at_neighbours(const Fight& fight, std::uint32_t member) {
    return Survey{fight, member}.run();
}

} // namespace lockhit::detail
