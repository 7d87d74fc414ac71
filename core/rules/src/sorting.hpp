#pragma once

#include "diagnostics.hpp"
#include "part_keys.hpp"

#include <map>

// Sorts what was written for one part into its keys, for a list into its items, and for a section into its
// entries. What fits nowhere is noted as an error and left out.
namespace lockhit::detail::loading {

/// What was written for one part, by key.
class KeyGroups {
public:
    KeyGroups(const Fields& given, const PartKeys& keys, const Tree& tree, Diagnostics& diagnostics);

    [[nodiscard]] Fields of(std::string_view key) const;
    /// Whether the key's value stood alone, without the key.
    [[nodiscard]] bool stood_alone(std::string_view key) const { return key == lone_key_; }
    /// Whether something was left out, so that a key that seems to be missing may not be.
    [[nodiscard]] bool lost_some() const { return lost_some_; }

private:
    void sort(const TreeNode& map, const PartKeys& keys, const Tree& tree, Diagnostics& diagnostics);

    std::vector<std::pair<std::string_view, const Field*>> sorted_;
    std::string_view lone_key_;
    bool lost_some_ = false;
};

/// The one field of a key that takes a plain value. Further rows of a table may repeat the same text.
const Field& only_field(const Fields& given, const Tree& tree, Diagnostics& diagnostics);

/// The items of a list of parts: those of a list, a single one, or one for each row of a table.
std::vector<Fields> sort_items(const Fields& given, const Tree& tree, Diagnostics& diagnostics);

/// The entries of a section by name. One table and one other file may each give some of an entry's keys.
std::map<std::string, Fields> sort_entries(const Fields& given, bool are_stats, const Tree& tree,
                                           Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
