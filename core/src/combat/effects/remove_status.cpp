#include "combat/effects/list.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

struct RemoveStatus final : HitEffect {
    Ref<NameKind::status> status;
    Tags tags;
    /// Zero for all.
    std::uint32_t stacks = 0;
    bool own = false;

    EffectKeyList keys() override {
        return {{"status", &status}, {"tags", &tags}, {"stacks", &stacks, at_least_one}, {"own", &own}};
    }

    void check(EffectCheck& check) const override {
        check.refuse(status.given() != tags.names.empty(), "status", "give either status or tags");
    }

    void evaluate(Hit& /*hit*/, const EffectScope& /*scope*/) const override {}

    void apply(Fight& fight, const Hit& hit) const override {
        std::int64_t wanted = stacks == 0 ? INT64_MAX : stacks;
        for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
            const bool matches = number_of(fight.state.statuses.type[row]) == status.id ||
                                 (fight.status_type(row).tags.set & tags.set).any();
            const UnitId caster = fight.caster_of(hit.context);
            if (matches && own && stacks == 0) {
                drop_waiting_of(fight, row, caster);
                if (applier_of(fight, row) == caster) {
                    end_application(fight, row);
                }
            } else if (matches && (!own || applier_of(fight, row) == caster)) {
                take_stacks(fight, row, wanted);
            }
        });
    }
};

} // namespace

const EffectKind effects::remove_status = effect_kind<RemoveStatus>("remove_status", LandsOn::target);

} // namespace lockhit::detail
