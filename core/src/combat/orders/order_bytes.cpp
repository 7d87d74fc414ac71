#include "combat/orders/order_bytes.hpp"

#include "combat/orders/handler.hpp"
#include "combat/orders/selection_bytes.hpp"

namespace lockhit {
namespace detail {
namespace {

// These are added to the form, in the first byte.
constexpr unsigned is_queued = 32;
constexpr unsigned has_selection = 64;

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

    void skill(SkillId& value) override { ByteWriter<OrderWriter>{*this}.varint(number_of(value)); }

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
    explicit OrderReader(ByteReader& reader) : reader_{reader} {}

    void byte(std::uint8_t& value) override { value = reader_.integer<std::uint8_t>(); }
    void unit(UnitId& value) override {
        value.index = static_cast<std::uint32_t>(reader_.varint(UINT32_MAX));
        value.generation = static_cast<std::uint32_t>(reader_.varint(UINT32_MAX));
    }
    void point(Vec2& value) override {
        value.x = Fixed::from_raw(reader_.integer<std::int32_t>());
        value.y = Fixed::from_raw(reader_.integer<std::int32_t>());
    }

    void skill(SkillId& value) override { value = static_cast<SkillId>(reader_.varint(UINT16_MAX)); }

private:
    ByteReader& reader_;
};

[[maybe_unused]] bool is_only_handler_of(const OrderHandler& only, std::uint8_t form, Features features) {
    for (std::uint8_t kind = 0; const OrderHandler* const handler = handler_of(OrderKind{kind}); ++kind) {
        if (handler != &only && handler->has_form(form, features)) {
            return false;
        }
    }
    return true;
}

/// It writes nothing for a value that is no `OrderKind`.
OrderWriter written(Order order, bool is_for_selection) {
    OrderWriter writer;
    if (const OrderHandler* const handler = handler_of(order.kind)) {
        const std::uint8_t form = handler->form_of(order);
        writer.push_back(static_cast<std::uint8_t>(form | (order.queued ? is_queued : 0) |
                                                   (is_for_selection ? has_selection : 0)));
        if (!is_for_selection) {
            writer.unit(order.unit);
        }
        handler->fields(form, order, writer);
    }
    return writer;
}

} // namespace

std::optional<Order> read_order(Bytes bytes, const Fight& fight, std::vector<Selected>& selection) {
    selection.clear();
    ByteReader rest{bytes};
    OrderReader reader{rest};
    const unsigned first = rest.integer<std::uint8_t>();
    const unsigned flags = fight.has(Feature::lasting_orders) ? first & (is_queued | has_selection) : 0;
    const auto form = static_cast<std::uint8_t>(first - flags);
    Order order{.queued = (flags & is_queued) != 0};
    if ((flags & has_selection) == 0) {
        reader.unit(order.unit);
    }
    for (std::uint8_t kind = 0; const OrderHandler* const handler = handler_of(OrderKind{kind}); ++kind) {
        if (handler->has_form(form, fight.rules.features)) {
            LOCKHIT_ASSERT(is_only_handler_of(*handler, form, fight.rules.features));
            order.kind = OrderKind{kind};
            handler->fields(form, order, reader);
            const bool is_whole = (flags & has_selection) != 0
                                      ? read_selection(rest, fight.state.units, selection)
                                      : rest.finished();
            return is_whole ? std::optional{order} : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace detail

Command to_command(Seat seat, std::uint32_t number, const Order& order) {
    return *Command::order(seat, number, detail::written(order, false).written());
}

Result<Command> to_command(Seat seat, std::uint32_t number, const Order& order,
                           std::span<const UnitId> selection) {
    std::vector<UnitId> ids{selection.begin(), selection.end()};
    std::erase_if(ids, [](UnitId id) { return id.index >= detail::pools[0].most; });
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    if (ids.empty() || ids.size() > max_selection) {
        return Error{"the selection has " + std::to_string(ids.size()) +
                     " units, and a command orders from 1 to " + std::to_string(max_selection)};
    }
    const detail::OrderWriter head = detail::written(order, true);
    std::vector<std::uint8_t> bytes{head.written().begin(), head.written().end()};
    if (!bytes.empty()) {
        detail::write_selection(ids, max_command_bytes - bytes.size(), bytes);
    }
    return Command::order(seat, number, bytes);
}

} // namespace lockhit
