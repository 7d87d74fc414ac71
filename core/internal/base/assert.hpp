#pragma once

/// States an invariant of our own. Outside input is refused with an error, and never asserted.
///
/// With the CMake option LOCKHIT_ASSERTS, a false one ends the process. Without it, nothing is evaluated.
#ifdef LOCKHIT_ASSERTS

#include <cstdio>
#include <cstdlib>

namespace lockhit::detail {

[[noreturn]] inline void fail_assertion(const char* file, int line, const char* condition) {
    std::fprintf(stderr, "%s:%d: a lockhit invariant is broken: %s\n", file, line, condition);
    std::abort();
}

} // namespace lockhit::detail

#define LOCKHIT_ASSERT(condition)                                                                            \
    ((condition) ? void() : lockhit::detail::fail_assertion(__FILE__, __LINE__, #condition))
#else
#define LOCKHIT_ASSERT(condition) static_cast<void>(false && (condition))
#endif
