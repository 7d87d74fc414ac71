#pragma once

#include "map/plane.hpp"

namespace lockhit::detail {

/// A unit vector with 20 fraction bits, so that products with moves and with other bearings fit 64 bits.
struct Bearing : Point {
    static constexpr int fraction_bits = 20;

    /// `length` is that of `offset`, and is not zero.
    Bearing(Point offset, std::int64_t length) {
        const std::int64_t scale = (std::int64_t{1} << 60) / length;
        x = shift_rounded(offset.x * scale, 60 - fraction_bits);
        y = shift_rounded(offset.y * scale, 60 - fraction_bits);
    }

    /// How far a move goes along it.
    [[nodiscard]] std::int64_t part_of(Point move) const {
        return shift_rounded(dot(*this, move), fraction_bits);
    }
    /// The move that goes so far along it, and so far to its left.
    [[nodiscard]] Point move(std::int64_t ahead, std::int64_t left = 0) const {
        return {shift_rounded(x * ahead - y * left, fraction_bits),
                shift_rounded(y * ahead + x * left, fraction_bits)};
    }
};

/// The moves that one disc may make among its neighbours: each allows only so much towards itself. No answer
/// depends on the order in which they were added, and mirrored neighbours give the mirrored answer.
class Steering {
public:
    void clear() { limits_.clear(); }
    /// A `room` of a few steps below zero makes it lean away, if it moves at all.
    void add(Bearing towards, std::int64_t room) { limits_.push_back({towards, room}); }

    [[nodiscard]] bool allows(Point move) const {
        return std::all_of(limits_.begin(), limits_.end(),
                           [&move](const Limit& limit) { return limit.allows(move); });
    }
    /// The nearest that is allowed.
    [[nodiscard]] Point slide(Point wanted) const;
    /// A move between the wanted one and all limits, which may be below zero and may contradict each other.
    [[nodiscard]] Point ease(Point wanted) const;
    /// The least turn of the whole move that is allowed, to the left for a `side` of 1 and the right for -1.
    [[nodiscard]] std::optional<Point> swerve(Point wanted, int side) const;

private:
    struct Limit {
        Bearing towards;
        std::int64_t room;

        /// The two steps are for rounding.
        [[nodiscard]] bool allows(Point move) const {
            return dot(towards, move) <= (room + 2) * (1 << Bearing::fraction_bits);
        }
    };

    [[nodiscard]] std::optional<Point> slide_along(const Limit& limit, Point wanted) const;

    std::vector<Limit> limits_;
};

} // namespace lockhit::detail
