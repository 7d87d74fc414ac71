#include "state/hash_update.hpp"

#ifdef LOCKHIT_WIDE_HASH

// GCC 12 warns of its own AVX-512 header.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include <hwy/base.h>
#include <immintrin.h>

HWY_PUSH_ATTRIBUTES("avx2,avx512f")

#define XXH_VECTOR XXH_AVX512
#include "state/xxh3.hpp"

void lockhit::detail::update_hash_avx512(void* state, const void* bytes, std::size_t size) {
    XXH3_64bits_update(static_cast<XXH3_state_t*>(state), bytes, size);
}

HWY_POP_ATTRIBUTES

#endif
