#pragma once

#include "combat/ruleset/formula.hpp"
#include "combat/ruleset/values.hpp"
#include "combat/ruleset/varying.hpp"

#include <memory>
#include <optional>
#include <variant>

// What loading knows of an effect, whatever its kind. The kinds are in combat/effects/.
namespace lockhit::detail {

class EffectCheck;
struct Action;
struct DisplacementKeys;

/// One of an effect's own keys, and the field that holds its value.
struct EffectKey {
    std::string_view name;
    std::variant<bool*, std::uint32_t*, Ticks*, Fixed*, Vec2*, Arc*, Speed*, Spin*, Area*, Value*, Duration*,
                 Condition*, Tags*, NameRef*, Keyword*, Count*, VaryingTicks*, VaryingSpeed*,
                 std::optional<Who>*, std::vector<Action>*>
        field;
    Terms terms{};
};
using EffectKeyList = std::vector<EffectKey>;

/// A named action or a carrier that an effect goes on to.
struct ChainLink {
    NameKind kind = NameKind::action;
    std::uint16_t id = no_entry;
    bool counts_hops = false;
};

class EffectKeys {
public:
    virtual ~EffectKeys() = default;

    /// A lone value, as in `damage: 50`, goes to the first. The rules of schema.hpp for changing keys apply.
    virtual EffectKeyList keys() = 0;
    /// Notes what is wrong with the keys together, or with the place where the effect stands.
    virtual void check(EffectCheck& check) const = 0;
    [[nodiscard]] virtual std::optional<ChainLink> link() const { return std::nullopt; }
    /// The status that it applies, or `no_entry`.
    [[nodiscard]] virtual std::uint16_t applied_status() const { return no_entry; }
    /// Whether it is meant to help whoever it lands on.
    [[nodiscard]] virtual bool is_gift() const { return false; }
    /// Null unless it is a push, a pull or a dash.
    [[nodiscard]] virtual const DisplacementKeys* displacement() const { return nullptr; }
};

/// Whom an effect lands on, unless it says `who`. One that lands on a unit is dropped if that unit is dead.
enum class LandsOn : std::uint8_t {
    target,
    caster,
    place, ///< It is told the target, and works without one.
};

struct EffectKind {
    std::string_view key;
    LandsOn lands_on;
    std::unique_ptr<EffectKeys> (*make)();
};

/// Defined by combat/effects/list.cpp.
[[nodiscard]] std::span<const EffectKind* const> effect_kinds();
/// The key of each of those.
[[nodiscard]] std::span<const std::string_view> effect_names();

/// An effect's kind, with the values of that kind's keys.
class EffectBody {
public:
    /// It has no kind, as in rules that were refused.
    EffectBody() = default;
    explicit EffectBody(const EffectKind& kind) : kind_{&kind}, keys_{kind.make()} {}
    EffectBody(const EffectBody& other);
    EffectBody(EffectBody&&) noexcept = default;
    EffectBody& operator=(EffectBody other) noexcept;

    explicit operator bool() const { return keys_ != nullptr; }
    [[nodiscard]] const EffectKind& kind() const { return *kind_; }
    EffectKeys& operator*() const { return *keys_; }
    EffectKeys* operator->() const { return keys_.get(); }

    /// The field of a key, or null if the effect has no key of that name and type.
    template <class Field>
    [[nodiscard]] Field* field(std::string_view name) const {
        for (const EffectKey& key : keys_->keys()) {
            if (Field* const* const found = std::get_if<Field*>(&key.field);
                found != nullptr && key.name == name) {
                return *found;
            }
        }
        return nullptr;
    }

private:
    const EffectKind* kind_ = nullptr;
    std::unique_ptr<EffectKeys> keys_;
};

/// An effect of the kind with this key, with its keys at their defaults. It has no kind if there is none.
[[nodiscard]] EffectBody effect_named(std::string_view key);

} // namespace lockhit::detail
