#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

/// Writes to the trial feature's column and table.
struct Brand final : HitEffect {
    std::uint32_t morale = 0;

    EffectKeyList keys() override { return {{"morale", &morale, {.most = 100}}}; }

    void check(EffectCheck& check) const override { check.needs(Feature::trial); }

    void evaluate(Hit& /*hit*/, const EffectScope& /*scope*/) const override {}

    void apply(Fight& fight, const Hit& hit) const override {
        Brands& brands = fight.state.brands;
        const std::uint32_t row = brands.add_row();
        brands.unit[row] = hit.recipient.index;
        brands.cast[row] = hit.context.cast;
        fight.state.units.morale[hit.recipient.index] = morale;
    }
};

} // namespace

const EffectKind effects::brand = effect_kind<Brand>("brand", LandsOn::target);

} // namespace lockhit::detail
