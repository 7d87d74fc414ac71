#include "table/rules_columns.hpp"

#include "base/characters.hpp"
#include "formula/parser.hpp"
#include "lockhit/base/text.hpp"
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

constexpr std::array<TableKind, 7> table_kinds{{{"skill", "skills", keys_of<Skill>},
                                                {"unit", "units", keys_of<UnitType>},
                                                {"status", "statuses", keys_of<Status>},
                                                {"carrier", "carriers", keys_of<CarrierType>},
                                                {"action", "actions", keys_of<Action>},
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
            column.path.push_back(stat_name(step));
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

/// The kind that has its column of names in the row and the most keys, and how many columns that makes.
std::pair<const TableKind*, std::size_t> likeliest_kind(std::span<const Cell> row) {
    // Enough to tell a header by, and few enough that a very wide file is refused quickly.
    const auto sample_end = row.begin() + std::min<std::ptrdiff_t>(std::ssize(row), 64);
    std::pair<const TableKind*, std::size_t> best{table_kinds.data(), 0};
    for (const TableKind& kind : table_kinds) {
        if (std::any_of(row.begin(), row.end(),
                        [&kind](const Cell& title) { return is_name_title(title, kind); })) {
            const auto keys =
                static_cast<std::size_t>(std::count_if(row.begin(), sample_end, [&kind](const Cell& title) {
                    return !resolve(title.text, kind).column.path.empty();
                }));
            best = keys + 1 > best.second ? std::pair{&kind, keys + 1} : best;
        }
    }
    return best;
}

} // namespace

std::size_t rules_header_likeness(std::span<const Cell> row) {
    return likeliest_kind(row).second;
}

RulesHeader read_rules_header(std::span<const Cell> row, const Tree& tree, Diagnostics& diagnostics) {
    const TableKind& kind = *likeliest_kind(row).first;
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
            diagnostics.add(place,
                            fmt::format("column {}: {}; to keep the column as a note, start its name with #",
                                        in_quotes(title.text), resolved.fault));
        }
        if (!is_name && resolved.column.path.empty()) {
            diagnostics.mute(place.file);
        } else if (const auto [first, is_new] = seen.emplace(resolved.column.path, title.column); is_new) {
            column = is_name || resolved.column.form.has_items ? Column::list : Column::value;
            header.keys[title.column - 1] = resolved.column;
            header.name_column = is_name ? title.column : header.name_column;
        } else if (resolved.fault.empty()) {
            diagnostics.add(place, fmt::format("column {}: is given twice (it is also column {})",
                                               in_quotes(title.text), first->second));
        }
    }
    return header;
}

} // namespace lockhit::detail::loading
