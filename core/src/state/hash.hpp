#pragma once

#include "base/bytes.hpp"

namespace lockhit::detail {

/// XXH3-64.
std::uint64_t hash_bytes(Bytes bytes);

} // namespace lockhit::detail
