#include "values.hpp"

#include "base/characters.hpp"
#include "formula/parser.hpp"
#include "lockhit/base/text.hpp"
#include "text/nearest_word.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>

namespace lockhit::detail::loading {
namespace {

Result<std::string> within_length(std::string text) {
    if (text.size() > max_value_bytes) {
        return Error{fmt::format("a value is at most {} bytes long", max_value_bytes)};
    }
    return text;
}

Result<std::size_t> word_among(std::string_view text, std::span<const std::string_view> words) {
    if (const std::optional<std::size_t> index = find_word(text, words)) {
        return *index;
    }
    return Error{"unknown word " + in_quotes(text) + ' ' + suggestion(text, words, "words")};
}

Result<void> check_tag(std::string_view name) {
    if (name.find(' ') != std::string_view::npos || printable(name) != name) {
        return Error{in_quotes(name) + " is not a tag (a tag is one word, and commas separate several)"};
    }
    if (name.find_first_not_of("-/?") == std::string_view::npos || name == "无") {
        return Error{in_quotes(name) + " is not a tag (for no tags, write none or leave it out)"};
    }
    const std::size_t slash = name.find_first_of("/\\+&", 1);
    const std::size_t sign =
        std::min(slash != std::string_view::npos ? slash : name.find_first_of(".-:"), name.size() - 1);
    const std::string_view first = name.substr(0, sign);
    const std::string_view rest = name.substr(sign + 1);
    if (!rest.empty() &&
        (sign == slash || (find_word(first, built_in_tags) && find_word(rest, built_in_tags)))) {
        return Error{fmt::format("{0} may be one tag or several (write {1}, {2} or {1}_{2})", in_quotes(name),
                                 first, rest)};
    }
    return {};
}

} // namespace

Result<std::string> text_of(const TreeNode& node) {
    if (node.kind == TreeNode::Kind::list || node.kind == TreeNode::Kind::map) {
        return Error{node.kind == TreeNode::Kind::list ? "one value is needed here, not a list"
                                                       : "a value is needed here, not keys"};
    }
    if (node.text.empty()) {
        return Error{"has no value (give one, or remove the key)"};
    }
    return within_length(node.text);
}

Result<std::string> joined_text_of(const TreeNode& node) {
    if (node.kind != TreeNode::Kind::list) {
        return text_of(node);
    }
    std::string text;
    for (const Field& item : node.fields) {
        if (item.value->text.empty() || item.value->text.find('|') != std::string::npos) {
            return Error{"each item of this list must be one value"};
        }
        text += text.empty() ? "" : "|";
        text += item.value->text;
    }
    return text.empty() ? Error{"the list is empty"} : within_length(std::move(text));
}

std::string_view without_brackets(std::string_view text) {
    const bool enclosed =
        (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
    return enclosed ? trimmed(text.substr(1, text.size() - 2)) : text;
}

Result<std::size_t> read_word(const RawValue& written, std::span<const std::string_view> words) {
    const Result<std::string> text = text_of(written.node);
    return text ? word_among(*text, words) : text.error();
}

Result<std::uint8_t> read_words(const RawValue& written, std::span<const std::string_view> words) {
    const Result<std::vector<std::string>> names = read_names(written);
    if (!names) {
        return names.error();
    }
    unsigned bits = 0;
    for (const std::string& name : *names) {
        const Result<std::size_t> index = word_among(name, words);
        if (!index) {
            return index.error();
        }
        bits |= 1U << *index;
    }
    return static_cast<std::uint8_t>(bits);
}

Result<std::vector<std::string>> read_names(const RawValue& written) {
    std::vector<std::string> names;
    const TreeNode& node = written.node;
    if (node.kind == TreeNode::Kind::list ? node.fields.empty() : lowered(node.text) == "none") {
        return names;
    }
    const Result<std::string> text = joined_text_of(node);
    if (!text) {
        return text.error();
    }
    for (const std::string_view name : split_at_any(without_brackets(*text), ",|;\n")) {
        if (!trimmed(name).empty()) {
            names.emplace_back(trimmed(name));
        }
    }
    return names;
}

Result<void> read_value(const RawValue& written, std::string& name) {
    return store_in(name, text_of(written.node));
}

Result<void> read_value(const RawValue& written, NameRef& ref) {
    Result<void> read = read_value(written, ref.name);
    if (ref.kind == NameKind::variable) {
        ref.name = stat_name(ref.name);
    }
    return read;
}

bool is_meant_as_formula(const TreeNode& node) {
    const std::string_view text = node.text;
    const bool starts_with_word = !text.empty() && !starts_number(text) && !leading_name(text).empty();
    return node.fields.size() > 1 || starts_with_word ||
           text.find_first_of("|*(+^") != std::string_view::npos ||
           text.find(" / ") != std::string_view::npos || text.find(" - ") != std::string_view::npos ||
           text.find("/caster.") != std::string_view::npos;
}

Result<void> read_value(const RawValue& written, bool& flag) {
    const Result<std::string> text = text_of(written.node);
    const std::optional<bool> said = flag_in(written.node.text);
    return said ? store_in<bool>(flag, *said)
                : (text ? Error{in_quotes(*text) + " is neither true nor false"} : text.error());
}

Result<void> read_value(const RawValue& written, Tags& tags) {
    const Result<std::vector<std::string>> names = read_names(written);
    if (!names) {
        return names.error();
    }
    tags.names.clear();
    tags.are_written = true;
    for (const std::string& name : *names) {
        if (const Result<void> sound = check_tag(name); !sound) {
            return sound.error();
        }
        tags.names.push_back(tag_name(name));
    }
    std::sort(tags.names.begin(), tags.names.end());
    tags.names.erase(std::unique(tags.names.begin(), tags.names.end()), tags.names.end());
    // Any word can be a tag, so a typo would make a new one that does nothing.
    for (const std::string& name : tags.names) {
        const std::optional<std::string_view> meant =
            name.size() > 5 ? nearest_word(name, built_in_tags) : std::nullopt;
        if (meant && name.starts_with(meant->substr(0, 3)) &&
            !std::binary_search(tags.names.begin(), tags.names.end(), *meant)) {
            return Error{in_quotes(name) + " is too similar to the built-in tag " + in_quotes(*meant) +
                         " (write that, or choose another name)"};
        }
    }
    return {};
}

} // namespace lockhit::detail::loading
