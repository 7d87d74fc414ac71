#pragma once

// Include this before any other header of Highway's. Unless it is asked for this instruction set,
// Highway 1.0.3 refuses flags that allow it, such as -march=native.
#if defined(__AVXVNNI__) && defined(__AVX512BITALG__) && !defined(HWY_WANT_AVX3_DL)
#define HWY_WANT_AVX3_DL
#endif

#include <hwy/targets.h>
