#pragma once

#include <string_view>
#include <vector>

namespace lockhit::detail {

/// The kernels that this processor can run, starting with `plain`.
[[nodiscard]] std::vector<std::string_view> supported_kernel_names();
/// The one that queries use.
[[nodiscard]] std::string_view best_kernel_name();

} // namespace lockhit::detail
