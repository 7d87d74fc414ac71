#pragma once

#include "combat/ruleset/features.hpp"
#include "combat/ruleset/fine_time.hpp"
#include "combat/ruleset/words.hpp"
#include "lockhit/geometry/shape.hpp"
#include "lockhit/math/angle.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The kinds of value that a key of the rules can have, besides formulas.
namespace lockhit::detail {

/// What a key demands beyond its type.
struct Terms {
    bool required = false;
    /// For a whole number.
    std::uint32_t least = 0;
    std::uint32_t most = 1'000'000;
    /// Rules have this feature only if they give a key that names it.
    Feature feature = Feature::base;
};
inline constexpr Terms required{.required = true};
inline constexpr Terms at_least_one{.least = 1};

constexpr Terms brings(Feature feature, Terms terms = {}) {
    terms.feature = feature;
    return terms;
}

/// Length for each second.
struct Speed {
    Amount per_second{};
};

inline constexpr Amount max_speed = Amount::from_int(1'000'000);

/// Turning for each second.
struct Spin {
    Arc per_second{};
};

/// A shape for each level. With none, it was left out.
struct Area {
    std::vector<Shape> by_level;

    [[nodiscard]] bool given() const { return !by_level.empty(); }
};

/// Points of the world.
struct PointList {
    std::vector<Vec2> points;

    [[nodiscard]] bool given() const { return !points.empty(); }
};

/// Any of an enum's values.
template <class Enum>
struct Flags {
    std::uint8_t bits = 0;

    constexpr Flags() = default;
    constexpr Flags(Enum only) : bits{static_cast<std::uint8_t>(1U << static_cast<unsigned>(only))} {}

    [[nodiscard]] constexpr bool has(Enum flag) const { return (bits & Flags{flag}.bits) != 0; }
};

/// One of a list of words, for a key whose enum the loader does not know.
struct Keyword {
    std::span<const std::string_view> words;
    std::uint8_t index = 0;
};

template <class Enum>
struct KeywordOf : Keyword {
    KeywordOf(Enum value) : Keyword{words_of<Enum>, static_cast<std::uint8_t>(value)} {}
    operator Enum() const { return static_cast<Enum>(index); }
};

/// The lists of names that rules can refer to.
enum class NameKind : std::uint8_t {
    // Each defined by an entry.
    unit_type,
    skill,
    status,
    carrier,
    action,
    damage_type,
    variable,
    route,
    // Each defined by being used somewhere.
    stat,
    tag,
    signal,
    memory,
    group,
    // Each defined by the game.
    condition_hook,
    value_hook,
    selection_hook,
    effect_hook,
    formula_hook,
};
inline constexpr auto name_kind_words =
    words("unit", "skill", "status", "carrier", "action", "damage type", "variable", "route", "stat", "tag",
          "signal", "memory", "group", "condition hook", "value hook", "selection hook", "effect hook",
          "damage formula hook");
inline constexpr std::size_t name_kind_count = name_kind_words.size();

inline constexpr std::uint16_t no_entry = UINT16_MAX;

/// The number of a ruleset's entry or of an enum's value, to look it up with.
template <class Id>
constexpr std::uint16_t number_of(Id id) {
    return static_cast<std::uint16_t>(id);
}

/// A name, and its number once linked. With no name, it was left out.
struct NameRef {
    std::string name;
    NameKind kind;
    std::uint16_t id = no_entry;

    [[nodiscard]] bool given() const { return !name.empty(); }
};

template <NameKind Kind>
struct Ref : NameRef {
    Ref(std::string entry = {}) : NameRef{std::move(entry), Kind} {}
};

inline constexpr std::size_t max_tags = 256;
using TagSet = std::bitset<max_tags>;

/// Tags to look for, sorted, and the set of them once linked.
struct Tags {
    std::vector<std::string> names;
    TagSet set{};
    /// Whether a rules file gave them, and they are not their key's default.
    bool are_written = false;
};

/// Tags that something has. Only these bring a tag into being, so a misspelt one elsewhere is caught.
struct OwnTags : Tags {};

/// Entries that each have a `name`, sorted by it.
template <class Entry>
struct Named : std::vector<Entry> {};

} // namespace lockhit::detail
