#include "combat/orders/orders.hpp"

#include "base/bytes.hpp"

namespace lockhit {
namespace detail {
namespace {

class OrderWriter final : public OrderFields {
public:
    void byte(std::uint8_t& value) override { push_back(value); }
    void unit(UnitId& value) override {
        ByteWriter<OrderWriter>{*this}.varint(value.index);
        ByteWriter<OrderWriter>{*this}.varint(value.generation);
    }
    void point(Vec2& value) override {
        ByteWriter<OrderWriter>{*this}.integer(value.x.raw());
        ByteWriter<OrderWriter>{*this}.integer(value.y.raw());
    }

    void push_back(std::uint8_t value) {
        LOCKHIT_ASSERT(size_ < bytes_.size());
        bytes_[size_++] = value;
    }
    [[nodiscard]] Bytes written() const { return {bytes_.data(), size_}; }

private:
    /// Room for the longest order.
    std::array<std::uint8_t, 32> bytes_{};
    std::size_t size_ = 0;
};

class OrderReader final : public OrderFields {
public:
    explicit OrderReader(Bytes bytes) : reader_{bytes} {}

    void byte(std::uint8_t& value) override { value = reader_.integer<std::uint8_t>(); }
    void unit(UnitId& value) override {
        value.index = static_cast<std::uint32_t>(reader_.varint(UINT32_MAX));
        value.generation = static_cast<std::uint32_t>(reader_.varint(UINT32_MAX));
    }
    void point(Vec2& value) override {
        value.x = Fixed::from_raw(reader_.integer<std::int32_t>());
        value.y = Fixed::from_raw(reader_.integer<std::int32_t>());
    }

    [[nodiscard]] bool finished() const { return reader_.finished(); }

private:
    ByteReader reader_;
};

[[maybe_unused]] bool is_only_handler_of(const OrderHandler& only, std::uint8_t form, Features features) {
    for (std::uint8_t kind = 0; const OrderHandler* const handler = handler_of(OrderKind{kind}); ++kind) {
        if (handler != &only && handler->has_form(form, features)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Order> read_order(Bytes bytes, Features features) {
    OrderReader reader{bytes};
    std::uint8_t form = 0;
    Order order;
    reader.byte(form);
    reader.unit(order.unit);
    for (std::uint8_t kind = 0; const OrderHandler* const handler = handler_of(OrderKind{kind}); ++kind) {
        if (handler->has_form(form, features)) {
            LOCKHIT_ASSERT(is_only_handler_of(*handler, form, features));
            order.kind = OrderKind{kind};
            handler->fields(form, order, reader);
            return reader.finished() ? std::optional{order} : std::nullopt;
        }
    }
    return std::nullopt;
}

OrderVerdict judge(const Fight& fight, const Order& order) {
    const Units& units = fight.state.units;
    const OrderHandler* const handler = handler_of(order.kind);
    if (handler == nullptr || !handler->has_form(handler->form_of(order), fight.rules.features) ||
        clamp_to_world(order.point) != order.point) {
        return {Refusal::malformed};
    }
    if (!units.is_alive(order.unit)) {
        return {units.exists(order.unit) ? Refusal::dead_unit : Refusal::stale_unit};
    }
    OrderVerdict verdict = handler->judge(fight, order);
    verdict.refusal = fight.traits[order.unit.index].is_forced ? Refusal::blocked : verdict.refusal;
    return verdict;
}

Refusal obey(Fight& fight, const Order& order, std::optional<EventKey> key) {
    const OrderVerdict verdict = judge(fight, order);
    if (verdict.refusal == Refusal::none) {
        handler_of(order.kind)->obey(fight, order, verdict, key);
    } else if (verdict.refusal == Refusal::world_full) {
        ++fight.turned_away[number_of(Limit::casts)];
    }
    return verdict.refusal;
}

} // namespace detail

Command to_command(Seat seat, std::uint32_t number, const Order& order) {
    detail::OrderWriter writer;
    if (const detail::OrderHandler* const handler = detail::handler_of(order.kind)) {
        Order values = order;
        std::uint8_t form = handler->form_of(order);
        writer.byte(form);
        writer.unit(values.unit);
        handler->fields(form, values, writer);
    }
    return *Command::order(seat, number, writer.written());
}

} // namespace lockhit
