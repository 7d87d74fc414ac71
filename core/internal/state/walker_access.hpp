#pragma once

#include "lockhit/state/walker.hpp"

namespace lockhit::detail {

/// For a column whose type and stride are known only at run time. `StateWalker` takes them while compiling.
struct WalkerAccess {
    static std::optional<std::size_t> incoming_rows(StateWalker& walker) { return walker.incoming_rows(); }
    static void visit(StateWalker& walker, const ColumnView& column) { walker.visit(column); }
};

} // namespace lockhit::detail
