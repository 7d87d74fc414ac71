#pragma once

#include "base/bytes.hpp"
#include "base/variants.hpp"
#include "lockstep/limits.hpp"

#include <limits>
#include <optional>
#include <string>

// Packets and messages to and from bytes. A struct lists its members once, in `fields`, for both directions.
// Integers are varints, a run or a list follows its length, and a variant follows its index.
namespace lockhit::detail::lockstep {

using Buffer = std::vector<std::uint8_t>;

class Encoder {
public:
    explicit Encoder(Buffer& out) : out_{out} {}

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

private:
    template <class Value>
    void put(const Value& value) {
        if constexpr (std::is_class_v<Value>) {
            // `fields` also serves the decoder, so it cannot be const.
            const_cast<Value&>(value).fields(*this);
        } else {
            ByteWriter{out_}.varint(static_cast<std::uint64_t>(value));
        }
    }

    void put(Bytes bytes) {
        put(bytes.size());
        out_.insert(out_.end(), bytes.begin(), bytes.end());
    }

    void put(const Buffer& bytes) { put(Bytes{bytes}); }
    void put(const std::string& text) { ByteWriter{out_}.text(text); }

    void put(const Command& command) {
        (*this)(command.kind(), command.seat(), command.number());
        if (command.kind() == CommandKind::order) {
            put(command.bytes());
        }
    }

    template <class Value>
    void put(const std::optional<Value>& value) {
        value ? (*this)(true, *value) : put(false);
    }

    template <class Value>
    void put(const std::vector<Value>& values) {
        put(values.size());
        for (const Value& value : values) {
            put(value);
        }
    }

    template <class... Choices>
    void put(const std::variant<Choices...>& choice) {
        put(choice.index());
        std::visit(*this, choice);
    }

    Buffer& out_;
};

/// Takes any bytes. A `Bytes` field is a view into them.
class Decoder {
public:
    explicit Decoder(Bytes bytes) : in_{bytes} {}

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    [[nodiscard]] bool ok() const { return in_.ok(); }
    [[nodiscard]] bool finished() const { return in_.finished(); }

private:
    template <class Value>
    void get(Value& value) {
        if constexpr (std::is_class_v<Value>) {
            value.fields(*this);
        } else if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(in_.varint(std::numeric_limits<std::underlying_type_t<Value>>::max()));
        } else {
            value = static_cast<Value>(in_.varint(std::numeric_limits<Value>::max()));
        }
    }

    void get(Bytes& bytes) { bytes = in_.bytes(in_.varint()); }
    void get(std::string& text) { text = in_.text(); }

    void get(Command& command) {
        const auto kind =
            static_cast<CommandKind>(in_.varint(static_cast<std::uint8_t>(CommandKind::seat_left)));
        Seat seat{};
        std::uint32_t number = 0;
        (*this)(seat, number);
        command = kind == CommandKind::order
                      ? *Command::order(seat, number, in_.bytes(in_.varint(max_command_bytes)))
                      : Command{kind, seat, number};
    }

    template <class Value>
    void get(std::optional<Value>& value) {
        value.reset();
        if (in_.varint(1) == 1) {
            get(value.emplace());
        }
    }

    template <class Value>
    void get(std::vector<Value>& values) {
        values.resize(static_cast<std::size_t>(in_.varint(std::min(in_.left(), max_tick_commands))));
        for (Value& value : values) {
            get(value);
        }
    }

    template <class... Choices>
    void get(std::variant<Choices...>& choice) {
        const auto index = static_cast<std::size_t>(in_.varint(sizeof...(Choices) - 1));
        if (index != choice.index()) {
            choice = alternative<std::variant<Choices...>>(index);
        }
        std::visit(*this, choice);
    }

    ByteReader in_;
};

/// Replaces the contents of `room`, and gives them.
template <class Value>
Bytes encode_into(Buffer& room, const Value& value) {
    room.clear();
    Encoder{room}(value);
    return room;
}

template <class Value>
Buffer encode(const Value& value) {
    Buffer bytes;
    encode_into(bytes, value);
    return bytes;
}

/// Whether the bytes are exactly one value. It reuses the memory of the lists in `value`.
template <class Value>
bool decode_into(Value& value, Bytes bytes) {
    Decoder decoder{bytes};
    decoder(value);
    return decoder.finished();
}

/// Nothing unless the bytes are exactly one value.
template <class Value>
std::optional<Value> decode(Bytes bytes) {
    Value value{};
    return decode_into(value, bytes) ? std::optional<Value>{std::move(value)} : std::nullopt;
}

} // namespace lockhit::detail::lockstep
