#pragma once

#include "diagnostics.hpp"

// From YAML or JSON text to the nodes of a tree.
namespace lockhit::detail::loading {

/// Thrown to end the reading of a document, which is the only way to stop yaml-cpp.
struct DocumentFault {
    Place place{};
    std::string cause{};
};

/// The text of a tree's last file. Offsets are in bytes, and a depth counts the lists and maps around a node.
struct Document {
    std::string text;
    Tree& tree;
    /// The last offset that was asked for, and its place. Offsets come nearly in order.
    std::size_t counted = 0;
    Place place = tree.place(1, 1);

    Place place_at(std::size_t offset);
    TreeNode& make(TreeNode::Kind kind, std::size_t offset, std::size_t depth, std::string_view value = {});
    /// Holds one more use of a node, with all that is under it, to the limits.
    void count(const TreeNode& node, std::size_t depth);
};

/// Each gives the root, or null if there is none.
const TreeNode* parse_yaml(Document& document);
const TreeNode* parse_json(Document& document);

/// Adds the root of the tree's last file, from text that `decode_text` gave. Otherwise notes why not.
void add_document(std::string_view text, const TreeNode* (*parse)(Document&), Tree& tree,
                  Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
