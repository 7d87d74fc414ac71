#pragma once

#include "diagnostics.hpp"

namespace lockhit::detail::loading {

/// Adds the root of the tree's last file from its bytes, or notes why not. A workbook is replaced by a file
/// and a root for each of its tables. `encoding` is as for `decode_text`.
void add_tables(std::string_view bytes, std::string_view encoding, Tree& tree, Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
