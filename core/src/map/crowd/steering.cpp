#include "map/crowd/steering.hpp"

namespace lockhit::detail {
namespace {

/// An exact tie goes to the right.
void keep_nearer(std::optional<Point>& best, Point move, Point wanted) {
    const auto rank = [&wanted](Point each) {
        return std::pair{squared(each - wanted), cross(wanted, each)};
    };
    best = !best || rank(move) < rank(*best) ? move : *best;
}

} // namespace

std::optional<Point> Steering::slide_along(const Limit& limit, Point wanted) const {
    constexpr int bits = Bearing::fraction_bits;
    const std::int64_t free = shift_rounded(cross(limit.towards, wanted), bits);
    const std::int64_t side = free < 0 ? -1 : 1;
    std::int64_t least = -absolute(free);
    std::int64_t most = absolute(free) + absolute(limit.towards.part_of(wanted));
    for (const Limit& other : limits()) {
        const std::int64_t slope = side * shift_rounded(cross(limit.towards, other.towards), bits);
        const std::int64_t room =
            other.room * (1 << bits) - limit.room * other.towards.part_of(limit.towards);
        if (slope > 0 && room < most * slope) {
            most = room / slope;
        } else if (slope < 0 && room < least * slope) {
            least = room / slope;
        }
    }
    const Point move = limit.towards.move(limit.room, side * std::min(std::max(absolute(free), least), most));
    return allows(move) ? std::optional{move} : std::nullopt;
}

Point Steering::slide(Point wanted) const {
    std::optional<Point> best = Point{};
    bool is_allowed = true;
    for (const Limit& limit : limits()) {
        if (!limit.allows(wanted)) {
            is_allowed = false;
            keep_nearer(best, slide_along(limit, wanted).value_or(Point{}), wanted);
        }
    }
    return is_allowed ? wanted : *best;
}

Point Steering::ease(Point wanted) const {
    for (int round = 0; round < 2; ++round) {
        Point change;
        std::int64_t broken = 0;
        for (const Limit& limit : limits()) {
            const std::int64_t excess = std::max<std::int64_t>(limit.towards.part_of(wanted) - limit.room, 0);
            change = change - Point{limit.towards.x * excess, limit.towards.y * excess};
            broken += excess != 0 ? 1 : 0;
        }
        // Many limits on one side would take it too far.
        const int bits = Bearing::fraction_bits + (broken > 2 ? 1 : 0);
        wanted = wanted + Point{shift_rounded(change.x, bits), shift_rounded(change.y, bits)};
    }
    return wanted;
}

std::optional<Point> Steering::swerve(Point wanted, int side) const {
    const std::uint64_t length_squared = squared(wanted);
    std::optional<Point> best;
    for (const Limit& limit : limits()) {
        if (const std::uint64_t room_squared = squared({limit.room, 0}); room_squared < length_squared) {
            const Point move = limit.towards.move(
                limit.room, side * static_cast<std::int64_t>(floor_root(length_squared - room_squared)));
            if (cross(wanted, move) * side > 0 && allows(move)) {
                keep_nearer(best, move, wanted);
            }
        }
    }
    return best;
}

} // namespace lockhit::detail
