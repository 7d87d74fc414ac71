#pragma once

// GCC's -Og cannot do the inlining that xxHash would force, and no macro tells of that flag.
#if defined(__GNUC__) && !defined(__clang__)
#define XXH_NO_INLINE_HINTS 1
#endif
#define XXH_INLINE_ALL
#include <xxhash.h>
