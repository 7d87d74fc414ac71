#pragma once

#include "combat/state/fight.hpp"

// What each kind of order must provide. docs/world.md gives the bytes. Replays hold them, so they never
// change.
namespace lockhit::detail {

/// Writes or reads the values of an order, so that one list of them serves both ways.
class OrderFields {
public:
    virtual ~OrderFields() = default;

    virtual void byte(std::uint8_t& value) = 0;
    virtual void unit(UnitId& value) = 0;
    virtual void point(Vec2& value) = 0;
};

struct OrderVerdict {
    Refusal refusal = Refusal::none;
    /// The cast that the order would begin. It is there whenever the aim makes sense, even with a refusal.
    std::optional<Cast> cast{};
};

class OrderHandler {
public:
    /// Whether an order that starts with this byte is of this kind. A new form asks for a feature, since an
    /// older replay dropped those bytes as malformed.
    [[nodiscard]] virtual bool has_form(std::uint8_t form, Features features) const = 0;
    [[nodiscard]] virtual std::uint8_t form_of(const Order& order) const = 0;
    /// What follows the form and the unit.
    virtual void fields(std::uint8_t form, Order& order, OrderFields& fields) const = 0;

    /// The unit is alive, and the point is in the world.
    [[nodiscard]] virtual OrderVerdict judge(const Fight& fight, const Order& order) const = 0;
    /// The order was not refused. With no key, it counts as the unit's own doing.
    virtual void obey(Fight& fight, const Order& order, const OrderVerdict& verdict,
                      std::optional<EventKey> key) const = 0;

protected:
    ~OrderHandler() = default;
};

const OrderHandler& stop_handler();
const OrderHandler& move_handler();
const OrderHandler& cast_handler();

/// The one list of orders. It does not compile while an `OrderKind` is missing. Null past the last kind.
inline const OrderHandler* handler_of(OrderKind kind) {
    switch (kind) {
    case OrderKind::stop:
        return &stop_handler();
    case OrderKind::move:
        return &move_handler();
    case OrderKind::cast:
        return &cast_handler();
    }
    return nullptr;
}

} // namespace lockhit::detail
