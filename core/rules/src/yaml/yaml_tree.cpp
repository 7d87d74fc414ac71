#include "yaml/yaml_tree.hpp"

#include "base/characters.hpp"
#include "text/source_text.hpp"
#include "yaml/yaml_text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace lockhit::detail::loading {
namespace {

/// Builds nodes from yaml-cpp's events. It throws a `YamlFault`, which is the only way to stop the parser.
class YamlBuilder : public YAML::EventHandler {
public:
    YamlBuilder(std::string_view text, Tree& tree) : text_{text}, tree_{tree} {}

    /// Null for a file of nothing but comments.
    [[nodiscard]] const TreeNode* root() const { return root_; }

    /// Offsets come nearly in order, so it counts on from the last one.
    Place place_at(std::size_t offset) {
        offset = std::min(offset, text_.empty() ? 0 : text_.size() - 1);
        const auto starts_character = [](char c) { return (static_cast<std::uint8_t>(c) & 0xC0U) != 0x80; };
        if (offset < counted_) {
            counted_ = 0;
            line_ = column_ = 1;
        }
        for (; counted_ < offset; ++counted_) {
            const char c = text_[counted_];
            line_ += c == '\n' ? 1 : 0;
            column_ = c == '\n' ? 1 : column_ + (starts_character(c) ? 1 : 0);
        }
        return tree_.place(line_, column_);
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // Before a stray comma, yaml-cpp finds empty documents without end.
        if (mark.pos == document_start_) {
            throw YamlFault{offset_of(mark), "this is not valid YAML: a key was expected"};
        }
        document_start_ = mark.pos;
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        finish({&make(TreeNode::Kind::nothing, mark, {})}, mark, anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (is_unclosed_quote(text_, offset_of(mark))) {
            throw YamlFault{offset_of(mark), "this quote is never closed"};
        }
        TreeNode& node = make(TreeNode::Kind::text, mark, tag);
        node.text = trimmed(with_ascii_forms(value));
        const std::size_t weight = weight_of(node.text);
        count(weight - 1, mark);
        finish({&node, weight}, mark, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto known = anchors_.find(anchor);
        if (known == anchors_.end()) {
            throw YamlFault{offset_of(mark), "this alias is inside the value that it stands for"};
        }
        count(known->second.weight, mark);
        finish(known->second, mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(make(TreeNode::Kind::list, mark, tag), mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(make(TreeNode::Kind::map, mark, tag), mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    /// A node, and how many values and levels it has with its aliases written out.
    struct Built {
        const TreeNode* node = nullptr;
        std::size_t weight = 1;
        std::size_t depth = 0;
    };
    /// A list or map that has not ended yet.
    struct Open {
        TreeNode* node;
        Built built;
        YAML::Mark mark;
        YAML::anchor_t anchor;
        bool in_brackets;
        std::optional<Field> key{};
        /// The maps that `<<` names.
        std::vector<const TreeNode*> bases{};
    };

    static std::size_t offset_of(const YAML::Mark& mark) {
        return static_cast<std::size_t>(std::max(mark.pos, 0));
    }

    void count(std::size_t values, const YAML::Mark& mark) {
        tree_.values += values;
        if (tree_.values > max_tree_values) {
            throw YamlFault{offset_of(mark), too_many_values()};
        }
    }

    TreeNode& make(TreeNode::Kind kind, const YAML::Mark& mark, const std::string& tag) {
        const std::size_t offset = std::min(offset_of(mark), text_.size());
        if (tag.size() > 1 || text_.substr(offset).starts_with('!')) {
            throw YamlFault{offset,
                            "! starts a YAML tag, which rules have no use for (to negate, write not)"};
        }
        count(1, mark);
        return tree_.nodes.emplace_back(TreeNode{kind, place_at(offset)});
    }

    void open(TreeNode& node, const YAML::Mark& mark, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style) {
        if (open_.size() == max_yaml_depth) {
            throw YamlFault{offset_of(mark), nested_too_deep()};
        }
        const bool in_brackets =
            style == YAML::EmitterStyle::Flow || (!open_.empty() && open_.back().in_brackets);
        open_.push_back({&node, {&node, 1, 1}, mark, anchor, in_brackets});
    }

    void close() {
        const Open closed = std::move(open_.back());
        open_.pop_back();
        if (!closed.bases.empty()) {
            inherit(*closed.node, closed.bases);
        }
        finish(closed.built, closed.mark, closed.anchor);
    }

    /// A map's own keys win, and then those of the earlier base.
    static void inherit(TreeNode& map, const std::vector<const TreeNode*>& bases) {
        std::map<std::string, const TreeNode*> owners;
        for (const Field& field : map.fields) {
            owners.emplace(normalised_word(field.key), &map);
        }
        for (const TreeNode* base : bases) {
            for (const Field& field : base->fields) {
                if (owners.emplace(normalised_word(field.key), base).first->second == base) {
                    map.fields.push_back(field);
                }
            }
        }
    }

    void finish(Built built, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (open_.size() + built.depth > max_yaml_depth) {
            throw YamlFault{offset_of(mark), nested_too_deep()};
        }
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = built;
        }
        if (open_.empty()) {
            set_root(*built.node, mark);
            return;
        }
        Open& parent = open_.back();
        parent.built.weight += built.weight;
        parent.built.depth = std::max(parent.built.depth, built.depth + 1);
        if (parent.node->kind == TreeNode::Kind::list) {
            parent.node->fields.push_back({{}, built.node->place, built.node});
        } else if (!parent.key) {
            set_key(parent, *built.node, mark);
        } else {
            Field field = std::move(*parent.key);
            parent.key.reset();
            field.value = built.node;
            if (field.key == "<<") {
                add_bases(parent, *built.node, mark);
            } else {
                parent.node->fields.push_back(std::move(field));
            }
        }
    }

    void set_root(const TreeNode& node, const YAML::Mark& mark) {
        if (node.kind == TreeNode::Kind::nothing) {
            return;
        }
        if (root_ != nullptr) {
            throw YamlFault{offset_of(mark), "a second document starts here (remove the --- above it, check "
                                             "the indent, or give it a file of its own)"};
        }
        root_ = &node;
    }

    void set_key(Open& map, const TreeNode& key, const YAML::Mark& mark) {
        if (const auto tab = map.in_brackets ? std::nullopt : find_tab_indent(text_, offset_of(mark))) {
            throw YamlFault{*tab};
        }
        if (key.kind != TreeNode::Kind::text) {
            throw YamlFault{offset_of(mark), "a key must be a word or a name (put quotes around null)"};
        }
        map.key = Field{key.text, key.place};
    }

    static void add_bases(Open& map, const TreeNode& value, const YAML::Mark& mark) {
        if (value.kind == TreeNode::Kind::list) {
            for (const Field& item : value.fields) {
                add_bases(map, *item.value, mark);
            }
        } else if (value.kind == TreeNode::Kind::map) {
            map.bases.push_back(&value);
        } else {
            throw YamlFault{offset_of(mark), "<< takes keys to copy, as in <<: *base or <<: [*a, *b]"};
        }
    }

    std::string_view text_;
    Tree& tree_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Built> anchors_;
    const TreeNode* root_ = nullptr;
    int document_start_ = -1;
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
    std::size_t column_ = 1;
};

std::optional<YamlFault> run_parser(const std::string& text, YamlBuilder& builder) {
    try {
        std::istringstream stream{text};
        for (YAML::Parser parser{stream}; parser.HandleNextDocument(builder);) {
        }
        return std::nullopt;
    } catch (const YamlFault& fault) {
        return fault;
    } catch (const YAML::Exception& failure) {
        const std::size_t offset =
            failure.mark.pos < 0 ? text.size() : static_cast<std::size_t>(failure.mark.pos);
        return explain_yaml_error(text, offset, failure.msg);
    }
}

} // namespace

void add_yaml(std::string_view text, Tree& tree, Diagnostics& diagnostics) {
    if (text.size() > max_yaml_bytes) {
        diagnostics.add(
            tree.place(0, 0),
            fmt::format("it is over the limit of {} MiB for YAML and JSON (split it into several files)",
                        max_yaml_bytes >> 20));
        return;
    }
    const std::string plain = plain_yaml(text);
    YamlBuilder builder{plain, tree};
    std::optional<YamlFault> fault = find_excess(plain);
    fault = fault ? fault : run_parser(plain, builder);
    if (fault) {
        diagnostics.add(builder.place_at(fault->offset), fault->cause);
    } else if (builder.root() == nullptr) {
        diagnostics.add(tree.place(0, 0), "it is empty (start with a key such as units or skills)");
    } else {
        tree.roots.push_back({{}, builder.root()->place, builder.root()});
    }
}

} // namespace lockhit::detail::loading
