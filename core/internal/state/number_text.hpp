#pragma once

#include "lockhit/state/walker.hpp"

#include <string>

namespace lockhit::detail {

/// A value with no label, as a dump shows it. `bits` is not sign-extended.
[[nodiscard]] std::string number_text(ColumnType type, std::uint64_t bits);

} // namespace lockhit::detail
