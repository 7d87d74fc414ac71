#pragma once

#include "map/plane.hpp"
#include <bit>

namespace lockhit::detail {

/// A unit vector with 20 fraction bits, so that products with moves and with other bearings fit 64 bits.
struct Bearing : Point {
    static constexpr int fraction_bits = 20;

    Bearing() = default;
    /// That of an offset within the world, to 17 bits. Zero has none, and gives zero.
    explicit Bearing(Point offset) {
        const std::uint64_t size = squared(offset) | (offset == Point{} ? 1 : 0);
        const int half_shift = std::countl_zero(size) / 2;
        const auto scale = static_cast<std::int64_t>(reciprocal_root(size << (2 * half_shift)));
        x = shift_rounded(offset.x * scale, 62 - half_shift - fraction_bits);
        y = shift_rounded(offset.y * scale, 62 - half_shift - fraction_bits);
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
    void clear() { count_ = 0; }
    /// A `room` of a few steps below zero makes it lean away, if it moves at all.
    void add(Bearing towards, std::int64_t room, bool counts = true) {
        if (count_ == store_.size()) {
            store_.resize(2 * count_ + 16);
        }
        store_[count_] = {towards, room};
        count_ += counts ? 1 : 0;
    }

    [[nodiscard]] bool allows(Point move) const {
        int broken = 0;
        for (const Limit& limit : limits()) {
            broken += limit.allows(move) ? 0 : 1;
        }
        return broken == 0;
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
        std::int64_t room = 0;

        /// The two steps are for rounding.
        [[nodiscard]] bool allows(Point move) const {
            return dot(towards, move) <= (room + 2) * (1 << Bearing::fraction_bits);
        }
    };

    [[nodiscard]] std::optional<Point> slide_along(const Limit& limit, Point wanted) const;

    [[nodiscard]] std::span<const Limit> limits() const { return {store_.data(), count_}; }

    std::vector<Limit> store_;
    std::size_t count_ = 0;
};

} // namespace lockhit::detail
