#pragma once

#include "lockhit/math/rng.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

/// Stops the test if `condition` is false, and shows the values after it. Unlike Catch2's own checks it costs
/// nothing when it passes, so it suits loops over many samples.
#define REQUIRE_SAMPLE(condition, ...)                                                                       \
    do {                                                                                                     \
        if (const bool sample_holds = (condition); !sample_holds) {                                          \
            CAPTURE(__VA_ARGS__);                                                                            \
            FAIL(#condition);                                                                                \
        }                                                                                                    \
    } while (false)

namespace lockhit::test {

/// How many samples a property takes. `LOCKHIT_TEST_EFFORT=50` in the environment makes it 50 times as many.
inline int samples(int usual) {
    static const char* const setting = std::getenv("LOCKHIT_TEST_EFFORT");
    static const long effort = setting == nullptr ? 1 : std::strtol(setting, nullptr, 10);
    return usual * static_cast<int>(std::clamp(effort, 1L, 1000L));
}

/// A value of either sign under 2^bits in size, as likely to have few bits as many.
inline std::int64_t any_size(Rng& rng, int bits) {
    const std::int64_t limit = INT64_MAX >> rng.between(63 - bits, 62);
    return rng.between(-limit, limit);
}

/// Values of both signs under 2^bits in size, at and beside the places where arithmetic changes its ways.
inline std::vector<std::int64_t> extremes(int bits) {
    const std::int64_t largest = INT64_MAX >> (63 - bits);
    std::vector<std::int64_t> values{0, 3, 500'000, 1'000'000, largest - 1, largest};
    for (const int power : {1, 15, 16, 17, 24, 30, 31, 32, 33, 47, 48, 62}) {
        if (power < bits) {
            const std::int64_t value = std::int64_t{1} << power;
            values.insert(values.end(), {value - 1, value, value + 1});
        }
    }
    for (const std::int64_t value : std::vector{values}) {
        values.push_back(-value);
    }
    return values;
}

/// Calls `use(a, b)` with every pair of extremes, and then with seeded pairs of every size.
template <class Use>
void for_each_pair(int a_bits, int b_bits, const Use& use) {
    for (const std::int64_t a : extremes(a_bits)) {
        for (const std::int64_t b : extremes(b_bits)) {
            use(a, b);
        }
    }
    Rng rng{1};
    for (int i = 0; i < samples(100'000); ++i) {
        const std::int64_t a = any_size(rng, a_bits);
        const std::int64_t b = any_size(rng, b_bits);
        use(a, b);
    }
}

} // namespace lockhit::test
