// Its tests are a program of their own, since the sanitizers watch operator new in the others.
#include "allocations.hpp"

#include <cstdlib>
#include <new>

std::size_t lockhit::test::allocation_count = 0;

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++lockhit::test::allocation_count;
    return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
    void* const memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
