#pragma once

#include "geometry/sieve.hpp"
#include "lockhit/geometry/hit.hpp"

#include <string_view>
#include <vector>

namespace lockhit::detail {

/// Bodies are tested in blocks of this many neighbours.
inline constexpr std::uint32_t block_size = 16;

/// A batch of blocks, and what is known of their bodies so far: one bit for each, the first body lowest.
struct Blocks {
    static constexpr std::size_t capacity = 128;

    // Left unset, since a small query uses a few entries and clearing all would be much of its cost.
    std::array<std::uint32_t, capacity> first_body;
    std::array<std::uint16_t, capacity> wanted;
    std::array<std::uint16_t, capacity> surely_hit;
    std::array<std::uint16_t, capacity> maybe_hit;
    std::size_t count = 0;
};

/// Adds to `surely_hit` and `maybe_hit` what the sieve says of every body of every block.
using SiftBlocks = void (*)(const Sieve& sieve, const BodyColumns& bodies, Blocks& blocks);

/// One way of testing many bodies. The plain one has no `sift`, and gives each body the exact test.
struct Kernel {
    std::string_view name = "plain";
    SiftBlocks sift = nullptr;
};

/// The widest kernel that this build has and this processor runs.
SiftBlocks best_sift();

/// Every kernel that this build has and this processor runs, the plain one first.
std::vector<Kernel> supported_kernels();

/// `find_hits` with a chosen kernel.
std::size_t find_hits_with(SiftBlocks sift, const Shape& shape, const Pose& pose, const BodyColumns& bodies,
                           std::span<std::uint32_t> found);

} // namespace lockhit::detail
