#include "yaml/yaml_text.hpp"

#include "base/characters.hpp"
#include "yaml/yaml_tree.hpp"

#include <fmt/format.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <charconv>

namespace lockhit::detail::loading {
namespace {

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view ideographic_space = "\u3000";
constexpr std::string_view full_width_colon = "\uFF1A";

/// The number in an escape such as `\ud83d` at the start of `text`, or 0.
unsigned escaped_code(std::string_view text) {
    unsigned code = 0;
    if (text.size() >= 6 && text.starts_with("\\u")) {
        std::from_chars(text.data() + 2, text.data() + 6, code, 16);
    }
    return code;
}

void append_joining_surrogates(std::string& plain, std::string_view line) {
    for (std::size_t escape = line.find('\\'); escape != std::string_view::npos; escape = line.find('\\')) {
        plain += line.substr(0, escape);
        line.remove_prefix(escape);
        const unsigned high = escaped_code(line) - 0xD800;
        const unsigned low = high < 0x400 ? escaped_code(line.substr(6)) - 0xDC00 : 0x400;
        const std::string_view taken = line.substr(0, low < 0x400 ? 12 : 2);
        plain += low < 0x400 ? fmt::format("\\U{:08x}", 0x10000 + (high << 10U | low)) : std::string{taken};
        line.remove_prefix(taken.size());
    }
    plain += line;
}

void append_plain_line(std::string& plain, std::string_view line) {
    while (line.starts_with(' ') || line.starts_with(no_break_space) || line.starts_with(ideographic_space)) {
        const std::size_t bytes = line[0] == ' ' ? 1 : (line[0] == no_break_space[0] ? 2 : 3);
        plain += bytes == 3 ? "  " : " ";
        line.remove_prefix(bytes);
    }
    if (trimmed(line).starts_with("//")) {
        line = {};
    }
    const std::string_view key = line.substr(0, line.find_first_of(":#\"'{["));
    if (const std::size_t colon = key.find(full_width_colon); colon != std::string_view::npos) {
        plain += line.substr(0, colon);
        line.remove_prefix(colon + full_width_colon.size());
        plain += line.starts_with(' ') ? ":" : ": ";
    }
    if (const std::size_t colon = line.find(':');
        colon != std::string_view::npos && line.substr(colon + 1).starts_with(no_break_space)) {
        append_joining_surrogates(plain, line.substr(0, colon + 1));
        plain += ' ';
        line.remove_prefix(colon + 1 + no_break_space.size());
    }
    append_joining_surrogates(plain, line);
    plain += '\n';
}

/// No more values than a line of block YAML has: one for each dash, and two for a key.
std::size_t least_values_in(std::string_view line) {
    std::size_t values = 0;
    for (line = trimmed(line.substr(0, line.find('#'))); line.starts_with("- ") || line == "-"; ++values) {
        line.remove_prefix(std::min(line.find_first_not_of(' ', 1), line.size()));
    }
    return values + (line.ends_with(':') || line.find(": ") != std::string_view::npos ? 2 : 0);
}

} // namespace

std::string plain_yaml(std::string_view text) {
    std::string plain;
    plain.reserve(text.size() + 1);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        append_plain_line(plain, line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return plain;
}

std::optional<YamlFault> find_excess(std::string_view text) {
    // Comments and notes are counted too, so this leaves a wide margin.
    constexpr std::size_t most_open = 10'000;
    std::size_t open = 0;
    std::size_t outermost = 0;
    std::size_t commas = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char c = text[offset];
        if (c == '[' || c == '{') {
            outermost = open++ == 0 ? offset : outermost;
        } else if ((c == ']' || c == '}') && open > 0) {
            --open;
        }
        commas += c == ',' && open > 0 ? 1 : 0;
        if (open > most_open || commas > max_tree_values) {
            return YamlFault{outermost, open > most_open ? nested_too_deep() : too_many_values()};
        }
    }
    std::size_t values = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        values += least_values_in(line);
        if (values > max_tree_values) {
            return YamlFault{start, too_many_values()};
        }
        start += line.size() + 1;
    }
    return std::nullopt;
}

bool is_unclosed_quote(std::string_view text, std::size_t offset) {
    text.remove_prefix(std::min(offset, text.size()));
    if (text.starts_with('&')) {
        text.remove_prefix(
            std::min(text.find_first_not_of(" \t\n", text.find_first_of(" \t\n")), text.size()));
    }
    if (!text.starts_with('"') && !text.starts_with('\'')) {
        return false;
    }
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[0] == '"' ? text[i] == '\\' : text.substr(i).starts_with("''")) {
            ++i;
        } else if (text[i] == text[0]) {
            return false;
        }
    }
    return true;
}

std::optional<YamlFault> find_tab_indent(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    const std::size_t first = text.find_first_not_of(' ', start);
    if (first == std::string_view::npos || text[first] != '\t') {
        return std::nullopt;
    }
    return YamlFault{first, "YAML cannot be indented with tabs (use spaces)"};
}

YamlFault explain_yaml_error(std::string_view text, std::size_t offset, const std::string& message) {
    namespace Said = YAML::ErrorMsg;
    if (message == Said::END_OF_MAP_FLOW || message == Said::END_OF_SEQ_FLOW || message == Said::FLOW_END) {
        return {offset, "a { or [ is not closed by its own bracket, or a comma is missing (inside them, put "
                        "quotes around a value that holds a comma, colon or bracket)"};
    }
    if (message == Said::EOF_IN_SCALAR || message == Said::DOC_IN_SCALAR) {
        return {offset, "a quote above is never closed"};
    }
    const bool is_json = text.substr(std::min(text.find_first_not_of(" \t\n"), text.size())).starts_with('{');
    if (const std::optional<YamlFault> tab = is_json ? std::nullopt : find_tab_indent(text, offset)) {
        return *tab;
    }
    if (message == Said::MAP_VALUE) {
        return {offset, "a colon cannot stand here (check the indent, and the colon and space after the key "
                        "above; put quotes around a value that holds a colon)"};
    }
    if (message == Said::END_OF_MAP || message == Said::END_OF_SEQ || message == Said::BLOCK_ENTRY) {
        return {offset,
                "this does not line up with the keys or list items above it (check the indent, and any "
                "quotes)"};
    }
    if (message == Said::UNKNOWN_TOKEN) {
        return {offset, "a key or value cannot start with this character (remove it, or add quotes)"};
    }
    return {offset, "this is not valid YAML: " + message};
}

std::string nested_too_deep() {
    return fmt::format("lists and keys are nested over {} deep", max_yaml_depth);
}

} // namespace lockhit::detail::loading
