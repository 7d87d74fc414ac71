#include "yaml/document.hpp"

#include <json/reader.h>

#include <map>
#include <sstream>

namespace lockhit::detail::loading {
namespace {

/// JsonCpp converts a decimal by the global locale, and in German refuses `0.5`. Its result is never used, so
/// it is shown a zero for each point that is outside strings and comments.
std::string without_decimal_points(std::string text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            while (++at < text.size() && text[at] != '"') {
                at += text[at] == '\\' ? 1U : 0U;
            }
        } else if (const bool is_block = text[at + 1] == '*'; text[at] == '/') {
            at = std::min(text.find(is_block ? "*/" : "\n", at + 2), text.size()) + (is_block ? 1 : 0);
        } else if (text[at] == '.') {
            text[at] = '0';
        }
    }
    return text;
}

const TreeNode& json_node(const Json::Value& value, std::size_t depth, Document& document) {
    using Kind = TreeNode::Kind;
    const std::string& text = document.text;
    const auto start = static_cast<std::size_t>(value.getOffsetStart());
    if (!value.isArray() && !value.isObject()) {
        // A number is taken as it was written, and never from the parser's float.
        const auto size = static_cast<std::size_t>(value.getOffsetLimit()) - start;
        const std::string said = value.isNumeric() ? text.substr(start, size) : value.asString();
        return document.make(value.isNull() ? Kind::nothing : Kind::text, start, depth, said);
    }
    TreeNode& node = document.make(value.isArray() ? Kind::list : Kind::map, start, depth);
    std::map<std::size_t, Json::Value::const_iterator> as_written;
    for (auto member = value.begin(); member != value.end(); ++member) {
        as_written.emplace(member->getOffsetStart(), member);
    }
    for (const auto& [offset, member] : as_written) {
        const TreeNode key = value.isArray()
                                 ? TreeNode{.place = document.place_at(offset)}
                                 : document.make(Kind::text, text.rfind('"', text.rfind('"', offset - 1) - 1),
                                                 depth, member.name());
        node.fields.push_back({key.text, key.place, &json_node(*member, depth + 1, document)});
    }
    return node;
}

} // namespace

const TreeNode* parse_json(Document& document) try {
    Json::CharReaderBuilder settings;
    settings["rejectDupKeys"] = settings["failIfExtra"] = true;
    settings["skipBom"] = settings["collectComments"] = false;
    Json::Value root;
    std::string said;
    if (std::istringstream text{without_decimal_points(document.text)};
        Json::parseFromStream(settings, text, &root, &said)) {
        return &json_node(root, 0, document);
    }
    // It says "* Line 2, Column 7", and then the cause on a line of its own.
    std::istringstream words{said};
    words >> said >> said >> document.place.line >> said >> said >> document.place.column;
    std::getline(words >> std::ws, said);
    throw DocumentFault{document.place, "this is not valid JSON: " + said};
} catch (const Json::Exception&) {
    throw DocumentFault{document.place, "lists and keys are nested over 64 deep"};
}

} // namespace lockhit::detail::loading
