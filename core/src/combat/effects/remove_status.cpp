#include "combat/effects/list.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

struct RemoveStatus final : HitEffect {
    Ref<NameKind::status> status;
    Tags tags;
    Count stacks;
    bool own = false;

    EffectKeyList keys() override {
        return {{"status", &status}, {"tags", &tags}, {"stacks", &stacks, at_least_one}, {"own", &own}};
    }

    void check(EffectCheck& check) const override {
        check.refuse(status.given() != tags.names.empty(), "status", "give either status or tags");
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override { hit.count = whole_of(stacks, scope); }

    void apply(Fight& fight, const Hit& hit) const override {
        std::int64_t wanted = stacks.given() ? hit.count : INT64_MAX;
        for_each_status(fight, hit.recipient.index, [&](std::uint32_t row) {
            const bool matches = number_of(fight.state.statuses.type[row]) == status.id ||
                                 (fight.status_type(row).tags.set & tags.set).any();
            const UnitId caster = fight.caster_of(hit.context);
            if (matches && own && !stacks.given()) {
                end_applications_of(fight, row, caster, Trigger::removed);
            } else if (matches && (!own || fight.applier_of(row) == caster)) {
                take_stacks(fight, row, wanted, Trigger::removed);
            }
        });
    }
};

} // namespace

const EffectKind effects::remove_status = effect_kind<RemoveStatus>("remove_status", LandsOn::target);

} // namespace lockhit::detail
