#include "reader.hpp"

#include "base/characters.hpp"
#include "base/words.hpp"
#include "sorting.hpp"

namespace lockhit::detail::loading {
namespace {

/// The schema's visitor for one part. Each part below it gets a reader of its own.
class PartReader {
public:
    struct Context {
        const Tree& tree;
        Diagnostics& diagnostics;
        /// It is read before any time or speed is.
        const std::uint32_t& ticks_per_second;
        int depth = 0;
    };

    template <WrittenPart T>
    static void read_part(Context context, T& part, const Fields& given) {
        read_part(context, part, given, keys_of<T>());
    }

    template <WrittenPart T>
    static void read_part(Context context, T& part, const Fields& given, const PartKeys& keys) {
        if (++context.depth > max_part_depth) {
            context.diagnostics.refuse(context.diagnostics.place(),
                                       "effects are nested over " + std::to_string(max_part_depth) + " deep");
            return;
        }
        PartReader reader{context, KeyGroups{given, keys, context.tree, context.diagnostics},
                          takes_effects<T>};
        describe(reader, part);
        if (reader.in_doubt_ || reader.keys_.lost_some()) {
            context.diagnostics.mute();
        }
    }

    template <class T>
    void key(std::string_view name, T& value, Terms terms) {
        const Fields given = keys_.of(name);
        if constexpr (std::is_same_v<T, std::vector<Effect>>) {
            if (takes_effects_ && read_own_effects(value, given)) {
                return;
            }
        }
        if (given.empty()) {
            demand(name, terms);
            in_doubt_ = in_doubt_ || (terms.required && Word<T>);
        } else if (!diagnostics().full()) {
            const auto visit = diagnostics().enter(name, place_of(*given[0]), !keys_.stood_alone(name));
            read(value, given, terms);
        }
    }

    void effect(EffectBody& body) {
        std::string_view first;
        for (std::size_t index = 0; index < effect_names().size(); ++index) {
            const Fields given = keys_.of(effect_names()[index]);
            if (!given.empty() && first.empty()) {
                first = effect_names()[index];
                read_effect(body, index, given);
            } else if (!given.empty()) {
                diagnostics().add(given[0]->place, "an effect does one thing, and this one has " +
                                                       std::string{first} + " as well as " +
                                                       std::string{effect_names()[index]} +
                                                       " (make each an item of the list)");
            }
        }
        if (first.empty() && !keys_.lost_some()) {
            diagnostics().refuse(diagnostics().place(), "an effect needs one of " + listed(effect_names()));
        }
    }

private:
    PartReader(const Context& context, KeyGroups keys, bool has_own_effects)
        : context_{context}, keys_{std::move(keys)}, takes_effects_{has_own_effects} {}

    [[nodiscard]] Diagnostics& diagnostics() const { return context_.diagnostics; }

    static Place place_of(const Field& field) {
        return field.value->kind == TreeNode::Kind::text ? field.value->place : field.place;
    }

    void demand(std::string_view name, Terms terms) {
        if (terms.required && !keys_.lost_some()) {
            const Place place = diagnostics().place();
            const auto visit = diagnostics().enter(name, place);
            diagnostics().refuse(place, "is required");
        }
    }

    void read_effect(EffectBody& body, std::size_t index, const Fields& given) {
        body = EffectBody{*effect_kinds()[index]};
        const auto visit = diagnostics().enter(body.kind().key, place_of(*given[0]));
        read_part(context_, *body, given, keys_of_effect(index));
    }

    /// Reads the effects that stand on the part itself, and then its list. False if none stands there.
    bool read_own_effects(std::vector<Effect>& effects, const Fields& listed_effects) {
        const auto has = [this](std::string_view name) { return !keys_.of(name).empty(); };
        if (std::none_of(effect_names().begin(), effect_names().end(), has)) {
            return false;
        }
        const auto list = diagnostics().enter("effects", diagnostics().place(), false);
        for (std::size_t index = 0; index < effect_names().size(); ++index) {
            if (const Fields given = keys_.of(effect_names()[index]); !given.empty()) {
                const auto item = diagnostics().enter(effects.size(), given[0]->place);
                read_effect(effects.emplace_back().body, index, given);
            }
        }
        if (!listed_effects.empty()) {
            read(effects, listed_effects, {});
        }
        return true;
    }

    template <WrittenPart T>
    void read(T& part, const Fields& given, Terms /*terms*/) {
        read_part(context_, part, given);
    }

    template <WrittenPart T>
    void read(std::vector<T>& list, const Fields& given, Terms terms) {
        const std::vector<Fields> items = sort_items(given, context_.tree, diagnostics());
        if (items.empty() && terms.required) {
            diagnostics().refuse(given[0]->place, "needs at least one item");
        }
        for (std::size_t i = 0; i < items.size() && !diagnostics().full(); ++i) {
            const auto visit = diagnostics().enter(list.size(), items[i][0]->place);
            read_part(context_, list.emplace_back(), items[i]);
        }
    }

    template <WrittenPart T>
    void read(Named<T>& entries, const Fields& given, Terms /*terms*/) {
        const auto sorted =
            sort_entries(given, is_one_of<T, BaseStat, Modifier, Variable>, context_.tree, diagnostics());
        for (auto each = sorted.begin(); each != sorted.end() && !diagnostics().full(); ++each) {
            const auto visit = diagnostics().enter(each->first, each->second[0]->place);
            T& entry = entries.emplace_back();
            entry.name = each->first;
            if (const TreeNode& written = *each->second[0]->value;
                std::is_same_v<T, Action> && written.kind == TreeNode::Kind::list) {
                diagnostics().refuse(written.place, "a name stands for one action, and this is a list (give "
                                                    "each item a name of its own, and run each)");
                diagnostics().mute();
                continue;
            }
            read_part(context_, entry, each->second);
            if constexpr (std::is_same_v<T, Swap>) {
                entry.with.name = lowered(entry.with.name) == "none" ? "" : entry.with.name;
            }
            if (const TreeNode& lone = *each->second[0]->value;
                std::is_same_v<T, Modifier> && lone.text.ends_with('%')) {
                diagnostics().add(
                    lone.place,
                    "a percentage alone may scale the stat or add to it (put it under percent or add)");
            }
        }
    }

    template <class T>
    void read(T& value, const Fields& given, Terms terms) {
        const Field& field = only_field(given, context_.tree, diagnostics());
        const RawValue written{
            *field.value, field.value->is_number ? std::nullopt : context_.tree.files[field.place.file].marks,
            context_.ticks_per_second, terms};
        const Result<void> outcome = read_value(written, value);
        if (outcome) {
            return;
        }
        diagnostics().refuse(place_of(field), outcome.error().message);
        // Other keys ask only whether a formula is there, so with a stand-in they can still be checked.
        if constexpr (std::is_base_of_v<Formula, T>) {
            value.steps = {FormulaStep{.by_level = {Precise::from_int(1)}}};
        } else {
            in_doubt_ = true;
        }
    }

    const Context& context_;
    KeyGroups keys_;
    bool takes_effects_;
    /// Whether a value that the other keys may depend on is missing.
    bool in_doubt_ = false;
};

} // namespace

void read_tree(const Tree& tree, WrittenFiles& files, Diagnostics& diagnostics) {
    Fields roots;
    for (const Field& root : tree.roots) {
        roots.push_back(&root);
    }
    PartReader::read_part({tree, diagnostics, files.rules.ticks_per_second}, files, roots);
}

} // namespace lockhit::detail::loading
