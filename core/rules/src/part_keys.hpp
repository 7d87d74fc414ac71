#pragma once

#include "base/variants.hpp"
#include "scenario/schema.hpp"
#include "values.hpp"

// The schema as data, for what must know the keys before it has a part to fill.
namespace lockhit::detail::loading {

struct PartKeys;

/// What stands under a key.
struct KeyForm {
    enum class Kind : std::uint8_t { value, part, list, entries };

    Kind kind = Kind::value;
    /// The keys of the part, or of each item or entry. A function, since an effect holds effects.
    const PartKeys& (*keys)() = nullptr;
    /// Whether text is a value of this key. Null for names, which any text can be.
    bool (*accepts)(const Written&) = nullptr;
    /// Whether a comma in the value may part two things.
    bool has_items = false;
};

/// The keys that a kind of part has.
struct PartKeys {
    std::vector<std::string_view> names;
    /// One for each name.
    std::vector<KeyForm> forms;
    /// Why a lone value cannot stand for the first key. Empty if it can.
    std::string_view no_lone_value;
};

/// Parts on which an effect's verb may stand directly, without a list of effects round it.
template <class T>
inline constexpr bool takes_verbs = is_one_of<T, Action, Band>;

template <WrittenPart T>
const PartKeys& keys_of();

/// The schema's visitor that fills in a `PartKeys`.
struct KeyLister {
    PartKeys keys;

    template <class T>
    void key(std::string_view name, T& value, Terms /*terms*/) {
        keys.names.push_back(name);
        keys.forms.push_back(form_of(value));
    }

    void verb(const Verb& /*chosen*/) {
        for (std::size_t index = 0; index < verb_keys.size(); ++index) {
            Verb each = alternative<Verb>(index);
            std::visit([&](auto& part) { key(verb_keys[index], part, {}); }, each);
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
    static KeyForm form_of(T& /*value*/) {
        if constexpr (std::is_base_of_v<Tags, T> ||
                      is_one_of<T, std::string, std::vector<Ref<NameKind::skill>>> ||
                      requires(T ref) { ref.name; }) {
            return {.has_items = true};
        } else {
            const auto accepts = [](const Written& written) {
                T value{};
                return static_cast<bool>(read_value(written, value));
            };
            return {.accepts = accepts, .has_items = is_one_of<T, Vec2, std::optional<Vec2>>};
        }
    }
};

template <WrittenPart T>
const PartKeys& keys_of() {
    static const PartKeys keys = [] {
        KeyLister lister;
        T blank;
        describe(lister, blank);
        if constexpr (takes_verbs<T>) {
            lister.verb({});
        }
        if constexpr (std::is_same_v<T, WrittenFiles>) {
            lister.keys.no_lone_value = "a rules file starts with keys such as units: and skills:";
        } else if constexpr (is_one_of<T, Action, Effect>) {
            lister.keys.no_lone_value = "keys are needed here, such as damage: 50 or run: NAME";
        } else if constexpr (is_one_of<T, Band, Skill, UnitType, WrittenCommand, WrittenScenario>) {
            lister.keys.no_lone_value =
                "keys are needed here, each as KEY: VALUE with a space after the colon";
        }
        return lister.keys;
    }();
    return keys;
}

} // namespace lockhit::detail::loading
