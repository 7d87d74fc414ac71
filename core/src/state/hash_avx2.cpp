#include "state/hash_update.hpp"

#ifdef LOCKHIT_WIDE_HASH

#include <hwy/base.h>
#include <immintrin.h>

HWY_PUSH_ATTRIBUTES("avx2")

#define XXH_VECTOR XXH_AVX2
// GCC repeats a plain load for each use of its value, and a column's bytes often straddle cache lines.
#define _mm256_loadu_si256 _mm256_lddqu_si256 // NOLINT(readability-identifier-naming)
#include "state/xxh3.hpp"

void lockhit::detail::update_hash_avx2(void* state, const void* bytes, std::size_t size) {
    XXH3_64bits_update(static_cast<XXH3_state_t*>(state), bytes, size);
}

HWY_POP_ATTRIBUTES

#endif
