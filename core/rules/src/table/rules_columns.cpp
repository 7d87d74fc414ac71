#include "table/rules_columns.hpp"

#include "base/characters.hpp"
#include "formula/parser.hpp"
#include "lockhit/base/text.hpp"
#include "table/layout.hpp"
#include "text/nearest_word.hpp"

#include <fmt/format.h>

#include <map>

namespace lockhit::detail::loading {
namespace {

struct TableKind {
    std::string_view noun;
    std::string_view section;
    const PartKeys& (*keys)();
};

constexpr std::array<TableKind, 10> table_kinds{{{"skill", "skills", keys_of<Skill>},
                                                 {"unit", "units", keys_of<UnitType>},
                                                 {"status", "statuses", keys_of<Status>},
                                                 {"carrier", "carriers", keys_of<CarrierType>},
                                                 {"action", "actions", keys_of<Action>},
                                                 {"variable", "variables", keys_of<Variable>},
                                                 {"wall", "walls", keys_of<WallEntry>},
                                                 {"route", "routes", keys_of<NamedRoute>},
                                                 {"scenario", "scenarios", keys_of<WrittenScenario>},
                                                 {"damage_type", "damage_types", keys_of<DamageType>}}};

/// A title, followed down the schema.
struct Resolved {
    /// With a `fault`, this is the likely meaning, or has no path if there is none.
    RulesColumn column{};
    std::string fault{};
};

/// The keys that a title can start with. In a table of skills, those of an action stand beside the skill's.
std::vector<std::string_view> first_keys(const TableKind& kind) {
    std::vector<std::string_view> names = kind.keys().names;
    if (kind.noun == "skill") {
        names.insert(names.end(), keys_of<Action>().names.begin(), keys_of<Action>().names.end());
    }
    return names;
}

Resolved resolve(std::string_view title, const TableKind& kind) {
    const std::vector<std::string_view> steps = split_at_any(title, ".");
    Resolved resolved;
    RulesColumn& column = resolved.column;
    column.form = {KeyForm::Kind::part, kind.keys};
    for (const std::string_view step : steps) {
        if (column.form.kind == KeyForm::Kind::value || column.path.size() == max_part_depth) {
            return {{}, in_quotes(column.path.back()) + " has no keys under it"};
        }
        if (column.form.kind == KeyForm::Kind::entries) {
            column.path.push_back(column.path.back() == "swaps" ? std::string{trimmed(step)}
                                                                : stat_name(step));
            column.form.kind = KeyForm::Kind::part;
            continue;
        }
        const PartKeys* keys = &column.form.keys();
        const std::vector<std::string_view> names = column.path.empty() ? first_keys(kind) : keys->names;
        std::optional<std::size_t> index = find_word(step, names);
        if (!index) {
            resolved.fault = "unknown key " + in_quotes(trimmed(step)) + ' ' +
                             suggestion(trimmed(step), names, "keys here");
            const std::optional<std::string_view> meant = nearest_word(trimmed(step), names);
            if (!meant) {
                return {{}, resolved.fault};
            }
            index = find_word(*meant, names);
        }
        std::size_t key = index.value_or(0);
        if (key >= keys->names.size()) {
            key -= keys->names.size();
            keys = &keys_of<Action>();
            column = {{"actions"}, true};
        }
        column.path.emplace_back(keys->names[key]);
        column.form = keys->forms[key];
        column.in_list = column.in_list || column.form.kind == KeyForm::Kind::list;
    }
    while (column.form.kind == KeyForm::Kind::part && column.form.keys().no_lone_value.empty()) {
        column.form = column.form.keys().forms[0];
    }
    return resolved;
}

bool is_name_title(const Cell& title, const TableKind& kind) {
    return find_word(title.text, {&kind.noun, 1}).has_value();
}

/// Enough to tell a header by, and few enough that a very wide file is refused quickly.
constexpr std::size_t sampled_titles = 64;

/// The kind that has its column of names in the row and the most keys, and how many keys. Null if there is
/// none.
std::pair<const TableKind*, std::size_t> likeliest_kind(std::span<const Cell> row) {
    const std::span sample = row.first(std::min(row.size(), sampled_titles));
    std::pair<const TableKind*, std::size_t> best{};
    for (const TableKind& kind : table_kinds) {
        if (std::any_of(row.begin(), row.end(),
                        [&kind](const Cell& title) { return is_name_title(title, kind); })) {
            const auto keys = static_cast<std::size_t>(
                std::count_if(sample.begin(), sample.end(), [&kind](const Cell& title) {
                    // The "Date" of a log is no misspelt `rate`.
                    return !find_word(title.text, words("date")) &&
                           !resolve(title.text, kind).column.path.empty();
                }));
            best = best.first == nullptr || keys > best.second ? std::pair{&kind, keys} : best;
        }
    }
    return best;
}

/// The title that was likely meant for the column of names, such as `id` or `skil`, or null.
const Cell* likely_name_title(std::span<const Cell> row) {
    const auto found = std::find_if(row.begin(), row.end(), [](const Cell& title) {
        const std::string word = normalised_word(title.text);
        return find_word(word, words("id", "key", "name", "名称", "名字", "编号")) ||
               std::any_of(table_kinds.begin(), table_kinds.end(), [&word](const TableKind& kind) {
                   const std::string noun = normalised_word(kind.noun);
                   return nearest_word(word, words(std::string_view{noun}, kind.section)) ||
                          word == noun + "id" || word == noun + "name";
               });
    });
    return found == row.end() ? nullptr : &*found;
}

/// How many keys a header has that lacks its column of names. It is 0 if too few to tell it from other rows.
std::size_t keys_without_names(std::span<const Cell> row) {
    const std::span sample = row.first(std::min(row.size(), sampled_titles));
    const Cell* const name = likely_name_title(sample);
    std::size_t most = 0;
    for (const TableKind& kind : table_kinds) {
        const std::vector<std::string_view> keys = first_keys(kind);
        most = std::max(
            most,
            static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), [&](const Cell& title) {
                return &title != name && find_word(split_at_any(title.text, ".")[0], keys);
            })));
    }
    return name != nullptr || (most > 1 && most * 2 > sample.size()) ? most : 0;
}

/// Whether stacked titles make a key. A caption "Stats" may also stand over a unit's own keys, such as
/// `health`.
bool is_key_title(const std::string& title, const TableKind& kind) {
    const std::vector<std::string> path = resolve(title, kind).column.path;
    const bool is_own_key = path.size() == 2 && path[0] == "stats" &&
                            (find_word(path[1], kind.keys().names) || path[1] == kind.noun);
    return (!path.empty() && !is_own_key) || is_name_title({title}, kind);
}

std::string unknown_column(const Cell& title, const Resolved& resolved) {
    if (find_word(title.text, words("level", "lv", "lvl", "rank", "等级"))) {
        return "a table has no row for each level (put levels in one cell, as in 80|120|160)";
    }
    return resolved.fault + "; to keep the column as a note, start its name with #";
}

} // namespace

std::string name_titles() {
    std::string titles;
    for (const TableKind& kind : table_kinds) {
        titles += titles.empty() ? "" : (&kind == &table_kinds.back() ? " or " : ", ");
        titles += kind.noun;
    }
    return titles;
}

bool is_name_title(const Cell& title) {
    return std::any_of(table_kinds.begin(), table_kinds.end(),
                       [&title](const TableKind& kind) { return is_name_title(title, kind); });
}

bool is_likely_title(const Cell& title) {
    return likely_name_title({&title, 1}) != nullptr ||
           std::any_of(table_kinds.begin(), table_kinds.end(), [&title](const TableKind& kind) {
               return find_word(split_at_any(title.text, ".")[0], first_keys(kind)).has_value();
           });
}

bool is_rules_header(std::span<const Cell> row) {
    return likeliest_kind(row).second > 0;
}

std::size_t rules_header_likeness(std::span<const Cell> row) {
    const auto [kind, keys] = likeliest_kind(row);
    if (keys > 0) {
        return 2 * sampled_titles + keys;
    }
    if (const std::size_t nameless = keys_without_names(row); nameless > 0) {
        return 1 + nameless;
    }
    // With no key beside it, a word such as "status" starts a header only if it comes first.
    const auto first = std::find_if(row.begin(), row.end(),
                                    [](const Cell& title) { return note_column(title.text) == Column::gap; });
    return kind != nullptr && is_name_title(*first, *kind) ? 1 : 0;
}

std::optional<RulesHeader> read_rules_header(const Table& table, const Tree& tree, Diagnostics& diagnostics) {
    const TableKind* const found = likeliest_kind(table.header.cells).first;
    const std::vector<Cell> row = titles_of(
        table, [found](const std::string& title) { return found != nullptr && is_key_title(title, *found); });
    if (found == nullptr || std::none_of(row.begin(), row.end(), [found](const Cell& title) {
            return is_name_title(title, *found);
        })) {
        const Cell* const meant = likely_name_title(row);
        diagnostics.add(tree.place(table.header.line, (meant != nullptr ? *meant : row[0]).column),
                        fmt::format("no column names the entries (name {} for what it holds: {}){}",
                                    meant != nullptr ? "the column " + in_quotes(meant->text) : "a column",
                                    name_titles(), sheet_advice(table)));
        return std::nullopt;
    }
    const TableKind& kind = *found;
    RulesHeader header{kind.section, kind.noun};
    header.keys.resize(row.back().column);
    header.columns.resize(row.back().column);
    std::map<std::vector<std::string>, std::size_t> seen;
    for (const Cell& title : row) {
        const Place place = tree.place(title.line, title.column);
        Column& column = header.columns[title.column - 1];
        if (column = note_column(title.text); column != Column::gap) {
            continue;
        }
        column = Column::note;
        const bool is_name = is_name_title(title, kind);
        const Resolved resolved = is_name ? Resolved{} : resolve(title.text, kind);
        if (!resolved.fault.empty()) {
            diagnostics.add(place, fmt::format("column {}: {}{}", in_quotes(title.text),
                                               unknown_column(title, resolved),
                                               resolved.column.path.empty() ? sheet_advice(table) : ""));
        }
        if (!is_name && resolved.column.path.empty()) {
            diagnostics.mute(place.file);
        } else if (const auto [first, is_new] = seen.emplace(resolved.column.path, title.column); is_new) {
            column = is_name ? Column::name : (resolved.column.form.has_items ? Column::list : Column::value);
            header.keys[title.column - 1] = resolved.column;
            header.name_column = is_name ? title.column : header.name_column;
        } else if (resolved.fault.empty()) {
            diagnostics.add(place, fmt::format("column {}: is given twice (it is also {})",
                                               in_quotes(title.text), table.file.column_name(first->second)));
        }
    }
    return header;
}

} // namespace lockhit::detail::loading
