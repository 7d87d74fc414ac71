#include "combat/systems/ground/neighbours.hpp"

#include "combat/systems/ground/right_of_way.hpp"
#include "math/mix.hpp"

namespace lockhit::detail {
namespace {

/// A unit with this many overlaps is in a pile, and looks no further.
constexpr int most_overlaps = 32;

class Survey {
public:
    Survey(Ground& ground, std::uint32_t member, std::uint64_t salt)
        : ground_{ground}, self_{ground.members[member]}, disc_{ground.crowd_grid[member]},
          drive_{self_.drive}, salt_{salt} {}

    Neighbours run() {
        ground_.steering.clear();
        ground_.courtesy.clear();
        ground_.crowd_grid.visit_overlaps(disc_, [this](std::uint32_t other, Point offset) {
            meet(ground_.members[other], offset);
            ++found_.count;
            return overlaps_ < most_overlaps;
        });
        return found_;
    }

private:
    /// Those that are level see each other as the tick began, and each takes half of the gap.
    void meet(const CrowdMember& other, Point offset_before) {
        const bool is_level = other.rank == self_.rank;
        const Point offset = is_level ? offset_before : offset_before + other.moved;
        const std::int64_t smaller = std::min(self_.radius, other.radius);
        // A little give lets it through a gap of exactly its own width.
        const std::int64_t touch = self_.radius + other.radius - smaller / 32;
        const bool yields = gives_way(self_, other, offset_before);
        const std::int64_t reach =
            touch + self_.stride + (yields ? elbow_room(smaller) : 0) + (is_level ? other.stride : 0);
        if (squared(offset) > squared({reach, 0})) {
            return;
        }
        const std::int64_t distance = length_of(offset);
        const std::int64_t gap = distance - touch;
        if (gap < -smaller / 32) {
            part_from(other, offset, distance, -gap);
            if (self_.step == 0 || distance == 0) {
                return;
            }
        }
        const Bearing towards{offset, distance};
        if (yields) {
            keep_clear_of(other, towards, gap - elbow_room(smaller));
        }
        const std::int64_t room = std::max<std::int64_t>(gap, 0) >> (is_level ? 1 : 0);
        if (room < self_.stride) {
            ground_.steering.add(towards, room);
        }
        if (other.step == 0) {
            note_stander(other, offset, towards.part_of(drive_) > room);
        } else if (self_.step != 0) {
            note_walker(other, offset_before);
        }
    }

    /// They were put on top of each other, as by a push or a teleport. Anybody makes room for them.
    void part_from(const CrowdMember& other, Point offset, std::int64_t distance, std::int64_t depth) {
        ++overlaps_;
        found_.overlaps = true;
        const Bearing towards =
            distance != 0 ? Bearing{offset, distance}
                          : Bearing{Direction{Angle::from_raw(static_cast<std::uint32_t>(split_mix(salt_)))},
                                    Direction::one};
        found_.parting = found_.parting + towards.move(-depth / 3 - 16);
        found_.lent_rank = std::max(found_.lent_rank, shoved_rank(std::max(self_.mass, other.mass) + 1));
    }

    void keep_clear_of(const CrowdMember& other, Bearing towards, std::int64_t spare) {
        const bool has_moved = other.rank > self_.rank;
        // One that is ahead and has yet to move will probably make some room.
        ground_.courtesy.add(
            towards, spare + (has_moved ? 0 : std::max<std::int64_t>(towards.part_of(other.drive), 0) / 2));
        found_.is_in_queue = found_.is_in_queue || other.rank != self_.rank;
        if (spare >= -self_.radius / 16 || !has_moved) {
            return;
        }
        found_.is_shoved = true;
        if (self_.step == 0 || weight_of(other) > self_.mass) {
            const bool starts_chain = self_.step == 0 && other.step != 0;
            found_.lent_rank =
                std::max(found_.lent_rank, starts_chain ? shoved_rank(weight_of(other)) : other.rank - 1);
        }
    }

    void note_stander(const CrowdMember& other, Point offset, bool is_in_the_way) {
        found_.meets_gathering = found_.meets_gathering || (other.has_arrived && other.goal == self_.goal);
        if (is_in_the_way) {
            found_.meets_stander = true;
            found_.must_go_round = found_.must_go_round || !makes_room_for(other, self_);
            found_.goal_is_taken =
                found_.goal_is_taken ||
                no_longer_than(offset + Point{disc_.x, disc_.y} - self_.goal, other.radius);
        }
    }

    /// Two streams that meet head on agree on a side by these votes, and shear past each other.
    void note_walker(const CrowdMember& other, Point offset) {
        found_.veer_votes += other.veer;
        found_.crowding += cross(drive_, offset) / 1024;
        if (dot(drive_, offset) <= 0) {
            return;
        }
        const bool is_oncoming = 2 * dot(drive_, other.drive) < -std::int64_t{self_.step} * other.step;
        found_.veer_ticks =
            std::max(found_.veer_ticks, is_oncoming ? manoeuvre_ticks : std::abs(other.veer) - 1);
        if (is_oncoming) {
            // In an exact tie, both keep to the right.
            found_.veer_votes += cross(drive_ - other.drive, offset) < 0 ? 1 : -1;
        }
    }

    Ground& ground_;
    const CrowdMember& self_;
    const CrowdGrid::Disc& disc_;
    Point drive_;
    std::uint64_t salt_;
    Neighbours found_;
    int overlaps_ = 0;
};

} // namespace

Neighbours look_at_neighbours(Ground& ground, std::uint32_t member, std::uint64_t salt) {
    return Survey{ground, member, salt}.run();
}

} // namespace lockhit::detail
