#include "yaml/document.hpp"

#include "base/characters.hpp"
#include "text/source_text.hpp"

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

/// Rules may have lines of `//` comment, and an input method's spaces and colon around a key.
std::string with_ascii_layout(std::string_view text) {
    std::string plain;
    for (std::string_view line : split_at_any(text, "\n")) {
        while (line.starts_with(' ') || line.starts_with("\u00A0") || line.starts_with("\u3000")) {
            plain += line.starts_with("\u3000") ? "  " : " ";
            line.remove_prefix(utf8_length(line));
        }
        std::string rest{trimmed(line).starts_with("//") ? "" : line};
        if (const std::size_t colon = rest.find("："); colon < rest.find_first_of(":#\"'{[")) {
            rest.replace(colon, 3, rest[colon + 3] == ' ' ? ":" : ": ");
        } else if (line.substr(0, line.find(':') + 3).ends_with(":\u00A0") && !rest.empty()) {
            rest.replace(rest.find(':'), 3, ": ");
        }
        plain += rest + '\n';
    }
    return plain;
}

} // namespace

Place Document::place_at(std::size_t offset) {
    if (offset < counted) {
        counted = 0;
        place = tree.place(1, 1);
    }
    for (; counted < std::min(offset, text.size()); ++counted) {
        place.line += text[counted] == '\n' ? 1U : 0U;
        place.column = text[counted] == '\n' ? 1 : place.column + ((text[counted] & 0xC0) != 0x80 ? 1 : 0);
    }
    return place;
}

TreeNode& Document::make(TreeNode::Kind kind, std::size_t offset, std::size_t depth, std::string_view value) {
    tree.nodes.push_back({kind, place_at(offset), std::string{trimmed(with_ascii_forms(value))}});
    count(tree.nodes.back(), depth);
    return tree.nodes.back();
}

void Document::count(const TreeNode& node, std::size_t depth) {
    if (tree.values += weight_of(node.text); tree.values > max_tree_values) {
        throw DocumentFault{place, too_many_values()};
    }
    if (depth == 64 && (node.kind == TreeNode::Kind::list || node.kind == TreeNode::Kind::map)) {
        throw DocumentFault{place, "lists and keys are nested over 64 deep"};
    }
    for (const Field& field : node.fields) {
        tree.values += node.kind == TreeNode::Kind::map ? weight_of(field.key) : 0;
        count(*field.value, depth + 1);
    }
}

void add_document(std::string_view text, const TreeNode* (*parse)(Document&), Tree& tree,
                  Diagnostics& diagnostics) try {
    const Place file = tree.place(0, 0);
    if (text.size() > std::size_t{16} << 20) {
        throw DocumentFault{file, "it is over the limit of 16 MiB (split it into several files)"};
    }
    // Both parsers hold all of a [...] in memory before they give its first value.
    if (std::count_if(text.begin(), text.end(), [](char c) { return c == ',' || c == '[' || c == '{'; }) >
        std::ptrdiff_t{max_tree_values}) {
        throw DocumentFault{file, too_many_values()};
    }
    Document document{with_ascii_layout(text), tree};
    const TreeNode* const root = trimmed(document.text).empty() ? nullptr : parse(document);
    if (root == nullptr || root->kind == TreeNode::Kind::nothing) {
        throw DocumentFault{file, "it is empty (start with a key such as units or skills)"};
    }
    tree.roots.push_back({{}, root->place, root});
} catch (const DocumentFault& fault) {
    diagnostics.add(fault.place, fault.cause);
}

} // namespace lockhit::detail::loading
