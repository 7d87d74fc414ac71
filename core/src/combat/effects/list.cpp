#include "combat/effects/list.hpp"

namespace lockhit::detail {

std::span<const EffectKind* const> effect_kinds() {
#define LOCKHIT_LIST_EFFECT(name) &effects::name,
    static constexpr std::array kinds{LOCKHIT_EFFECTS(LOCKHIT_LIST_EFFECT)};
    return kinds;
}

} // namespace lockhit::detail
