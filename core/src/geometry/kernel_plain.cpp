// Stands in for kernel_highway.cpp in a build without Highway.
#include "geometry/kernel.hpp"

namespace lockhit::detail {

SiftBlocks best_sift() {
    return nullptr;
}

std::vector<Kernel> supported_kernels() {
    return {Kernel{}};
}

} // namespace lockhit::detail
