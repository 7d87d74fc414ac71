#pragma once

#include "diagnostics.hpp"
#include "scenario/schema.hpp"

namespace lockhit::detail::loading {

/// Fills `files` from all the roots of the tree, key by key as the schema lists them.
void read_tree(const Tree& tree, WrittenFiles& files, Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
