#pragma once

#include "lockhit/state/snapshot.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace lockhit {

/// One value of the state, as text that is safe to print. A path reads like `unit[17].health`.
struct Field {
    std::string path;
    std::string value;
};

/// Calls `use` with every field, in the order of the walk, and within a table row by row.
void dump(const Snapshot& state, const std::function<void(const Field&)>& use);

/// A field on which two states disagree. The side that lacks the field reads `absent`.
struct FieldDifference {
    std::string path;
    std::string expected;
    std::string actual;
    bool operator==(const FieldDifference&) const = default;
};

/// The first `limit` fields that differ, column by column.
[[nodiscard]] std::vector<FieldDifference> diff(const Snapshot& expected, const Snapshot& actual,
                                                std::size_t limit = 1000);

} // namespace lockhit
