#include "combat/orders/handler.hpp"
#include "combat/orders/orders.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/growth.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/variables.hpp"

namespace lockhit::detail {
namespace {

bool may_trade(const Fight& fight, std::uint32_t unit, SkillId item) {
    return holds(fight.skill(item).buy_if, scope_before(fight, cast_from(fight, unit, 0, {item, 1})));
}

Precise funds_of(const Fight& fight, std::uint32_t unit, const Skill& item) {
    return value_of_variable(fight, item.paid_in, unit);
}

bool has_room_for(const Fight& fight, std::uint32_t unit, SkillId item) {
    const GainedSkills& gained = fight.state.gained;
    const auto is_item = [&](std::uint32_t row) { return fight.skill(gained.skill[row]).price.has_value(); };
    const auto is_same = [&](std::uint32_t row) { return gained.skill[row] == item; };
    return gained.count_if(unit, is_item) < fight.unit_type(unit).item_slots &&
           gained.count_if(unit, is_same) < fight.skill(item).max_owned &&
           free_slot(fight, unit) < max_skill_slots;
}

/// Paying may take a new memory.
Refusal check_pool(const Fight& fight) {
    return fight.state.memories.size() < fight.state.capacities.memories ? Refusal::none
                                                                         : Refusal::world_full;
}

struct BuyOrder final : OneFormHandler<13, Feature::unit_changes> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.skill(order.item);
    }
    [[nodiscard]] bool is_free_action() const override { return true; }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        const std::uint32_t unit = order.unit.index;
        const Skill& item =
            fight.skill(number_of(order.item) < fight.rules.skills.size() ? order.item : SkillId::none);
        if (!item.price) {
            return {Refusal::no_such_skill};
        }
        if (!may_trade(fight, unit, order.item)) {
            return {Refusal::blocked};
        }
        if (!has_room_for(fight, unit, order.item)) {
            return {Refusal::items_full};
        }
        return {funds_of(fight, unit, item) < Precise::from_int(*item.price) ? Refusal::cannot_pay
                                                                             : check_pool(fight)};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> key) const override {
        const std::uint32_t unit = order.unit.index;
        const Skill& item = fight.skill(order.item);
        set_variable(fight, item.paid_in, unit,
                     funds_of(fight, unit, item) - Precise::from_int(item.price.value_or(0)));
        drop_casts_of(fight, unit, gain_skill(fight, unit, {order.item, 1}, key));
        update_traits(fight);
    }
};

struct SellOrder final : OneFormHandler<14, Feature::unit_changes> {
    void fields(std::uint8_t /*form*/, Order& order, OrderFields& fields) const override {
        fields.byte(order.slot);
    }
    [[nodiscard]] bool is_free_action() const override { return true; }

    [[nodiscard]] OrderVerdict judge(const Fight& fight, const Order& order) const override {
        const GainedSkills& gained = fight.state.gained;
        const std::uint32_t row = gained.in_slot(order.unit.index, order.slot);
        if (row == no_row || !fight.skill(gained.skill[row]).price) {
            return {Refusal::no_such_skill};
        }
        return {may_trade(fight, order.unit.index, gained.skill[row]) ? check_pool(fight) : Refusal::blocked};
    }

    void obey(Fight& fight, const Order& order, const OrderVerdict& /*verdict*/,
              std::optional<EventKey> key) const override {
        const std::uint32_t unit = order.unit.index;
        const GainedSkills& gained = fight.state.gained;
        const Skill& item = fight.skill(gained.skill[gained.in_slot(unit, order.slot)]);
        set_variable(fight, item.paid_in, unit,
                     funds_of(fight, unit, item) +
                         Precise::from_int(item.refund.value_or(item.price.value_or(0) / 2)));
        lose_skill(fight, unit, order.slot, key);
        update_traits(fight);
    }
};

} // namespace

const OrderHandler& buy_handler() {
    static constexpr BuyOrder handler{};
    return handler;
}

const OrderHandler& sell_handler() {
    static constexpr SellOrder handler{};
    return handler;
}

} // namespace lockhit::detail
