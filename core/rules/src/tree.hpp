#pragma once

#include "text/cell_text.hpp"

#include <compare>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lockhit::detail {
struct MapRules;
}

// What YAML files and tables both become: text, lists and keys, each with its place.
namespace lockhit::detail::loading {

/// In all files together, counting a value once more for each alias that repeats it.
inline constexpr std::size_t max_tree_values = 2'000'000;

/// Lines and columns count from 1. A table's columns are its cells, and any other file's its characters.
struct Place {
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    std::uint32_t column = 0;

    friend constexpr auto operator<=>(const Place&, const Place&) = default;
};

struct TreeNode;

/// A key and its value, or with no key an item of a list.
struct Field {
    std::string key{};
    Place place{};
    const TreeNode* value = nullptr;
    /// In a table, the line on which its row starts. Elsewhere 0.
    std::uint32_t row = 0;
};

/// All that was written for one key, which can be spread over files, rows and columns.
using Fields = std::vector<const Field*>;

struct TreeNode {
    enum class Kind : std::uint8_t { nothing, text, list, map };

    Kind kind = Kind::nothing;
    Place place{};
    /// Trimmed, and in ASCII forms.
    std::string text{};
    std::vector<Field> fields{};
    /// A workbook's number, to which the file's decimal marks do not apply.
    bool is_number = false;
    /// What a map file gave, which stands in place of text.
    std::shared_ptr<const MapRules> map_file{};
};

/// A file, or one sheet of a workbook.
struct TreeFile {
    std::string name;
    std::string sheet{};
    /// Only a table has them, and only there can a comma be a decimal mark.
    std::optional<DecimalMarks> marks{};

    /// To go in front of an error: `a.csv`, `a.csv:14` and `a.csv:14: column 4`; or for a workbook
    /// `a.xlsx: Mage`, `a.xlsx: Mage, row 14` and `a.xlsx: Mage!D14`.
    [[nodiscard]] std::string place() const;
    [[nodiscard]] std::string row_place(std::size_t line) const;
    [[nodiscard]] std::string cell_place(std::size_t line, std::size_t column) const;
    /// `line 14` and `column 4`, or for a workbook `row 14` and `column D`.
    [[nodiscard]] std::string row_name(std::size_t line) const;
    [[nodiscard]] std::string column_name(std::size_t column) const;
};

struct Tree {
    std::vector<TreeFile> files;
    /// One for each file that could be read.
    std::vector<Field> roots;
    /// Aliases share a node, so the tree as a whole owns them.
    std::deque<TreeNode> nodes;
    std::size_t values = 0;
    bool lacks_rows = false;

    /// The place of the file that is being added.
    [[nodiscard]] Place place(std::size_t line, std::size_t column) const {
        return {static_cast<std::uint32_t>(files.size() - 1), static_cast<std::uint32_t>(line),
                static_cast<std::uint32_t>(column)};
    }
    /// `name:line:column`, or a workbook's cell. With no line, it is the file alone.
    [[nodiscard]] std::string describe(Place place) const;
};

/// How many values a text counts as: more if it is long, and that for each level if it is an area.
[[nodiscard]] std::size_t weight_of(std::string_view text);

/// Why no more values can be added.
[[nodiscard]] std::string too_many_values();

/// A key or keyword in lower case and without spaces, hyphens or underscores, which is how two are compared.
[[nodiscard]] std::string normalised_word(std::string_view word);

/// Where `word` is among `known`, however it is spelt in the ways that `normalised_word` allows.
[[nodiscard]] std::optional<std::size_t> find_word(std::string_view word,
                                                   std::span<const std::string_view> known);

/// `true`, `yes` or `1`; `false`, `no` or `0`; or a spreadsheet's translation of them; in any letter case.
[[nodiscard]] std::optional<bool> flag_in(std::string_view text);

} // namespace lockhit::detail::loading
