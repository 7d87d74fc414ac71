#include "rules/json_schema.hpp"

#include "base/characters.hpp"
#include "part_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

// Keys, keywords and descriptions are our own plain ASCII, so nothing here needs escaping.
namespace lockhit::detail {
namespace loading {
namespace {

/// Matches any of the words as the loader does: in any letter case, with or without their underscores.
std::string any_spelling(std::span<const std::string_view> words) {
    std::string pattern;
    for (const std::string_view word : words) {
        pattern += pattern.empty() ? "(" : "|";
        for (const char c : word) {
            pattern += is_letter(c) ? std::string{'[', c, static_cast<char>(c - 'a' + 'A'), ']'}
                                    : (c == '_' ? "[ _-]?" : std::string{c});
        }
    }
    return pattern + ')';
}

/// Gives each kind of part one definition, so that effects can hold effects.
class SchemaWriter {
public:
    std::string write() {
        const std::string top = part_schema(keys_of<WrittenFiles>());
        return fmt::format(R"({{"$schema":"http://json-schema.org/draft-07/schema#","title":"lockhit rules",)"
                           R"({},"definitions":{{{}}}}})",
                           top, fmt::join(definitions_, ","));
    }

private:
    /// The members of a part's schema, with no braces round them.
    std::string part_schema(const PartKeys& keys) {
        std::string properties;
        for (std::size_t i = 0; i < keys.names.size(); ++i) {
            properties += fmt::format(R"("{}":{},)", keys.names[i], key_schema(keys.names[i], keys.forms[i]));
        }
        return fmt::format(R"({}"properties":{{{}"note":{{}}}},"additionalProperties":false,)"
                           R"("patternProperties":{{"^({}|{}|<<|[$]schema)$":{{}}}})",
                           keys.no_lone_value.empty() ? "" : R"("type":["object","null"],)", properties,
                           any_spelling(keys.names), any_spelling(words("note")));
    }

    std::string key_schema(std::string_view name, const KeyForm& form) {
        if (form.kind == KeyForm::Kind::value) {
            return form.json_schema;
        }
        const PartKeys& keys = form.keys();
        const auto [known, is_new] = names_.emplace(&keys, fmt::format("{}-{}", name, names_.size()));
        if (is_new) {
            const std::string members = part_schema(keys);
            definitions_.push_back(fmt::format(R"("{}":{{{}}})", known->second, members));
        }
        const std::string part = fmt::format(R"({{"$ref":"#/definitions/{}"}})", known->second);
        if (form.kind == KeyForm::Kind::list) {
            return fmt::format(R"({{"if":{{"type":"array"}},"then":{{"items":{0}}},"else":{0}}})", part);
        }
        return form.kind == KeyForm::Kind::part
                   ? part
                   : fmt::format(R"({{"type":["object","null"],"patternProperties":{{"^({}|<<)$":{{}}}},)"
                                 R"("additionalProperties":{}}})",
                                 any_spelling(words("note")), part);
    }

    std::map<const PartKeys*, std::string> names_;
    std::vector<std::string> definitions_;
};

} // namespace

std::string plain_schema(std::string_view description, std::string_view keywords) {
    return fmt::format(R"({{"type":["string","number","boolean","array"]{}{}}})",
                       description.empty() ? "" : fmt::format(R"(,"description":"{}")", description),
                       keywords);
}

std::string words_schema(std::span<const std::string_view> words, bool is_list) {
    // An editor completes from the enum, and the pattern lets the other spellings pass.
    const std::string pattern = is_list ? "([ ,;|]|" + any_spelling(words) + "|none)+" : any_spelling(words);
    const std::string word = fmt::format(R"({{"enum":["{}"]}},{{"type":"string","pattern":"^{}$"}})",
                                         fmt::join(words, R"(",")"), pattern);
    return is_list ? fmt::format(R"({{"anyOf":[{0},{{"type":"array","items":{{"anyOf":[{0}]}}}}]}})", word)
                   : fmt::format(R"({{"anyOf":[{}]}})", word);
}

} // namespace loading

std::string rules_json_schema() {
    return loading::SchemaWriter{}.write();
}

} // namespace lockhit::detail
