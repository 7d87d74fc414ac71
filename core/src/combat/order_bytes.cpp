#include "combat/order_bytes.hpp"

#include "base/bytes.hpp"

// docs/world.md gives the form. Replays hold it, so it never changes.
namespace lockhit {
namespace {

enum class OrderForm : std::uint8_t { stop, move, cast, cast_at_point, cast_at_unit };

/// Room for the longest order, on the stack.
struct OrderBuffer {
    std::array<std::uint8_t, 32> bytes{};
    std::size_t size = 0;

    void push_back(std::uint8_t byte) { bytes[size++] = byte; }
};

OrderForm form_of(const Order& order) {
    if (order.kind != OrderKind::cast) {
        return order.kind == OrderKind::move ? OrderForm::move : OrderForm::stop;
    }
    if (order.target != no_unit) {
        return OrderForm::cast_at_unit;
    }
    return order.point == Vec2{} ? OrderForm::cast : OrderForm::cast_at_point;
}

} // namespace

Command to_command(Seat seat, std::uint32_t number, const Order& order) {
    OrderBuffer buffer;
    detail::ByteWriter writer{buffer};
    const auto write_unit = [&writer](UnitId unit) {
        writer.varint(unit.index);
        writer.varint(unit.generation);
    };
    const OrderForm form = form_of(order);
    writer.integer(form);
    write_unit(order.unit);
    if (form >= OrderForm::cast) {
        writer.integer(order.slot);
    }
    if (form == OrderForm::cast_at_unit) {
        write_unit(order.target);
    } else if (form == OrderForm::move || form == OrderForm::cast_at_point) {
        writer.integer(order.point.x.raw());
        writer.integer(order.point.y.raw());
    }
    return *Command::order(seat, number, {buffer.bytes.data(), buffer.size});
}

std::optional<Order> detail::read_order(std::span<const std::uint8_t> bytes) {
    ByteReader reader{bytes};
    const auto read_id = [&reader] {
        const auto index = static_cast<std::uint32_t>(reader.varint(UINT32_MAX));
        return UnitId{index, static_cast<std::uint32_t>(reader.varint(UINT32_MAX))};
    };
    const auto form =
        static_cast<OrderForm>(reader.varint(static_cast<std::uint64_t>(OrderForm::cast_at_unit)));
    Order order{form == OrderForm::move ? OrderKind::move : OrderKind::stop, read_id()};
    if (form >= OrderForm::cast) {
        order.kind = OrderKind::cast;
        order.slot = reader.integer<std::uint8_t>();
    }
    if (form == OrderForm::cast_at_unit) {
        order.target = read_id();
    } else if (form == OrderForm::move || form == OrderForm::cast_at_point) {
        order.point.x = Fixed::from_raw(reader.integer<std::int32_t>());
        order.point.y = Fixed::from_raw(reader.integer<std::int32_t>());
    }
    return reader.finished() ? std::optional{order} : std::nullopt;
}

} // namespace lockhit
