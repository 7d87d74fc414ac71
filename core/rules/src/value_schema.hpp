#pragma once

#include "combat/ruleset/schema.hpp"

// The JSON Schema of each kind of value. A kind that is not named here takes any text, number or list.
namespace lockhit::detail::loading {

/// `keywords` are further members of the schema, each with a comma in front.
[[nodiscard]] std::string plain_schema(std::string_view description, std::string_view keywords = {});
/// One of the words, or with `is_list` any of them.
[[nodiscard]] std::string words_schema(std::span<const std::string_view> words, bool is_list);

template <class T>
std::string value_schema(const T& value, Terms terms) {
    constexpr std::string_view needs_unit = R"(,"minimum":0,"maximum":0)";
    if constexpr (requires {
                      typename T::value_type;
                      value.has_value();
                  }) {
        return value_schema(typename T::value_type{}, terms);
    } else if constexpr (Word<T>) {
        return words_schema(words_of<T>, false);
    } else if constexpr (std::is_base_of_v<Keyword, T>) {
        return words_schema(value.words, false);
    } else if constexpr (std::is_same_v<T, bool>) {
        return plain_schema("true or false", R"(,"examples":[true,false])");
    } else if constexpr (is_varying<T>) {
        return value_schema(value.plain, terms);
    } else if constexpr (std::is_same_v<T, std::uint32_t>) {
        return plain_schema("A whole number", ",\"minimum\":" + std::to_string(terms.least) +
                                                  ",\"maximum\":" + std::to_string(terms.most));
    } else if constexpr (is_one_of<T, Ticks, Period>) {
        return plain_schema("A time with its unit: 250ms, 1.5s or 8 ticks", needs_unit);
    } else if constexpr (std::is_same_v<T, Duration>) {
        return plain_schema("A time with its unit, by level or as a formula: 8|7|6s", needs_unit);
    } else if constexpr (std::is_same_v<T, Value>) {
        return plain_schema("A number, by level or as a formula: 80|120 + 60% * caster.power");
    } else if constexpr (std::is_same_v<T, Condition>) {
        return plain_schema("A formula that is true or false: chance(30%)");
    } else if constexpr (std::is_base_of_v<Levels, T>) {
        return plain_schema("A number, or one for each level: 500|580|660");
    } else if constexpr (std::is_same_v<T, Area>) {
        return plain_schema("A shape: circle radius=2|3|4");
    } else if constexpr (std::is_same_v<T, WallShapes>) {
        return plain_schema("A shape, or a list of them: box from=(0 0) to=(4 1)",
                            R"(,"items":{"type":"string"})");
    } else if constexpr (std::is_same_v<T, GridCells>) {
        return plain_schema(
            "Rows of cells, as lines of text or as a list: . open, # wall, W water, L low wall, B brush",
            R"(,"pattern":"^[.GS#@OTWLB\\s]+$","items":{"type":"string","pattern":"^[.GS#@OTWLB]+ *$"})");
    } else if constexpr (std::is_same_v<T, PointList>) {
        return plain_schema("Points: (0 0) (10 5), or a list of them", R"(,"items":{})");
    } else if constexpr (std::is_same_v<T, Vec2>) {
        return plain_schema("A point: (3 -1.5)");
    } else {
        return plain_schema({});
    }
}

template <class Enum>
std::string value_schema(const Flags<Enum>& /*flags*/, Terms /*terms*/) {
    return words_schema(words_of<Enum>, true);
}

} // namespace lockhit::detail::loading
