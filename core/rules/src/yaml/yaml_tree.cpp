#include "yaml/document.hpp"

#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

namespace lockhit::detail::loading {
namespace {

/// One of yaml-cpp's errors, in words that say what to do.
std::string explained(const std::string& message) {
    namespace Said = YAML::ErrorMsg;
    if (message == Said::END_OF_MAP_FLOW || message == Said::END_OF_SEQ_FLOW || message == Said::FLOW_END) {
        return "a { or [ is not closed by its own bracket, or a comma is missing (inside them, put quotes "
               "around a value that holds a comma, colon or bracket)";
    }
    return "this is not valid YAML: " + message +
           " (check the indent and the colon after the key above, and put quotes around a value that holds a "
           "colon or starts with a sign)";
}

/// A map's own keys win, and then those of the earlier base.
void inherit(TreeNode& map, const TreeNode& base, std::map<std::string, const TreeNode*>& owners) {
    if (base.kind != TreeNode::Kind::list && base.kind != TreeNode::Kind::map) {
        throw DocumentFault{base.place, "<< takes keys to copy, as in <<: *base or <<: [*a, *b]"};
    }
    for (const Field& field : base.fields) {
        if (base.kind == TreeNode::Kind::list) {
            inherit(map, *field.value, owners);
        } else if (owners.emplace(normalised_word(field.key), &base).first->second == &base) {
            map.fields.push_back(field);
        }
    }
}

class YamlBuilder : public YAML::EventHandler {
public:
    using Kind = TreeNode::Kind;
    using Mark = const YAML::Mark&;
    using Text = const std::string&;

    explicit YamlBuilder(Document& document) : document_{document} {}

    const TreeNode* root = nullptr;

    /// yaml-cpp misreads some lines that a tab indents, and gives another cause for the rest.
    void refuse_tab_indent(std::size_t offset) {
        const std::string_view text = document_.text;
        const std::size_t first = text.find_first_not_of(' ', text.substr(0, offset).rfind('\n') + 1);
        if (first != std::string_view::npos && text[first] == '\t') {
            throw DocumentFault{document_.place_at(first), "YAML cannot be indented with tabs (use spaces)"};
        }
    }

    void OnDocumentStart(Mark mark) override {
        // Before a stray comma, yaml-cpp finds empty documents without end.
        if (std::exchange(document_start_, mark.pos) == mark.pos) {
            throw YAML::ParserException{mark, "a key was expected"};
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(Mark mark, YAML::anchor_t anchor) override { add(make(Kind::nothing, mark, {}), anchor); }
    void OnScalar(Mark mark, Text tag, YAML::anchor_t anchor, Text value) override {
        add(make(Kind::text, mark, tag, value), anchor);
    }
    void OnAlias(Mark mark, YAML::anchor_t anchor) override {
        const Place place = document_.place_at(static_cast<std::size_t>(mark.pos));
        if (!anchors_.contains(anchor)) {
            throw DocumentFault{place, "this alias is inside the value that it stands for"};
        }
        document_.count(*anchors_[anchor], open_.size());
        add(*anchors_[anchor], YAML::NullAnchor);
    }
    void OnSequenceStart(Mark mark, Text tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open_.push_back(
            {make(Kind::list, mark, tag), anchor, style == YAML::EmitterStyle::Flow || in_brackets()});
    }
    void OnMapStart(Mark mark, Text tag, YAML::anchor_t anchor, YAML::EmitterStyle::value style) override {
        open_.push_back(
            {make(Kind::map, mark, tag), anchor, style == YAML::EmitterStyle::Flow || in_brackets()});
    }
    void OnSequenceEnd() override { OnMapEnd(); }
    void OnMapEnd() override {
        const Open closed = open_.back();
        open_.pop_back();
        if (!closed.bases.fields.empty()) {
            std::map<std::string, const TreeNode*> owners;
            for (const Field& field : closed.node.fields) {
                owners.emplace(normalised_word(field.key), &closed.node);
            }
            inherit(closed.node, closed.bases, owners);
        }
        add(closed.node, closed.anchor);
    }

private:
    /// A list or map that has not ended yet.
    struct Open {
        TreeNode& node;
        YAML::anchor_t anchor;
        bool in_brackets;
        /// The key that waits for its value, and all that `<<` names.
        const TreeNode* key = nullptr;
        TreeNode bases{Kind::list};
    };

    [[nodiscard]] bool in_brackets() const { return !open_.empty() && open_.back().in_brackets; }

    TreeNode& make(Kind kind, Mark mark, Text tag, Text value = {}) {
        const std::size_t offset = std::min(static_cast<std::size_t>(mark.pos), document_.text.size());
        TreeNode& node = document_.make(kind, offset, open_.size(), value);
        if (tag.size() > 1 || document_.text[offset] == '!') {
            throw DocumentFault{node.place,
                                "! starts a YAML tag, which rules have no use for (to negate, write not)"};
        }
        return node;
    }

    void add(const TreeNode& node, YAML::anchor_t anchor) {
        anchors_[anchor] = &node;
        if (open_.empty()) {
            if (root != nullptr && node.kind != Kind::nothing) {
                throw DocumentFault{node.place, "a second document starts here (remove the --- above it, "
                                                "check the indent, or give it a file of its own)"};
            }
            root = node.kind == Kind::nothing ? root : &node;
        } else if (Open& parent = open_.back(); parent.node.kind == Kind::list) {
            parent.node.fields.push_back({{}, node.place, &node});
        } else if (const TreeNode* const key = std::exchange(parent.key, nullptr)) {
            (key->text == "<<" ? parent.bases : parent.node).fields.push_back({key->text, key->place, &node});
        } else {
            if (!parent.in_brackets) {
                refuse_tab_indent(document_.counted);
            }
            if (node.kind != Kind::text) {
                throw DocumentFault{node.place, "a key must be a word or a name (put quotes around null)"};
            }
            parent.key = &node;
        }
    }

    Document& document_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, const TreeNode*> anchors_;
    int document_start_ = -1;
};

} // namespace

const TreeNode* parse_yaml(Document& document) {
    YamlBuilder builder{document};
    // yaml-cpp notices an unclosed quote only if the last line has no line feed.
    std::istringstream stream{document.text + '#'};
    try {
        for (YAML::Parser parser{stream}; parser.HandleNextDocument(builder);) {
        }
        return builder.root;
    } catch (const YAML::Exception& failure) {
        if (failure.msg == YAML::ErrorMsg::EOF_IN_SCALAR || failure.msg == YAML::ErrorMsg::DOC_IN_SCALAR) {
            throw DocumentFault{document.place, "a quote after this is never closed"};
        }
        const std::size_t offset =
            std::min(static_cast<std::size_t>(failure.mark.pos), document.text.find_last_not_of('\n'));
        builder.refuse_tab_indent(offset);
        throw DocumentFault{document.place_at(offset), explained(failure.msg)};
    }
}

} // namespace lockhit::detail::loading
