#pragma once

#include "diagnostics.hpp"

namespace lockhit::detail::loading {

/// Each adds the tree's last file as the root that gives one key of `map`: a `.map` file gives the `grid`,
/// and an `.obj` file the `ground`. Otherwise it notes why not.
void add_grid_file(std::string_view bytes, std::string_view encoding, Tree& tree, Diagnostics& diagnostics);
void add_mesh_file(std::string bytes, std::string_view encoding, Tree& tree, Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
