#include "combat/ruleset/visitor.hpp"

#include "lockhit/base/text.hpp"

#include <set>

namespace lockhit::detail {
namespace {

constexpr std::size_t max_entries_of_a_kind = 60'000;
constexpr std::size_t max_name_bytes = 100;

std::span<const std::string_view> built_in_names(NameKind kind) {
    if (kind == NameKind::stat) {
        return built_in_stats;
    }
    return kind == NameKind::tag ? built_in_tags : std::span<const std::string_view>{};
}

/// Gathers the names that come into being by being used.
class NameCollector : public RulesVisitor<NameCollector> {
public:
    using RulesVisitor::RulesVisitor;

    void on(OwnTags& tags, Terms /*terms*/) {
        for (const std::string& name : tags.names) {
            add(NameKind::tag, name);
        }
    }
    /// Modifiers and formulas take these two as they do stats.
    void on(UnitType& unit, Terms /*terms*/) {
        add(NameKind::stat, unit.sight.given() ? "sight" : "");
        add(NameKind::stat, unit.detection.given() ? "detection" : "");
    }
    void on(Status& status, Terms /*terms*/) { add(NameKind::stat, status.stealth ? "detection" : ""); }
    void on(BaseStat& stat, Terms /*terms*/) { add(NameKind::stat, stat.name); }
    /// Formulas read a unit's variable as they do a stat.
    void on(Variable& variable, Terms /*terms*/) {
        if (variable.of == VariableOf::unit) {
            if (is_stat(variable.name)) {
                problems_.add("a stat has this name too: rename one of them");
            }
            add(NameKind::stat, variable.name);
        }
    }

    [[nodiscard]] bool is_stat(const std::string& name) const {
        return found_[number_of(NameKind::stat)].contains(name) ||
               std::find(built_in_stats.begin(), built_in_stats.end(), name) != built_in_stats.end();
    }

    void on(NameRef& ref, Terms /*terms*/) {
        if (ref.kind == NameKind::signal || ref.kind == NameKind::memory || ref.kind == NameKind::group) {
            add(ref.kind, ref.name);
        }
    }

    template <class Entry>
    void on(Named<Entry>& entries, Terms /*terms*/) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const std::string& name = entries[i].name;
            const auto step = problems_.enter(name);
            if (name.empty() || name.size() > max_name_bytes || printable(name) != name) {
                problems_.add("a name is 1 to " + std::to_string(max_name_bytes) +
                              " bytes of printable text");
            } else if (i > 0 && entries[i - 1].name >= name) {
                problems_.add("is defined twice or out of order");
            }
        }
    }

    void add(NameKind kind, const std::string& name) {
        const auto fixed = built_in_names(kind);
        if (!name.empty() && std::find(fixed.begin(), fixed.end(), name) == fixed.end()) {
            found_[static_cast<std::size_t>(kind)].insert(name);
        }
    }

    template <class Entry>
    void add_all(NameKind kind, const Named<Entry>& entries) {
        for (const Entry& entry : entries) {
            add(kind, entry.name);
        }
    }

    template <class Function>
    void bind(NameKind kind, const std::map<std::string, Function>& hooks, std::vector<Function>& bound) {
        for (const auto& [name, hook] : hooks) {
            if (hook && !name.empty()) {
                add(kind, name);
                bound.push_back(hook);
            }
        }
    }

    void store(Rules& rules) {
        for (std::size_t i = 0; i < name_kind_count; ++i) {
            const auto kind = static_cast<NameKind>(i);
            const auto fixed = built_in_names(kind);
            std::vector<std::string>& names = rules.names[i];
            names = {fixed.begin(), fixed.end()};
            names.insert(names.end(), found_[i].begin(), found_[i].end());
            const std::size_t most = kind == NameKind::tag ? max_tags : max_entries_of_a_kind;
            if (names.size() > most) {
                problems_.add("there are " + std::to_string(names.size()) + " names of the kind " +
                              in_quotes(name_kind_words[i]) + " (the limit is " + std::to_string(most) + ")");
                names.resize(most);
            }
        }
    }

private:
    std::array<std::set<std::string>, name_kind_count> found_;
};

} // namespace

std::uint16_t Rules::find(NameKind kind, std::string_view name) const {
    const std::vector<std::string>& all = names_of(kind);
    const auto sorted = all.begin() + static_cast<std::ptrdiff_t>(built_in_names(kind).size());
    auto found = std::find(all.begin(), sorted, name);
    if (found == sorted) {
        found = std::lower_bound(sorted, all.end(), name);
    }
    return found != all.end() && *found == name ? static_cast<std::uint16_t>(found - all.begin()) : no_entry;
}

void collect_names(Rules& rules, const Hooks& hooks, Problems& problems) {
    NameCollector names{problems};
    names.visit(rules, {});
    names.add_all(NameKind::unit_type, rules.units);
    names.add_all(NameKind::skill, rules.skills);
    names.add_all(NameKind::status, rules.statuses);
    names.add_all(NameKind::carrier, rules.carriers);
    names.add_all(NameKind::action, rules.actions);
    names.add_all(NameKind::damage_type, rules.damage_types);
    names.add_all(NameKind::variable, rules.variables);
    names.add_all(NameKind::route, rules.routes);
    const bool has_own_level = names.is_stat("level");
    names.add(NameKind::stat, "level");
    names.bind(NameKind::condition_hook, hooks.conditions, rules.condition_hooks);
    names.bind(NameKind::value_hook, hooks.values, rules.value_hooks);
    names.bind(NameKind::selection_hook, hooks.selections, rules.selection_hooks);
    names.bind(NameKind::effect_hook, hooks.effects, rules.effect_hooks);
    names.bind(NameKind::formula_hook, hooks.damage_formulas, rules.formula_hooks);
    names.store(rules);

    rules.level_stat = has_own_level ? no_entry : rules.find(NameKind::stat, "level");
    rules.variable_of_stat.assign(rules.names_of(NameKind::stat).size(), no_entry);
    for (const Variable& variable : rules.variables) {
        if (const std::uint16_t stat = rules.find(NameKind::stat, variable.name);
            variable.of == VariableOf::unit && stat != no_entry) {
            rules.variable_of_stat[stat] = rules.find(NameKind::variable, variable.name);
        }
    }
}

} // namespace lockhit::detail
