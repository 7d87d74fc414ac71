#pragma once

#include "combat/state/fight.hpp"

// What each kind of order must provide. docs/orders.md gives the bytes. Replays hold them, so they never
// change.
namespace lockhit::detail {

/// Writes or reads the values of an order, so that one list of them serves both ways.
class OrderFields {
public:
    virtual ~OrderFields() = default;

    virtual void byte(std::uint8_t& value) = 0;
    virtual void unit(UnitId& value) = 0;
    virtual void point(Vec2& value) = 0;
    virtual void skill(SkillId& value) = 0;
};

/// What an order does to the unit's other orders, and whether it is over at once.
enum class Course : std::uint8_t { replaces, goes_alongside, lasts };

struct OrderVerdict {
    Refusal refusal = Refusal::none;
    /// The cast that the order would begin. It is there whenever the aim makes sense, even with a refusal.
    std::optional<Cast> cast{};
    Course course = Course::replaces;
};

class OrderHandler {
public:
    /// Whether an order that starts with this byte is of this kind. A new form is under 32, and asks for a
    /// feature, since an older replay dropped those bytes as malformed.
    [[nodiscard]] virtual bool has_form(std::uint8_t form, Features features) const = 0;
    [[nodiscard]] virtual std::uint8_t form_of(const Order& order) const = 0;
    /// What follows the form and the unit.
    virtual void fields(std::uint8_t form, Order& order, OrderFields& fields) const = 0;

    /// The unit is alive unless this is a free action, and the point is in the world.
    [[nodiscard]] virtual OrderVerdict judge(const Fight& fight, const Order& order) const = 0;
    /// The order was not refused. With no key, it counts as the unit's own doing.
    virtual void obey(Fight& fight, const Order& order, const OrderVerdict& verdict,
                      std::optional<EventKey> key) const = 0;

    /// One tick of an order that `lasts`, which is in this row. Nothing while it goes on, and then why it
    /// ended.
    [[nodiscard]] virtual std::optional<Refusal> advance(Fight& /*fight*/, std::uint32_t /*row*/) const {
        return Refusal::none;
    }

    /// Whether it asks nothing of the unit's body, so that it is never queued and a dead or forced unit obeys
    /// too.
    [[nodiscard]] virtual bool is_free_action() const { return false; }

protected:
    ~OrderHandler() = default;
};

/// For an order that has one form.
template <std::uint8_t Form, Feature Needed>
class OneFormHandler : public OrderHandler {
public:
    [[nodiscard]] bool has_form(std::uint8_t form, Features features) const final {
        return form == Form && features.has(Needed);
    }
    [[nodiscard]] std::uint8_t form_of(const Order& /*order*/) const final { return Form; }

protected:
    ~OneFormHandler() = default;
};

/// The order in a row of `Orders`.
[[nodiscard]] inline Order order_in(const State& state, std::uint32_t row) {
    const Orders& orders = state.orders;
    return {.kind = orders.kind[row],
            .unit = state.units.id(orders.unit[row]),
            .slot = orders.slot[row],
            .target = orders.target[row],
            .point = orders.point[row]};
}

const OrderHandler& stop_handler();
const OrderHandler& move_handler();
const OrderHandler& cast_handler();
const OrderHandler& attack_handler();
const OrderHandler& attack_move_handler();
const OrderHandler& hold_handler();
const OrderHandler& follow_handler();
const OrderHandler& cast_in_range_handler();
const OrderHandler& learn_handler();
const OrderHandler& buy_handler();
const OrderHandler& sell_handler();

/// The one list of orders. It does not compile while an `OrderKind` is missing. Null past the last kind.
inline const OrderHandler* handler_of(OrderKind kind) {
    switch (kind) {
    case OrderKind::stop:
        return &stop_handler();
    case OrderKind::move:
        return &move_handler();
    case OrderKind::cast:
        return &cast_handler();
    case OrderKind::attack:
        return &attack_handler();
    case OrderKind::attack_move:
        return &attack_move_handler();
    case OrderKind::hold:
        return &hold_handler();
    case OrderKind::follow:
        return &follow_handler();
    case OrderKind::cast_in_range:
        return &cast_in_range_handler();
    case OrderKind::learn:
        return &learn_handler();
    case OrderKind::buy:
        return &buy_handler();
    case OrderKind::sell:
        return &sell_handler();
    }
    return nullptr;
}

} // namespace lockhit::detail
