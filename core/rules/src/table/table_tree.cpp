#include "table/table_tree.hpp"

#include "lockhit/base/text.hpp"
#include "table/layout.hpp"
#include "table/row_kinds.hpp"
#include "table/value_cells.hpp"

#include <fmt/format.h>

#include <map>

namespace lockhit::detail::loading {
namespace {

/// Turns each row into an entry, and each cell into a chain of keys under it. The reader joins the chains.
class TableBuilder {
public:
    TableBuilder(const Table& table, const RulesHeader& header, Tree& tree, Diagnostics& diagnostics)
        : table_{table}, header_{header}, tree_{tree}, diagnostics_{diagnostics} {}

    void add_rows() {
        if (const Row* const row = entry_above(table_, header_)) {
            refuse(*row, "this row is above the header (move it below, give its table a sheet or a file of "
                         "its own, or start it with #)");
        }
        const std::vector<Row>& rows = table_.rows;
        TreeNode& section = make(TreeNode::Kind::map, tree_.place(1, 1));
        for (std::size_t i = 0; i < rows.size() && !diagnostics_.full(); ++i) {
            const Row& row = rows[i];
            if (!row.fault.empty()) {
                diagnostics_.add(last_place_, Error{row.fault});
                tree_.lacks_rows = true;
                continue;
            }
            last_place_ = place_of(row.cells.back());
            if (is_skipped(row, section.fields.empty())) {
                name_.clear();
            } else if (const std::string doubt = doubt_about(i, section.fields.empty()); !doubt.empty()) {
                refuse(row, doubt);
            } else {
                add_row(row, section);
            }
            if (tree_.values > max_tree_values) {
                diagnostics_.add(last_place_, too_many_values());
                return;
            }
        }
        TreeNode& root = make(TreeNode::Kind::map, section.place);
        root.fields.push_back({std::string{header_.section}, section.place, &section, 1});
        tree_.roots.push_back({{}, root.place, &root, 1});
    }

private:
    [[nodiscard]] Place place_of(const Cell& cell) const { return tree_.place(cell.line, cell.column); }
    [[nodiscard]] const RulesColumn& column_of(const Cell& cell) const {
        return header_.keys[cell.column - 1];
    }

    /// A `+` in place of a name says that the row adds to the entry above.
    [[nodiscard]] bool is_marked_as_added(const Row& row) const {
        const Cell* const name = row.cell_at(header_.name_column);
        return name != nullptr && name->text == "+";
    }

    [[nodiscard]] const Cell* name_cell(const Row& row) const {
        return is_marked_as_added(row) ? nullptr : row.cell_at(header_.name_column);
    }

    TreeNode& make(TreeNode::Kind kind, Place place) {
        ++tree_.values;
        return tree_.nodes.emplace_back(TreeNode{kind, place});
    }

    [[nodiscard]] bool is_skipped(const Row& row, bool is_at_top) const {
        return is_decorated_title(row) ||
               (is_at_top && (explains_columns(row, header_) || is_title(row, header_)));
    }

    /// Why the row at this place may not be what it seems. Empty if there is no reason.
    [[nodiscard]] std::string doubt_about(std::size_t place, bool is_at_top) const {
        const Row& row = table_.rows[place];
        const Cell* const name = name_cell(row);
        if (name != nullptr && is_name_title(*name) && is_rules_header(row.cells)) {
            return "a second table starts here (give it a sheet or a file of its own)";
        }
        if (is_at_top && has_only_words(row, header_)) {
            return "this row may be captions, or an entry with words for its values (start a row of captions "
                   "with #)";
        }
        if (name != nullptr && is_unsplit(row)) {
            return "this cell seems to hold a whole row (separate its cells as the header's are, or start a "
                   "comment with #)";
        }
        if (looks_like_totals(table_, place, header_)) {
            return fmt::format(
                "this row may be totals (start it with #; or if it is a {}, rename it or move it up)",
                header_.noun);
        }
        return {};
    }

    void refuse(const Row& row, std::string_view cause) {
        diagnostics_.add(tree_.place(row.line, header_.name_column), cause);
        tree_.lacks_rows = true;
    }

    /// Whether a row may add to the entry that runs from `first` to `last`. If not, it notes why.
    bool may_follow(const Row& row, const Row& first, const Row& last) {
        const Cell* const name = name_cell(row);
        const auto in_list = [this](const Cell& cell) { return column_of(cell).in_list; };
        if (name != nullptr &&
            (std::none_of(row.cells.begin(), row.cells.end(), in_list) || row.cells == first.cells)) {
            diagnostics_.add(place_of(*name),
                             fmt::format("{} {} is defined twice (it is also on {})", header_.noun,
                                         in_quotes(name->text), table_.file.row_name(first.line)));
            return false;
        }
        // A row with cells of an entry's own is likely to be an entry whose name was lost.
        const auto is_entrys_own = [&](const Cell& cell) {
            return !in_list(cell) && cell.line >= row.line && cell.column != header_.name_column;
        };
        if (name == nullptr && std::any_of(row.cells.begin(), row.cells.end(), is_entrys_own)) {
            refuse_nameless(row);
            return false;
        }
        for (const Row* const upper : {&first, &last}) {
            if (!is_marked_as_added(row) && looks_like_level(row, *upper, header_, *table_.file.marks)) {
                diagnostics_.add(
                    tree_.place(row.line, header_.name_column),
                    fmt::format(
                        "this row would add to {}, and not be another level of it (put levels in one "
                        "cell, as in 80|120|160; to add to it, write + for the name and fill only the "
                        "list's columns)",
                        table_.file.row_name(upper->line)));
                return false;
            }
        }
        return true;
    }

    void refuse_nameless(const Row& row) {
        diagnostics_.add(
            tree_.place(row.line, header_.name_column),
            fmt::format("this row needs the name of its {} (or start a comment row with #)", header_.noun));
    }

    void add_row(const Row& row, TreeNode& section) {
        const Cell* const name = name_cell(row);
        if (name == nullptr && name_.empty() && tree_.lacks_rows) {
            return;
        }
        if (name == nullptr && (name_.empty() || row.follows_disabled_row)) {
            refuse_nameless(row);
            return;
        }
        name_ = name != nullptr ? name->text : name_;
        auto& [first, last] = entry_rows_.try_emplace(name_, &row, &row).first->second;
        if (first != &row && !may_follow(row, *first, *last)) {
            return;
        }
        last = &row;
        const auto line = static_cast<std::uint32_t>(row.line);
        TreeNode& entry = make(TreeNode::Kind::map, place_of(name != nullptr ? *name : row.cells[0]));
        for (const Cell& cell : row.cells) {
            const std::vector<std::string>& path = column_of(cell).path;
            tree_.values += weight_of(cell.text) - 1;
            TreeNode* above = &entry;
            for (const std::string& key : path) {
                TreeNode& node =
                    make(&key == &path.back() ? TreeNode::Kind::text : TreeNode::Kind::map, place_of(cell));
                node.text = &key == &path.back() ? cell.text : "";
                node.is_number = cell.is_number;
                above->fields.push_back({key, node.place, &node, line});
                above = &node;
            }
        }
        section.fields.push_back({name_, entry.place, &entry, line});
    }

    const Table& table_;
    const RulesHeader& header_;
    Tree& tree_;
    Diagnostics& diagnostics_;
    /// Of the entry that the last row belonged to.
    std::string name_;
    /// By name, the first row of an entry and its last so far.
    std::map<std::string, std::pair<const Row*, const Row*>> entry_rows_;
    /// The error of a row that could not be split is sorted after this.
    Place last_place_ = tree_.place(0, 0);
};

} // namespace

void add_tables(std::string_view bytes, std::string_view encoding, Tree& tree, Diagnostics& diagnostics) {
    Result<std::vector<Table>> tables =
        read_tables(bytes, tree.files.back().name, encoding, rules_header_likeness,
                    name_titles() + ", and then keys", stray_row);
    if (!tables) {
        return diagnostics.add(tree.place(0, 0), tables.error());
    }
    tree.files.pop_back();
    for (auto table = tables->begin(); table != tables->end() && tree.values <= max_tree_values; ++table) {
        tree.files.push_back(table->file);
        const std::optional<RulesHeader> header = read_rules_header(*table, tree, diagnostics);
        if (!header) {
            continue;
        }
        if (const Result<void> kept = keep_values(*table, header->columns); !kept) {
            diagnostics.add(tree.place(0, 0), kept.error());
        } else {
            tree.files.back().marks = table->file.marks;
            TableBuilder{*table, *header, tree, diagnostics}.add_rows();
        }
    }
}

} // namespace lockhit::detail::loading
