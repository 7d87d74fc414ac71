#include "combat/orders/selection_bytes.hpp"
#include <bit>

namespace lockhit::detail {
namespace {

constexpr unsigned index_bits = 20;
constexpr unsigned generation_bits = 32;
/// In the byte that says how many bits each generation has.
constexpr unsigned is_shortened = 0x80;

static_assert(pools[0].most == 1U << index_bits);

class BitWriter {
public:
    explicit BitWriter(std::vector<std::uint8_t>& out) : out_{out} {}

    void put(std::uint32_t value, unsigned bits) {
        for (unsigned bit = 0; bit < bits; ++bit, ++written_) {
            if (written_ % 8 == 0) {
                out_.push_back(0);
            }
            out_.back() = static_cast<std::uint8_t>(out_.back() | (value >> bit & 1) << written_ % 8);
        }
    }

private:
    std::vector<std::uint8_t>& out_;
    unsigned written_ = 0;
};

class BitReader {
public:
    explicit BitReader(ByteReader& reader) : reader_{reader} {}

    std::uint32_t take(unsigned bits) {
        std::uint32_t value = 0;
        for (unsigned bit = 0; bit < bits; ++bit, --left_, byte_ >>= 1) {
            if (left_ == 0) {
                byte_ = reader_.integer<std::uint8_t>();
                left_ = 8;
            }
            value |= (byte_ & 1) << bit;
        }
        return value;
    }
    [[nodiscard]] bool finished() const { return reader_.finished() && byte_ == 0; }

private:
    ByteReader& reader_;
    std::uint32_t byte_ = 0;
    unsigned left_ = 0;
};

unsigned width_of_number(std::size_t number) {
    return static_cast<unsigned>(std::bit_width(number));
}

} // namespace

void write_selection(std::span<const UnitId> ids, std::size_t room, std::vector<std::uint8_t>& out) {
    constexpr std::size_t head_bytes = 4;
    // A Rice code. With this many low bits, 500 gaps take at most 6,512 bits, which leaves 3 for each
    // generation.
    const unsigned low_bits = width_of_number(std::max<std::size_t>(ids.back().index / ids.size(), 1)) - 1;
    const std::size_t gap_bits = ids.size() * (low_bits + 1) + (ids.back().index >> low_bits);
    unsigned needed = 0;
    for (const UnitId id : ids) {
        needed = std::max(needed, width_of_number(id.generation));
    }
    const auto kept = static_cast<unsigned>(
        std::min<std::size_t>(needed, (8 * (room - head_bytes) - gap_bits) / ids.size()));
    ByteWriter{out}.varint(ids.size());
    out.push_back(static_cast<std::uint8_t>(low_bits));
    out.push_back(static_cast<std::uint8_t>(kept | (kept < needed ? is_shortened : 0)));
    BitWriter bits{out};
    std::uint32_t before = 0;
    for (const UnitId id : ids) {
        const std::uint32_t gap = id.index - std::exchange(before, id.index);
        for (std::uint32_t high = gap >> low_bits; high != 0; --high) {
            bits.put(1, 1);
        }
        bits.put(0, 1);
        bits.put(gap, low_bits);
        bits.put(id.generation, kept);
    }
}

bool read_selection(ByteReader& reader, const Units& units, std::vector<Selected>& selection) {
    const std::uint64_t size = reader.varint(max_selection);
    const unsigned low_bits = reader.integer<std::uint8_t>();
    const unsigned generations = reader.integer<std::uint8_t>();
    const unsigned kept = generations & ~is_shortened;
    if (size == 0 || low_bits > index_bits || kept > generation_bits) {
        return false;
    }
    BitReader bits{reader};
    std::uint64_t index = 0;
    for (std::uint64_t place = 0; place < size; ++place) {
        while (bits.take(1) != 0) {
            index += std::uint64_t{1} << low_bits;
        }
        index += bits.take(low_bits);
        if (index >> index_bits != 0) {
            return false;
        }
        UnitId id{static_cast<std::uint32_t>(index), bits.take(kept)};
        if ((generations & is_shortened) != 0 && id.index < units.size() &&
            units.generation[id.index] % (std::uint64_t{1} << kept) == id.generation) {
            id = units.id(id.index);
        }
        selection.push_back({id});
    }
    const auto by_id = [](const Selected& a, const Selected& b) { return a.id < b.id; };
    std::sort(selection.begin(), selection.end(), by_id);
    selection.erase(std::unique(selection.begin(), selection.end(),
                                [](const Selected& a, const Selected& b) { return a.id == b.id; }),
                    selection.end());
    return bits.finished();
}

} // namespace lockhit::detail
