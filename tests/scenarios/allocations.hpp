#pragma once

#include <cstddef>

namespace lockhit::test {

/// How often operator new has been called.
extern std::size_t allocation_count;

template <class Work>
std::size_t allocations_in(const Work& work) {
    const std::size_t before = allocation_count;
    work();
    return allocation_count - before;
}

} // namespace lockhit::test
