#pragma once

#include "combat/ruleset/rules.hpp"
#include "lockhit/rules/load.hpp"
#include "support/catch.hpp"
#include "text/source_text.hpp"

#include <fstream>
#include <string>
#include <vector>

namespace lockhit::test {

/// A file of tests/rules/files.
inline std::string sample(const std::string& name) {
    std::ifstream file{LOCKHIT_SOURCE_DIR "/tests/rules/files/" + name, std::ios::binary};
    const Result<std::string> bytes = detail::loading::read_source(file, name);
    REQUIRE(bytes);
    return *bytes;
}

/// Fails the test unless the files load.
inline RulesFiles loaded(const std::vector<RulesSource>& sources, const LoadOptions& options = {}) {
    Result<RulesFiles> files = parse_rules(sources, options);
    INFO(files.error().message);
    REQUIRE(files);
    return std::move(*files);
}

inline RulesFiles loaded_yaml(std::string_view text) {
    return loaded({{"r.yaml", text}});
}

inline std::uint64_t yaml_hash(std::string_view text) {
    return loaded_yaml(text).rules.hash();
}

inline const detail::Rules& data_of(const RulesFiles& files) {
    return detail::RulesetAccess::rules(files.rules);
}

/// All errors, each on a line of its own.
inline std::string errors_of(const std::vector<RulesSource>& sources, const LoadOptions& options = {}) {
    std::vector<Error> errors;
    const bool is_loaded = static_cast<bool>(parse_rules(sources, options, &errors));
    CHECK(is_loaded == errors.empty());
    std::string lines;
    for (const Error& error : errors) {
        lines += (lines.empty() ? "" : "\n") + error.message;
    }
    return lines;
}

inline std::string yaml_errors(std::string_view text) {
    return errors_of({{"r.yaml", text}});
}

/// `text` with each `from` replaced. There must be one.
inline std::string with(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    REQUIRE(at != std::string::npos);
    for (; at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string times(std::size_t count, std::string_view piece) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        text += piece;
    }
    return text;
}

} // namespace lockhit::test
