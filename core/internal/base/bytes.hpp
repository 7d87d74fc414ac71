#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

// Little-endian integers, variable-length integers and text, to and from bytes.
namespace lockhit::detail {

using Bytes = std::span<const std::uint8_t>;

/// The unsigned value of up to eight bytes.
inline std::uint64_t little_endian(Bytes bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value |= std::uint64_t{bytes[i]} << (8 * i);
    }
    return value;
}

/// Appends to any container of bytes that has `push_back`.
template <class Container>
class ByteWriter {
public:
    explicit ByteWriter(Container& out) : out_{out} {}

    template <class Int>
    void integer(Int value) {
        for (std::size_t i = 0; i < sizeof(Int); ++i) {
            out_.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> (8 * i)));
        }
    }

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    void varint(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) {
            out_.push_back(static_cast<std::uint8_t>(value | 0x80));
        }
        out_.push_back(static_cast<std::uint8_t>(value));
    }

    void text(std::string_view value) {
        varint(value.size());
        for (const char c : value) {
            integer(c);
        }
    }

private:
    Container& out_;
};

/// Reads what `ByteWriter` wrote. After a read that fails, all reads give nothing and `ok` stays false.
class ByteReader {
public:
    explicit ByteReader(Bytes bytes) : rest_{bytes} {}

    [[nodiscard]] bool ok() const { return ok_; }
    [[nodiscard]] bool finished() const { return ok_ && rest_.empty(); }
    [[nodiscard]] std::size_t left() const { return rest_.size(); }

    void fail() {
        ok_ = false;
        rest_ = {};
    }

    Bytes bytes(std::uint64_t count) {
        if (count > rest_.size()) {
            fail();
            return {};
        }
        const Bytes taken = rest_.first(static_cast<std::size_t>(count));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    template <class Int>
    Int integer() {
        return static_cast<Int>(little_endian(bytes(sizeof(Int))));
    }

    /// Only the shortest form of a value is taken, so that equal values have equal bytes.
    std::uint64_t varint(std::uint64_t largest = UINT64_MAX) {
        if (rest_.empty() || rest_[0] > std::min<std::uint64_t>(largest, 0x7F)) {
            return long_varint(largest);
        }
        return integer<std::uint8_t>();
    }

    std::string_view text() {
        const Bytes characters = bytes(varint());
        return {reinterpret_cast<const char*>(characters.data()), characters.size()};
    }

private:
    std::uint64_t long_varint(std::uint64_t largest) {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = integer<std::uint8_t>();
            value |= (byte & 0x7F) << shift;
            if (byte < 0x80) {
                const bool exact = shift == 0 || (byte != 0 && value >> shift == byte);
                if (exact && value <= largest) {
                    return value;
                }
                break;
            }
        }
        fail();
        return 0;
    }

    Bytes rest_;
    bool ok_ = true;
};

} // namespace lockhit::detail
