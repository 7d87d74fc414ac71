#include "combat/orders/handler.hpp"
#include "combat/systems/skills/growth.hpp"
#include "combat/systems/statuses.hpp"

namespace lockhit::detail {
namespace {

struct LearnOrder final : OneFormHandler<12, Feature::unit_changes> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.byte(order.slot);
    }
    [[nodiscard]] bool is_free_action() const override { return true; }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        const std::uint32_t unit = order.unit.index;
        const SlotContent content = own_content(fight, unit, order.slot);
        const std::vector<Precise>& levels = fight.skill(content.skill).learn_at.by_level;
        if (levels.empty() || order.slot >= fight.unit_type(unit).skill_ids.size()) {
            return {Refusal::no_such_skill};
        }
        const bool may_learn = content.level < levels.size() &&
                               levels[content.level].round() <= fight.state.units.level[unit] &&
                               skill_points(fight, unit) != 0;
        return {may_learn ? Refusal::none : Refusal::cannot_learn};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> key) const override {
        const std::uint32_t unit = order.unit.index;
        change_skill_level(fight, unit, order.slot,
                           static_cast<std::uint8_t>(own_content(fight, unit, order.slot).level + 1), key);
        update_traits(fight);
    }
};

} // namespace

const OrderHandler& learn_handler() {
    static constexpr LearnOrder handler{};
    return handler;
}

} // namespace lockhit::detail
