#include "combat/effects/displacing_effect.hpp"
#include "combat/effects/list.hpp"

namespace lockhit::detail {

enum class PushDirection : std::uint8_t { away, forward };
template <>
inline constexpr auto words_of<PushDirection> = words("away", "forward");

namespace {

struct Push final : DisplacingEffect {
    Value distance;

    KeywordOf<PushDirection> direction = PushDirection::away;

    EffectKeyList keys() override {
        return with_common_keys(
            {{"distance", &distance, required}, {"speed", &speed}, {"direction", &direction}});
    }

    void check(EffectCheck& /*check*/) const override {}

    void find_way(Hit& hit, const EffectScope& scope) const override {
        const Placement& place = scope.place;
        const Direction way =
            direction == PushDirection::forward
                ? Direction{place.heading}
                : Direction::between(place.source, scope.recipient_position(), place.heading);
        hit.vector = way * Fixed{amount_of(distance, scope)};
    }
};

} // namespace

const EffectKind effects::push = effect_kind<Push>("push", LandsOn::target);

} // namespace lockhit::detail
