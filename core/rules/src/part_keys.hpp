#pragma once

#include "scenario/schema.hpp"
#include "value_schema.hpp"
#include "values.hpp"

#include <functional>

// The schema as data, for what must know the keys before it has a part to fill.
namespace lockhit::detail::loading {

struct PartKeys;

/// What stands under a key.
struct KeyForm {
    enum class Kind : std::uint8_t { value, part, list, entries };

    Kind kind = Kind::value;
    /// The keys of the part, or of each item or entry. A function, since an effect holds effects.
    std::function<const PartKeys&()> keys{};
    /// Whether text is a value of this key. Null for names, which any text can be.
    std::function<bool(const RawValue&)> accepts{};
    /// Whether a comma in the value may part two things.
    bool has_items = false;
    /// For an editor: the JSON Schema of a value.
    std::string json_schema{};
};

/// The keys that a kind of part has.
struct PartKeys {
    std::vector<std::string_view> names;
    /// One for each name.
    std::vector<KeyForm> forms;
    /// Why a lone value cannot stand for the first key. Empty if it can.
    std::string_view no_lone_value;
};

/// Parts on which an effect may stand directly, without a list of effects round it.
template <class T>
inline constexpr bool takes_effects = is_one_of<T, Action, Adjustment, Band>;

template <WrittenPart T>
const PartKeys& keys_of();
/// Those of the effect with this place in `effect_kinds`.
inline const PartKeys& keys_of_effect(std::size_t kind);

/// The schema's visitor that fills in a `PartKeys`.
struct KeyLister {
    PartKeys keys;

    template <class T>
    void key(std::string_view name, T& value, Terms terms) {
        keys.names.push_back(name);
        keys.forms.push_back(form_of(value));
        keys.forms.back().json_schema = value_schema(value, terms);
    }

    void effect(const EffectBody& /*body*/) {
        for (std::size_t kind = 0; kind < effect_names().size(); ++kind) {
            keys.names.push_back(effect_names()[kind]);
            keys.forms.push_back(
                {KeyForm::Kind::part, [kind]() -> const PartKeys& { return keys_of_effect(kind); }});
        }
    }

    template <WrittenPart T>
    static KeyForm form_of(T& /*part*/) {
        return {KeyForm::Kind::part, keys_of<T>};
    }
    template <WrittenPart T>
    static KeyForm form_of(std::vector<T>& /*list*/) {
        return {KeyForm::Kind::list, keys_of<T>};
    }
    template <WrittenPart T>
    static KeyForm form_of(Named<T>& /*entries*/) {
        return {KeyForm::Kind::entries, keys_of<T>};
    }
    template <class T>
    static KeyForm form_of(T& blank) {
        if constexpr (std::is_base_of_v<Tags, T> ||
                      is_one_of<T, std::string, std::vector<Ref<NameKind::skill>>> ||
                      requires(T ref) { ref.name; }) {
            return {.has_items = true};
        } else {
            const auto accepts = [blank](const RawValue& written) {
                T value = blank;
                return static_cast<bool>(read_value(written, value));
            };
            return {.accepts = accepts, .has_items = is_one_of<T, Vec2, std::optional<Vec2>, PointList>};
        }
    }
};

template <WrittenPart T>
const PartKeys& keys_of() {
    static const PartKeys keys = [] {
        KeyLister lister;
        T blank;
        describe(lister, blank);
        if constexpr (takes_effects<T>) {
            lister.effect({});
        }
        if constexpr (std::is_same_v<T, WrittenFiles>) {
            lister.keys.no_lone_value = "a rules file starts with keys such as units: and skills:";
        } else if constexpr (is_one_of<T, Action, Effect>) {
            lister.keys.no_lone_value = "keys are needed here, such as damage: 50 or run: NAME";
        } else if constexpr (std::is_same_v<T, Adjustment>) {
            lister.keys.no_lone_value = "keys are needed here, such as percent: 20% or miss_if: chance(30%)";
        } else if constexpr (is_one_of<T, Band, Skill, UnitType, WrittenCommand, WrittenScenario>) {
            lister.keys.no_lone_value =
                "keys are needed here, each as KEY: VALUE with a space after the colon";
        }
        return lister.keys;
    }();
    return keys;
}

inline const PartKeys& keys_of_effect(std::size_t kind) {
    static const std::vector<PartKeys> of_each = [] {
        std::vector<PartKeys> all;
        for (const EffectKind* const each : effect_kinds()) {
            KeyLister lister;
            describe(lister, *each->make());
            all.push_back(lister.keys);
        }
        return all;
    }();
    return of_each[kind];
}

} // namespace lockhit::detail::loading
