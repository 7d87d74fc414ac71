#pragma once

#include <cstddef>
#include <vector>

// Highway's library says which instructions the processor has. GCC cannot align the stack for them on
// Windows.
#if defined(LOCKHIT_HIGHWAY) && !defined(HWY_COMPILE_ONLY_STATIC) && defined(__x86_64__) &&                  \
    defined(__GNUC__) && !defined(_WIN32)
#define LOCKHIT_WIDE_HASH
#endif

// xxHash chooses its vectors while compiling, so it is compiled once more for each wider kind.
namespace lockhit::detail {

/// `XXH3_64bits_update`. `state` is an `XXH3_state_t`.
using HashUpdate = void (*)(void* state, const void* bytes, std::size_t size);

void update_hash_avx2(void* state, const void* bytes, std::size_t size);
void update_hash_avx512(void* state, const void* bytes, std::size_t size);

/// All that this build has and this processor runs, the widest last.
std::vector<HashUpdate> supported_hash_updates();

} // namespace lockhit::detail
