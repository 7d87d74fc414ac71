#pragma once

#include "combat/ruleset/schema.hpp"
#include "tree.hpp"

// From one node to each kind of value that a key can have. Errors give the cause alone.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_value_bytes = 10'000;

/// A node, and what its meaning depends on.
struct RawValue {
    const TreeNode& node;
    std::optional<DecimalMarks> marks;
    std::uint32_t ticks_per_second;
    Terms terms;
};

/// The text of a node that is one value.
Result<std::string> text_of(const TreeNode& node);
/// The same, or a list's items separated by bars, which is how text writes a list.
Result<std::string> joined_text_of(const TreeNode& node);
[[nodiscard]] std::string_view without_brackets(std::string_view text);

/// Where a node names one of an enum's values, which one.
Result<std::size_t> read_word(const RawValue& written, std::span<const std::string_view> words);
/// One bit for each of the words that a node lists.
Result<std::uint8_t> read_words(const RawValue& written, std::span<const std::string_view> words);
/// The items of a list, or of text that separates them with commas, bars or semicolons. `none` has no items.
Result<std::vector<std::string>> read_names(const RawValue& written);

Result<void> read_value(const RawValue& written, std::string& name);
Result<void> read_value(const RawValue& written, bool& flag);
Result<void> read_value(const RawValue& written, std::uint32_t& count);
Result<void> read_value(const RawValue& written, std::uint64_t& whole);
Result<void> read_value(const RawValue& written, Ticks& ticks);
Result<void> read_value(const RawValue& written, Period& period);
Result<void> read_value(const RawValue& written, Fixed& length);
Result<void> read_value(const RawValue& written, Arc& arc);
Result<void> read_value(const RawValue& written, Speed& speed);
Result<void> read_value(const RawValue& written, Spin& spin);
Result<void> read_value(const RawValue& written, Vec2& point);
Result<void> read_value(const RawValue& written, PointList& list);
Result<void> read_value(const RawValue& written, Area& area);
Result<void> read_value(const RawValue& written, WallShapes& shapes);
Result<void> read_value(const RawValue& written, GridCells& grid);
Result<void> read_value(const RawValue& written, Levels& levels);
Result<void> read_value(const RawValue& written, NumberList& list);
Result<void> read_value(const RawValue& written, Value& value);
Result<void> read_value(const RawValue& written, Duration& duration);
Result<void> read_value(const RawValue& written, Condition& condition);
Result<void> read_value(const RawValue& written, Tags& tags);

/// Moves what was read into `value`, or passes its error on.
template <class Read, class T>
Result<void> store_in(T& value, Result<Read> read) {
    if (!read) {
        return read.error();
    }
    value = static_cast<T>(std::move(*read));
    return {};
}

Result<void> read_value(const RawValue& written, NameRef& ref);

/// Whether text that is no plain value was meant as a formula, or as a value for each level.
[[nodiscard]] bool is_meant_as_formula(const TreeNode& node);

template <class Plain, class Worked>
Result<void> read_value(const RawValue& written, Varying<Plain, Worked>& value) {
    Plain plain = value.plain;
    Result<void> read = read_value(written, plain);
    if (read || !is_meant_as_formula(written.node)) {
        value.plain = plain;
        return read;
    }
    return read_value(written, value.formula);
}

inline Result<void> read_value(const RawValue& written, Keyword& word) {
    return store_in(word.index, read_word(written, word.words));
}

template <NameKind Kind>
Result<void> read_value(const RawValue& written, std::vector<Ref<Kind>>& refs) {
    std::vector<std::string> names;
    Result<void> read = store_in(names, read_names(written));
    for (std::string& name : names) {
        refs.push_back({std::move(name)});
    }
    return read;
}

template <Word Enum>
Result<void> read_value(const RawValue& written, Enum& word) {
    return store_in(word, read_word(written, words_of<Enum>));
}

template <class Enum>
Result<void> read_value(const RawValue& written, Flags<Enum>& flags) {
    Result<void> read = store_in(flags.bits, read_words(written, words_of<Enum>));
    // A filter with no sides stands for one that was left out, which affects enemies.
    if (read && std::is_same_v<Enum, Side> && flags.bits == 0) {
        return Error{"it would affect nobody (name at least one of self, ally, enemy and neutral)"};
    }
    return read;
}

template <class T>
Result<void> read_value(const RawValue& written, std::optional<T>& value) {
    return read_value(written, value.emplace());
}

} // namespace lockhit::detail::loading
