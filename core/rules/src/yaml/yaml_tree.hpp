#pragma once

#include "diagnostics.hpp"

namespace lockhit::detail::loading {

inline constexpr std::size_t max_yaml_bytes = std::size_t{16} << 20;
/// Of lists and maps, also through aliases.
inline constexpr std::size_t max_yaml_depth = 64;

/// Adds the root of the tree's last file, from YAML or JSON that `decode_text` gave. Otherwise notes why not.
void add_yaml(std::string_view text, Tree& tree, Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
