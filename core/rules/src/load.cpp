#include "lockhit/rules/load.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "reader.hpp"
#include "table/table_tree.hpp"
#include "text/nearest_word.hpp"
#include "text/source_text.hpp"
#include "yaml/yaml_tree.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace lockhit {
namespace detail::loading {
namespace {

enum class FileKind : std::uint8_t { unknown, yaml, table };

FileKind kind_of_file(std::string_view name) {
    const std::string ending = lowered(name.substr(std::min(name.rfind('.'), name.size())));
    if (ending == ".yaml" || ending == ".yml" || ending == ".json") {
        return FileKind::yaml;
    }
    return ending == ".csv" || ending == ".tsv" || ending == ".txt" ? FileKind::table : FileKind::unknown;
}

/// The rules files in a folder, by name, without the hidden and lock files that editors leave.
Result<std::vector<std::string>> files_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry{folder, failure};
         !failure && entry != std::filesystem::directory_iterator{}; entry.increment(failure)) {
        const std::string name = entry->path().filename().string();
        std::error_code unknown;
        if (kind_of_file(name) != FileKind::unknown && name[0] != '.' && name[0] != '~' &&
            !entry->is_directory(unknown)) {
            paths.push_back(entry->path().string());
        }
    }
    if (failure) {
        return Error{"cannot read: " + failure.message(), ErrorCode::io}.at(printable(folder));
    }
    if (paths.empty()) {
        return Error{"the folder has no rules files (.yaml, .yml, .json, .csv, .tsv or .txt)"}.at(
            printable(folder));
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

/// Gathers files into one tree, and then makes rules of it.
class Loader {
public:
    explicit Loader(const LoadOptions& options) : options_{options} {}

    void add_path(const std::string& path) {
        if (std::error_code unknown; !std::filesystem::is_directory(path, unknown)) {
            add_file(path);
        } else if (const Result<std::vector<std::string>> paths = files_in(path)) {
            for (const std::string& each : *paths) {
                add_file(each);
            }
        } else {
            add_unreadable(path, paths.error());
        }
    }

    void add(std::string_view name, std::string_view bytes) {
        const FileKind kind = kind_of_file(name);
        const Result<std::string> text = decode(name, bytes);
        if (!text) {
            add_unreadable(name, text.error());
            return;
        }
        tree_.files.push_back({std::string{name}});
        if (kind == FileKind::unknown) {
            diagnostics_.add(tree_.place(0, 0),
                             "the name of a rules file ends in .yaml, .yml, .json, .csv, .tsv or .txt");
        } else if (tree_.values > max_tree_values) {
            return;
        } else if (kind == FileKind::yaml) {
            add_yaml(*text, tree_, diagnostics_);
        } else {
            add_table(*text, tree_, diagnostics_);
        }
    }

    Result<RulesFiles> finish(std::vector<Error>* all_errors) {
        auto rules = std::make_shared<Rules>();
        std::vector<Scenario> scenarios = build(*rules);
        std::vector<Error> errors = diagnostics_.errors();
        if (tree_.files.empty()) {
            errors.push_back({"no rules files were given"});
        }
        if (all_errors != nullptr) {
            *all_errors = errors;
        }
        if (errors.empty()) {
            return RulesFiles{RulesetAccess::wrap(std::move(rules)), std::move(scenarios)};
        }
        if (errors.size() > 1) {
            errors[0].message +=
                fmt::format(" (and {} more error{})", errors.size() - 1, errors.size() > 2 ? "s" : "");
        }
        return errors[0];
    }

private:
    void add_file(const std::string& path) {
        if (const Result<std::string> bytes = read_source(path)) {
            add(path, *bytes);
        } else {
            add_unreadable(path, bytes.error());
        }
    }

    void add_unreadable(std::string_view name, const Error& error) {
        tree_.files.push_back({std::string{name}});
        diagnostics_.add(tree_.place(0, 0), error);
    }

    /// An editor's UTF-8 and a spreadsheet's GBK are loaded together, so the encoding is not for every file.
    /// A short run of GBK can happen to be UTF-8 as well, but then of two-byte characters alone.
    [[nodiscard]] Result<std::string> decode(std::string_view name, std::string_view bytes) const {
        if (bytes.size() > max_source_bytes) {
            return Error{fmt::format("it is over the limit of {} MiB (split it into several files)",
                                     max_source_bytes >> 20)}
                .at(printable(name));
        }
        Result<std::string> text = decode_text(bytes, name);
        const auto starts_long_character = [](char c) { return static_cast<std::uint8_t>(c) >= 0xE0; };
        const bool is_utf8 = text && (kind_of_file(name) == FileKind::yaml ||
                                      std::any_of(bytes.begin(), bytes.end(), starts_long_character));
        return is_utf8 || options_.encoding.empty() ? text : decode_text(bytes, name, options_.encoding);
    }

    std::vector<Scenario> build(Rules& rules) {
        WrittenFiles files;
        read_tree(tree_, files, diagnostics_);
        rules = std::move(files.rules);
        // With a file missing, all that it defines would be reported as unknown.
        if (tree_.roots.size() < tree_.files.size() || diagnostics_.full()) {
            return {};
        }
        place(build_rules(rules, options_.hooks), rules);
        if (Rules again; diagnostics_.empty() && !decode_rules(rules.bytes, again)) {
            diagnostics_.add(Place{}, Error{"the rules are too large for their binary form to be read back"});
        }
        Problems problems;
        std::vector<Scenario> scenarios = build_scenarios(files.scenarios, rules, problems);
        place(problems.found(), rules);
        return scenarios;
    }

    void place(std::vector<Problem> problems, const Rules& rules) {
        for (Problem& problem : problems) {
            if (!problem.unknown_name.empty()) {
                const std::vector<std::string>& known = rules.names_of(problem.kind);
                const std::vector<std::string_view> names{known.begin(), known.end()};
                if (const std::optional<std::string_view> likely =
                        nearest_word(problem.unknown_name, names)) {
                    problem.message += " (did you mean " + in_quotes(*likely) + "?)";
                }
            }
            diagnostics_.add(problem);
        }
    }

    const LoadOptions& options_;
    Tree tree_;
    Diagnostics diagnostics_{tree_};
};

} // namespace
} // namespace detail::loading

Result<RulesFiles> load_rules(const std::vector<std::string>& paths, const LoadOptions& options,
                              std::vector<Error>* errors) {
    detail::loading::Loader loader{options};
    for (const std::string& path : paths) {
        loader.add_path(path);
    }
    return loader.finish(errors);
}

Result<RulesFiles> parse_rules(std::span<const RulesSource> sources, const LoadOptions& options,
                               std::vector<Error>* errors) {
    detail::loading::Loader loader{options};
    for (const RulesSource& source : sources) {
        loader.add(source.name, source.bytes);
    }
    return loader.finish(errors);
}

} // namespace lockhit
