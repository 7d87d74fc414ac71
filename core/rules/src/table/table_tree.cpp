#include "table/table_tree.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "table/rules_columns.hpp"

#include <fmt/format.h>

#include <map>

namespace lockhit::detail::loading {
namespace {

bool is_placeholder(std::string_view text) {
    constexpr std::array<std::string_view, 8> words{"tbd", "tba", "todo", "n/a", "?", "??", "???", "待定"};
    return std::find(words.begin(), words.end(), lowered(text)) != words.end();
}

/// Turns each row into an entry, and each cell into a chain of keys under it. The reader joins the chains.
class TableBuilder {
public:
    TableBuilder(const RulesHeader& header, Tree& tree, Diagnostics& diagnostics)
        : header_{header}, tree_{tree}, diagnostics_{diagnostics} {}

    void add_rows(const std::vector<Row>& rows) {
        TreeNode& section = make(TreeNode::Kind::map, tree_.place(1, 1));
        for (std::size_t i = 0; i < rows.size() && !diagnostics_.full(); ++i) {
            const Row& row = rows[i];
            if (!row.fault.empty()) {
                diagnostics_.add(last_place_, Error{row.fault});
                tree_.lacks_rows = true;
                continue;
            }
            last_place_ = place_of(row.cells.back());
            const bool goes_on = i + 1 < rows.size() && rows[i + 1].fault.empty() &&
                                 name_cell(rows[i + 1]) == nullptr && !is_caption_row(rows[i + 1]);
            if (!section.fields.empty() || !(is_caption_row(row) || (is_title(row) && !goes_on))) {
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

    [[nodiscard]] const Cell* name_cell(const Row& row) const {
        const auto found = std::find_if(row.cells.begin(), row.cells.end(), [this](const Cell& cell) {
            return cell.column == header_.name_column;
        });
        return found == row.cells.end() ? nullptr : &*found;
    }

    TreeNode& make(TreeNode::Kind kind, Place place) {
        ++tree_.values;
        return tree_.nodes.emplace_back(TreeNode{kind, place});
    }

    /// Words alone in the first cell, which cannot be an entry. A status or damage type needs only its name.
    [[nodiscard]] bool is_title(const Row& row) const {
        const Cell& cell = row.cells[0];
        const bool is_prose = std::any_of(cell.text.begin(), cell.text.end(), [](char c) {
            return c == ' ' || static_cast<std::uint8_t>(c) >= 0x80;
        });
        const bool may_be_entry =
            cell.column == header_.name_column && (header_.noun == "status" || header_.noun == "damage_type");
        return row.cells.size() == 1 && cell.column == 1 && is_prose && !may_be_entry;
    }

    /// A row that explains the columns has words in each that takes a number, a keyword or a shape.
    [[nodiscard]] bool is_caption_row(const Row& row) const {
        std::ptrdiff_t misfits = 0;
        for (const Cell& cell : row.cells) {
            if (const auto accepts = column_of(cell).form.accepts) {
                const TreeNode node{TreeNode::Kind::text, {}, cell.text};
                if (cell.text.find_first_of("0123456789") != std::string::npos || is_placeholder(cell.text) ||
                    accepts({node, {}, 1, {}})) {
                    return false;
                }
                ++misfits;
            }
        }
        const std::ptrdiff_t telling =
            std::count_if(header_.keys.begin(), header_.keys.end(),
                          [](const RulesColumn& column) { return column.form.accepts != nullptr; });
        return misfits >= (name_cell(row) == nullptr ? 1 : std::clamp<std::ptrdiff_t>(telling, 1, 2));
    }

    /// Whether a row may add to the entry that `first` began. If not, it notes why.
    bool may_follow(const Row& row, const Row& first) {
        const Cell* const name = name_cell(row);
        const auto in_list = [this](const Cell& cell) { return column_of(cell).in_list; };
        if (name != nullptr &&
            (std::none_of(row.cells.begin(), row.cells.end(), in_list) || row.cells == first.cells)) {
            diagnostics_.add(place_of(*name), fmt::format("{} {} is defined twice (it is also on line {})",
                                                          header_.noun, in_quotes(name->text), first.line));
            return false;
        }
        const auto is_same_but_for_amount = [this](const Cell& ours, const Cell& above) {
            const std::vector<std::string>& path = column_of(ours).path;
            const bool is_amount = !path.empty() && (path.back() == "damage" || path.back() == "heal" ||
                                                     path.back() == "amount");
            return ours.column == above.column && (is_amount || ours.text == above.text);
        };
        if (name != nullptr && std::equal(row.cells.begin(), row.cells.end(), first.cells.begin(),
                                          first.cells.end(), is_same_but_for_amount)) {
            diagnostics_.add(place_of(*name),
                             fmt::format("this row would add to line {}, and not be another level of it (put "
                                         "levels in one cell, as in 80|120|160)",
                                         first.line));
            return false;
        }
        const auto is_new = [&](const Cell& cell) {
            return !in_list(cell) &&
                   std::find(first.cells.begin(), first.cells.end(), cell) == first.cells.end();
        };
        if (name == nullptr && std::any_of(row.cells.begin(), row.cells.end(), is_new)) {
            refuse_nameless(row);
            return false;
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
        if (name == nullptr && (name_.empty() || row.follows_disabled_row)) {
            refuse_nameless(row);
            return;
        }
        name_ = name != nullptr ? name->text : name_;
        if (const auto [first, is_new] = first_rows_.emplace(name_, &row);
            !is_new && !may_follow(row, *first->second)) {
            return;
        }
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
                above->fields.push_back({key, node.place, &node, line});
                above = &node;
            }
        }
        section.fields.push_back({name_, entry.place, &entry, line});
    }

    const RulesHeader& header_;
    Tree& tree_;
    Diagnostics& diagnostics_;
    /// Of the entry that the last row belonged to.
    std::string name_;
    std::map<std::string, const Row*> first_rows_;
    /// The error of a row that could not be split is sorted after this.
    Place last_place_ = tree_.place(0, 0);
};

} // namespace

void add_table(std::string_view text, Tree& tree, Diagnostics& diagnostics) {
    const std::string& name = tree.files.back().name;
    Result<std::vector<Row>> rows =
        split_csv(text, name, rules_header_likeness,
                  "skill, unit, status, carrier, action, damage_type or scenario, and then keys");
    const RulesHeader header =
        rows ? read_rules_header(rows->front().cells, tree, diagnostics) : RulesHeader{};
    if (const Result<DecimalMarks> marks = rows ? keep_values(*rows, header.columns, name) : rows.error()) {
        tree.files.back().marks = *marks;
        TableBuilder{header, tree, diagnostics}.add_rows(*rows);
    } else {
        diagnostics.add(tree.place(0, 0), marks.error());
    }
}

} // namespace lockhit::detail::loading
