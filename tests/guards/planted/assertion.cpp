#include "base/assert.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>

int main() {
    // CTest takes no output for a pass from a process that a signal ended.
    std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(1); });
    LOCKHIT_ASSERT(std::puts("evaluated") < 0);
    std::puts("went on");
}
