#include "geometry/kernel_names.hpp"

#include "geometry/kernel.hpp"

namespace lockhit::detail {

std::vector<std::string_view> supported_kernel_names() {
    std::vector<std::string_view> names;
    for (const Kernel& kernel : supported_kernels()) {
        names.push_back(kernel.name);
    }
    return names;
}

std::string_view best_kernel_name() {
    for (const Kernel& kernel : supported_kernels()) {
        if (kernel.sift == best_kernel().sift) {
            return kernel.name;
        }
    }
    return {};
}

} // namespace lockhit::detail
