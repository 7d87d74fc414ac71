#include "combat/ruleset/effect_keys.hpp"

namespace lockhit::detail {

std::span<const std::string_view> effect_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> keys;
        for (const EffectKind* const kind : effect_kinds()) {
            keys.push_back(kind->key);
        }
        return keys;
    }();
    return names;
}

EffectBody effect_named(std::string_view key) {
    for (const EffectKind* const kind : effect_kinds()) {
        if (kind->key == key) {
            return EffectBody{*kind};
        }
    }
    return {};
}

EffectBody& EffectBody::operator=(EffectBody other) noexcept {
    kind_ = other.kind_;
    keys_ = std::move(other.keys_);
    return *this;
}

} // namespace lockhit::detail
