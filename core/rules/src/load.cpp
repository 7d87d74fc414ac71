#include "lockhit/rules/load.hpp"

#include "base/characters.hpp"
#include "base/utf8_paths.hpp"
#include "lockhit/base/text.hpp"
#include "map/map_files.hpp"
#include "reader.hpp"
#include "rules/file_names.hpp"
#include "table/table_tree.hpp"
#include "text/nearest_word.hpp"
#include "text/source_text.hpp"
#include "yaml/document.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

namespace lockhit {
namespace detail::loading {
namespace {

enum class FileKind : std::uint8_t { unknown, yaml, json, table, grid, mesh, unreadable };

/// What is made of the files.
enum class Wanted : std::uint8_t { rules, map };

constexpr std::string_view data_endings = ".yaml, .yml, .json, .csv, .tsv, .txt or .xlsx";
constexpr std::string_view known_endings = ".yaml, .yml, .json, .csv, .tsv, .txt, .xlsx, .map or .obj";

/// Other forms of spreadsheets and of data. A designer who leaves one among the rules expects it to count.
constexpr std::array<std::string_view, 22> unreadable_endings{
    ".xls",   ".xlsm",    ".xlsb",  ".xlt",    ".xltx", ".xltm", ".ods",  ".fods",
    ".ots",   ".numbers", ".et",    ".gsheet", ".tab",  ".psv",  ".toml", ".json5",
    ".jsonc", ".jsonl",   ".hjson", ".cvs",    ".xslx", ".ymal"};

FileKind kind_of_file(std::string_view name) {
    const std::string ending = lowered(name.substr(std::min(name.rfind('.'), name.size())));
    if (ending == ".yaml" || ending == ".yml" || ending == ".json") {
        return ending == ".json" ? FileKind::json : FileKind::yaml;
    }
    if (ending == ".csv" || ending == ".tsv" || ending == ".txt" || ending == ".xlsx") {
        return FileKind::table;
    }
    if (ending == ".map" || ending == ".obj") {
        return ending == ".map" ? FileKind::grid : FileKind::mesh;
    }
    return std::count(unreadable_endings.begin(), unreadable_endings.end(), ending) != 0
               ? FileKind::unreadable
               : FileKind::unknown;
}

/// Gathers files into one tree, and then makes rules of it.
class Loader {
public:
    Loader(const LoadOptions& options, Wanted wanted) : options_{options}, wanted_{wanted} {}

    Result<RulesFiles> load(const std::vector<std::string>& paths, std::vector<Error>* all_errors) {
        for (const std::string& path : paths) {
            add_path(path);
        }
        return finish(all_errors);
    }

    Result<RulesFiles> load(std::span<const RulesSource> sources, std::vector<Error>* all_errors) {
        for (const RulesSource& source : sources) {
            add(source.name, std::string{source.bytes});
        }
        return finish(all_errors);
    }

private:
    /// A folder stands for its rules files, by name, without the hidden files, locks and schemas of editors.
    void add_path(const std::string& path) {
        const std::filesystem::path opened = to_path(path);
        std::error_code failure;
        // Some programs save a spreadsheet as a folder.
        if (kind_of_file(path) == FileKind::unreadable && std::filesystem::exists(opened, failure)) {
            return add(path, std::string{});
        }
        if (!std::filesystem::is_directory(opened, failure)) {
            std::ifstream file{opened, std::ios::binary};
            return add(path, read_source(file, path));
        }
        std::set<std::string> paths;
        for (std::filesystem::directory_iterator entry{opened, failure}, end; !failure && entry != end;
             entry.increment(failure)) {
            const std::string name = path_text(entry->path().filename());
            const FileKind kind = kind_of_file(name);
            if (std::error_code unknown; kind != FileKind::unknown && name[0] != '.' && name[0] != '~' &&
                                         !name.ends_with("schema.json") &&
                                         (kind == FileKind::unreadable || !entry->is_directory(unknown))) {
                paths.insert(path_text(entry->path()));
            }
        }
        if (failure || paths.empty()) {
            const Error error = failure
                                    ? Error{"cannot read: " + failure.message(), ErrorCode::io}
                                    : Error{fmt::format("the folder has no rules files ({})", known_endings)};
            return add(path, error.at(printable(path)));
        }
        for (const std::string& each : paths) {
            add_path(each);
        }
    }

    void add(std::string_view name, const Result<std::string>& bytes) {
        tree_.files.push_back({std::string{name}});
        const FileKind kind = kind_of_file(name);
        const std::string_view encoding = encoding_of(name, kind == FileKind::table, options_.encoding);
        if (!bytes) {
            diagnostics_.add(tree_.place(0, 0), bytes.error());
        } else if (kind == FileKind::unknown) {
            diagnostics_.add(tree_.place(0, 0),
                             fmt::format("the name of a rules file ends in {}", known_endings));
        } else if (kind == FileKind::unreadable) {
            diagnostics_.add(tree_.place(0, 0),
                             fmt::format("this kind of file cannot be read (save it as {}; or if it holds no "
                                         "rules, move it out of the folder)",
                                         data_endings));
        } else if (tree_.values > max_tree_values) {
            return;
        } else if (kind == FileKind::table) {
            add_tables(*bytes, encoding, tree_, diagnostics_);
        } else if (kind == FileKind::grid) {
            add_grid_file(*bytes, encoding, tree_, diagnostics_);
        } else if (kind == FileKind::mesh) {
            add_mesh_file(*bytes, encoding, tree_, diagnostics_);
        } else if (const Result<std::string> text = decode_text(*bytes, name, encoding)) {
            add_document(*text, kind == FileKind::json ? parse_json : parse_yaml, tree_, diagnostics_);
        } else {
            diagnostics_.add(tree_.place(0, 0), text.error());
        }
    }

    Result<RulesFiles> finish(std::vector<Error>* all_errors) {
        check_encodings();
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

    /// An encoding that misses its file would leave that file to be misread.
    void check_encodings() {
        for (const std::string_view line : split_at_any(options_.encoding, "\n")) {
            const bool is_used =
                std::any_of(tree_.files.begin(), tree_.files.end(), [&](const TreeFile& file) {
                    return !encoding_of(file.name, false, line).empty();
                });
            if (!line.empty() && !is_used && line != encoding_of("", true, options_.encoding)) {
                diagnostics_.add(
                    Place{}, Error{"the encoding " + in_quotes(line) +
                                   " is for none of the files (give one NAME for all tables, or FILE=NAME)"});
            }
        }
    }

    std::vector<Scenario> build(Rules& rules) {
        WrittenFiles files;
        set_default_version(files.rules, options_.default_combat_version);
        read_tree(tree_, files, diagnostics_);
        rules = std::move(files.rules);
        fill_in_defaults(rules);
        // With a file or a row missing, all that it defines would be reported as unknown.
        if (tree_.roots.size() < tree_.files.size() || tree_.lacks_rows || diagnostics_.full()) {
            return {};
        }
        if (wanted_ == Wanted::map) {
            build_map_alone(rules);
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

    void build_map_alone(Rules& rules) {
        const auto drop = [](auto&... sections) { (sections.clear(), ...); };
        drop(rules.damage_types, rules.units, rules.skills, rules.carriers, rules.statuses, rules.actions,
             rules.variables, rules.routes);
        place(build_rules(rules, {}), rules);
        if (diagnostics_.empty() && !tree_.files.empty() && !rules.features.has(Feature::maps)) {
            diagnostics_.add(Place{},
                             tree_.files.size() == 1
                                 ? "it has no map (give the key map or walls, or a .map or .obj file)"
                                 : "neither it nor the other files have a map (give the key map or walls, or "
                                   "a .map or .obj file)");
        }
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
    Wanted wanted_;
    Tree tree_;
    Diagnostics diagnostics_{tree_};
};

Result<Map> map_in(const Result<RulesFiles>& files) {
    return files ? Result<Map>{files->rules.map()} : files.error();
}

} // namespace
} // namespace detail::loading

bool detail::has_rules_ending(std::string_view name) {
    return loading::kind_of_file(name) != loading::FileKind::unknown;
}

std::string detail::encodings_without(std::string_view encodings, std::string_view name) {
    std::string others;
    for (const std::string_view line : split_at_any(encodings, "\n")) {
        if (!line.empty() && loading::encoding_of(name, false, line).empty()) {
            others.append(line) += '\n';
        }
    }
    return others;
}

Result<RulesFiles> load_rules(const std::vector<std::string>& paths, const LoadOptions& options,
                              std::vector<Error>* errors) {
    return detail::loading::Loader{options, detail::loading::Wanted::rules}.load(paths, errors);
}

Result<RulesFiles> parse_rules(std::span<const RulesSource> sources, const LoadOptions& options,
                               std::vector<Error>* errors) {
    return detail::loading::Loader{options, detail::loading::Wanted::rules}.load(sources, errors);
}

Result<Map> load_map(const std::vector<std::string>& paths, const LoadOptions& options,
                     std::vector<Error>* errors) {
    return detail::loading::map_in(
        detail::loading::Loader{options, detail::loading::Wanted::map}.load(paths, errors));
}

Result<Map> parse_map(std::span<const RulesSource> sources, const LoadOptions& options,
                      std::vector<Error>* errors) {
    return detail::loading::map_in(
        detail::loading::Loader{options, detail::loading::Wanted::map}.load(sources, errors));
}

} // namespace lockhit
