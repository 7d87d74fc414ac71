#include "combat/effects/list.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {

enum class PushDirection : std::uint8_t { away, forward };
template <>
inline constexpr auto words_of<PushDirection> = words("away", "forward");

namespace {

struct Push final : HitEffect {
    Value distance;
    Speed speed;
    bool crosses_walls = false;
    KeywordOf<PushDirection> direction = PushDirection::away;

    EffectKeyList keys() override {
        return {{"distance", &distance, required},
                {"speed", &speed},
                {"direction", &direction},
                {"crosses_walls", &crosses_walls}};
    }

    void check(EffectCheck& /*check*/) const override {}

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        const Placement& place = scope.place;
        const Direction way =
            direction == PushDirection::forward
                ? Direction{place.heading}
                : Direction::between(place.source, scope.recipient_position(), place.heading);
        hit.vector = way * Fixed{amount_of(distance, scope)};
    }

    void apply(Fight& fight, const Hit& hit) const override {
        displace(fight, hit, MoveKind::displacement, speed, crosses_walls);
    }
};

} // namespace

const EffectKind effects::push = effect_kind<Push>("push", LandsOn::target);

} // namespace lockhit::detail
