#include "table/row_kinds.hpp"

#include "base/characters.hpp"
#include "table/layout.hpp"
#include "table/luban.hpp"
#include "text/quantity.hpp"

#include <algorithm>
#include <array>

namespace lockhit::detail::loading {
namespace {

// Each list has a space on both sides of every word.
constexpr std::string_view type_words =
    " string str text int integer uint long short byte float double decimal number num fixed bool boolean "
    "enum "
    "list array set map vector vec 字符串 文本 整数 整型 小数 浮点 浮点数 数字 数值 布尔 枚举 列表 数组 ";
constexpr std::string_view group_words = " c s e cs sc client server both all ";
constexpr std::string_view name_words =
    " name names id identifier bezeichnung nom nombre nome имя название 이름 名前 名称 名稱 名字 编号 編號 ";
/// What people call the entries of each kind of table.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kind_words{
    {{"skill", " skill skills ability abilities spell spells fähigkeit fähigkeiten compétence habilidad "
               "навык 技能 スキル 스킬 "},
     {"unit", " unit units hero heroes einheit einheiten unité unidad юнит 单位 單位 英雄 角色 兵种 怪物 "
              "ユニット 유닛 "},
     {"status", " status statuses buffs zustand statut estado 状态 狀態 状態 상태 "},
     {"carrier", " carrier carriers 载体 "},
     {"action", " action actions aktion 动作 "},
     {"scenario", " scenario scenarios szenario 场景 "},
     {"damage_type", " damage type types damage_type 类型 伤害类型 "}}};
constexpr std::string_view stamp_words = " version date updated exported 版本 日期 ";
/// These label totals wherever they stand in a name, and the others only as the whole of one.
constexpr std::string_view totals_words =
    " total totals subtotal summe gesamt gesamtsumme gesamtergebnis Итого итого Всего всего 合计 总计 小计 "
    "共计 汇总 合計 總計 総計 小計 합계 총계 ";
constexpr std::string_view summary_words =
    " sum average averages avg mean median max min maximum minimum ergebnis mittelwert durchschnitt somme "
    "moyenne suma "
    "soma promedio média totale totaal razem Сумма сумма Среднее среднее 总和 求和 总数 平均 平均值 平均数 "
    "均值 最大值 最小值 평균 ";

bool is_among(std::string_view word, std::string_view list) {
    return !word.empty() && word.find(' ') == std::string_view::npos &&
           list.find(' ' + lowered(word) + ' ') != std::string_view::npos;
}

/// The words of a cell. Names are often joined by underscores, so those part nothing.
std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words = split_at_any(text, " \t\n,;:()[]<>/|#?*");
    std::erase(words, std::string_view{});
    return words;
}

/// Whether a word of the text is in the list. Chinese has no spaces, so there it may end a longer word.
bool mentions(std::string_view text, std::string_view list) {
    const std::vector<std::string_view> words = words_in(text);
    return std::any_of(words.begin(), words.end(), [list](std::string_view word) {
        const std::string_view ending = word.substr(std::max<std::size_t>(word.size(), 6) - 6);
        return is_among(word, list) || (utf8_length(ending) == 3 && is_among(ending, list));
    });
}

/// `int32`, `list,string`, `float[]` or `(list#sep=|),int`.
bool is_type(const Cell& cell) {
    const std::vector<std::string_view> words = words_in(cell.text);
    return !words.empty() &&
           is_among(words[0].substr(0, words[0].find_last_not_of("0123456789") + 1), type_words);
}

std::string_view kind_words_of(const RulesHeader& header) {
    const auto found = std::find_if(kind_words.begin(), kind_words.end(),
                                    [&header](const auto& kind) { return kind.first == header.noun; });
    return found == kind_words.end() ? "" : found->second;
}

/// What a person would call the column of names: `Unit`, `name of the skill`, `技能名` or `技能ID`.
bool is_name_caption(std::string_view text, const RulesHeader& header) {
    const std::string lower = lowered(text);
    const std::vector<std::string_view> words = words_in(lower);
    return !words.empty() && std::all_of(words.begin(), words.end(), [&](std::string_view word) {
        const std::string_view stem =
            word.substr(0, word.size() - (word.ends_with("名") ? 3 : (word.ends_with("id") ? 2 : 0)));
        return word == header.noun || is_among(stem, kind_words_of(header)) || mentions(word, name_words) ||
               (stem == "buff" && lower != stem) ||
               (words.size() > 1 && is_among(word, " the of its unique "));
    });
}

struct Fit {
    /// Among the cells under columns that take a number, a keyword or a shape.
    std::size_t values = 0;
    std::size_t words = 0;
};

Fit fit_of(const Row& row, const RulesHeader& header) {
    Fit fit;
    for (const Cell& cell : row.cells) {
        if (cell.column <= header.keys.size() && header.keys[cell.column - 1].form.accepts) {
            const TreeNode node{TreeNode::Kind::text, {}, cell.text};
            const bool is_value =
                starts_number(cell.text) || header.keys[cell.column - 1].form.accepts({node, {}, 1, {}});
            ++(is_value ? fit.values : fit.words);
        }
    }
    return fit;
}

std::size_t value_columns(const RulesHeader& header) {
    return static_cast<std::size_t>(std::count_if(header.columns.begin(), header.columns.end(),
                                                  [](Column column) { return column >= Column::value; }));
}

/// If the cell is one number, with or without a unit.
std::optional<Int128> number_in(const Cell* cell, DecimalMarks marks) {
    const Result<std::string> plain = cell == nullptr ? Error{}
                                                      : (cell->is_number ? Result<std::string>{cell->text}
                                                                         : plain_numbers(cell->text, marks));
    std::string_view rest = plain ? std::string_view{*plain} : "";
    const Result<Quantity> quantity = take_quantity(rest, 30);
    return quantity && rest.empty() ? std::optional{quantity->by_level[0].raw()} : std::nullopt;
}

std::string without_numbers(std::string text) {
    std::erase_if(text,
                  [](char c) { return is_digit(c) || is_space(c) || c == '.' || c == ',' || c == '-'; });
    return text;
}

/// Whether a cell is a time, levels or a shape, which other tables than those of rules seldom hold.
bool is_rules_value(const Cell& cell) {
    std::string_view rest = cell.text;
    const Result<Quantity> quantity = starts_number(rest) ? take_quantity(rest, 30) : Error{};
    return quantity ? rest.empty() && (quantity->is_time || quantity->by_level.size() > 1)
                    : cell.text.find(" radius=") != std::string::npos ||
                          cell.text.find(" width=") != std::string::npos;
}

bool is_value_cell(const Cell& cell) {
    return cell.fault == nullptr && (starts_number(cell.text) || is_rules_value(cell));
}

/// Whether titles are those of a log of changes, or of hit or path cases.
bool starts_other_table(std::span<const Cell> titles) {
    return (titles.size() > 2 && is_among(titles[0].text, stamp_words)) ||
           std::any_of(titles.begin(), titles.end(), [](const Cell& title) {
               return is_among(normalised_word(title.text), " targetx fromx ");
           });
}

/// Whether a title suggests a table of rules, in any of the languages that captions are known in.
bool suggests_rules(const Cell& title) {
    return is_likely_title(title) || mentions(title.text, name_words) ||
           mentions(title.text, " buff hp cd 生命 冷却 伤害 ") ||
           std::any_of(kind_words.begin(), kind_words.end(),
                       [&title](const auto& kind) { return mentions(title.text, kind.second); });
}

} // namespace

const Row* stray_row(std::span<const Row> rows) {
    bool has_titles = false;
    bool has_rules_titles = false;
    // Twice as far as a header is looked for, to find one that is too low.
    for (const Row& row : rows.first(std::min(rows.size(), 2 * max_header_line))) {
        const std::span cells = std::span{row.cells}.first(std::min<std::size_t>(row.cells.size(), 64));
        const std::span rest = cells.subspan(1);
        if (has_luban_mark(cells, "##var") ||
            is_among(normalised_word(cells[0].text), " tickspersecond combatversion ")) {
            return &row;
        }
        if (rest.empty() || starts_comment(cells[0].text)) {
            continue;
        }
        const auto values = static_cast<std::size_t>(std::count_if(rest.begin(), rest.end(), is_value_cell));
        const bool is_named = !is_value_cell(cells[0]) && cells[0].fault == nullptr;
        if (values == 0 && is_named) {
            if (starts_other_table(cells)) {
                return nullptr;
            }
            has_titles = true;
            has_rules_titles = has_rules_titles || std::any_of(cells.begin(), cells.end(), suggests_rules);
            continue;
        }
        // A key comes first where the entries are in columns.
        const bool is_entry = is_named && values > 1 &&
                              (!has_titles || is_likely_title(cells[0]) ||
                               std::any_of(rest.begin(), rest.end(), is_rules_value));
        if ((has_rules_titles || is_entry) && values * 2 >= rest.size() &&
            !mentions(cells[0].text, stamp_words)) {
            return &row;
        }
    }
    return nullptr;
}

bool explains_columns(const Row& row, const RulesHeader& header) {
    const Cell* const name = row.cell_at(header.name_column);
    const Fit fit = fit_of(row, header);
    const bool is_full = row.cells.size() == value_columns(header);
    const auto count = [&row](auto test) {
        return static_cast<std::size_t>(std::count_if(row.cells.begin(), row.cells.end(), test));
    };
    if (count([](const Cell& cell) { return starts_number(cell.text); }) > 0) {
        return false;
    }
    // A game's own types, such as an enum's name, may stand among the usual ones.
    const bool gives_types = (name == nullptr || is_type(*name)) && count(is_type) * 2 >= row.cells.size() &&
                             fit.values == 0 &&
                             (count(is_type) > 1 || (is_full && fit.words + 1 == row.cells.size()));
    const std::size_t groups = count([](const Cell& cell) { return mentions(cell.text, group_words); });
    const bool gives_groups = is_full && groups > 1 && groups == row.cells.size();
    if (gives_types || gives_groups || name == nullptr) {
        return gives_types || gives_groups || (fit.words > 0 && fit.values == 0);
    }
    // A caption may happen to be a value too, as "Amount" is under damage.
    if (is_name_caption(name->text, header)) {
        return fit.words > fit.values || (is_full && fit.values == 0);
    }
    const std::size_t echoes = count([&header](const Cell& cell) {
        const std::vector<std::string>& path = header.keys[cell.column - 1].path;
        return !path.empty() &&
               normalised_word(cell.text).find(normalised_word(path.back())) != std::string::npos;
    });
    return has_only_words(row, header) && (echoes > 0 || mentions(name->text, name_words) ||
                                           name->text.starts_with('(') || words_in(name->text).size() > 3);
}

bool has_only_words(const Row& row, const RulesHeader& header) {
    const Fit fit = fit_of(row, header);
    return fit.words > 1 && fit.values == 0;
}

bool is_decorated_title(const Row& row) {
    const std::string& text = row.cells[0].text;
    return row.cells.size() == 1 &&
           (text.starts_with("--") || text.starts_with("==") || text.starts_with("**") ||
            (text.starts_with('[') && text.ends_with(']')));
}

bool is_title(const Row& row, const RulesHeader& header) {
    const Cell& cell = row.cells[0];
    if (row.cells.size() > 1 || is_unsplit(row) || fit_of(row, header).values > 0) {
        return false;
    }
    // A status or a damage type needs only its name.
    if (cell.column == header.name_column && (header.noun == "status" || header.noun == "damage_type")) {
        return false;
    }
    const std::size_t words = words_in(cell.text).size();
    const bool is_prose = words > 1 || utf8_length(cell.text) > 1;
    return is_prose && (cell.column != header.name_column || words > 3 || cell.text.ends_with(':') ||
                        cell.text.ends_with("表") || mentions(cell.text, kind_words_of(header)));
}

bool is_unsplit(const Row& row) {
    const std::string& text = row.cells[0].text;
    const std::vector<std::string_view> words = words_in(text);
    const auto numbers = std::count_if(words.begin(), words.end(), starts_number);
    return row.cells.size() == 1 && words.size() > 1 &&
           (numbers > 1 || text.find_first_of(numbers > 0 ? ",;\t" : ";\t") != std::string::npos);
}

const Row* entry_above(const Table& table, const RulesHeader& header) {
    bool is_under_header = false;
    for (const Row& row : table.above) {
        const Fit fit = fit_of(row, header);
        const Cell* const name = row.cell_at(header.name_column);
        const auto is_number = [](const Cell& cell) { return starts_number(cell.text); };
        // Some sheets number their columns, or total them at the top.
        const bool is_named = name != nullptr && !mentions(name->text, totals_words) && !numbers_columns(row);
        const bool is_stamp = is_named && mentions(name->text, stamp_words);
        const bool is_full = row.cells.size() == value_columns(header);
        const bool fits = fit.words == 0 && fit.values >= (is_full && !is_stamp ? 1U : 2U);
        if (is_named &&
            (fits || (is_under_header && std::any_of(row.cells.begin(), row.cells.end(), is_number)))) {
            return &row;
        }
        is_under_header = is_under_header || is_rules_header(row.cells);
    }
    return nullptr;
}

bool looks_like_totals(const Table& table, std::size_t place, const RulesHeader& header) {
    const Row& row = table.rows[place];
    const Cell* const name = row.cell_at(header.name_column);
    const std::size_t filled = row.cells.size() - (name != nullptr ? 1 : 0);
    const std::string_view label = name != nullptr ? std::string_view{name->text} : "";
    const bool is_labelled = mentions(label, totals_words) ||
                             (place > 0 && words_in(label).size() == 1 && mentions(label, summary_words));
    if (filled == 0 || (!is_labelled && place + 1 < table.rows.size()) ||
        !std::all_of(row.cells.begin(), row.cells.end(), [&](const Cell& cell) {
            return &cell == name || number_in(&cell, *table.file.marks);
        })) {
        return false;
    }
    if (is_labelled) {
        return true;
    }
    // With no label to go by, it takes more sums than chance would give.
    std::map<std::size_t, Int128> sums;
    std::size_t entries = 0;
    for (const Row& upper : std::span{table.rows}.first(place)) {
        entries += upper.cell_at(header.name_column) != nullptr ? 1U : 0U;
        for (const Cell& cell : upper.cells) {
            sums[cell.column] =
                sums[cell.column] +
                number_in(row.cell_at(cell.column) != nullptr ? &cell : nullptr, *table.file.marks)
                    .value_or(0);
        }
    }
    return (name == nullptr ? entries >= 2 : entries >= 3 && filled >= 2) &&
           std::all_of(row.cells.begin(), row.cells.end(), [&](const Cell& cell) {
               const Int128 error = sums[cell.column] - number_in(&cell, *table.file.marks).value_or(0);
               return &cell == name || (sums[cell.column] != 0 && error < Precise::scale / 1000 &&
                                        error > -Precise::scale / 1000);
           });
}

bool looks_like_level(const Row& row, const Row& upper, const RulesHeader& header, DecimalMarks marks) {
    // These set one item apart from another, and seldom change with the level.
    constexpr std::string_view placing_keys =
        " if who offset turn anchor affects requires forbids skill_tags damage_type ";
    // A name that is left out, or merged from above, is the usual way to add an item, so it takes less to be
    // one.
    const Cell* const name = row.cell_at(header.name_column);
    const bool is_named = name != nullptr && name->line >= row.line;
    const std::string_view free_keys = is_named ? " area damage heal amount delay " : " delay ";
    std::size_t shared = 0;
    std::array<bool, 2> has_more{};
    for (const Row* const one : {&row, &upper}) {
        for (const Cell& cell : one->cells) {
            const RulesColumn& column = header.keys[cell.column - 1];
            if (!column.in_list) {
                continue;
            }
            const std::string& key = column.path.back();
            const Cell* const other = (one == &row ? upper : row).cell_at(cell.column);
            const bool is_placed =
                is_among(column.path[0], " units commands bands ") ||
                (is_among(key, placing_keys) && (other == nullptr || other->text != cell.text));
            const Int128 upper_delay = key == "delay" ? number_in(other, marks).value_or(0) : 0;
            const bool is_later = one == &row && key == "delay" && (!is_named || upper_delay == 0) &&
                                  upper_delay < number_in(&cell, marks).value_or(0);
            const bool is_other_word = other != nullptr && !is_among(key, free_keys) &&
                                       without_numbers(other->text) != without_numbers(cell.text);
            if (is_placed || is_later || is_other_word) {
                return false;
            }
            shared += other != nullptr ? 1 : 0;
            has_more[one == &row ? 0 : 1] |= other == nullptr;
        }
    }
    return shared > 0 && !(has_more[0] && has_more[1]);
}

} // namespace lockhit::detail::loading
