#pragma once

#include "lockhit/math/angle.hpp"

#include <array>
#include <cstdint>

namespace lockhit {

/// A seeded random number generator: xoshiro256**, seeded through SplitMix64. Not for secrets.
///
/// Draw into named variables, one statement each. C++ leaves the order of a call's arguments open, so
/// `f(rng.next(), rng.next())` differs between compilers.
class Rng {
public:
    /// All that the generator remembers.
    using State = std::array<std::uint64_t, 4>;

    explicit Rng(std::uint64_t seed = 0);
    /// Carries on from a saved `state()`. A state of all zeros, which no generator reaches, acts as seed 0.
    explicit Rng(const State& state);

    [[nodiscard]] const State& state() const { return state_; }

    /// 64 random bits.
    std::uint64_t next();
    /// From 0 to `bound - 1`, without bias. A bound of 0 gives 0.
    std::uint64_t below(std::uint64_t bound);
    /// Between the two ends, both included and in either order, without bias.
    std::int64_t between(std::int64_t low, std::int64_t high);
    template <class Rep, std::int64_t Scale>
    Number<Rep, Scale> between(Number<Rep, Scale> low, Number<Rep, Scale> high) {
        return Number<Rep, Scale>::from_raw(between(low.raw(), high.raw()));
    }
    template <detail::Fractional T>
    void below(T) = delete;
    template <class A, class B, class = std::enable_if_t<detail::Fractional<A> || detail::Fractional<B>>>
    void between(A, B) = delete;
    /// True with the given probability: never at 0 or less, always at 1 or more. It always draws.
    bool chance(Ratio probability);
    /// Any heading.
    Angle angle();

    friend bool operator==(const Rng& a, const Rng& b) { return a.state_ == b.state_; }

private:
    State state_{};
};

} // namespace lockhit
