#pragma once

#include "geometry/kernel.hpp"
#include "lockhit/selftest/selftest.hpp"
#include "selftest/answer.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace lockhit::detail {

/// How many inputs each part of the maths takes.
inline constexpr int selftest_samples = 4096;

/// The figure is the sum of the sine's size over evenly spaced angles.
Answer trig_answer();
/// The figure is the sum of the square roots of 1 to `selftest_samples`.
Answer arithmetic_answer();
/// The figure is how often a chance of one in four came up.
Answer rng_answer();
/// The figure is the number of set bits in the hashes of `selftest_samples` inputs of different lengths.
Answer hash_answer();

/// A lattice of points is laid over each shape, with this many spacings to the shape's reach.
inline constexpr int lattice_spacings = 24;
inline constexpr std::size_t crossings_per_shape = 64;

/// A shape among bodies: first the lattice, then pairs that lie a step or so apart on both sides of its edge.
struct Crowd {
    Shape shape;
    Pose pose;
    std::vector<Fixed> x{};
    std::vector<Fixed> y{};
    std::vector<Fixed> radius{};
    std::size_t lattice_size = 0;
    /// Paths from outside the shape to inside it, each of which gave one pair.
    std::vector<MovingBody> crossings{};

    [[nodiscard]] Body body(std::size_t i) const { return {{x[i], y[i]}, radius[i]}; }
};

Crowd crowd_around(std::string_view shape_text);

/// The three ways to the same answer, whose figure is how many points of the lattice are hit.
Answer single_answer(const Crowd& crowd);
Answer kernel_answer(const Crowd& crowd, const Kernel& kernel);
Answer index_answer(const Crowd& crowd);

/// Distances, sweeps and nearest bodies. The figure is how many of the crossings make contact.
Answer sweeps_answer(std::span<const Crowd> crowds);

struct PinnedShape {
    std::string_view kind;
    std::string_view text;
    Answer answer;
};

struct PinnedAnswers {
    Answer trig;
    Answer arithmetic;
    Answer rng;
    Answer hash;
    std::array<PinnedShape, 11> shapes;
    Answer sweeps;
    Answer fight;
};

/// `selftest`, with the answers and the kernels given.
SelftestReport selftest_against(const PinnedAnswers& pinned, std::span<const Kernel> kernels);

} // namespace lockhit::detail
