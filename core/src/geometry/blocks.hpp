#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace lockhit::detail {

/// Bodies are tested in blocks of this many neighbours.
inline constexpr std::uint32_t block_size = 16;
/// What is known of bodies is kept in words of 64 bits, one for each body and the first body lowest.
inline constexpr std::size_t blocks_per_word = 4;

/// For each byte, the places of its set bits from the lowest, and then zeros.
inline constexpr auto set_bits_of_byte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned bits = byte, next = 0; bits != 0; bits &= bits - 1) {
            table[byte][next++] = static_cast<std::uint8_t>(std::countr_zero(bits));
        }
    }
    return table;
}();

/// A batch of blocks. Every block lies within the columns, whichever of its bodies are wanted.
struct BodyBlocks {
    static constexpr std::size_t capacity = 128;
    using Words = std::array<std::uint64_t, capacity / blocks_per_word>;

    // Set only as far as `words`, since a small query uses one and clearing all would be much of its cost.
    std::array<std::uint32_t, capacity + blocks_per_word> first_body;
    /// The bodies that are still in question. Each stage of a query clears some.
    Words wanted;
    Words surely_hit;
    Words maybe_hit;
    std::size_t words = 0;

    void start_word(std::size_t word, std::uint64_t wanted_bodies) {
        wanted[word] = wanted_bodies;
        surely_hit[word] = 0;
        maybe_hit[word] = 0;
    }

    /// Whether the bits from `bit` on are a word's last block, and none is wanted. A usual query meets three
    /// rows of cells at most, so a branch on this is predicted, where one on any earlier block is not.
    [[nodiscard]] bool is_spare(std::size_t word, std::size_t bit) const {
        return bit == 64 - block_size && wanted[word] >> bit == 0;
    }

    /// The body that a bit of a word stands for.
    [[nodiscard]] std::uint32_t body(std::size_t word, std::size_t bit) const {
        return first_body[word * blocks_per_word + bit / block_size] +
               static_cast<std::uint32_t>(bit % block_size);
    }

    /// Calls `use(body)` for each wanted body, in order.
    template <class Use>
    void for_each_wanted(const Use& use) const {
        for (std::size_t word = 0; word < words; ++word) {
            for (std::uint64_t bits = wanted[word]; bits != 0; bits &= bits - 1) {
                use(body(word, static_cast<std::size_t>(std::countr_zero(bits))));
            }
        }
    }
};

/// Cuts runs of bodies into blocks, and calls `use(blocks)` for each batch of them, in order.
template <class Use>
class BlockQueue {
public:
    explicit BlockQueue(const Use& use) : use_{use} {}

    /// Queues the `wanted` bodies of one block.
    void add_block(std::uint32_t first_body, std::uint32_t wanted) {
        make_room();
        blocks_.first_body[count_] = first_body;
        wanted_[count_] = static_cast<std::uint16_t>(wanted);
        count_ += wanted != 0 ? 1 : 0;
    }

    /// Queues the bodies from `begin` up to `end`. The columns must have room for the last block.
    void add_run(std::uint32_t begin, std::uint32_t end) {
        while (end - begin > block_size) {
            make_room();
            const std::size_t last =
                std::min<std::size_t>(count_ + (end - begin) / block_size, BodyBlocks::capacity);
            for (std::size_t block = count_; block < last; ++block, begin += block_size) {
                blocks_.first_body[block] = begin;
                wanted_[block] = UINT16_MAX;
            }
            count_ = last;
        }
        add_block(begin, (1U << (end - begin)) - 1);
    }

    /// Hands over all that is queued.
    void flush() {
        if (count_ == 0) {
            return;
        }
        std::fill_n(&blocks_.first_body[count_], blocks_per_word, 0);
        std::fill_n(&wanted_[count_], blocks_per_word, 0);
        const std::size_t words = (count_ + blocks_per_word - 1) / blocks_per_word;
        for (std::size_t word = 0; word < words; ++word) {
            const std::uint16_t* bits = &wanted_[word * blocks_per_word];
            blocks_.start_word(word, std::uint64_t{bits[0]} | std::uint64_t{bits[1]} << 16 |
                                         std::uint64_t{bits[2]} << 32 | std::uint64_t{bits[3]} << 48);
        }
        blocks_.words = words;
        count_ = 0;
        use_(blocks_);
    }

private:
    void make_room() {
        if (count_ == BodyBlocks::capacity) {
            flush();
        }
    }

    const Use& use_;
    std::size_t count_ = 0;
    std::array<std::uint16_t, BodyBlocks::capacity + blocks_per_word> wanted_;
    BodyBlocks blocks_;
};

} // namespace lockhit::detail
