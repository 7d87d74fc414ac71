#pragma once

#include "diagnostics.hpp"

namespace lockhit::detail::loading {

/// Adds the root of the tree's last file, from a table that `decode_text` gave. Otherwise notes why not.
void add_table(std::string_view text, Tree& tree, Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
